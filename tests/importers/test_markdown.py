"""Plain text must print as typed. The oracle is the parser that makes the book."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from hexbook.diagnostics import Problems, Span
from hexbook.importers import markdown
from hexbook.prose import parse_document, plain

PIECES = [
    *"#>-+*_`~=^!&<>%\\[]():|.1a \n",
    *("%%", "<!--", "-->", "<b>", "&amp;", "1.", "2)", "---", "==", "[^1]", "[!players]", "[x]"),
    *("http://a.b/c_d", "www.a.b", "<a@b.c>", "~~~", "    "),
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=9).map("".join).filter(lambda t: "[[" not in t))
@example("> [!players]\n> The mill")
def test_text_prints_as_typed(text):
    problems = Problems()
    document = parse_document(markdown.paragraphs(text), Span("x"), problems)
    assert plain(document.prose).split() == text.split()
    assert (document.passages, list(problems)) == ((), [])


@pytest.mark.parametrize(
    "text",
    ["50% of 3-5 ogres & a dog [sic], 2 < 3", "snake_case #3", "[[0101]] and [[Old Mill|it]]"],
)
def test_ordinary_text_needs_no_backslashes(text):
    assert markdown.paragraphs(text) == text


@pytest.mark.parametrize(
    "text",
    ["Secret: yes", "dc: 15", "Known as: the Pit", "---", "Beware![[0101]]", "a: b: #c", "[a]: b"],
)
def test_a_cell_is_text_in_a_page_and_in_a_key(imported, text):
    made = imported({"key.tsv": f"hex\tterrain\ttext\tloot\n0101\tmoor\t{text}\t{text}\n"})
    shown = text.replace("[[0101]]", "0101")
    assert (made.texts, made.own_keys("0101")) == ({"0101": shown}, {"loot": shown})
    assert made.codes() == []


def test_text_of_html():
    page = "<html><head><style>p{}</style></head><p>Fish &amp; <b>eels</b></p><p>a<br>b</p></html>"
    assert markdown.text_of_html(page) == "Fish & eels\na\nb"

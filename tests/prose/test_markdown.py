import time
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexbook.diagnostics import Problems, Span
from hexbook.prose import parse_document, parse_inline, plain, top_headings
from hexbook.prose.model import Embed, Image, Link, Roll
from tests.prose.reading import read, shown


@pytest.mark.parametrize(
    ("text", "html"),
    [
        (
            "*a* **b** ~~c~~ ==d *e*==",
            "<em>a</em> <strong>b</strong> <s>c</s> <mark>d <em>e</em></mark>",
        ),
        ("x ^2 ^a1b2c3", "x ^2"),
        ("a == b == c", "a == b == c"),
        ("AT&T &copy; {{ 7*7 }} `<b>`", "AT&amp;T © {{ 7*7 }} <code>&lt;b&gt;</code>"),
        ('"It\'s *old*," she said. "\'Go.\'"', "“It’s <em>old</em>,” she said. “‘Go.’”"),
        (
            "a 10' pole, 5\" thick, 6'2\" tall, 10'x20'",
            "a 10' pole, 5\" thick, 6'2\" tall, 10'x20'",
        ),
        ("\"Room 5\" and 'room 6', 'tis the '90s", "“Room 5” and ‘room 6’, ’tis the ’90s"),
        ('[[Hob]]\'s "[[Mill]]", "but—"', "{Link Hob}’s “{Link Mill}”, “but—”"),
        (
            "(see https://a.org/x_(y)_z).",
            '(see <a href="https://a.org/x_(y)_z">https://a.org/x_(y)_z</a>).',
        ),
        ("www.a.org/d6?a&b!", '<a href="https://www.a.org/d6?a&amp;b">www.a.org/d6?a&amp;b</a>!'),
        ("[https://a.org](https://b.org 'T')", '<a href="https://b.org">https://a.org</a>'),
        ("[x](javascript:alert(1))", "{Link javascript:alert(1)}"),
        ("a %% b %% c <!-- d -->, e%%f%%g", "a c, eg"),
        ("a %% b\n\n# c\n\nd %% e", "a\ne"),
        ("`%% a %%` \\%% b", "<code>%% a %%</code> %% b"),
        ("<the king> <a friend> a<b", "&lt;the king&gt; &lt;a friend&gt; a&lt;b"),
        ("a <script>x()</script>", "a &lt;script&gt;x()&lt;/script&gt;"),
        ('<b id="x" class="y" style="z" onclick="w">a</b></i>', "<b>a</b>"),
        ('<a href="https://a.org" target=x>a</a>', '<a href="https://a.org">a</a>'),
        ('<a href="javascript:x()">a</a>', "{Link javascript:x()}"),
        ('a <iframe src="x">', 'a &lt;iframe src="x"&gt;'),
        ("\x020\x02 &#2;0&#2; <b>&#2;0&#2;</b> [[A]]", "0  �0� <b>�0�</b> {Link A}"),
    ],
)
def test_a_paragraph(text, html):
    assert read(text).html == f"<p>{html}</p>"


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("3. a\n4. b\n\n---", '<ol start="3"><li>a</li><li>b</li></ol><hr>'),
        (
            "- [x] a",
            '<ul><li class="task"><input type="checkbox" aria-label="done" checked disabled> a'
            "</li></ul>",
        ),
        ("```\n%% <b> %%\n```", "<pre><code>%% &lt;b&gt; %%</code></pre>"),
        (
            "> [!Warning]- *Hot*\n> - a",
            '<aside class="callout callout-warning"><p class="callout-title"><em>Hot</em></p>'
            "<ul><li>a</li></ul></aside>",
        ),
        (
            "> [!gm]\nlazy",
            '<aside class="callout callout-gm"><p class="callout-title">GM</p><p>lazy</p></aside>',
        ),
        (
            "> [!stats]\n> ## Ghoul",
            '<aside class="callout callout-stats"><p class="subhead">Ghoul</p></aside>',
        ),
        ("a ![[B]] c\n\n![[D]]", "<p>a </p>{Embed B}<p> c</p>{Embed D}"),
        ("*![[B]]*", "<p><em>{Link B}</em></p>"),
        ("<div>\n\na\n\n## B\n\n</div>c", "<div><p>a</p></div>{Heading B}c\n"),
        ("<center>[[A]]\n</center>", "<div>{Link A}</div>"),
        ("<style>\np {}\n</style>", "<pre><code>&lt;style&gt;\np {}\n&lt;/style&gt;</code></pre>"),
        (
            "a[^x] b^[c]\n\n## D\n\ne[^x]\n\n[^x]: f\n[^y]: g",
            '<p>a<sup class="footnote-ref">1</sup> b<sup class="footnote-ref">2</sup></p>'
            '<ol class="footnotes" start="1"><li><p>f</p></li><li>c</li></ol>{Heading D}'
            '<p>e<sup class="footnote-ref">1</sup></p>'
            '<ol class="footnotes" start="3"><li><p>g</p></li></ol>',
        ),
    ],
)
def test_blocks(text, html):
    assert read(text).html == html


def test_line_breaks_can_be_kept():
    assert read("a\nb").html == "<p>a\nb</p>"
    assert read("a\nb", keep_line_breaks=True).html == "<p>a<br>b</p>"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[[0305]]", ("0305", "", "", False)),
        ("[[ Mill #Race | the race ]]", ("Mill", "Race", "the race", False)),
        ("[[Old\nMill#^a1b2c3]]", ("Old Mill", "", "", False)),
        ("[[#Race]]", ("", "Race", "", False)),
        ("[[Hob's *Mill*]]", ("Hob's *Mill*", "", "", False)),
        (
            "[the *mill*](../my%20mill.md#The%20Race)",
            ("../my mill.md", "The Race", "the mill", False),
        ),
        ("[mill][m]\n\n[m]: places\\mill.md", ("places/mill.md", "", "mill", False)),
        ('<a href="mill.md">the mill</a>', ("mill.md", "", "the mill", False)),
        ("| a |\n|-|\n| [[Mill|it]] |", ("Mill", "", "it", False)),
        ("| a |\n|-|\n| [[Mill\\|it]] |", ("Mill", "", "it", False)),
        ("Roll on [[Fen]]", ("Fen", "", "", True)),
        ("then **roll twice**\non the [[Fen]]", ("Fen", "", "", True)),
        ("a troll on [[Fen]]", ("Fen", "", "", False)),
    ],
)
def test_links(text, expected):
    (link,) = read(text).parts(Link)
    assert (link.target, link.heading, link.label, link.rolls) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("![[pic.PNG|300]]", ("pic.PNG", "", 300)),
        ("![[pic.png|A cave|300x200]]", ("pic.png", "A cave", 300)),
        ("![A cave|80](pics\\cave.png)", ("pics/cave.png", "A cave", 80)),
        ("![](my%20map.png)", ("my map.png", "", None)),
        ("![x](my map.png)", ("my map.png", "x", None)),
        ("![](https://a.org/b.png)", ("https://a.org/b.png", "", None)),
        ("![](/etc/b.png)", ("/etc/b.png", "", None)),
        ('<img src="b.png" alt="B" width=50 onerror="x">', ("b.png", "B", 50)),
        ("[![B](b.png)](b.png)", ("b.png", "B", None)),
    ],
)
def test_images(text, expected):
    (image,) = read(text).parts(Image)
    assert (image.target, image.alt, image.width) == expected


def test_dice_in_running_text():
    text = "1d4 ghouls, 2d6+1, (d%), 2d4 + 2, 1d6-1d4, `3d8`, 3d6x10gp; "
    text += "not D4, d7x, 0d6, 5000d6 or 1.5d6."
    rolls = ["1d4", "2d6+1", "d%", "2d4 + 2", "1d6", "1d4", "3d8", "3d6"]
    assert [roll.text for roll in read(text).parts(Roll)] == rolls


EVERYWHERE = """\
# Title
`[[A]]` \\[[A]] [[A]] and [[A]] %% [[A]] %% [b](b.md)
   [[C]]^[see [[D]]] <!-- x
y --> ![[e.png]]

## See [[F]] ##
> [!players] By [[G]]
>\t- one %% x %% [[H|h]]
>     [[I]]

1. > [!note] [[J]]
   > ![[K]]
- [ ] [[L]]

| [[M]] | [[M]] |
|---|---|
| a \\| [[N|n]] | [[O\\|o]] [[P]] |

<div>
  <img src="q.png"> [[R]]
</div>

[^1]: [[S]]
"""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_every_link_knows_its_place(ending):
    start = Span("a.yaml", 10, 5)
    document = parse_document(EVERYWHERE.replace("\n", ending), start, Problems())
    spans = [part.span for part in read("")._replace(document=document).parts(Link | Image | Embed)]
    lines = EVERYWHERE.split("\n")
    assert [lines[line - 10][column - 5 :][:length] for _, line, column, length in spans] == [
        *("[[A]]", "[[A]]", "[b](b.md)", "[[C]]", "![[e.png]]", "[[D]]", "[[F]]", "[[G]]"),
        *("[[H|h]]", "[[I]]", "[[J]]", "![[K]]", "[[L]]", "[[M]]", "[[M]]", "[[N|n]]"),
        *("[[O\\|o]]", "[[P]]", '<img src="q.png">', "[[R]]", "[[S]]"),
    ]
    assert [span.column for span in spans[:2]] == [20, 30]
    assert [span.column for span in spans[13:15]] == [7, 15]


@pytest.mark.parametrize(
    ("text", "name", "title", "html"),
    [
        ("\n%% x %%\n## **Hob's** Mill\na", None, "Hob's Mill", "<p>a</p>"),
        ("Mill\n====\na", None, "Mill", "<p>a</p>"),
        ("a\n# Mill", None, "", "<p>a</p>{Heading Mill}"),
        ("# 0304 The Mill", "Mill", "0304 The Mill", ""),
        ("## Cellar", "Mill", "", "{Heading Cellar}"),
    ],
)
def test_the_opening_heading(text, name, title, html):
    result = read(text, name=name)
    assert (result.document.title, result.html) == (title, html)


def test_top_headings():
    text = "# *A*\n```\n# no\n```\n%%\n# no\n%%\n> # no\n\nB\n--\n### C %% no %%\n\n    # no"
    assert top_headings(text) == [(0, 1, "*A*"), (9, 2, "B"), (11, 3, "C")]


def test_a_cell_has_no_blocks():
    cell = parse_inline("1. *a* & [[B|b]] %% c %%\n", Span("t.yaml", 3, 6), Problems())
    assert shown(cell) == "1. <em>a</em> &amp; {Link B}"
    assert cell[1].span == Span("t.yaml", 3, 15, 7)
    assert plain(cell) == "1. a & b"


def test_a_comment_left_open_in_the_gms_text_loses_nothing():
    result = read("a <!-- b\n\nc")
    assert (plain(result.document.prose), result.codes) == ("a <!-- b c", ["stray-comment-mark"])


@pytest.mark.parametrize(
    "piece",
    [
        *("> ", "- ", "[", "[[", "![", "^[", "*a ", "**a*", "==a ", "`a``", "<b>", "<div>", "<a "),
        *("%%a%% ", "<!-- ", "[a](", "[^a]: ", '"a ', "[[a]] ", "[!a]", "www.(", "[^", "[!gm]\n"),
        *("> [!players]\n> a\n", "> [!note] [!note]", "a\n", "<a href=b>", "| a |\n|-|\n"),
    ],
)
def test_pathological_text_is_quick_and_whole(piece):
    started = time.process_time()
    result = read(f"[^n]: n\n\n{piece * 2000}last")
    assert "last" in plain(result.document.prose)
    assert time.process_time() - started < 2


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    st.lists(
        st.sampled_from(["ab", "[[A]]", "[[B|c ]]", "\n", "\n\n", *" \t\u00a0!'\"]:|(-", "1d6"]),
        max_size=12,
    ).map("".join)
)
def test_the_shortcuts_for_plain_text_change_nothing(text):
    quick = read(f"a{text}")
    with (
        patch("hexbook.prose.syntax.plain_paragraphs", return_value=None),
        patch("hexbook.prose.syntax.plain_spans", return_value=None),
    ):
        assert read(f"a{text}") == quick

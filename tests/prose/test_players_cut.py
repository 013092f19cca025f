"""In these texts, "open" is for the players and "SECRET" is not."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hexbook.load.listing import IMAGE_SUFFIXES, PAGE_SUFFIXES
from hexbook.prose import plain
from hexbook.prose.model import Heading, PlayersBlock
from tests.prose.reading import read, shown

BLOCK = "> [!players]\n> open\n"
MISPLACED, MISSPELT = ["misplaced-players-block"], ["misspelt-players-block"]


@pytest.mark.parametrize(
    "text",
    [
        f"SECRET\n{BLOCK}SECRET",
        f"{BLOCK}SECRET\n> SECRET",
        f"{BLOCK}\n> SECRET",
        f"{BLOCK}%% note %% > SECRET",
        f"{BLOCK}---\nSECRET",
        f"{BLOCK}    > SECRET",
        f"{BLOCK}%% note %%\n> SECRET",
        "> [!Players]\n> open",
        ">[!player]\n>open",
        "  > [! PLAYERS ]+\n  > open",
        "> [!players]- open",
        "> [!players]\n> open ^SECRET-id",
        "> [!players]\r\n> open\r\nSECRET",
        "\ufeff> [!players]\n> open",
        ">\u00a0[!players]\n>\u00a0open",
        "1. SECRET\n   > [!players]\n   > open\n   SECRET\n2. SECRET",
        "- > [!players]\n  > open\n> SECRET",
        "| a |\n|-|\n| SECRET |\n> [!players]\n> open",
        f"{BLOCK}> [!gm]\n> SECRET\n>\n> SECRET",
        f"{BLOCK}>\n> [!note] SECRET",
        f"{BLOCK}> > [!gm] SECRET\n> > SECRET\n> >\n> > SECRET\n> SECRET",
        f"{BLOCK}>>[!note]\n>>SECRET",
        f"{BLOCK}> - > [!gm]\n>   > SECRET",
        f"{BLOCK}>     [!gm] SECRET",
        f"{BLOCK}> [!gm SECRET",
        f"{BLOCK}> ![gm] SECRET",
        f"{BLOCK}> [GM] SECRET",
        f"{BLOCK}> **[!secret]** SECRET",
        f"{BLOCK}> SECRET [!gm] SECRET",
        "> [!players]\n> open %% SECRET %%\n> <!-- SECRET\n>\n> SECRET -->",
        "> [!players] %% SECRET %%\n> %%\n> ```\n> SECRET\n> %% open",
        "```\n%%\n```\n> [!players]\n> open %% SECRET %%",
        "`%%`\n> [!players]\n> open %% SECRET %%",
    ],
)
def test_only_the_block_is_published(text):
    result = read(text)
    assert result.published == ["open"]
    assert "SECRET" not in repr(result.document.passages)
    assert result.codes == []


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("```\n> [!players]\n> SECRET\n```", []),
        ("- a\n  ~~~\n  > [!players]\n  > SECRET", []),
        ("a\n\n    > [!players]\n    > SECRET", []),
        ("%%\n> [!players]\n> SECRET\n%%", []),
        ("<!--\n\n> [!players]\n> SECRET\n\n-->", []),
        ("> %% [!players] %%\n> SECRET", []),
        ("<script>\n\n> [!players]\n> SECRET\n\n</script>", []),
        ("<div>\n> [!players]\n> SECRET\n</div>", MISPLACED),
        ("> [!gm]\n> > [!players]\n> > SECRET", MISPLACED),
        ("> [!gm]\n> a\n> [!players]\n> SECRET", MISPLACED),
        ("> [!gm]\n> - > [!players]\n>   > SECRET", MISPLACED),
        ("> a\n>\n> [!players]\n> SECRET", MISPLACED),
        ("> [!players] [!gm]\n> SECRET", MISPLACED),
        ("[!players]\nSECRET", MISPLACED),
        ("a[^1]\n\n[^1]: b\n\n    > [!players]\n    > SECRET", MISPLACED),
        ("> [!players]\nSECRET", ["empty-players-block"]),
        ("> [!playres]\n> SECRET", MISSPELT),
        ("> [players]\n> SECRET", MISSPELT),
        ("> ![players]\n> SECRET", MISSPELT),
        ("> [!players\n> SECRET", MISSPELT),
        ("> [!players-later]\n> SECRET", MISSPELT),
        ("> [!prayer]\n> SECRET", []),
    ],
)
def test_what_stays_the_gms(text, codes):
    result = read(text)
    assert (result.published, result.codes) == ([], codes)
    assert 'callout-players"' not in result.html


@pytest.mark.parametrize(
    "text",
    [
        "> [!players]\n> a %% SECRET",
        "> [!players]\n> a <!-- SECRET\n\nGM text",
        "> [!players]\n> a %% SECRET\n\nGM %% text",
        "> [!players]\n> %% SECRET\n\n> [!players]\n> %% SECRET",
        "> [!players]\n> %% SECRET\n> a\n> %% SECRET",
        "%% not yet\n\n> [!players]\n> SECRET",
    ],
)
def test_a_comment_left_open_is_an_error(text):
    result = read(text)
    assert [(each.severity, each.code) for each in result.problems] == [
        ("error", "unclosed-comment")
    ]
    assert result.published == []


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("<span hidden>SECRET</span>", "not-hidden"),
        ('<span style="display: none">SECRET</span>', "not-hidden"),
        ('<div class="box gm-only">SECRET</div>', "not-hidden"),
        ("a <secret>SECRET</secret>", "not-hidden"),
        ("```ad-secret\n> SECRET\n> ```", "not-hidden"),
        ("a ||SECRET||", "not-hidden"),
        ("a >!SECRET!<", "not-hidden"),
        ("a {>> SECRET <<}", "not-hidden"),
        ("a\n> [//]: # (SECRET)", "not-hidden"),
        ("<template>SECRET</template>", "not-hidden"),
        ("<details><summary>GM only</summary>SECRET</details>", "not-hidden"),
        ("<!— SECRET —>", "not-hidden"),
        ("<!- SECRET ->", "not-hidden"),
        ("Hob`s %% SECRET %% wife`s", "not-hidden"),
        ("```\n> a %% SECRET %%\n> ```", "not-hidden"),
        ("[spoiler]SECRET[/spoiler]", "not-hidden"),
        (":::secret\n> SECRET\n> :::", "not-hidden"),
        ("    To [[SECRET|the barrow]]", "not-hidden"),
        ("[[SECRET|the barrow]", "broken-players-link"),
        ("[Tomb|the barrow]]", "broken-players-link"),
        ("[Tomb|the *barrow*]]", "broken-players-link"),
        ("[Tomb|the old\n> barrow]]", "broken-players-link"),
        ("[*SECRET*|the barrow]]", "broken-players-link"),
        ("[[*SECRET*|the barrow]", "broken-players-link"),
        ("[[ SECRET|the barrow]", "broken-players-link"),
        ("[the barrow](../SECRET tomb.md#crypt)", "broken-players-link"),
        ("![a barrow](SECRET (1).png)", "broken-players-link"),
        ("[the *old* barrow](SECRET tomb.md)", "broken-players-link"),
        ("[the old\n> barrow](SECRET tomb.md)", "broken-players-link"),
    ],
)
def test_a_failed_attempt_to_hide_is_an_error(text, code):
    problems = read(f"> [!players]\n> {text}").problems
    assert [(each.severity, each.code) for each in problems] == [("error", code)]


@pytest.mark.parametrize("suffix", [*PAGE_SUFFIXES, *IMAGE_SUFFIXES])
def test_a_space_in_the_address_of_any_kind_of_file_is_an_error(suffix):
    problems = read(f"> [!players]\n> [the barrow](SECRET tomb.{suffix})").problems
    assert [(each.severity, each.code) for each in problems] == [("error", "broken-players-link")]


def test_a_map_may_be_drawn_with_percent_signs():
    result = read("```\n#%%%.A.%%#\n```\n100\\%%", handout=True)
    assert (result.published, result.codes) == (["#%%%.A.%%# 100%%"], [])


def test_a_link_to_a_file_prints_only_its_label():
    assert read("> [!players]\n> [open](file:///SECRET.pdf)").published == ["open"]


def test_a_handout_cannot_be_partly_for_the_players():
    assert read(f"# Letter\nSECRET\n\n{BLOCK}", handout=True).codes == ["players-block-in-handout"]
    assert read(f"# Letter\n{BLOCK}", handout=True).codes == []


@pytest.mark.parametrize(
    ("opening", "title", "under"),
    [("## Cellar", "", ("Cellar",)), ("## The Page", "The Page", ()), ("# Mill", "Mill", ())],
)
def test_the_first_of_several_rooms_is_not_the_title(opening, title, under):
    document = read(f"{opening}\n{BLOCK}\n## Attic").document
    assert (document.title, document.passages[0].under) == (title, under)


def test_links_in_a_title_give_nothing_away():
    text = "# [[0303 SECRET]], [[0202#SECRET]], [[SECRET/Bob]], [[SECRET|Hob]] ![[SECRET.png]]"
    assert read(text).document.title == "0303, 0202, Bob, Hob"


def test_a_link_may_wrap_over_a_line_end():
    result = read("> [!players]\n> [[SECRET\n> Tomb|the barrow]] is\n> near")
    assert result.published == ["the barrow is near"]
    lines = result.document.passages[0].lines
    assert [(span.line, words) for span, words in lines] == [(3, "is"), (4, "near")]


def test_definitions_outside_the_block_do_not_reach_it():
    result = read("> [!players]\n> a[^SECRET] [b] ![c][b]\n\n[^SECRET]: SECRET\n\n[b]: SECRET.png")
    assert shown(result.document.passages[0].parts) == "<p>a [b] ![c][b]</p>"


def test_a_footnote_that_nothing_cites_is_not_published():
    result = read("> [!players]\n> a[^1]\n>\n> [^1]: b\n> [^2]: SECRET")
    assert (result.published, result.codes) == (["a1 b"], ["unused-footnote"])


def test_the_gm_keeps_what_was_cut_out():
    result = read("> [!players]\n> a\n> > [!gm] b\n>\n> c\n> [!players] d\ne")
    assert result.published == ["a c", "d"]
    assert result.html == (
        '{PlayersBlock <p>a</p><p>c</p>}<aside class="callout callout-gm">'
        '<p class="callout-title">b</p></aside>{PlayersBlock <p>d</p>}<p>e</p>'
    )


@pytest.mark.parametrize(
    ("above", "name", "under", "codes"),
    [
        ("# Mill", None, (), []),
        ("# Mill\n## Crypt\n### *Tomb*", None, ("Crypt", "Tomb"), []),
        ("a\n## Nave\n### Font\n## Crypt", None, ("Crypt",), []),
        ("a\n\nCrypt\n-----", None, ("Crypt",), []),
        ("## Crypt", "Mill", ("Crypt",), []),
        ("### Crypt", "", ("Crypt",), []),
        ("# The Old Mill", "Mill", (), []),
        ("# Nave\n# Crypt", "Mill", ("Crypt",), []),
        ("a\n## Crypt\n```\n# x\n```\n%%\n# y\n%%\n> # z\n", None, ("Crypt",), []),
        ("##Crypt", None, ("Crypt",), ["loose-heading"]),
        ("<h2>Crypt</h2>\n", None, ("Crypt",), ["loose-heading"]),
        ("- a\n  ## Crypt", None, ("Crypt",), ["loose-heading"]),
        ("#tag", None, (), []),
    ],
)
def test_headings_hold_blocks_back(above, name, under, codes):
    result = read(f"{above}\n{BLOCK}", name=name)
    assert (result.document.passages[0].under, result.codes) == (under, codes)


def test_the_wording_of_each_line():
    text = "a\n> [!players] Hob's\n> The **Li**ch&#32;[[Tomb|x]]\n"
    text += "> ![a skull](b.png)\n> ```\n> c\n> ```"
    lines = read(text).document.passages[0].lines
    assert [(span.line, words) for span, words in lines] == [
        (2, "Hob's"),
        (3, "The Lich"),
        (4, "a skull"),
        (6, "c"),
    ]


@pytest.mark.parametrize(
    ("secret", "codes"),
    [
        ("> [!gm]\n> SECRET\nSECRET", []),
        ("> [!SECRET]- SECRET\n>\n> - SECRET\n- SECRET", []),
        ("> [!gm-only]\n> SECRET\n%% a %%\n> SECRET", []),
        ("    > [!gm]\n    > SECRET", []),
        ("[!gm] SECRET\nSECRET", []),
        ("> [!gm]\n> > [!players]\n> > SECRET", MISPLACED),
        ("%% SECRET\n\nSECRET %%", []),
        ("> [!secert]\n> SECRET", ["handout-callout"]),
        ("> [!note] GM only\n> SECRET", []),
        ("> [!info]- Secret\n> SECRET", []),
    ],
)
def test_a_handout_is_the_same_with_or_without_its_secrets(secret, codes):
    letter = "# Letter\n\nDear Hob,[^1]\n\n{}\n\n## P.S.\n> [!note] Burn it\n\n[^1]: or heirs"
    result, clean = read(letter.format(secret), handout=True), read(letter.format(""), handout=True)
    (passage,) = result.document.passages
    assert shown(passage.parts) == shown(clean.document.passages[0].parts)
    assert result.published == ["Dear Hob,1 or heirs P.S. Burn it"]
    assert [part.text for part in passage.parts if isinstance(part, Heading)] == ["P.S."]
    assert (result.document.title, passage.under, result.codes) == ("Letter", (), codes)


@pytest.mark.parametrize(
    "text",
    [
        "> [!note]\n> open\n> > [!gm]\n> > SECRET",
        "> [!note]\n> open\n> [!gm]\n> SECRET\n>\n> SECRET",
        "> [!players]\n> open\n> > [!note]\n> > SECRET",
        "- open\n  > [!gm]\n  > SECRET",
    ],
)
def test_nested_secrets_in_a_handout(text):
    result = read(text, handout=True)
    assert "open" in result.published[0]
    assert "SECRET" not in repr(result.document.passages)
    assert "SECRET" in plain(result.document.prose)


def _texts(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=14).map("".join)


_WORDS = ("a", " ", "\n", "\n\n", "*", "`", "[b]", "[^1]", "[[C|c]]", '"', "- ", "1d6", "==", "|")
_BLOCKS = (
    "> ",
    "# ",
    "    ",
    "<b>",
    "</b>",
    "---",
    "|-|-|",
    "[^1]: ",
    "[b]: x",
    "![[D]]",
    "^[",
    "]",
)
_OPENERS = (
    "```",
    "%%",
    "<!--",
    "-->",
    "<div>",
    "[!gm]",
    "> [!players]",
    "\n> [!players]\n> ",
    "\t",
)
seeded = settings(derandomize=True, max_examples=300, deadline=None)


@seeded
@given(_texts(*_WORDS, *_BLOCKS, *_OPENERS) | st.text(max_size=20), st.booleans())
def test_the_gms_book_shows_exactly_what_is_published(text, handout):
    result = read(text, handout=handout)
    boxes = [(box.passage, box.title, box.parts) for box in result.parts(PlayersBlock)]
    passages = enumerate(result.document.passages)
    assert sorted(boxes, key=lambda box: box[0]) == [(n, p.title, p.parts) for n, p in passages]
    assert not re.search("[\x01\x02]", result.html)


@seeded
@given(*[_texts(*_WORDS, *_BLOCKS, "%% a %%")] * 3)
def test_the_gms_text_never_changes_a_passage(before, inside, after):
    block = "> [!players] T\n> " + inside.replace("\n", "\n> ")
    (alone,) = read(block).document.passages
    (among,) = read(f"x{before}\n\n{block}\nx{after}").document.passages
    assert shown(among.parts) == shown(alone.parts)
    assert [words for _, words in among.lines] == [words for _, words in alone.lines]


@seeded
@given(*[_texts(*_WORDS, *_BLOCKS, *_OPENERS)] * 2)
def test_a_line_outside_any_quote_is_never_published(before, after):
    assert "SECRET" not in repr(read(f"{before}\nSECRET{after}").document.passages)

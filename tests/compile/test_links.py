import pytest

from hexbook.book.text import Excerpt, Heading, Link, Picture, ReadAloud
from hexbook.build import prepare
from hexbook.compile.addresses import slug
from hexbook.diagnostics import Problems

WORLD = {
    "map.yaml": "terrain: |\n  forest forest\n  forest forest\n",
    "hexes/0102 Drowned Mill.md": "A wheel turns.",
    "people/sedge.md": """\
        ---
        name: Mother Sedge
        aliases: [The Hag]
        known-as: An old woman
        ---
        She bites.

        ## Her Hut
        It leans.

        ## Her Debts
        Many.
        """,
    "people/Zoë.md": "A cartographer.",
}


@pytest.fixture
def compiled(make_campaign):
    """The pieces of hex 0101 with this text, the whole book, and the problems found."""

    def compile_text(text, files=None):
        problems = Problems()
        root = make_campaign({**WORLD, "hexes/0101.md": text, **(files or {})})
        book = prepare(root, problems).gm
        return book.page("hexes/0101.html").body, book, list(problems)

    return compile_text


@pytest.mark.parametrize(
    ("typed", "url", "label"),
    [
        ("[[0102]]", "hexes/0102.html", "0102"),
        ("[[2,2]]", "hexes/0202.html", "0202"),
        ("[[drowned mill]]", "hexes/0102.html", "drowned mill"),
        ("[[0102 Drowned Mill]]", "hexes/0102.html", "0102 Drowned Mill"),
        ("[[Hex 0102]]", "hexes/0102.html", "Hex 0102"),
        ("[[0102_Mill]]", "hexes/0102.html", "0102_Mill"),
        ("[hut](sedge.md#her-hut)", "people/mother-sedge.html#her-hut", "hut"),
        ("[[THE HAG]]", "people/mother-sedge.html", "THE HAG"),
        ("[[an old woman]]", "people/mother-sedge.html", "an old woman"),
        ("[[sedge|her]]", "people/mother-sedge.html", "her"),
        ("[[people/sedge]]", "people/mother-sedge.html", "Mother Sedge"),
        ("[her](../people/sedge.md)", "people/mother-sedge.html", "her"),
        ("[[Mother Sedge#her hut]]", "people/mother-sedge.html#her-hut", "Mother Sedge › her hut"),
        ("[[Zoe\u0308]]", "people/zoe.html", "Zoe\u0308"),
    ],
)
def test_links(compiled, typed, url, label):
    body, _, problems = compiled(typed)
    link = next(piece for piece in body if isinstance(piece, Link))
    assert (link.url, problems) == (url, [])
    assert link.label in (label, label.replace("e\u0308", "ë"))


@pytest.mark.parametrize(
    ("typed", "code", "says"),
    [
        ("[[Mother Sege]]", "dead-link", "Did you mean [[Mother Sedge]]?"),
        ("[[Mother]]", "dead-link", "Did you mean [[Mother Sedge]]?"),
        ("[[1194]]", "dead-link", "hex 1194 is not on the map"),
        ("[[Mother Sedge#Her Hat]]", "dead-heading", '"#Her Hut"'),
        ("![[cave.png]]", "missing-image", "cave.png"),
        ("![](https://example.org/cave.png)", "outside-image", "left out"),
        ("![](/etc/cave.png)", "outside-image", "left out"),
        ("![[0101]]", "embed-loop", "itself"),
    ],
)
def test_a_dead_reference_gives_one_warning(compiled, typed, code, says):
    _, _, (problem,) = compiled(f"First line.\n\n{typed}")
    assert (problem.severity, problem.code, problem.span.line) == ("warning", code, 3)
    assert says in problem.message + problem.help


def test_pages_with_one_name_are_all_written_and_a_link_warns(compiled):
    twins = {"people/Index.md": "One.", "people/a/index!.md": "Two.", "gods/index.md": "Three."}
    _, book, (problem,) = compiled("[[index]] [[gods/index]]", {**twins, "people/CON.md": "Four."})
    assert problem.code == "ambiguous-link"
    urls = {"people/index-2.html", "people/index-3.html", "gods/index-2.html", "people/con-2.html"}
    assert urls <= book.listings.keys()


def test_backlinks_name_each_page_once_and_never_the_page_itself(compiled):
    _, book, _ = compiled("[[0101]] [[sedge]] [[The Hag#Her Hut]]")
    assert [link.label for link in book.page("people/mother-sedge.html").backlinks] == ["0101"]
    assert book.page("hexes/0101.html").backlinks == ()


def test_a_box_to_read_aloud_keeps_up_a_disguise(compiled):
    body, _, _ = compiled("> [!players]\n> [[Mother Sedge]] and [[sedge|her]] cat.")
    box = next(piece for piece in body if isinstance(piece, ReadAloud))
    assert [piece.label for piece in box.body if isinstance(piece, Link)] == ["An old woman", "her"]


def test_a_table_lists_the_pages_that_roll_encounters_on_it(compiled):
    table = {"tables/Fen.yaml": "rows: [Eels, Mist]"}
    _, book, _ = compiled("---\nencounters: Fen\n---\n", table)
    assert [link.label for link in book.page("tables/fen.html").backlinks] == ["0101"]


def test_an_embed_holds_just_its_section(compiled):
    body, _, problems = compiled("![[sedge#Her Hut]]")
    excerpt = next(piece for piece in body if isinstance(piece, Excerpt))
    words = "".join(piece for piece in excerpt.body if isinstance(piece, str))
    assert ("leans" in words, "bites" in words, "Many" in words) == (True, False, False)
    assert [piece.anchor for piece in excerpt.body if isinstance(piece, Heading)] == [""]
    assert problems == []


def test_embeds_that_multiply_are_refused(compiled):
    chain = {f"lore/{n}.md": f"![[lore/{n + 1}]]\n\n" * 10 for n in range(6)}
    _, _, problems = compiled("![[lore/0]]", {**chain, "lore/6.md": "The end."})
    assert {problem.code for problem in problems} == {"too-many-embeds"}


def test_an_image_is_named_by_its_content(compiled):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    body, book, _ = compiled("![[Lich.SVG]] ![](copy.svg)", {"art/lich.svg": svg, "copy.svg": svg})
    (url,) = {piece.url for piece in body if isinstance(piece, Picture)}
    assert list(book.pictures) == [url]
    assert "lich" not in url


@pytest.mark.parametrize(
    ("name", "expected"), [("Miller’s Letter", "millers-letter"), ("Éa & Ünd!", "ea-und")]
)
def test_slugs(name, expected):
    assert slug(name) == expected


def test_names_in_other_scripts_get_distinct_ascii_slugs():
    assert slug("Болото") != slug("沼")
    assert slug("Болото").isascii()

"""A small book with every awkward thing in it, read back from the PDF on each paper."""

import re
from io import BytesIO

import pytest
from PIL import Image

from tests.pdf.reading import MAP, Printed, editions, press

SIZES = {"letter": (612, 792), "a4": (595, 842), "a5": (420, 595)}
LONG_NAME = "Llanfair" * 14
SCRIPTS = ["Старая мельница", "Παλιός μύλος", "古い水車"]


def words(mark, start, end):
    return " ".join(f"{mark}{number}x" for number in range(start, end))


def png(size):
    saved = BytesIO()
    Image.new("1", size).save(saved, "PNG")
    return saved.getvalue()


def table(head, rows):
    lines = [head, ["-"] * len(head), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines) + "\n"


FILES = {
    "campaign.yaml": "title: A <b>Test</b> & {{ 7*7 }}\nauthor: Ada\nstart: 0101\n",
    "map.yaml": MAP,
    "theme.css": ":root { --accent: #0000ff; }",
    "hexes/0101 Long Moor.md": words("a", 0, 2000)
    + "".join(f"\n\n## Heading{n}\n\n{words('a', n, n + 75)}" for n in range(2000, 5000, 75)),
    "hexes/0102 Short.md": "See [[Tomb]], [[Tomb#Crypt]], [[Fates]] and <https://example.org/a>.",
    "hexes/0201.md": f"# {LONG_NAME}\n\n{'W' * 200}\n\n" + "\n\n".join(SCRIPTS),
    "hexes/0202.md": "> [!players]\n"
    + "".join(f"> {words('r', n, n + 50)}\n>\n" for n in range(0, 900, 50))
    + "\nGrave secret.\n\n<b>loose0x</b> <div>loose1x</div> loose2x\n",
    "locations/Tomb.md": "---\nhex: 0102\nac: 13\n---\n![](tall.png)\n\n![](broad.png)\n\n"
    + "## Crypt\n\nBones.\n\n## Broad\n\n"
    + table(["Key", *words("h", 0, 40).split()], [["row", *words("c", 0, 40).split()]]),
    "Boxed.md": "> [!note]\n> "
    + table(words("k", 0, 30).split(), [["m"] * 30]).replace("\n", "\n> "),
    "tables/Fates.md": table(["d100", "Fate"], [[str(n), f"f{n - 1}x"] for n in range(1, 101)]),
    "handouts/Letter.md": "---\nname: Letter\nknown: true\n---\nDear all, come home.",
    "handouts/A Saga.md": "".join(f"{words('s', n, n + 60)}\n\n" for n in range(0, 900, 60)),
    "images/tall.png": png((300, 6000)),
    "images/broad.png": png((6000, 300)),
}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    from hexbook.scaffold import write_campaign

    folder = tmp_path_factory.mktemp("awkward")
    write_campaign(folder, FILES)
    return folder


@pytest.fixture(scope="module", params=list(SIZES))
def book(request, root, in_process_and_without_warnings):
    with press(root / ".hexbook") as printing:
        printed = Printed(printing.book(editions(root, request.param).gm))
    printed.paper = request.param
    return printed


def test_the_paper(book):
    assert (round(book.width), round(book.height)) == SIZES[book.paper]


@pytest.mark.parametrize(
    ("mark", "count"),
    [("a", 5000), ("r", 900), ("s", 900), ("f", 100), ("h", 40), ("c", 40), ("loose", 3)],
)
def test_every_word_is_there_once_and_in_order(book, mark, count):
    assert re.findall(rf"\b{mark}\d+x", book.text) == words(mark, 0, count).split()


def test_a_wide_table_in_a_box_is_sliced(book):
    heads = re.findall(r"\bk\d+x\b", book.text)
    assert list(dict.fromkeys(heads)) == words("k", 0, 30).split()
    assert heads.count("k0x") > 1


def test_long_words_and_other_scripts_are_kept(book):
    squeezed = re.sub("[ ‐-]", "", book.text)
    for text in (LONG_NAME, "W" * 200, *SCRIPTS):
        assert text.replace(" ", "") in squeezed


def test_nothing_is_off_the_page(book):
    for number in book.texts:
        for letter in book.letters(number):
            assert 36 < letter.left < letter.right < book.width - 36, (number, letter)
            assert 18 < letter.top <= letter.bottom < book.height - 18, (number, letter)
        for image in book.viewer[number - 1].get_objects(filter=[3]):
            left, bottom, right, top = image.get_bounds()
            assert right - left < book.width - 72 and top - bottom < book.height - 90


def test_a_tables_head_is_on_each_of_its_pages(book):
    pages = [number for number, text in book.texts.items() if re.search(r"\bf\d+x", text)]
    for number in pages:
        assert "d100 Fate Chance" in book.texts[number]
    assert book.text.count("d100 Fate Chance") > 1


def test_each_page_but_the_cover_prints_the_viewers_number(book):
    for number in list(book.texts)[1:]:
        foot = [each.text for each in book.letters(number) if each.top > book.height - 40]
        assert "".join(foot) == str(number)


def test_every_printed_page_number_is_where_its_link_leads(book):
    numbers = [
        (text, page) for text, _, page in book.links() if re.fullmatch(r"p\.\d+|\d\d?", text)
    ]
    assert len(numbers) > 10
    assert [int(text.removeprefix("p.")) for text, _ in numbers] == [page for _, page in numbers]


def test_links_lead_to_their_words(book):
    led_to = {url: page for _, url, page in book.links()}
    assert book.pages_with("Bones.") == [led_to["locations/tomb.html#crypt"]]
    assert book.pages_with("f0x") == [led_to["tables/fates.html"]]
    assert book.pages_with("Dear all") == [book.bookmarks()["Letter"]]
    assert book.pages_with("See Tomb") == [book.bookmarks()["0102 Short"]]
    links = [link for page in book.pdf.pages for link in page.get("/Annots", ())]
    assert {str(link.A.URI) for link in links if "/A" in link} == {"https://example.org/a"}


def test_no_heading_is_stranded(book):
    assert book.pages_with("s0x") == [book.bookmarks()["Handouts"]]
    for n in range(2000, 5000, 75):
        (number,) = book.pages_with(f"Heading{n}")
        letters = list(book.letters(number))
        text = "".join(letter.text for letter in letters)
        heading, below = (letters[text.index(start)] for start in (f"Heading{n}", f"a{n}x"))
        assert 0 < below.top - heading.top < 25


def test_a_long_hex_fills_its_pages_and_names_itself_on_them(book):
    first, last = book.pages_with("a0x")[0], book.pages_with("a4999x")[0]
    for number in range(first + 1, last):
        letters = list(book.letters(number))
        assert "".join(each.text for each in letters if each.bottom < 45) == "HEXES0101"
        lowest = max(each.bottom for each in letters if each.top < book.height - 40)
        assert lowest > book.height * 0.82


def test_hexes_without_text_are_in_a_table(book):
    assert re.search(r"0301 Forest .* 0302 Forest", book.text)


def test_the_title_is_text_on_the_cover_and_in_the_metadata(book):
    assert "A <b>Test</b> & {{ 7*7 }}" in book.texts[1]
    assert book.pdf.docinfo.Title == "A <b>Test</b> & {{ 7*7 }}"
    assert book.pdf.docinfo.Author == "Ada"


def test_the_theme_colours_the_book(book):
    colours = book.viewer[1].render().to_pil().convert("RGB").getcolors(100_000)
    assert (0, 0, 255) in {colour for _, colour in colours}


def test_each_font_is_embedded_once_with_every_glyph_that_is_used(book):
    from fontTools.ttLib import TTFont

    fonts = [o for o in book.pdf.objects if "/CIDFontType2" in repr(getattr(o, "Subtype", ""))]
    names = [str(font.BaseFont) for font in fonts]
    assert len(names) == len(set(names)) > 3
    for font in fonts:
        program = TTFont(BytesIO(font.FontDescriptor.FontFile2.read_bytes()))
        outlines, order = program["glyf"], program.getGlyphOrder()
        used = list(font.W)
        numbers = [
            s + n for s, run in zip(used[::2], used[1::2], strict=True) for n in range(len(run))
        ]
        blank = [number for number in numbers if not outlines[order[number]].numberOfContours]
        assert len(blank) <= 3  # the spaces


def test_the_handbook_has_only_what_the_players_know(root):
    with press(root / ".hexbook") as printing:
        handbook = Printed(printing.book(editions(root).players))
    assert "Dear all, come home." in handbook.text
    assert list(handbook.bookmarks())[-1] == "Hex sheet"
    everything = f"{handbook.text} {handbook.bookmarks()} {handbook.pdf.Root.Names}".lower()
    for secret in ("tomb", "moor", "a0x", "r0x", "fates", "0302"):
        assert secret not in everything

import pytest

from hexbook.book.blocks import Checklist, Diagram, Table
from tests.pdf.reading import MAP, Printed, editions, press

ADD_ONS = "charting, basecamp, night-camp, fast-encounters"


def screen(make_campaign, tmp_path, rules, paper, more=None):
    settings = f"title: Test\nrules: [{rules}]\n"
    root = make_campaign({"campaign.yaml": settings, "map.yaml": MAP, **(more or {})})
    book = editions(root, paper).gm
    with press(tmp_path / "cache") as printing:
        return book, Printed(printing.screen(book))


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("rules", [f"thirty-mile, {ADD_ONS}", "days", "watches", "tiles"])
def test_each_checklist_is_on_one_page_at_nine_points(make_campaign, tmp_path, rules, paper):
    book, printed = screen(make_campaign, tmp_path, rules, paper)
    blocks = [block for url in book.listings if "rules/" in url for block in book.page(url).blocks]
    checklists = [block for block in blocks if isinstance(block, Checklist)]
    assert len(checklists) >= len(rules.split())
    for checklist in checklists:
        page = printed.bookmarks()[checklist.title]
        for number, step in enumerate(checklist.steps, 1):
            assert f"{number}. {step.title}" in printed.texts[page]
        assert f"{checklist.title} 1." in printed.texts[page]
        words = [each for each in printed.letters(page) if each.text.isalpha()]
        assert min(each.size for each in words) > 8.99
    for block in blocks:
        if isinstance(block, Diagram) or (isinstance(block, Table) and block.panel):
            assert block.title in printed.text
    assert book.log.columns[0][0] in printed.texts[printed.bookmarks()[book.log.title]]


def test_an_a5_campaign_gets_an_a4_screen_in_black_with_its_own_pages_last(make_campaign, tmp_path):
    more = {
        "theme.css": ":root { --accent: red; --ink: navy }",
        "Names.md": "---\nscreen: true\n---\nAldous, Bet and [[Other]].",
        "Other.md": "Not for the screen.",
    }
    _, printed = screen(make_campaign, tmp_path, "days", "a5", more)
    assert (round(printed.width), round(printed.height)) == (595, 842)
    assert printed.pages_with("Aldous, Bet and Other.") == [len(printed.texts)]
    assert "Not for the screen" not in printed.text
    for page in printed.viewer:
        colours = page.render(scale=0.5).to_pil().convert("RGB").getcolors(1 << 24)
        assert all(max(colour) - min(colour) < 8 for _, colour in colours)


def test_a_checklist_that_names_eighty_terrains_still_fits_one_page(make_campaign, tmp_path):
    names = [f"wilderness-{n}" for n in range(80)]
    more = {
        "terrain.yaml": "".join(f"{name}: {{like: forest}}\n" for name in names),
        "map.yaml": f"terrain: |\n  {' '.join(names)}\n",
    }
    _, printed = screen(make_campaign, tmp_path, "thirty-mile", "letter", more)
    assert printed.pages_with("1. Roles") == printed.pages_with("10. Perception") == [1]

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.sites import HOSTILE

FAINT_TEXT = (Path(__file__).parent / "contrast.js").read_text(encoding="utf-8")
PAGE_WIDTH = "document.documentElement.scrollWidth"


def a_page_of_each_kind(edition):
    """The pages at the root, the longest page of each chapter, and two contents pages."""
    pages = [*sorted(edition.glob("*.html")), *sorted(edition.glob("[hl]*s/index.html"))[-2:]]
    for folder in sorted({page.parent for page in edition.glob("*/index.html")}):
        inside = [page for page in sorted(folder.glob("*.html")) if page.stem != "index"]
        pages.append(max(inside, key=lambda page: page.stat().st_size))
    return pages


@pytest.mark.parametrize("edition", ["gm", "site"])
def test_every_kind_of_page_fits_a_phone_and_has_contrast(visit, example, edition):
    page = visit(example / edition / "index.html", "phone")
    for file in a_page_of_each_kind(example / edition):
        page.goto(file.as_uri())
        assert page.evaluate(PAGE_WIDTH) == 360, file
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(FAINT_TEXT) == [], (file, scheme)


def test_the_map_controls_rolls_and_search_have_contrast(visit, example):
    page = visit(sorted(example.glob("gm/hexes/0*.html"))[30])
    page.locator(".map-legend summary").click()
    page.keyboard.press("r")
    page.wait_for_selector(".result")
    page.keyboard.type("/tide")
    page.wait_for_selector("[role=option] mark")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(FAINT_TEXT) == []
    page.add_style_tag(content="h1 { color: #444 }")
    assert len(page.evaluate(FAINT_TEXT)) == 1


def test_long_and_hostile_names_stay_text_on_the_screen(visit, marches):
    page = visit(marches / "gm/index.html", "phone")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    for path in ["a-z", "hexes/index", "hexes/0303", "hexes/0202", "hexes/0101"]:
        page.goto((marches / f"gm/{path}.html").as_uri())
        assert page.evaluate(PAGE_WIDTH) == 360, path
    assert page.title() == f"0101 {HOSTILE} · {HOSTILE}"
    page.keyboard.type("/0101")
    expect(page.get_by_role("option").first.locator("b")).to_have_text(f"0101 {HOSTILE}")
    page.keyboard.press("Escape")
    page.keyboard.press("m")
    page.wait_for_selector(".map-rings .here[d^=M]")
    page.hover(".map-rings .here", force=True)
    expect(page.locator(".map-caption b")).to_have_text(f"0101 {HOSTILE}")


def test_the_theme_applies_in_both_schemes_and_the_choice_is_kept(visit, marches):
    page = visit(marches / "site/hexes/0202.html")
    expect(page.locator("h1")).to_have_css("letter-spacing", "2px")
    expect(page.locator(".number")).to_have_css("color", "rgb(0, 51, 102)")
    page.get_by_role("button", name="Dark pages").click()
    page.goto((marches / "site/hexes/0302.html").as_uri())
    expect(page.locator(".number")).to_have_css("color", "rgb(170, 204, 255)")
    assert "lich" not in (marches / "site/assets/site.css").read_text(encoding="utf-8")


def test_without_scripts_the_text_is_there_and_the_controls_are_not(visit, marches):
    page = visit(marches / "gm/hexes/0202.html", java_script_enabled=False)
    expect(page.get_by_text("keeps 3d6+100 eels")).to_be_visible()
    expect(page.get_by_role("cell", name="Gold")).to_be_visible()
    expect(page.get_by_role("button")).to_have_count(0)
    page.get_by_role("link", name="Map", exact=True).click()
    page.wait_for_url("**/gm/map.svg")


@pytest.mark.parametrize(
    ("edition", "printed"), [("site", ["The Letter", "Come at dusk."]), ("gm", ["Come at dusk."])]
)
def test_a_handout_prints_without_the_site_or_the_gms_notes(visit, marches, edition, printed):
    page = visit(marches / edition / "handouts/the-letter.html")
    page.emulate_media(media="print")
    assert page.inner_text("body").split("\n\n") == printed

import pytest
from playwright.sync_api import expect

from tests.serve.running import FILES, running


@pytest.fixture
def preview(make_campaign):
    with running(make_campaign(FILES)) as preview:
        yield preview


def test_a_save_reloads_the_page_at_the_same_place(preview, visit):
    page = visit(f"{preview.address}/gm/hexes/0101.html")
    page.evaluate("scrollTo(0, 900)")
    (preview.content / "hexes/0101.md").write_text(FILES["hexes/0101.md"] + "A new ending.")
    expect(page.locator("main")).to_contain_text("A new ending.", timeout=20_000)
    page.wait_for_function("scrollY === 900")
    page.close()


def test_problems_show_in_the_page_until_they_are_mended(preview, visit):
    page = visit(f"{preview.address}/gm/hexes/0201.html")
    (preview.content / "map.yaml").write_text("terrain: [<b>\n")
    expect(page.locator("#_preview pre")).to_contain_text("terrain: [<b>", timeout=20_000)
    expect(page.locator("main")).to_contain_text("A gallows.")
    (preview.content / "map.yaml").write_text(FILES["map.yaml"].replace("hills", "moor"))
    expect(page.locator("main")).to_contain_text("Moor", timeout=20_000)
    expect(page.locator("#_preview pre")).to_be_hidden()
    page.close()


def test_the_gm_switches_to_the_players_view_as_of_any_entry(preview, browser):
    page = browser.new_page()
    page.goto(f"{preview.address}/gm/people/lich.html")
    page.get_by_label("Edition").select_option("site")
    expect(page.locator("h1")).to_have_text("The Hermit", timeout=20_000)
    page.wait_for_load_state()
    page.locator("#_preview").get_by_label("Journal").select_option("0")
    expect(page.locator("h1")).to_have_text("The players have no such page", timeout=20_000)
    page.wait_for_load_state()
    page.get_by_label("Edition").select_option("gm")
    expect(page.locator("h1")).to_have_text("Lich", timeout=20_000)
    page.close()

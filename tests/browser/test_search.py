from playwright.sync_api import expect

FIRST_RESULTS = {
    "0302": "0302",
    "302": "0302",
    "3,2": "0302",
    "03.02": "0302",
    "drowned mill": "0202 Drowned Mill",
    "ALMANAC miller": "0202 Drowned Mill",
    "eowyns strasse": "0202 Drowned Mill",
    "черный": "0302",
    "οδος": "0302",
    "城の": "0302",
    "pedlars": "Travellers",
}


def search(page, query):
    page.get_by_role("combobox").fill(query)
    return page.get_by_role("option")


def test_search_finds_numbers_names_and_words_in_any_script(visit, marches):
    page = visit(marches / "gm/index.html")
    assert page.evaluate("'search' in hexbook.data") is False
    page.keyboard.press("/")
    for query, title in FIRST_RESULTS.items():
        expect(search(page, query).first.locator("b"), query).to_have_text(title)
    expect(search(page, "strasse").locator("mark")).to_have_text("Straße")
    expect(search(page, "zzz")).to_have_count(0)
    expect(page.get_by_text("Nothing found")).to_be_visible()


def test_typing_and_enter_open_a_page_from_a_sub_path(visit, hosted, marches):
    page = visit(hosted(marches / "gm/tables/fen.html"))
    page.keyboard.type("/drowned mill")
    expect(page.get_by_role("option")).to_have_count(2)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    page.wait_for_url("**/the%20marches/gm/hexes/0302.html")


def test_the_players_search_has_only_their_text(visit, marches):
    page = visit(marches / "site/index.html", "phone")
    page.get_by_role("button", name="Search").tap()
    expect(search(page, "wheel").locator("b")).to_have_text(["0202"])
    expect(search(page, "miller")).to_have_count(0)

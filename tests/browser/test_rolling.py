from playwright.sync_api import expect

LOWEST, HIGHEST = "Math.random = () => 0", "Math.random = () => 0.999"


def totals(page):
    return page.locator(".result").first.locator(".total")


def test_dice_in_the_text_roll(visit, marches):
    page = visit(marches / "gm/hexes/0202.html")
    page.evaluate(LOWEST)
    page.get_by_role("button", name="3d6+100").click()
    expect(totals(page)).to_have_text("103")
    page.evaluate(HIGHEST)
    page.get_by_role("button", name="Roll again").click()
    expect(totals(page)).to_have_text("118")
    page.keyboard.press("Escape")
    expect(page.locator(".tray")).to_be_hidden()
    page.get_by_role("button", name="3d6+100").press("Enter")
    expect(totals(page)).to_have_text("118")


def test_a_hex_rolls_its_encounters_through_other_tables(visit, marches):
    page = visit(marches / "gm/hexes/0202.html")
    page.evaluate(HIGHEST)
    page.keyboard.press("r")
    expect(totals(page)).to_have_text(["12", "66"])
    expect(page.locator(".nested .cell")).to_have_text("8 (2d4) pedlars bound for 0302")
    page.locator(".tray").get_by_role("link", name="0302").click()
    page.wait_for_url("**/gm/hexes/0302.html")


def test_an_embedded_table_marks_the_row_that_was_rolled(visit, marches):
    page = visit(marches / "gm/hexes/0303.html")
    page.evaluate(HIGHEST)
    page.locator(".roll").click()
    expect(page.locator(".rolled > *")).to_have_text(["4", "Gold", "A boot", "25%"])
    expect(page.locator(".tray .cell")).to_have_text(["Find: Gold", "Where: A boot"])


def test_a_table_that_keeps_rolling_on_itself_ends(visit, marches):
    page = visit(marches / "gm/tables/echo.html")
    page.evaluate(HIGHEST)
    page.locator(".roll").click()
    expect(totals(page)).to_have_count(30)
    expect(page.locator(".tray")).to_contain_text("Stopped after 30 rolls.")


def test_a_row_may_ask_for_several_rolls(visit, make_campaign, hexbook):
    root = make_campaign(
        {
            "hexes/0101.md": "---\nterrain: forest\n---\n",
            "tables/Loot.yaml": "rows: [Eels, 'Roll 1d4 times on [[Gems]]', Roll twice]",
            "tables/Gems.yaml": "rows: [Jet, Opal]",
        }
    )
    hexbook("build", "--only", "html", "-C", root)
    page = visit(root / "gm/tables/loot.html")
    # Roll twice; an ignored "roll twice"; eels; gems, 3 times.
    draws = [0.9, 0.9, 0, 0.5, 0.6, 0, 0.9, 0]
    page.evaluate("(draws) => { Math.random = () => draws.shift() ?? 0 }", draws)
    page.locator(".roll").click()
    expect(totals(page)).to_have_text(["3", "1", "2", "1", "2", "1"])


def test_ticks_last_until_they_are_cleared(visit, marches):
    page = visit(marches / "gm/rules/thirty-mile.html")
    page.locator(".checklist .step").nth(1).click()
    page.goto(page.url)
    expect(page.locator(".checklist input").nth(1)).to_be_checked()
    page.get_by_role("button", name="Clear the ticks").click()
    page.goto(page.url)
    expect(page.locator(".checklist :checked")).to_have_count(0)

import pytest
from playwright.sync_api import expect

from tests.web.sites import MARCHES, build_site


def ringed(page):
    """The middle and the width, on the screen, of the hex that the page is about."""
    page.wait_for_selector(".map-rings .here[d^=M]")
    box = page.eval_on_selector(".map-rings .here", "ring => ring.getBoundingClientRect()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"]


def test_hover_names_a_hex_and_a_click_opens_it_with_the_view_kept(visit, marches):
    page = visit(marches / "gm/hexes/0202.html")
    page.mouse.move(*ringed(page)[:2])
    expect(page.locator(".map-caption b")).to_have_text("0202 Drowned Mill")
    page.keyboard.press("+")
    x, y, width = ringed(page)
    south = (x, y + width * 3**0.5 / 2)
    page.mouse.click(*south)
    page.wait_for_url("**/0203.html")
    assert ringed(page) == pytest.approx((*south, width), abs=2)


def test_drag_wheel_and_arrows_move_the_map(visit, marches):
    page = visit(marches / "gm/hexes/0202.html")
    x, y, width = ringed(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 40, y + 30, steps=2)
    page.mouse.up()
    assert ringed(page) == pytest.approx((x + 40, y + 30, width), abs=1)

    page.mouse.wheel(0, -100)
    page.wait_for_function(
        f"document.querySelector('.here').getBoundingClientRect().width > {width + 9}"
    )
    assert ringed(page)[:2] == pytest.approx((x + 40, y + 30), abs=1)
    page.keyboard.press("ArrowRight")
    assert ringed(page)[0] == pytest.approx(x + 40 - 70, abs=1)
    assert page.url.endswith("0202.html")


def test_on_a_phone_the_map_opens_over_the_page_and_pinches(visit, marches):
    page = visit(marches / "site/hexes/0202.html", "phone")
    assert page.evaluate("'map' in hexbook.data") is False
    page.get_by_role("link", name="Map", exact=True).tap()
    x, y, width = ringed(page)
    touch = page.context.new_cdp_session(page)
    for kind, reach in [("touchStart", 40), ("touchMove", 60), ("touchEnd", None)]:
        fingers = [{"x": x, "y": y + side * reach, "id": side + 1} for side in (-1, 1) if reach]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    assert ringed(page)[2] == pytest.approx(width * 1.5, abs=2)
    assert page.locator(".map-switches input").count() == 0
    page.get_by_role("button", name="Close the map").tap()
    expect(page.locator(".map-pane")).to_be_hidden()


def test_on_a_phone_an_entry_shows_its_hexes_and_a_tap_opens_the_map(visit, marches):
    page = visit(marches / "site/journal/first-night.html", "phone")
    expect(page.locator(".map-slot .map-tiles img").first).to_be_visible()
    # The sheet of the veil, and a hole in it for each of 0202 and 0302.
    assert page.locator(".veil").get_attribute("d").count("Z") == 3
    page.get_by_role("button", name="Open the map").tap()
    assert page.locator(".map-window").bounding_box()["height"] == 740
    page.get_by_role("button", name="Close the map").tap()
    expect(page.locator(".map-slot .map-pane")).to_be_visible()


def test_a_big_map_loads_only_the_tiles_in_view(visit, tmp_path):
    picture = "".join(f"  {'forest ' * 50}\n" for _ in range(50))
    files = {"campaign.yaml": "title: Big", "map.yaml": f"terrain: |\n{picture}"}
    page = visit(build_site(files, tmp_path) / "gm/hexes/2525.html")
    ringed(page)
    tiles = page.locator(".map-tiles img")
    assert 1 <= tiles.count() == page.locator(".map-sheet img").count() <= 4
    page.keyboard.press("0")
    expect(tiles).to_have_count(0)
    expect(page.locator(".map-sheet img")).to_have_count(1)


def test_the_gm_can_show_the_fog_and_it_stays_on(visit, hosted, marches):
    page = visit(hosted(marches / "gm/index.html"))
    fog = page.locator(".map-sheet img[src*=fog]")
    expect(page.locator(".map-switches input")).to_have_count(2)
    expect(fog).to_have_count(0)
    page.locator("input[name=fog]").check()
    page.goto(hosted(marches / "gm/hexes/0202.html"))
    expect(fog).to_be_visible()


@pytest.mark.parametrize(
    ("grid", "walk"),
    [
        ("flat", {"e": "0302", "s": "0303", "q": "0202", "w": "0201", "a": "0102", "d": "0202"}),
        ("pointy", {"e": "0301", "z": "0202", "d": "0302", "x": "0403", "a": "0303", "w": "0202"}),
    ],
)
def test_keys_walk_between_hexes(visit, tmp_path, grid, walk):
    files = {**MARCHES, "map.yaml": f"\n        grid: {grid}{MARCHES['map.yaml']}"}
    page = visit(build_site(files, tmp_path) / "gm/hexes/0202.html")
    for key, hex in walk.items():
        page.keyboard.press(key)
        page.wait_for_url(f"**/{hex}.html")
    expect(page.locator("h1")).to_have_text("0202 Drowned Mill")


def test_the_keys_can_be_switched_off(visit, marches):
    page = visit(marches / "gm/hexes/0202.html")
    page.keyboard.press("?")
    page.get_by_label("Use these keys").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    expect(page.locator("dialog[open]")).to_have_count(0)

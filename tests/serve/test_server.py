import json

import pytest

from tests.serve.running import FILES, running

SPOILER = "> [!players]\n> The Lich waves.\n"


@pytest.fixture
def preview(make_campaign):
    with running(make_campaign(FILES)) as preview:
        yield preview


def test_both_editions_are_served_and_nothing_is_written(preview):
    assert preview.address.startswith("http://127.0.0.1:")
    assert preview.get("/") == (302, "/gm/")
    assert "A long walk" in preview.get("/gm/hexes/0101.html")[1]
    status, players = preview.get("/site/hexes/0101.html")
    assert (status, "Tall trees" in players, "A long walk" in players) == (200, True, False)
    assert preview.get("/site/hexes/0301.html")[0] == 404
    assert preview.get("/as-of/0/site/hexes/0201.html")[0] == 404
    assert preview.get("/as-of/9/site/hexes/0201.html")[0] == 200
    assert preview.get("/gm/../content/campaign.yaml")[0] == 404
    assert [path.name for path in preview.content.parent.iterdir()] == ["content"]


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:8000", 200), ("[::1]", 200), ("example.org", 403), ("localhost.example", 403)],
)
def test_only_a_loopback_host_is_answered(preview, host, status):
    assert preview.get("/gm/", Host=host)[0] == status


def test_new_renamed_and_deleted_files_are_followed(preview):
    gods = preview.content / "gods"
    gods.mkdir()
    (gods / "Sun.md").write_text("Bright.")
    assert preview.soon("/gm/gods/sun.html", 200, "Bright.")
    (gods / "Sun.md").rename(gods / "Moon.md")
    assert preview.soon("/gm/gods/moon.html", 200, "Bright.")
    assert preview.soon("/gm/gods/sun.html", 404)
    gods.rename(preview.content / "saints")
    assert preview.soon("/gm/saints/moon.html", 200, "Bright.")
    (preview.content / "journal/1.md").unlink()
    assert preview.soon("/site/hexes/0201.html", 404)


def test_an_error_in_the_players_view_quotes_no_source(preview):
    (preview.content / "hexes/0201.md").write_text(SPOILER)
    assert preview.soon("/site/hexes/0201.html", 503, "The campaign has errors")
    assert "Lich" not in preview.get("/site/hexes/0201.html")[1]
    for_players = json.loads(preview.get("/_preview/problems?page=/site/")[1])
    assert for_players == {"tally": "1 error", "errors": True, "text": ""}
    assert "The Lich waves." in preview.get("/_preview/problems?page=/gm/")[1]
    (preview.content / "hexes/0201.md").write_text("> [!players]\n> Crows.\n")
    assert preview.soon("/site/hexes/0201.html", 200, "Crows.")


def test_a_campaign_that_starts_broken_recovers(make_campaign):
    with running(make_campaign({**FILES, "map.yaml": "terrain: [\n"})) as preview:
        assert preview.get("/gm/")[0] == 503
        (preview.content / "map.yaml").write_text(FILES["map.yaml"])
        assert preview.soon("/gm/", 200)


@pytest.mark.parametrize(
    ("page", "to", "arrives"),
    [
        ("/gm/hexes/0201.html", "/site/", "/site/hexes/0201.html"),
        ("/gm/people/lich.html", "/site/", "/site/lore/the-hermit.html"),
        ("/site/lore/the-hermit.html", "/gm/", "/gm/people/lich.html"),
        ("/gm/journal/1.html", "/site/", "/site/journal/entry-1.html"),
        ("/gm/people/assassin.html", "/site/", "/site/unknown.html"),
        ("/site/hexes/0201.html", "/as-of/0/site/", "/as-of/0/site/unknown.html"),
    ],
)
def test_switching_views_keeps_the_page(preview, page, to, arrives):
    assert preview.get(f"/_preview/switch?page={page}&to={to}") == (302, arrives)


def test_a_port_in_use_is_a_clear_error(preview, hexbook):
    result = hexbook("serve", "-C", preview.content, "--port", preview.address.rpartition(":")[2])
    assert (result.exit_code, "error[port-unavailable]" in result.stderr) == (1, True)

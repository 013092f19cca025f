"""Two campaigns that differ only in secrets give the same site, byte for byte."""

import shutil
from dataclasses import replace

import pytest

from hexbook import edition
from hexbook.build import prepare
from hexbook.campaign.knowledge import Knowledge
from hexbook.diagnostics import Problems
from hexbook.edition import discovery, land, pages, text
from tests.secrecy.generator import MARK, World
from tests.secrecy.sites import build_site, where


@pytest.fixture
def publish(hexbook, make_campaign):
    def publish(public_seed, secret_seed, *options):
        world = World(public_seed, secret_seed)
        root = make_campaign(world.files, f"{MARK}-{public_seed}-{secret_seed}")
        return world, build_site(hexbook, root, *options)

    return publish


def differences(one, other):
    return sorted(path for path in {*one, *other} if one.get(path) != other.get(path))


@pytest.mark.parametrize("seed", range(8))
def test_secrets_change_nothing_and_all_that_is_discovered_is_there(publish, seed):
    (world, site), (twin, twins_site) = publish(seed, 2 * seed), publish(seed, 2 * seed + 1)
    assert len(differences(world.files, twin.files)) > 30
    assert differences(site, twins_site) == []
    assert where(site, MARK) == []

    readable = b"".join(data for path, data in site.items() if path.endswith((".html", ".svg")))
    assert [word for word in world.words if word.encode() not in readable] == []
    hex_pages = {path for path in site if path.startswith("hexes/") and "index" not in path}
    assert hex_pages == {f"hexes/{hex}.html" for hex in world.visited}
    assert [hex for hex in world.seen if f">{hex}<".encode() not in site["map.svg"]] == []
    assert [hex for hex in world.fog if f">{hex}<".encode() in site["map.svg"]] == []


@pytest.mark.parametrize("seed", range(8))
def test_the_map_is_given_the_seen_hexes_and_the_known_ways(make_campaign, seed):
    world = World(seed, seed)
    players_map = prepare(make_campaign(world.files), Problems()).players.map
    assert set(players_map.cells) == world.seen
    assert {line.name for line in players_map.lines} == world.way_names
    assert {hex for line in players_map.lines for hex in line.path[1:-1]} <= world.seen


def test_the_handbook_keeps_the_promise_too(publish):
    import pypdfium2

    (world, site), (_, twins_site) = publish(0, 1, "--paper", "a4"), publish(0, 2, "--paper", "a4")
    assert differences(site, twins_site) == []
    sheets = pypdfium2.PdfDocument(site["handbook.pdf"])
    printed = "".join(sheet.get_textpage().get_text_range() for sheet in sheets)
    letters = "".join(filter(str.isalpha, printed)).lower()
    assert MARK not in letters
    bookmarks = [mark.get_title() for mark in sheets.get_toc()]
    assert "Journal" in bookmarks
    assert MARK not in repr([bookmarks, sheets.get_metadata_dict()]).lower()
    assert [word for word in world.words if word.lower() not in letters] == []


@pytest.mark.parametrize("seed", range(2))
def test_a_build_over_another_campaigns_site_and_cache_keeps_nothing_of_them(
    hexbook, make_campaign, publish, seed
):
    root = make_campaign(World(seed + 2, 0).files)
    build_site(hexbook, root)
    shutil.rmtree(root / "content")
    world, clean = publish(seed, 1)
    assert differences(build_site(hexbook, make_campaign(world.files)), clean) == []


def changed(owner, name, change):
    """A sabotage: `change` is given the true result of `owner.name`, then its arguments."""
    true = getattr(owner, name)
    return owner, name, lambda *arguments: change(true(*arguments), *arguments)


def in_file_order(known, campaign, *_):
    return [page for page in campaign.pages if page in known]


SABOTAGES = {
    "true names": (Knowledge, "disguised", lambda *_: False),
    "secret roads": (Knowledge, "shows", lambda *_: True),
    "every passage": (Knowledge, "passages", lambda _, page: list(page.passages)),
    "lost hexes": (discovery, "placed", lambda entry: [step.hex for step in entry.travel]),
    "plans": (discovery, "is_played", lambda page: True),
    "no withdrawing": (discovery._Players, "_withdraw", lambda *_: None),
    "a disguise's colour": changed(
        land, "_appearance", lambda public, _, __, true: replace(public, colour=true.colour)
    ),
    "unseen ground": changed(
        edition, "cut_terrain", lambda _, campaign, __: (campaign.ground, campaign.terrains)
    ),
    "file order": changed(pages, "_in_public_order", in_file_order),
    "aliases": changed(
        pages, "_shell", lambda shell, _, __, page, *___: replace(shell, aliases=page.aliases)
    ),
    "symbols": changed(
        pages, "_shell", lambda shell, _, __, page, *___: replace(shell, symbol=page.symbol)
    ),
    "folders": changed(
        pages, "_shell", lambda shell, _, __, page, *___: replace(shell, chapter=page.chapter)
    ),
    "links as typed": (text.Publisher, "_link", lambda _, link, source: link),
}


@pytest.mark.parametrize("sabotage", SABOTAGES)
def test_a_broken_cut_breaks_the_promise(publish, monkeypatch, sabotage):
    monkeypatch.setattr(*SABOTAGES[sabotage])
    # The same seeds as above, so it is the sabotage that makes the difference.
    pairs = ((publish(seed, 2 * seed), publish(seed, 2 * seed + 1)) for seed in range(8))
    assert any(differences(site, twins_site) for (_, site), (_, twins_site) in pairs)

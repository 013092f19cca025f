import re
from dataclasses import replace
from html.parser import HTMLParser
from posixpath import dirname, join, normpath

import pytest

from hexbook.render.html import Website
from tests.web.sites import EXAMPLE, MARCHES, books, rendered, write_campaign


class Addresses(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.ids, self.used = [], []
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        self.ids += [value for name, value in attributes if name == "id"]
        self.used += [value for name, value in attributes if name in ("href", "src")]


@pytest.fixture(scope="module")
def marches(tmp_path_factory):
    return books(write_campaign(MARCHES, tmp_path_factory.mktemp("marches")))


@pytest.fixture(scope="module")
def gm(marches):
    return rendered(marches["gm"])


@pytest.mark.parametrize("campaign", ["marches", "example"])
def test_every_link_and_anchor_leads_somewhere(campaign, marches):
    for book in (marches if campaign == "marches" else books(EXAMPLE)).values():
        files = rendered(book)
        pages = {path: Addresses(html) for path, html in files.items() if path.endswith(".html")}
        linked = set()
        for path, page in pages.items():
            assert len(page.ids) == len(set(page.ids)), path
            for address in page.used:
                if not address.startswith(("http://", "https://")):
                    file, _, anchor = address.partition("#")
                    target = normpath(join(dirname(path), file)) if file else path
                    assert target in files, (path, address)
                    assert not anchor or anchor in pages[target].ids, (path, address)
                    linked.add(target)
        assert pages.keys() <= linked


def test_static_hosts_can_serve_every_path(gm):
    for path in gm:
        assert path.isascii() and " " not in path
        assert not any(part.startswith(("_", ".")) for part in path.split("/"))


def test_a_file_is_the_same_when_rendered_alone(marches, gm):
    for path in gm:
        assert Website(marches["gm"]).render(path) == gm[path], path


def test_each_page_is_compiled_once_and_only_when_needed(marches):
    compiled = []
    book = replace(marches["gm"], page=lambda url: compiled.append(url) or marches["gm"].page(url))
    Website(book).render("hexes/0202.html")
    assert compiled == ["hexes/0202.html"]
    compiled.clear()
    rendered(book)
    assert compiled == list(book.listings)


def test_an_unknown_path_is_a_key_error(marches):
    with pytest.raises(KeyError):
        Website(marches["gm"]).render("hexes/9999.html")


def test_editing_a_hex_changes_its_page_and_one_part_of_the_search(gm, tmp_path):
    edited = {**MARCHES, "hexes/0302.md": "Rewritten."}
    after = rendered(books(write_campaign(edited, tmp_path))["gm"])
    changed = [path for path in gm if gm[path] != after[path]]
    assert changed == ["hexes/0302.html", "assets/data/search-0.js"]


def test_the_gm_sees_which_blocks_are_published(marches, gm):
    html = gm["hexes/0202.html"].decode()
    assert '<div class="read-aloud published"><p>A wheel turns' in html
    assert '<div class="read-aloud waiting"><p>The stairs go down' in html
    players = Website(marches["site"]).render("hexes/0202.html").decode()
    assert "A wheel turns" in players
    assert "ublished" not in players


def test_a_mark_is_explained_only_where_it_is_used(gm):
    assert "‡ A house rule" in gm["hexes/0302.html"].decode()
    assert "‡" not in gm["hexes/0102.html"].decode()


def test_only_the_downloads_that_exist_are_linked(marches):
    home = Addresses(Website(marches["gm"], ["screen.pdf"]).render("index.html"))
    assert [address for address in home.used if address.endswith(".pdf")] == ["screen.pdf"]


def test_the_index_files_a_name_under_its_first_real_letter(make_campaign):
    names = ["Zoo", "The Abbey", "Éclair", "9 Stones", "Dyke", "Ely", "A Yew", "10 Oaks", "THE BOG"]
    files = {f"people/{number}.md": f"# {name}\n\nText." for number, name in enumerate(names)}
    book = books(make_campaign({**files, "hexes/0101.md": "---\nterrain: forest\n---"}))["gm"]
    html = Website(book).render("a-z.html").decode()
    filed = [
        "9 Stones",
        "10 Oaks",
        "Abbey, The",
        "BOG, THE",
        "Dyke",
        "Éclair",
        "Ely",
        "Yew, A",
        "Zoo",
    ]
    assert sorted(filed, key=lambda name: html.index(f">{name}<")) == filed


@pytest.mark.parametrize(("grid", "keys"), [("flat", "QWEASD"), ("pointy", "WEADZX")])
def test_the_list_of_keys_follows_the_grid(make_campaign, grid, keys):
    book = books(make_campaign({"map.yaml": f"grid: {grid}\nterrain: forest\n"}))["gm"]
    script = Website(book).render("assets/site.js").decode()
    listed = script.partition("Walk to the next hex")[0].rpartition("<dt>")[2]
    assert "".join(re.findall("<kbd>(.)", listed)) == keys

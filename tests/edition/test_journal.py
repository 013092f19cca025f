import pytest

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.edition import cut
from hexbook.edition.news import news, remember
from tests.secrecy.sites import PICTURE, SMALL, entry


def block(words):
    return f"> [!players]\n> {words}\n\n"


KEEP = "---\nhex: 0404\nkind: castle\n---\n" + "".join(
    f"{heading}\n{block(words)}"
    for heading, words in [
        ("", "gate"),
        ("## Hall", "hall"),
        ("### Chest", "gold"),
        ("## Room #2", "room"),
        ("### Chest", "moths"),
    ]
)
LAND = {
    **SMALL,
    "campaign.yaml": "title: T\nstart: 0101\nrules: [thirty-mile, charting]\n",
    "map.yaml": PICTURE + "roads: [{name: Eel Path, path: [0101, 0103], secret: true}]",
    "locations/Keep.md": KEEP,
    "locations/Spire.md": "---\nhex: 0303\nvisibility: landmark\n---\n" + block("spire"),
    "hexes/0102.md": block("mud"),
    "hexes/0103.md": "---\ndc: 15\n---\n" + block("cache"),
    "handouts/Letter.md": "letter\n\n## PS\n\npostscript",
}


@pytest.fixture
def play(make_campaign):
    def play(*entries, as_of=None, **files):
        journal = {f"journal/{5 * n}.md": text for n, text in enumerate(entries, 1)}
        problems = Problems()
        prepared = prepare(make_campaign({**LAND, **journal, **files}), problems, as_of)
        mine = [p for p in problems if p.span and "journal/" in p.span.file]
        return prepared.campaign, prepared.knowledge, mine

    return play


def published(knowledge):
    passages = (page.passages[index] for page, index in knowledge.published)
    return " ".join(line for text in passages for _, line in text.lines).split()


def numbers(hexes):
    return " ".join(sorted(map(str, hexes)))


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        ([], ""),
        ([entry(found="[Keep]")], "gate"),
        ([entry(found="[keep#hall]")], "gate hall"),
        ([entry(found="[Keep#Hall#Chest]")], "gate gold"),
        ([entry(found="[Keep#Hall#*]")], "gate hall gold"),
        ([entry(found='["Keep#Room #2"]')], "gate room"),
        ([entry(found="[Keep#*]")], "gate hall gold room moths"),
        ([entry(found="[Keep#*]", withdrawn="[Keep#Hall]")], "gate room moths"),
        ([entry(found="[Keep#*]"), entry(withdrawn="[Keep]")], ""),
        ([entry(found="[Keep#*]"), entry(withdrawn="[Keep]"), entry(found="[Keep]")], "gate"),
        ([entry(found="[Letter]")], "letter PS postscript"),
        ([entry(name="Keep", found="[Keep]")], "gate"),
        ([entry(travel="[0102, 0103]")], "mud"),
        ([entry(travel="[0102, 0103]", found="[0103]")], "mud cache"),
        ([entry(travel="[0103]", lost="[0103]", found="[0103]")], ""),
        ([entry(travel="[0102]", withdrawn="[0102]"), entry(travel="[0102]")], ""),
        ([entry(seen="[0303]")], ""),
        ([entry(travel="[0303]")], "spire"),
        ([entry(seen="[0303]", withdrawn="[Spire]"), entry(travel="[0303]")], ""),
        ([entry() + "gm\n\n## Later\n" + block("recap")], "recap"),
        ([entry(played="", found="[Keep]") + block("recap")], ""),
        ([entry(secret="true", found="[Keep]") + block("recap")], ""),
    ],
)
def test_what_is_published(play, entries, words):
    _, knowledge, problems = play(*entries)
    assert (published(knowledge), problems) == (words.split(), [])


def test_a_title_that_is_not_the_pages_name_holds_nothing_back(play):
    page = f"---\nname: Inn\n---\n# The Drowned Rat\n{block('beer')}## Cellar\n{block('rats')}"
    _, knowledge, problems = play(entry(found="[Inn#Cellar]"), **{"lore/inn.md": page})
    assert (published(knowledge), problems) == (["beer", "rats"], [])


def test_each_fact_dates_from_the_played_entry_that_first_taught_it(play):
    entries = [
        entry(travel="[0102]"),
        entry(played=""),
        entry(travel="[0102, 0103]", seen="[0505]"),
    ]
    _, knowledge, _ = play(*entries, entry(travel="[0104]"), as_of=2)
    assert {str(h): n for h, n in knowledge.visited.items()} == {"0101": 0, "0102": 1, "0103": 2}
    assert numbers(knowledge.seen) == "0101 0102 0103 0201 0505"


@pytest.mark.parametrize(
    ("terrain", "count", "codes"),
    [
        ({"0303": "grassland"}, 7, []),
        ({"0303": "mountain"}, 19, []),
        ({"0303": "mountain", "0302": "mountain"}, 18, []),
        ({"0303": "depression"}, 1, ["charted-impossible"]),
    ],
)
def test_charting(play, terrain, count, codes):
    files = {f"hexes/{hex}.yaml": f"terrain: {key}" for hex, key in terrain.items()}
    files["campaign.yaml"] = "title: T\nrules: [thirty-mile, charting]"
    _, knowledge, problems = play(entry(travel="[0303]", charted="[0303]"), **files)
    assert (len(knowledge.seen), [problem.code for problem in problems]) == (count, codes)


def test_an_open_map_shows_land_and_landmarks_but_no_text(play):
    campaign, knowledge, _ = play(**{"campaign.yaml": "title: T\nplayers: {map: open}"})
    players = cut(campaign, knowledge, Problems())
    assert (len(players.ground), players.ways) == (25, ())
    assert [(page.name, page.known, page.prose) for page in players.pages] == [("Spire", False, ())]


@pytest.mark.parametrize(
    ("keys", "severity", "code", "help"),
    [
        ({"found": "[Kepe]"}, "error", "journal-dead-name", '"Keep"'),
        ({"found": "[Eel Pat]"}, "error", "journal-dead-name", '"Eel Path"'),
        ({"found": "[Kepe]", "played": ""}, "warning", "journal-dead-name", '"Keep"'),
        ({"found": "[Keep#Hal]"}, "error", "journal-dead-heading", '"Keep#Hall"'),
        ({"found": "[Keep#Chest]"}, "error", "journal-ambiguous", '"Keep#Hall#Chest"'),
        ({"withdrawn": "[Letter#PS]"}, "error", "journal-whole-page", '"Letter"'),
        ({"travel": "[0101, 0104]"}, "warning", "journal-jump", "0102, 0103"),
        ({"travel": "[0101, 0909, 0102]"}, "warning", "journal-off-map", "column"),
        ({"lost": "[0404]"}, "warning", "journal-lost-elsewhere", "travel"),
        ({"charted": "[0404]"}, "warning", "charted-unreached", "seen"),
        (
            {"travel": "[0404]", "lost": "[0404]", "charted": "[0404]"},
            "warning",
            "charted-unreached",
            "lost",
        ),
    ],
)
def test_a_slip_in_an_entry_gives_one_message_and_shows_nothing(play, keys, severity, code, help):
    _, knowledge, (problem,) = play(entry(**keys))
    assert (problem.severity, problem.code) == (severity, code)
    assert help in problem.help
    assert "0403" not in numbers(knowledge.seen)
    assert "gate" not in published(knowledge)


def test_a_road_and_a_page_of_one_name_are_told_apart_by_folder(play):
    page = {"lore/Eel Path.md": block("eels")}
    _, _, (problem,) = play(entry(found="[Eel Path]"), **page)
    assert '"lore/Eel Path" or "roads/Eel Path"' in problem.help
    _, knowledge, _ = play(entry(found="[roads/Eel Path]"), **page)
    assert ([way.name for way in knowledge.ways], published(knowledge)) == (["Eel Path"], [])


@pytest.mark.parametrize(
    ("named", "names", "symbol", "cost"),
    [
        ("[]", ["Hill", "Track", "Meadow"], "", None),
        ("[Hill, Troll Road, lava]", ["Tomb", "Troll Road", "Lava"], "lair", 99),
    ],
)
def test_a_disguise_lasts_until_it_is_named(play, named, names, symbol, cost):
    files = {
        "locations/Tomb.md": "---\nhex: 0101\nkind: lair\nknown: true\nknown-as: Hill\n---\n",
        "map.yaml": "roads: [{name: Troll Road, known-as: Track, path: [0101, 0102]}]",
        "hexes/0102.md": "---\nterrain: lava\n---\n",
        "terrain.yaml": "lava: {like: grassland, known-as: Meadow, cost: 99}",
        "hexes/0101.md": "---\nterrain: lava\n---\n",
    }
    campaign, knowledge, _ = play(entry(named=named), **files)
    players = cut(campaign, knowledge, Problems())
    (place,), (way,), (terrain,) = (
        players.of_kind("location"),
        players.ways,
        players.terrains.values(),
    )
    assert [place.name, way.name, terrain.name] == names
    assert (place.symbol, terrain.base, terrain.columns.get("cost")) == (symbol, "grassland", cost)


def test_places_in_plain_sight_that_nobody_found_are_noted(make_campaign):
    files = {
        f"locations/{visibility}.md": f"---\nhex: 0202\nvisibility: {visibility}\n---\n"
        for visibility in ("landmark", "visible", "familiar", "ordinary", "hidden")
    }
    problems = Problems()
    prepare(make_campaign({**SMALL, **files}), problems)
    noted = [(p.severity, p.span.file) for p in problems if p.code == "location-not-found"]
    assert noted == [("note", f"content/locations/{name}.md") for name in ("familiar", "visible")]


def test_news_tells_what_changed_since_the_last_build(play, tmp_path):
    record = tmp_path / "cache" / "public.json"
    first = entry(name="One", found="[Keep#Hall]", seen="[0303]")
    campaign, knowledge, _ = play(first)
    remember(campaign, knowledge, record)
    assert next(news(campaign, knowledge, record).lines(True)) == "Nothing new for the players."

    second = entry(name="Two", travel="[0303]", withdrawn="[Keep#Hall]", heard="[Rain is due]")
    edited = {"locations/Keep.md": KEEP.replace("gate", "portcullis")}
    campaign, knowledge, _ = play(first, second, entry(name="Three", played=""), **edited)
    assert list(news(campaign, knowledge, record).lines(built=True)) == [
        "Now public:",
        "  entries: Two (no players' text)",
        "  hexes visited: 0303",
        "  places: Spire",
        '  rumours: "Rain is due"',
        "Reworded for the players:",
        "  places: Keep",
        "Taken back:",
        "  sections: Keep#Hall",
        "Held back:",
        "  handouts not found: Letter",
        "  plans (not played yet): Three",
    ]
    record.write_text("[1")
    assert news(campaign, knowledge, record).new[0].startswith("entries: One")


@pytest.mark.parametrize(
    ("keys", "line"),
    [("known-as: Mound", '  places: Tomb (as "Mound")'), ("kind: cave", "  true names: Tomb")],
)
def test_news_tells_of_a_disguise_that_is_changed_or_deleted(play, tmp_path, keys, line):
    def tomb(keys):
        return {"locations/Tomb.md": f"---\nhex: 0101\nknown: true\n{keys}\n---\n{block('moss')}"}

    remember(*play(**tomb("known-as: Hill"))[:2], tmp_path / "record")
    assert line in news(*play(**tomb(keys))[:2], tmp_path / "record").lines(built=True)


def test_going_back_makes_nothing_public(play, tmp_path):
    entries = entry(seen="[0303]"), entry(travel="[0303]")
    remember(*play(*entries)[:2], tmp_path / "record")
    assert news(*play(*entries, as_of=1)[:2], tmp_path / "record").new == ()


def test_a_number_before_a_locations_name_does_not_find_the_hex(play):
    _, knowledge, _ = play(
        entry(travel="[0103]", found="[0103 Well]"),
        **{"locations/Well.md": "---\nhex: 0103\n---\n" + block("well")},
    )
    assert published(knowledge) == ["well"]


def test_a_visit_finds_a_hex_that_is_not_known_from_the_start_and_says_so(make_campaign):
    files = {f"hexes/{hex}.md": "---\nknown: no\n---\n" + block("mud") for hex in ("0202", "0404")}
    prepare(make_campaign({**SMALL, **files}), problems := Problems())
    noted = [(p.severity, p.span.file) for p in problems if p.code == "known-by-visit"]
    assert noted == [("note", "content/hexes/0202.md")]

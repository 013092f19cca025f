import pytest

from hexbook.queries.pack import hexes_within
from tests.pdf.reading import Printed, editions

FILES = {
    "campaign.yaml": "title: Test\nrules: [days]\n",
    "map.yaml": "legend: {g: grassland}\nterrain: |\n  g\n  g\n  g\n  g\n",
    "hexes/0101.md": "---\nencounters: Road\n---\nFirst field. Ask [[Hag]].",
    "hexes/0103.md": "---\nencounters: Far\n---\nThird field.",
    "locations/Barn.md": "---\nhex: 0102\n---\nHay. Roll on [[Lore#Finds]].",
    "people/Hag.md": "She knits for [[Troll]].",
    "people/Troll.md": "He snores.",
    "regions/South.md": "---\nhexes: [0103, 0104]\n---\nWarm.",
    "Lore.md": "Old.\n\n## Finds\n\n| d2 | Find |\n|-|-|\n| 1 | A needle |\n| 2 | Straw |\n",
    "tables/Road.yaml": 'roll: d2\nrows:\n  1: Pedlar\n  2: "Roll on [[Beasts]]"\n',
    "tables/Beasts.yaml": 'roll: d2\nrows:\n  1: Badger\n  2: "Roll on [[Road]]"\n',
    "tables/Far.yaml": "roll: d2\nrows:\n  1-2: Dragon\n",
}


def test_a_pack_has_the_hexes_in_reach_with_their_locations_and_tables(make_campaign, hexbook):
    root = make_campaign(FILES)
    result = hexbook("pack", "-C", root, "0101", "--days", 1)
    assert result.exit_code == 0
    assert result.output.startswith("Packed 2 hexes: 0101 0102.\n")
    pack = Printed((root / "gm" / "pack.pdf").read_bytes())
    for wanted in ("First field.", "She knits for Troll.", "Hay.", "A needle", "Pedlar", "Badger"):
        assert wanted in pack.text
    for unwanted in ("Third field", "Dragon", "He snores"):
        assert unwanted not in pack.text

    assert hexbook("build", "-C", root, "--only", "html").exit_code == 0
    assert (root / "gm" / "pack.pdf").exists()


@pytest.mark.parametrize("words", [["0909"], ["mill"], ["0101", "--days", "nan"]])
def test_a_pack_that_makes_no_sense_writes_nothing(make_campaign, hexbook, words):
    root = make_campaign(FILES)
    result = hexbook("pack", "-C", root, *words)
    assert result.exit_code in (1, 2)
    assert words[-1] in result.output
    assert not (root / "gm").exists()


@pytest.mark.parametrize(
    ("typed", "days", "hexes"),
    [
        (["0102,0104"], 0, "0102 0104"),
        (["0102,", "0104"], 0, "0102 0104"),
        (["1,2"], 1, "0101 0102 0103"),
        (["0102-0309"], 0, "0102 0103 0104"),
        (["south"], 0, "0103 0104"),
        (["Barn"], 0, "0102"),
    ],
)
def test_ways_to_say_which_hexes(make_campaign, typed, days, hexes):
    campaign = editions(make_campaign(FILES)).campaign
    assert " ".join(map(str, hexes_within(campaign, typed, days))) == hexes

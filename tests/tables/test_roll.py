import re

import pytest

from tests.tables.test_checks import table


@pytest.fixture
def roll(make_campaign, hexbook):
    root = make_campaign(
        {
            "campaign.yaml": "title: T\nrules: [thirty-mile, fast-encounters]\nparty: {level: 3}",
            "hexes/key.yaml": """
                "0101": {name: Mire, terrain: swamp, encounters: {day: Fen, night: Mill#Loot}}
                "0102": {terrain: swamp}
                """,
            "tables/Fen.yaml": 'rows: ["3d1 ghouls. Roll twice on [[Mill#Loot]]"]',
            "tables/Bog.yaml": """
                rows:
                  - {text: It sinks, type: risky, injury: 2, check: Athletics, dc: 12}
                """,
            "Mill.md": "a\n## Loot\n| d1 | What | Worth |\n|-|-|-|\n"
            "| 1 | *Eels* & [[Fen]] | 2d1+3 |",
            "Twice.md": table(
                "d6", "1-5 | Roll twice, ignoring this", "6 | They roll twice for it"
            ),
            "Hydra.md": table("d1000", "1-999 | Roll 3 times on [[Hydra]]", "1000 | Dead"),
            "regions/The Wet.md": "---\nhexes: [0101]\nencounters: Bog\n---\n",
            "Gap.md": table("d1", "2 | a"),
        }
    )
    return lambda *words: hexbook("roll", *words, "-C", root)


def test_a_hex_rolls_its_tables_and_what_they_lead_to(roll):
    loot = ["Mill#Loot (d1: 1)", "  What: Eels & Fen", "  Worth: 2d1+3 [5]"]
    assert roll("0101").output.splitlines() == [
        "Day: Fen (d1: 1)",
        "  3d1 [3] ghouls. Roll twice on Mill › Loot",
        *[f"  {line}" for line in loot * 2],
        f"Night: {loot[0]}",
        *loot[1:],
    ]


@pytest.mark.parametrize(
    ("subject", "first"),
    [
        *((hex, "Day: Fen") for hex in ("mire", "1,1", "101")),
        pytest.param("the wet", "Bog", id="a region"),
        pytest.param("loot", "Mill#Loot", id="a word that only one table has"),
    ],
)
def test_other_ways_to_ask_for_a_table(roll, subject, first):
    assert roll(subject).output.startswith(f"{first} (d1: 1)")


def test_a_fast_encounter_shows_its_check_and_damage(roll):
    assert re.search("It sinks\n  Risky.*Athletics DC 12.*2d4\\+6", roll("bog").output)


def test_roll_twice_ignores_itself(roll):
    assert roll("Twice", "--seed", 1).output.splitlines()[1:] == [
        "  Roll twice, ignoring this",
        *["  Twice (d6: 6)", "    They roll twice for it"] * 2,
    ]


def test_a_roll_that_keeps_growing_ends(roll):
    output = roll("Hydra", "--seed", 1).output
    assert output.count("Hydra (") == 100
    assert output.count("Stopped here") == 1


def test_a_gap_is_no_result(roll):
    assert roll("Gap").output == "Gap (d1: 1)\n  The table has nothing for a roll of 1.\n"


def test_plain_dice_need_no_campaign(hexbook, tmp_path):
    def rolled(seed):
        return hexbook(
            "roll", "2d6", "+", "1", "--times", 200, "--seed", seed, "-C", tmp_path
        ).output

    assert set(rolled(1).splitlines()) == {f"2d6+1: {total}" for total in range(3, 14)}
    assert rolled(1) == rolled(1) != rolled(2)


@pytest.mark.parametrize(
    ("subject", "words"),
    [
        ("Fne", 'no dice table called "Fne"'),
        ("Loo", 'Did you mean "Mill#Loot"?'),
        ("0102", "hex 0102 has no encounter table"),
        ("0909", "hex 0909 is not on the map"),
        ("1001d6", "past the limit of 1,000 dice"),
    ],
)
def test_what_cannot_be_rolled(roll, subject, words):
    result = roll(subject)
    assert result.exit_code == 1
    assert words in result.output

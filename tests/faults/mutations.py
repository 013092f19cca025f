"""Seeded slips of the keyboard, applied to a campaign's files."""

import re

ODD_VALUES = (
    *("", "~", "[]", "{}", "[[]]", "{a: {b: c}}", "[a, [b]]", "true", "no", "|", ">", "- x", "?"),
    *("0", "-1", "0.5", "1/0", "1e9", "1e-9", "nan", ".inf", "+99", "9" * 30, "0.000001", "²", "٣"),
    *("0000", "9999", "0101", "0505", '"-1,-1"', "999999", "0101-0909", "[0101, 0101]", "[0505]"),
    *("d0", "0d6", "d66", "1d1", "2d6-20", "99d99", "d%", "6-1", "00", "12+", "1-1000000"),
    *("[[Nowhere]]", "[[#]]", "[[|]]", "![[Travellers]]", "![[0505#]]", "roll on [[Travellers]]"),
    *("water", "forest/water", "forest/forest", "Lendmouth", "Travellers", "The Levels", "index"),
    *("<b>", "{{ 7 }}", "{0}", "%s", "%%", "<!--", "\\", "'", "*a", "&a b", "!!x y", "\t", "\x00"),
    *("é", "İß", "森", "🗺", "\u202e", "\u2028", '"\\ud800"', '"\\0"', "../..", "a" * 300, "!!!"),
)
ODD_LINES = (
    *("---", "...", "```", "```yaml", "> [!players]", "> [!gm]", "#", "## 0505", "[^1]", "[^1]: x"),
    *(
        "| d6 | x |\n|---|---|",
        "| 1 |",
        "![](first-sluice.png)",
        "![[first-sluice.png|0]]",
        "- [ ]",
    ),
)
KEYS = (
    *("name", "aliases", "tags", "known-as", "known", "secret", "draft", "screen", "hex", "dc"),
    *("terrain", "region", "encounters", "kind", "visibility", "hexes", "roll", "rows", "text"),
    *("played", "travel", "lost", "charted", "seen", "found", "heard", "named", "withdrawn"),
    *("like", "cost", "colour", "origin", "grid", "shifted", "start", "season", "cover", "own"),
)
_VALUE = re.compile(r"(?<=: )[^,{}\n]+")
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_WORD = re.compile(r"[\w-]+")


def mutate(text, rng):
    lines = text.split("\n")
    here, there = rng.randrange(len(lines)), rng.randrange(len(lines))
    match rng.randrange(12):
        case 0:
            del lines[here]
        case 1:
            lines.insert(here, lines[there])
        case 2:
            lines[here], lines[there] = lines[there], lines[here]
        case 3:
            lines.insert(here, rng.choice(ODD_LINES))
        case 4:
            return text[: rng.randrange(len(text) + 1)]
        case 5 | 6:
            lines.insert(1, f"{rng.choice(KEYS)}: {rng.choice(ODD_VALUES)}")
        case 7:
            return _replace_one(_WORD, text, rng)
        case 8 | 9:
            return _replace_one(_NUMBER, text, rng)
        case _:
            return _replace_one(_VALUE, text, rng)
    return "\n".join(lines)


def _replace_one(pattern, text, rng):
    start, end = rng.choice([found.span() for found in pattern.finditer(text)] or [(0, 0)])
    return text[:start] + rng.choice(ODD_VALUES) + text[end:]

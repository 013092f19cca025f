"""Makes a campaign of any size from a seed."""

import csv
import math
from dataclasses import dataclass
from pathlib import Path
from random import Random

from hexbook.grid import Grid, Hex

WORDS_A_HEX = 150
LAND = ("grassland", "forest", "hills", "swamp", "mountain", "moor", "scrub", "desert")
PLACES = ("village", "ruin", "tower", "cave", "shrine", "town", "lair", "camp")
SYLLABLES = [a + b + c for a in "bdfghklmnprstvw" for b in "aeiou" for c in ("", "n", "r", "st")]


@dataclass(frozen=True)
class KeyedHex:
    """`prose` has a `{}` for each of its `links`."""

    hex: Hex
    name: str
    prose: str
    links: tuple[Hex, ...]

    @property
    def markdown(self) -> str:
        return self.prose.format(*(f"[[{hex}]]" for hex in self.links))


class Generator:
    """A square map with a file a hex, a road every ten rows and a location every twenty hexes."""

    def __init__(self, seed: int, hexes: int, links: int = 2, tables: int = 20, entries: int = 10):
        self._random = Random(seed)
        self._vocabulary = [self._word() for _ in range(4000)]
        self._tables, self._entries = tables, entries
        self.rows = math.isqrt(hexes)
        self.hexes = [Hex(1 + n // self.rows, 1 + n % self.rows) for n in range(hexes)]
        self.ground = self._ground()
        self.key = [self._keyed(hex, links) for hex in self.hexes]

    def _word(self) -> str:
        return "".join(self._random.choices(SYLLABLES, k=self._random.choice((1, 1, 2, 2, 3))))

    def _name(self) -> str:
        return " ".join(self._random.choices(self._vocabulary, k=2)).title()

    def _sentences(self, words: int, inserts: tuple[str, ...] = ()) -> str:
        chosen = self._random.choices(self._vocabulary, k=words)
        for at, insert in zip(
            self._random.sample(range(words), len(inserts)), inserts, strict=True
        ):
            chosen[at] = insert
        sentences = (" ".join(chosen[at : at + 12]) for at in range(0, words, 12))
        return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)

    def _ground(self) -> dict[Hex, str]:
        """Terrain in patches: a hex mostly takes after a neighbour."""
        ground: dict[Hex, str] = {}
        for hex in self.hexes:
            near = [ground[other] for other in Grid().neighbours(hex) if other in ground]
            ground[hex] = self._random.choice(
                near if near and self._random.random() < 0.8 else LAND
            )
        return ground

    def _keyed(self, hex: Hex, links: int) -> KeyedHex:
        marks = (f"**{self._word()}**", "2d6", *["{}"] * links)
        prose = f"{self._sentences(50, (f'*{self._word()}*',))}\n\n"
        prose += self._sentences(WORDS_A_HEX - 50, marks)
        return KeyedHex(hex, self._name(), prose, tuple(self._random.choices(self.hexes, k=links)))

    def write(self, root: Path) -> Path:
        files = {
            "campaign.yaml": "title: Benchmark\nrules: [thirty-mile, charting]\nstart: 0101\n"
            "encounters: Table 1\n",
            "map.yaml": self._map(),
        }
        for keyed in self.key:
            prose = keyed.markdown
            if self._random.random() < 0.1:
                prose = "> [!players]\n> " + prose
            files[f"hexes/{keyed.hex} {keyed.name}.md"] = prose + "\n"
        for number, hex in enumerate(self.hexes[::20], 1):
            keys = f"---\nhex: {hex}\nkind: {self._random.choice(PLACES)}\n---\n"
            files[f"locations/{self._name()} {number}.md"] = f"{keys}{self._sentences(80)}\n"
        for number in range(1, self._tables + 1):
            rows = [f"  {roll}: {self._sentences(10, ('1d4',))}" for roll in range(2, 12)]
            last = f"Roll on [[Table {number + 1}]]" if number < self._tables else "Nothing"
            rows.append(f"  12: {last}")
            files[f"tables/Table {number}.yaml"] = "roll: 2d6\nrows:\n" + "\n".join(rows) + "\n"
        files |= self._journal()
        for path, text in files.items():
            file = root / "content" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        return root

    def write_sheet(self, file: Path) -> Path:
        """The key alone, as a spreadsheet."""
        with file.open("w", encoding="utf-8", newline="") as stream:
            sheet = csv.writer(stream)
            sheet.writerow(["Hex", "Name", "Terrain", "Description"])
            for keyed in self.key:
                sheet.writerow([keyed.hex, keyed.name, self.ground[keyed.hex], keyed.markdown])
        return file

    def _map(self) -> str:
        columns = self.hexes[-1].column
        lines = ["terrain: |"]
        for row in range(1, self.rows + 1):
            words = (self.ground.get(Hex(column, row), ".") for column in range(1, columns + 1))
            lines.append("  " + " ".join(words))
        lines.append("roads:")
        for row in range(1, self.rows + 1, 10):
            ends = f"{Hex(1, row)}, {Hex(self.rows, row)}"
            lines.append(f"  - {{name: {self._name()} Road, path: [{ends}]}}")
        lines.append("rivers:")
        for column in range(2, self.rows, 15):
            ends = f"{Hex(column, 1)}, {Hex(min(column + 5, self.rows), self.rows)}"
            lines.append(f"  - {{name: River {self._name()}, path: [{ends}]}}")
        return "\n".join(lines) + "\n"

    def _journal(self) -> dict[str, str]:
        files, here = {}, self.hexes[0]
        for number in range(1, self._entries + 1):
            travel = [here]
            for _ in range(5):
                ahead = [hex for hex in Grid().neighbours(here) if hex in self.ground]
                travel.append(here := self._random.choice(ahead))
            files[f"journal/{number}.md"] = (
                f"---\nname: Night {number}\nplayed: week {number}\n"
                f"travel: [{', '.join(map(str, travel))}]\ncharted: [{here}]\n---\n"
                f"> [!players]\n> {self._sentences(60)}\n"
            )
        return files

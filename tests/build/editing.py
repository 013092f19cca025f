"""A small campaign whose pages all lean on each other, and a GM who edits it at random."""

import shutil
from random import Random

HEXES = ["0101", "0102", "0201", "0202", "0301", "0302"]
TERRAINS = ["forest", "hills", "swamp", "grassland", "water"]
TARGETS = [*HEXES, "Mill", "Lich", "Lich#Hoard", "Crypt", "Crypt#Nave", "Fen", "Letter", "#Nave"]
KEYS = [
    *("name: Renamed", "aliases: [Mill]", "tags: [odd]", "known-as: Something", "known: true"),
    *("secret: true", "draft: true", "ac: 12", "ac: '[[Lich]]'"),
]


def svg(side):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="9"/>'


FILES = {
    "campaign.yaml": "title: Fen\nstart: 0101\nencounters: Fen\n",
    "map.yaml": "terrain: |\n  forest hills swamp\n  hills hills water\n",
    "art/chart.svg": svg(9),
    "hexes/0101 Gate.md": "> [!players]\n> A gate.\n\nSee [[Lich]].\n\n![[Lich#Hoard]]\n",
    "hexes/0201.md": "> [!players]\n> Reeds.\n\n![[Fen]]\n",
    "hexes/South.md": "## 0102 Ford\n\nTo [[0201]].\n\n## 0202\n\nMud.\n",
    "locations/Mill.md": "---\nhex: 0201\nkind: village\n---\n> [!players]\n> A wheel.\n",
    "locations/Crypt.md": "---\nhex: 0102\n---\nCold.\n\n## Nave\n\n> [!players]\n> Pews.\n",
    "people/Lich.md": "Old.\n\n## Hoard\n\nGold.\n\n![[Crypt#Nave]]\n\n![](chart.svg)\n",
    "regions/East.md": "---\nhexes: [0301-0302]\n---\nWet.\n",
    "tables/Fen.yaml": "rows:\n  - Eels\n  - Roll on [[Lich#Hoard]]\n",
    "handouts/Letter.md": "---\nknown: true\n---\nCome soon.\n\n![](chart.svg)\n",
    "journal/1.md": "---\nplayed: May\ntravel: [0101, 0201]\nfound: [Mill]\n---\nFun.\n",
}


class Editor:
    """Each method makes one edit, and notes in `touched` what a file watcher would report."""

    def __init__(self, root, seed):
        self.root, self.rng, self.touched = root, Random(seed), set()

    def edits(self):
        """Every kind once, and those that reword a page more often, since caches outlive them."""
        rewording = [self.prose, self.link, self.embed, self.cut, self.table, self.quoted_text]
        others = [self.key, self.heading, self.passage, self.terrain, self.road, self.journal]
        others += [self.image, self.theme, self.settings, self.rename, self.delete, self.new_page]
        edits = [*rewording, *rewording, *others, self.move_folder, self.damage_output]
        return self.rng.sample(edits, len(edits))

    def prose(self):
        self._add(f"{self._words()} 2d6.")

    def link(self):
        self._add(f"See [[{self.rng.choice(TARGETS)}]].")

    def embed(self):
        self._add(f"![[{self.rng.choice([*TARGETS, 'chart.svg'])}]]")

    def heading(self):
        table = f"| d2 | What |\n|---|---|\n| 1 | {self._words()} |\n| 2 | Roll twice |"
        self._add(f"## {self.rng.choice(['Nave', 'Hoard'])}\n\n{table}")

    def passage(self):
        self._add(f"> [!players]\n> {self._words()}")

    def quoted_text(self):
        """Reword what other pages embed."""
        for file in self._pages():
            if (text := file.read_text()) != (new := text.replace("Pews", f"Pews {self._words()}")):
                self._save(file, new)

    def cut(self):
        file = self._page()
        self._save(file, file.read_text().rpartition("\n\n")[0] + "\n")

    def key(self):
        file, key = self._page(), self.rng.choice(KEYS)
        text = file.read_text()
        if f"\n{key.partition(' ')[0]}" not in text:
            rest = text[4:] if text.startswith("---") else f"---\n{text}"
            self._save(file, f"---\n{key}\n{rest}")

    def table(self):
        row = self.rng.choice([self._words(), "'[[Mill]]'", "Roll twice"])
        self._save("tables/Fen.yaml", f"{FILES['tables/Fen.yaml']}  - {row}\n")

    def terrain(self):
        rows = (" ".join(self.rng.choices(TERRAINS, k=3)) for _ in range(2))
        self._save("map.yaml", "terrain: |\n  {}\n  {}\n".format(*rows))

    def road(self):
        path, secret = ", ".join(self.rng.sample(HEXES, 2)), self.rng.choice(["true", "false"])
        road = f"roads:\n  - {{name: Old Way, path: [{path}], secret: {secret}}}\n"
        self._save("map.yaml", FILES["map.yaml"] + road)

    def journal(self):
        travel = ", ".join(self.rng.sample(HEXES, 2))
        key = self.rng.choice(["found: [Crypt#Nave]", "found: [Lich]", "withdrawn: [Mill]"])
        entry = f"---\nplayed: June\ntravel: [{travel}]\n{key}\n---\n"
        self._save(f"journal/{self.rng.randint(1, 2)}.md", entry)

    def image(self):
        """The file keeps its size."""
        self._save("art/chart.svg", svg(self.rng.randint(1, 8)))

    def theme(self):
        self._save("theme.css", f":root {{ --accent: #{self.rng.randrange(1000):03}; }}")

    def settings(self):
        line = self.rng.choice(["line-breaks: keep", "party: {speed: 40}", "rules: [days]"])
        self._save("campaign.yaml", f"{FILES['campaign.yaml']}{line}\n")

    def new_page(self):
        name = self.rng.choice(["hexes/0301.md", "people/Mill.md", "Note.md"])
        self._save(name, f"{self._words()}\n[[Crypt]]\n")

    def rename(self):
        file = self._page()
        self.touched |= {file, file.rename(file.with_stem(f"{file.stem} Two"))}

    def delete(self):
        self.touched.add(file := self._page())
        file.unlink()

    def move_folder(self):
        """A watcher may name just the folder."""
        content = self.root / "content"
        if (content / "people").is_dir():
            shutil.rmtree(content / "folk", ignore_errors=True)
            self.touched |= {content / "people", (content / "people").rename(content / "folk")}

    def damage_output(self):
        files = sorted([*self.root.glob("gm/*/*.*"), *self.root.glob("site/*/*.*")])
        for file in self.rng.sample(files, min(len(files), 3)):
            file.write_bytes(file.read_bytes()[::-1])
        for file in self.rng.sample(files, min(len(files), 3)):
            file.unlink()

    def _words(self):
        return f"word{self.rng.randrange(1000)}"

    def _pages(self):
        return sorted((self.root / "content").rglob("*.md"))

    def _page(self):
        return self.rng.choice(self._pages())

    def _add(self, paragraph):
        file = self._page()
        self._save(file, f"{file.read_text()}\n{paragraph}\n")

    def _save(self, path, text):
        file = self.root / "content" / path
        file.parent.mkdir(exist_ok=True)
        file.write_text(text)
        self.touched.add(file)

"""Makes up campaigns from two seeds: one for all that is public, and one for every secret.

It works out for itself what the players should know. Every secret word starts with `MARK`.
"""

import json
from io import BytesIO
from random import Random

from PIL import Image, PngImagePlugin

from hexbook.grid import Grid, Hex

MARK = "zqx"
RULES = ["thirty-mile", "days", "watches", "tiles"]
COMMON_GROUND = ["grassland", "forest", "hills", "swamp", "forest/hills"]
SYMBOLS = ["town", "castle", "tower", "ruin", "cave", "lair"]
CALLOUTS = ["gm", "secret", "DM-only"]
HEARTLAND = [Hex(column, row) for column in range(3, 10) for row in range(3, 9)]


class World:
    """`files` is the campaign. `words`, `seen` and `visited` are what its players should have."""

    def __init__(self, public_seed, secret_seed):
        self.public, self.secret = Random(public_seed), Random(f"secret {secret_seed}")
        self.rules = RULES[public_seed % len(RULES)]
        self.grid = Grid(self.public.random() < 0.5, self.public.random() < 0.5)
        self.files, self.words, self.found, self.named, self.withdrawn = {}, [], [], [], []
        self.linkable, self.way_names = [], set()
        self.start = Hex(6, 5)
        self.explore()
        self.write_map()
        self.write_hexes()
        self.write_locations()
        self.write_other_pages()
        self.write_journal()
        self.write_settings()

    def word(self):
        self.words.append("Pub" + "".join(self.public.choices("aeioulmnrst", k=8)))
        return self.words[-1]

    def way_name(self):
        """A crowded map may leave a label out, so these are listed apart."""
        self.word()
        self.way_names.add(name := self.words.pop())
        return name

    def hush(self):
        letters = self.secret.choices("aeioulmnrst", k=self.secret.randint(7, 14))
        return MARK + "".join(letters)

    def some(self, most):
        return range(self.secret.randint(0, most))

    def explore(self):
        inland = [hex for hex in HEARTLAND if set(self.grid.neighbours(hex)) <= set(HEARTLAND)]
        self.trails, here = [], self.start
        for _ in range(self.public.randint(2, 3)):
            trail = [here]
            for _ in range(self.public.randint(1, 3)):
                here = self.public.choice([h for h in self.grid.neighbours(here) if h in inland])
                trail.append(here)
            self.trails.append(trail)
        self.visited = {hex for trail in self.trails for hex in trail}
        self.charted, self.scouted = self.trails[0][-1], self.public.choice(HEARTLAND)
        around = (*self.grid.neighbours(self.start), *self.grid.neighbours(self.charted))
        self.seen = {*self.visited, *around, self.scouted}
        self.fog = [hex for hex in HEARTLAND if hex not in self.seen]

    def write_map(self):
        own, masked, unseen = self.hush(), self.hush(), self.hush()
        terrains = {
            own: {"like": "moor", "name": self.word(), "colour": "#77806a"},
            masked: {"like": "desert", "known-as": self.word(), "colour": self.colour()},
            unseen: {"like": self.secret.choice(["water", "jungle"]), "colour": self.colour()},
            "arctic": {"colour": self.colour()},
        }
        terrains[masked]["chart"] = self.secret.randint(1, 9)
        terrains[masked]["cost"] = self.secret.randint(30, 200)
        self.files["terrain.yaml"] = json.dumps(dict(self.shuffled(terrains.items())))
        ground = {hex: self.public.choice(COMMON_GROUND) for hex in sorted(self.seen)}
        ground.update(zip(self.public.sample(sorted(self.seen), 2), [own, masked], strict=True))
        first, last = self.secret.randint(0, 3), self.secret.randint(9, 13)
        choices = [*COMMON_GROUND, "mountain", "water", "arctic", own, masked, unseen, "."]
        rows = [
            [ground.get(Hex(x, y)) or self.secret.choice(choices) for x in range(first, last + 1)]
            for y in range(first, last + 1)
        ]
        layout = {
            "grid": "pointy" if self.grid.pointy else "flat",
            "shifted": "odd" if self.grid.odd_shifted else "even",
            "origin": str(Hex(first, first)),
            "terrain": "\n".join(" ".join(row) for row in rows),
            "roads": self.shuffled(self.roads()),
            "rivers": [{"name": self.way_name(), "path": self.way()}],
        }
        self.files["map.yaml"] = json.dumps(layout, indent=1)

    def roads(self):
        found = self.way_name()
        self.found.append(found)
        roads = [
            {"name": self.way_name(), "path": self.way()},
            {"name": self.hush(), "known-as": self.way_name(), "path": self.way()},
            {"name": found, "kind": "trail", "secret": True, "path": self.way()},
        ]
        for _ in self.some(3):
            ends = [str(hex) for hex in self.secret.sample(sorted(self.seen), 2)]
            roads.append({"name": self.hush(), "secret": True, "path": ends})
        return [road | {"path": road["path"][:: self.secret.choice([1, -1])]} for road in roads]

    def way(self):
        """Straight out of the start and into the fog, where it goes as it likes."""
        face, path = self.public.randrange(6), [self.start]
        while path[-1] in self.seen:
            path.append(self.grid.neighbours(path[-1])[face])
        for _ in self.some(4):
            onward = [h for h in self.grid.neighbours(path[-1]) if h not in {*self.seen, *path}]
            path += self.secret.sample(onward, min(1, len(onward)))
        return [str(hex) for hex in path]

    def colour(self):
        return f"#{self.secret.randrange(1 << 24):06x}"

    def shuffled(self, things):
        things = list(things)
        return self.secret.sample(things, len(things))

    def image(self, random):
        name, saved, notes = f"{self.hush()}.png", BytesIO(), PngImagePlugin.PngInfo()
        notes.add_text("Comment", self.hush())  # Ahead of the pixels, so it sorts the files.
        Image.frombytes("RGB", (4, 4), random.randbytes(48)).save(saved, "PNG", pnginfo=notes)
        self.files[f"{self.hush()}/{name}"] = saved.getvalue()
        return name

    def gm_text(self):
        hush = self.hush
        pieces = [
            lambda: f"{hush()} 2d6 [[{self.start}]] {hush()}",
            lambda: f"{hush()}[^1]\n\n[^1]: {hush()}",
            lambda: f"[ref]: https://example.com/{hush()}",
            lambda: f"%% {hush()} %%\n\n<!--\n> [!players]\n> {hush()}\n-->",
            lambda: f"```\n> [!players]\n> {hush()}\n```",
            lambda: f"> [!gm] {hush()}\n> > [!players]\n> > {hush()}",
            lambda: f"| d2 | {hush()} |\n|--|--|\n| 1 | {hush()} |\n| 2 | {hush()} |",
            lambda: f"![{hush()}]({self.image(self.secret)})",
            lambda: " ".join(f"[[{name}]]" for name in self.linkable[-2:]),
        ]
        return "".join(f"{self.secret.choice(pieces)()}\n\n" for _ in self.some(3))

    def players_text(self):
        word, hush, choice = self.word, self.hush, self.public.choice
        pieces = [
            lambda: f"{word()} [[{hush()}|{word()}]] 1d6 [{word()}]({hush()}/{hush()}.md)",
            lambda: f"[[{choice(HEARTLAND)} {hush()}]] %% {hush()} %% <!-- {hush()} -->",
            lambda: f"[[{choice(self.linkable or [self.start])}#{hush()}]] [{word()}][ref]",
            lambda: f"![[{self.image(self.public)}]]",
            lambda: (
                f"![{(name := self.image(self.public))}]({name}) ![[{hush()}]] ![[{hush()}.png]]"
            ),
            lambda: (
                f"{word()}\n\n> [!{self.secret.choice(CALLOUTS)}] {hush()}\n> {hush()}\n\n{word()}"
            ),
            lambda: f'<b title="{hush()}">{word()}</b> [{word()}](https://example.com "{hush()}")',
            lambda: f"{word()}[^1]\n\n[^1]: {word()}",
            lambda: f"| d2 | {word()} |\n|--|--|\n| 1 | {word()} |\n| 2 | {word()} |",
        ]
        return "\n\n".join([word(), *(piece() for piece in self.public.sample(pieces, 2))])

    def block(self):
        title = self.word() if self.public.random() < 0.3 else ""
        quoted = "".join(f"> {line}\n" for line in self.players_text().splitlines())
        after = self.secret.choice(["", self.hush(), f"> [!gm]\n> {self.hush()}"])
        return f"{self.gm_text()}> [!players] {title}\n{quoted}{after}\n\n{self.gm_text()}"

    def waiting(self):
        return f"> [!players]\n> {self.hush()} ![[{self.image(self.secret)}]]\n\n"

    def sections(self):
        headings = ["## {}", "{}\n---", "**2. {}**"]
        return "".join(
            f"{self.hush()}\n\n{self.secret.choice(headings).format(self.hush())}\n\n{self.waiting()}"
            for _ in self.some(2)
        )

    def page(self, folder, keys, body, file_name=None):
        extras = {"aliases": [self.hush()], "tags": [self.hush()], self.hush(): self.hush()}
        keys = keys | dict(self.secret.sample(list(extras.items()), len(self.some(3))))
        front = "".join(f"{k}: {json.dumps(v)}\n" for k, v in self.shuffled(keys.items()))
        inner = self.secret.choice(["", f"{self.hush()}/"]) if not file_name else ""
        self.files[f"{folder}/{inner}{file_name or self.hush()}.md"] = f"---\n{front}---\n{body}"

    def write_hexes(self):
        shared, keyed = "", {}
        for hex in HEARTLAND:
            keys = {"hex": str(hex), "name": self.hush(), "kind": self.secret.choice(SYMBOLS)}
            if hex in self.visited and self.public.random() < 0.7:
                form, text = self.secret.randrange(3), self.block() + self.sections()
                if form == 0:
                    shared += f"# {hex} {self.hush()}\n\n{text}"
                elif form == 1:
                    keyed[str(hex)] = keys | {"text": text}
                else:
                    self.page("hexes", keys, text)
            elif hex in self.seen and self.secret.random() < 0.5:
                lock = self.secret.choice([{"dc": 15}, {"secret": True}])
                self.page("hexes", keys | lock, self.waiting())
        self.files[f"hexes/{self.hush()}.md"] = shared
        self.files[f"hexes/{self.hush()}.yaml"] = json.dumps(keyed)
        for _ in self.some(1):
            self.page("hexes", {"hex": "100004", "terrain": "desert"}, self.waiting())

    def write_locations(self):
        def place(hexes, random, **keys):
            return {"hex": str(random.choice(sorted(hexes))), "kind": random.choice(SYMBOLS)} | keys

        public, secret = self.public, self.secret
        plain, mask, landmark, unmasked, stray = (self.word() for _ in range(5))
        self.linkable += [plain, mask, landmark]
        room, gone, true_name, camp = self.hush(), self.hush(), self.hush(), self.hush()
        body = f"{self.block()}{self.sections()}## {room}\n\n{self.block()}"
        body += f"### {self.hush()}\n\n{self.waiting()}## {gone}\n\n{self.waiting()}"
        self.page("locations", place(self.visited, public, name=plain), body)
        disguise = {"known-as": mask, "name": true_name, "kind": secret.choice(SYMBOLS)}
        self.page("locations", place(self.seen, public) | disguise, self.block())
        keys = place(self.seen, public, name=unmasked) | {"known-as": self.hush()}
        self.page("locations", keys, self.block())
        keys = place(self.visited, public, name=landmark, visibility="landmark")
        self.page("locations", keys, self.block() + self.sections())
        keys = place(self.seen - self.visited, public, name=self.word(), visibility="landmark")
        self.page("locations", keys, self.waiting())
        keys = place(self.fog, secret, name=stray, kind="cave")
        self.page("locations", keys, self.block())
        self.page("locations", place(self.seen, secret, name=camp), self.waiting())
        self.found += [
            plain,
            f"{plain}#{room}",
            f"{plain}#{gone}",
            true_name,
            unmasked,
            stray,
            camp,
        ]
        self.named.append(unmasked)
        self.withdrawn += [f"{plain}#{gone}", camp]
        for _ in self.some(4):
            name = secret.choice([self.hush(), landmark])
            visibility = secret.choice(["visible", "ordinary", "hidden"])
            keys = place(HEARTLAND, secret, name=name, visibility=visibility)
            self.page("locations", keys, self.waiting())
        for _ in self.some(2):
            keys = place(self.fog, secret, name=self.hush(), visibility="landmark")
            self.page("locations", keys, self.waiting())
            keys = place(self.visited, secret, name=self.hush(), visibility="landmark", secret=True)
            self.page("locations", keys, self.waiting())

    def write_other_pages(self):
        for name in (self.word(), self.word()):
            self.page(self.hush(), {"name": name, "known": True}, self.block() + self.sections())
        for keys in ({"name": self.word()}, {}, {}):
            file_name = self.hush()
            aside = f"\n\n> [!secret]\n> {self.hush()}\n\n%% {self.hush()} %%\n"
            self.page("handouts", keys, self.players_text() + aside, file_name)
            self.found.append(file_name)
        for _ in range(2):  # These have neither a name nor a word to be ordered by.
            self.page("handouts", {"known": True}, f"![[{self.image(self.public)}]]")
        hexes = [str(hex) for hex in self.public.sample(sorted(self.seen), 4)]
        hexes += [str(hex) for hex in self.secret.sample(self.fog, len(self.some(4)))]
        keys = {"name": self.hush(), "known-as": self.word(), "known": True, "hexes": hexes}
        self.page("regions", keys, self.block())
        for _ in self.some(2):
            hexes = [str(hex) for hex in self.secret.sample(HEARTLAND, 3)]
            self.page("regions", {"hexes": hexes}, self.waiting())
            self.page("handouts", {"name": self.hush()}, self.hush())
            self.page(self.hush(), {}, self.waiting())
            self.page(
                self.hush(),
                {"known": True, self.secret.choice(["secret", "draft"]): True},
                self.waiting(),
            )
            self.files[f"handouts/_{self.hush()}.md"] = f"---\nknown: true\n---\n{self.hush()}"

    def write_journal(self):
        for number, trail in enumerate(self.trails, 1):
            keys = {"played": self.word(), "party": f"{self.word()} %% {self.hush()} %%"}
            keys["heard"] = [f"[[{self.hush()}|{self.word()}]]"]
            astray = self.secret.sample(self.fog, len(self.some(2)))
            keys |= {"travel": list(map(str, trail + astray)), "lost": list(map(str, astray))}
            if number == 1:
                keys |= {"charted": [str(self.charted)], "found": self.shuffled(self.found)}
            else:
                keys |= {"name": self.word(), "seen": [str(self.scouted)]}
                keys |= {"named": self.named, "withdrawn": self.withdrawn}
            self.page("journal", keys, self.block(), f"{number * 5} {self.hush()}")
        for _ in self.some(3):
            keys = {"travel": [str(self.secret.choice(self.fog))], "heard": [self.hush()]}
            keys |= self.secret.choice(
                [{}, {"played": "next week"}, {"played": "May", "secret": True}]
            )
            self.page("journal", keys, self.waiting(), f"{self.secret.randrange(20)} {self.hush()}")

    def write_settings(self):
        table = self.hush()
        rows = [self.hush() for _ in range(self.secret.randint(2, 6))]
        self.files[f"tables/{table}.yaml"] = json.dumps({"rows": rows})
        self.files["theme.css"] = f"/* {self.hush()} */\n"
        settings = {"title": self.word(), "rules": [self.rules, "charting"], "encounters": table}
        settings |= {"start": str(self.start), "cover": self.image(self.secret)}
        self.files["campaign.yaml"] = json.dumps(settings)

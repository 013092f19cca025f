"""Replays the journal, one game night at a time."""

from collections.abc import Iterable
from dataclasses import replace

from hexbook.campaign import Campaign, Terrain, Way
from hexbook.campaign.knowledge import Knowledge, is_played, placed
from hexbook.campaign.pages import Entry, HexRef, Page, Ref
from hexbook.diagnostics import Problems
from hexbook.edition.references import Key, Meaning, References, Section
from hexbook.grid import Hex
from hexbook.rules.rulebook import Rulebook


def discover(campaign: Campaign, problems: Problems, as_of: int | None = None) -> Knowledge:
    """What the players know after the first `as_of` played entries, or after all of them.

    Every entry's names are checked, even those of plans, whose slips are only warnings.
    """
    references = References(campaign)
    players = _Players(campaign)
    for page in campaign.of_kind("entry"):
        entry = page.entry or Entry()
        played = is_played(page)
        slips = problems if played else Problems()
        found = _meanings(references, entry.found, "found", slips)
        named = _meanings(references, entry.named, "named", slips)
        withdrawn = _meanings(references, entry.withdrawn, "withdrawn", slips)
        if not played:
            problems.extend(replace(slip, severity="warning") for slip in slips)
        elif as_of is None or players.night < as_of:
            players.explore(page, entry)
            players.learn(found, named, withdrawn)
    players.note_overlooked(problems)
    return players.knowledge()


def _meanings(
    references: References, refs: Iterable[Ref], key: Key, problems: Problems
) -> list[Meaning]:
    meanings = []
    for ref in refs:
        meaning = references.meaning(ref, key, problems)
        if isinstance(meaning, Section) and meaning.page.secret and key == "found":
            problems.note(
                "journal-secret-page",
                f'"{ref.target}" is marked secret, so finding it shows the players nothing',
                ref.span,
                "Remove `secret: true` from its page if they may read its players' text.",
            )
        if meaning is not None:
            meanings.append(meaning)
    return meanings


def _says_unknown(page: Page) -> bool:
    return "known" in page.spans and not page.known and bool(Section(page).passages())


class _Players:
    """What the players know so far. Each fact keeps the number of the night that taught it."""

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._rulebook = Rulebook(campaign)
        self._entries: list[Page] = []
        self._seen: dict[Hex, int] = {}
        self._visited: dict[Hex, int] = {}
        self._sighted: dict[Page, int] = {}
        self._found: dict[Page, int] = {}
        self._published: dict[tuple[Page, int], int] = {}
        self._named: dict[Page | Way, int] = {}
        self._named_terrains: dict[str, int] = {}
        self._ways: dict[Way, int] = {}
        self._withdrawn: set[Page | Way] = set()  # Passing by does not bring these back.
        self._begin()

    @property
    def night(self) -> int:
        return len(self._entries)

    def _begin(self) -> None:
        campaign, start = self._campaign, self._campaign.settings.start
        if campaign.settings.open_map:
            self._see(campaign.ground)
        if start is not None and start in campaign.ground:
            self._visit(start)
            self._see(campaign.grid.neighbours(start))
        for page in campaign.pages:
            if page.known and not page.secret and page.kind != "entry":
                self._find(Section(page))
                if page.kind == "hex" and page.hex is not None:
                    self._see([page.hex])

    def explore(self, page: Page, entry: Entry) -> None:
        self._entries.append(page)
        self._find(Section(page))
        for hex in placed(entry):
            if hex in self._campaign.ground:
                self._visit(hex)
        self._see(step.hex for step in entry.seen)
        for step in entry.charted:
            self._chart(step)

    def learn(self, found: list[Meaning], named: list[Meaning], withdrawn: list[Meaning]) -> None:
        for thing in found:
            if isinstance(thing, tuple):
                for way in thing:
                    self._ways.setdefault(way, self.night)
            elif isinstance(thing, Section) and thing.page.kind != "entry":
                self._find(Section(thing.page))
                self._find(thing)
        for thing in named:
            if isinstance(thing, Terrain):
                self._named_terrains.setdefault(thing.key, self.night)
            else:
                for bearer in thing if isinstance(thing, tuple) else [thing.page]:
                    self._named.setdefault(bearer, self.night)
        for thing in withdrawn:
            if isinstance(thing, tuple):
                self._withdrawn.update(thing)
                for way in thing:
                    self._ways.pop(way, None)
            elif isinstance(thing, Section):
                self._withdraw(thing)

    def _see(self, hexes: Iterable[Hex]) -> None:
        for hex in hexes:
            if hex in self._campaign.ground and hex not in self._seen:
                self._seen[hex] = self.night
                for landmark in self._landmarks(hex):
                    self._sighted[landmark] = self.night

    def _visit(self, hex: Hex) -> None:
        if hex in self._visited:
            return
        self._visited[hex] = self.night
        self._see([hex])
        page = self._campaign.hex_pages.get(hex)
        if page is not None and page.dc is None and page not in self._withdrawn:
            self._find(Section(page))
        for landmark in self._landmarks(hex):
            self._find(Section(landmark))

    def _chart(self, step: HexRef) -> None:
        if step.hex in self._visited:
            self._see(self._rulebook.charts(step.hex) or ())

    def _landmarks(self, hex: Hex) -> list[Page]:
        return [
            page
            for page in self._campaign.locations.get(hex, ())
            if page.visibility == "landmark" and not page.secret and page not in self._withdrawn
        ]

    def _find(self, section: Section) -> None:
        page = section.page
        if not page.secret:
            self._withdrawn.discard(page)
            self._found.setdefault(page, self.night)
            for index in section.passages():
                self._published.setdefault((page, index), self.night)

    def _withdraw(self, section: Section) -> None:
        page = section.page
        for index in section.passages(deep=True):
            self._published.pop((page, index), None)
        if not section.under:
            self._withdrawn.add(page)
            self._found.pop(page, None)
            self._sighted.pop(page, None)

    def note_overlooked(self, problems: Problems) -> None:
        """Say what the GM probably believes to be public, but is not."""
        for hex in self._visited:
            for page in self._campaign.locations.get(hex, ()):
                listed = page in self._found or page in self._withdrawn or page.secret
                if page.visibility in ("visible", "familiar") and not listed:
                    problems.note(
                        "location-not-found",
                        f'the players have been to {hex}, but no entry has found "{page.name}"',
                        page.where("visibility"),
                        f"It is {page.visibility}. If they came on it, add it to that entry's "
                        "`found`; until then their site leaves it out.",
                    )
        for page in self._found:
            if page.kind == "hex" and page.hex not in self._seen:
                problems.note(
                    "hex-found-unseen",
                    f"the text of hex {page.hex} is found, but the hex is not on the players' map",
                    page.span,
                    "It is published once an entry has the hex under `travel` or `seen`.",
                )
            elif page.kind == "hex" and page.dc is None and _says_unknown(page):
                problems.note(
                    "known-by-visit",
                    f"the players have been to {page.hex}, so its text is published all the same",
                    page.where("known"),
                    "To hold it back, give the hex a `dc` or `secret: true`. Otherwise remove "
                    "this line.",
                )

    def knowledge(self) -> Knowledge:
        # A hex's text says where it is, so it waits until the players can place the hex.
        found = {
            page: night
            for page, night in self._found.items()
            if page.kind != "hex" or page.hex in self._seen
        }
        return Knowledge(
            entries=tuple(self._entries),
            seen=self._seen,
            visited=self._visited,
            sighted=self._sighted,
            found=found,
            published={key: night for key, night in self._published.items() if key[0] in found},
            named=self._named,
            named_terrains=self._named_terrains,
            ways=self._ways,
            withdrawn=frozenset(self._withdrawn),
        )

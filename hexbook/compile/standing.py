"""For the GM's book: what the players know of each page, and since when."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from hexbook.book.text import Link, Piece, ReadAloud, Text
from hexbook.campaign.knowledge import Knowledge
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.grid import Hex


@dataclass(frozen=True)
class Standing:
    knowledge: Knowledge
    urls: Mapping[Page, str]

    def box(self, page: Page, passage: int, title: Text, body: Text) -> ReadAloud:
        body = tuple([self._as_spoken(piece) for piece in body])
        entry = self.knowledge.published.get((page, passage))
        if entry is None:
            return ReadAloud(title, body, "waiting")
        return ReadAloud(title, body, "published", self._entry(entry))

    def _as_spoken(self, piece: Piece) -> Piece:
        """The GM reads the box aloud, so a link in it must not give a true name away."""
        if isinstance(piece, Link) and (page := self._disguised.get(piece.url.partition("#")[0])):
            true_names = map(fold, (page.name, page.file_name, *page.aliases))
            if fold(piece.label.partition(" › ")[0]) in true_names:
                return replace(piece, label=page.known_as)
        return piece

    @cached_property
    def _disguised(self) -> dict[str, Page]:
        return {url: page for page, url in self.urls.items() if self.knowledge.disguised(page)}

    def of_hex(self, hex: Hex, page: Page | None) -> Text:
        known = self.knowledge
        if hex in known.visited:
            standing = ("Visited", *self._since(known.visited[hex]))
        elif hex in known.seen:
            standing = ("Seen, but not visited,", *self._since(known.seen[hex]))
        else:
            standing = ("Unknown to the players.",)
        if page is None:
            return standing
        return standing + self._of_hex_text(page) + self._name(page, hex in known.visited)

    def _of_hex_text(self, page: Page) -> Text:
        """Said only where the state of the hex does not tell."""
        known = self.knowledge
        if page.secret:
            return (" Its text is secret.",)
        if page in known.withdrawn:
            return (" Its text is withdrawn.",)
        if page in known.found:
            is_apart = page.hex not in known.visited or page.dc is not None
            return (" Its text is found", *self._since(known.found[page])) if is_apart else ()
        return (" What it hides is not found yet.",) if page.hex in known.visited else ()

    def of_page(self, page: Page) -> Text:
        known = self.knowledge
        if page.secret:
            return ("Secret: never published.",)
        if page.entry is not None:
            return self._of_entry(page)
        if page in known.found:
            standing = ("Found", *self._since(known.found[page]))
            if page.hex is not None and page.hex not in known.seen:
                standing += (" They do not know which hex it is in.",)
        elif page in known.sighted:
            standing = ("Sighted, but not reached,", *self._since(known.sighted[page]))
        elif page in known.withdrawn:
            standing = ("Withdrawn from the players' site.",)
        else:
            standing = ("Unknown to the players.",)
        return standing + self._name(page, page in known.found or page in known.sighted)

    def _of_entry(self, page: Page) -> Text:
        if page in self.knowledge.found:
            return ("Played: the players know what it reveals.",)
        if page in self.knowledge.entries:
            return ("Withdrawn from the players' site, but what it revealed stays known.",)
        assert page.entry is not None
        return (
            "Held back from this build." if page.entry.played else "A plan: it reveals nothing.",
        )

    def _name(self, page: Page, is_met: bool) -> Text:
        if page.secret:
            return ()
        if self.knowledge.disguised(page):
            return (f" To them it {'is' if is_met else 'will be'} “{page.known_as}”.",)
        if page.name and page in self.knowledge.named:
            return (" True name known", *self._since(self.knowledge.named[page]))
        return ()

    def _since(self, entry: int) -> Text:
        return (" since ", *self._entry(entry), ".")

    def _entry(self, number: int) -> Text:
        if number == 0:
            return ("the start",)
        entry = self.knowledge.entries[number - 1]
        return (Link(self.urls[entry], entry.name),)

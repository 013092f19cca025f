"""Basecamp exploration: the party makes camp and searches the seven hexes around it."""

from collections.abc import Sequence

from hexbook.book.blocks import Block, Fact
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.campaign.pages import Page
from hexbook.grid import Hex
from hexbook.rules.amount import Amount, amount
from hexbook.rules.capabilities import Cluster
from hexbook.rules.module import Module, remembered
from hexbook.rules.modules.basecamp import checklist, tables
from hexbook.rules.odds import success
from hexbook.rules.tables import dc_with_chance
from hexbook.rules.wording import plain, rolls

_IN_PLAIN_SIGHT = ("landmark", "visible", "familiar")


class Basecamp(Module, Cluster):
    def option(self, name: str) -> bool:
        return bool(self.figures.word(name).value)

    def search_dc(self, ground: Ground, hidden: bool = False) -> Amount | None:
        dc = self.terrain.amount(ground, "navigation")
        return dc + self.figures["hidden"] if dc and hidden else dc

    def shares(self) -> dict[str, Amount]:
        """How often a search lands in the hex that matters, by method."""
        die = self.figures["search.die"]
        return {
            "chosen": amount(1),
            "direction": self.figures["search.direction"].at_most(die) / die,
            "neighbour": amount(1) / die,
            "camp": (die - 6) / die,
        }

    def camp_watches(self, creatures: int, tents: bool) -> Amount:
        shelters = self.figures["shelter.tents" if tents else "shelter.no-tents"]
        return (amount(creatures) / shelters).rounded_up()

    def camp_rolls(self) -> Text:
        return rolls(7, self.figures["search.die"])

    def cluster(self) -> tuple[str, ...]:
        return (*"123456", plain(self.camp_rolls()))

    @remembered
    def _terrain_facts(self, ground: Ground) -> tuple[Fact, ...]:
        dc, hidden = self.search_dc(ground), self.search_dc(ground, hidden=True)
        if not dc:
            return ()
        return (Fact("Search", self.say("DC {dc}, hidden {hidden}", dc=dc, hidden=hidden)),)

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        page = self.campaign.hex_pages.get(hex)
        if page and page.dc is not None:
            return (Fact("Search", dc_with_chance(amount(page.dc), self.party.spotter)),)
        return self._terrain_facts(self.campaign.ground[hex])

    def location_facts(self, page: Page) -> tuple[Fact, ...]:
        ground = self.campaign.ground.get(page.hex, ()) if page.hex else ()
        hidden = page.visibility == "hidden"
        dc = self.search_dc(ground, hidden) if page.dc is None else amount(page.dc)
        if dc is None:
            return ()
        text = dc_with_chance(dc, self.party.spotter)
        if (chance := success(dc, self.party.spotter)).value:
            text += self.say(", {watches:watches} on average", watches=amount(1) / chance)
        if page.visibility in _IN_PLAIN_SIGHT or self.figures.word("finding").value == "simple":
            text += ("; found on entering the hex",)
        return (Fact("Search", text),)

    def blocks(self) -> Sequence[Block]:
        return [checklist.exploring(self), *tables.for_the_gm(self)]

    def players_blocks(self) -> Sequence[Block]:
        return [*checklist.summary(self), *tables.making_camp(self)]


MODULE = Basecamp

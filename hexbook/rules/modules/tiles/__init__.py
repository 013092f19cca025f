"""Travel by moves: a Survival check says how many hexes the party can enter in a day."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from hexbook.book.blocks import Block, Fact, LogSheet
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.grid import Hex
from hexbook.rules.amount import RULING, Amount, Word, amount
from hexbook.rules.capabilities import Moves
from hexbook.rules.journey import Day, Trip
from hexbook.rules.land import Edge
from hexbook.rules.module import TravelSystem, remembered
from hexbook.rules.modules.tiles import pages
from hexbook.rules.odds import expected
from hexbook.rules.wording import joined


class Tiles(TravelSystem, Moves):
    cost_unit = "moves"
    carries_over = False

    @cached_property
    def mounts(self) -> Mapping[str, Mapping[str, Amount]]:
        return {"mount": self.figures.group("mount"), **self.figures.own("mounts")}

    @property
    def ways_to_travel(self) -> Sequence[str]:
        return tuple(dict.fromkeys((*super().ways_to_travel, *self.mounts)))

    def moves(self, total: int) -> Amount:
        """The day's moves for a check's total."""
        moves = (amount(total) / self.figures["divisor"]).rounded_down()
        return moves.at_least(self.figures["least-moves"])

    def mean_moves(self, modifier: int) -> Amount:
        return expected(self.moves, modifier)

    def per_day(self, trip: Trip) -> Amount:
        return self.mean_moves(self.party.guide).marked(RULING)

    def cost(self, edge: Edge, trip: Trip) -> Amount | None:
        if not (ground := self.terrain.value(edge.entering, "ground")):
            return None
        if trip.by == "foot" or trip.by not in self.mounts:
            return amount(1)
        if edge.road:
            return amount(1) / self.mounts[trip.by]["road"]
        return (amount(1) / self.mounts[trip.by][str(ground.value)]).marked(ground.marks)

    def progress(self, trip: Trip) -> Text:
        return self.say(
            "{moves:.} moves a day on average, with a guide at {guide:+}",
            moves=self.per_day(trip),
            guide=self.party.guide,
        )

    def day_facts(self, day: Day, trip: Trip) -> Iterator[Fact]:
        """A day's progress is only a mean, so say how likely the dice are to allow this one."""
        if needed := sum(leg.cost.value for leg in day.legs):
            chance = self.chance_of(lambda moves: moves >= needed, self.party.guide)
            text = self.say("{n} needed; {p:%} to roll that many", n=needed, p=chance)
            yield Fact("Moves", text)

    def chance_of(self, wanted: Callable[[int], bool], modifier: int) -> Amount:
        """How often a day's moves are as wanted."""

        def counts(total: int) -> Amount:
            moves = self.moves(total)
            return amount(int(wanted(int(moves)))).marked(moves.marks)

        return expected(counts, modifier)

    def left_over(self) -> Text:
        return ("Moves left over",)

    @remembered
    def _terrain_facts(self, ground: Ground) -> tuple[Fact, ...]:
        kind = self.terrain.value(ground, "ground")
        if not isinstance(kind, Word) or self.terrain.is_water(ground):
            return ()
        times = self.figures[f"mount.{kind.value}"]
        return (Fact("Ground", self.say("{kind}; mounts ×{times}", kind=kind, times=times)),)

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return self._terrain_facts(self.campaign.ground[hex])

    players_hex_facts = hex_facts

    def blocks(self) -> Sequence[Block]:
        return [pages.checklist(self), *pages.for_players(self), *pages.for_the_gm(self)]

    def players_blocks(self) -> Sequence[Block]:
        steps = pages.checklist(self).steps
        summary = (Fact(step.title, joined([step.text, *step.details], " ")) for step in steps)
        return [*summary, *pages.for_players(self)]

    def log(self) -> LogSheet:
        return pages.LOG


MODULE = Tiles

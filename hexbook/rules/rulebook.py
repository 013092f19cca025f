"""The rules applied to one edition's campaign: all that the other stages ask of them."""

from collections.abc import Container, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice, takewhile

from hexbook.book.blocks import Exit, Fact, RulesSection
from hexbook.book.text import Text, hex_link
from hexbook.campaign import Campaign
from hexbook.campaign.pages import Page
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.prose.model import Row
from hexbook.rules.amount import counted, decimal
from hexbook.rules.capabilities import Cluster, Sight
from hexbook.rules.checks import check_rules
from hexbook.rules.exits import Exits
from hexbook.rules.journey import Journey, Trip
from hexbook.rules.module import Module, World
from hexbook.rules.search import Graph, Search
from hexbook.rules.wording import joined


class Rulebook:
    """Cheap to make: whatever takes time is worked out when first asked for, and kept."""

    def __init__(self, campaign: Campaign) -> None:
        self.world = World(campaign)
        self._modules = self.world.modules
        self._sight = self.world.offering(Sight)
        self._exits = Exits(self.world)
        self.time_unit = self.world.travel.time_unit
        self.scale = self.world.travel.scale
        numbering = self.world.offering(Cluster)
        self.cluster = numbering.cluster() if numbering else ()

    def exits(self, hex: Hex) -> tuple[Exit, ...]:
        return self._exits.of(hex)

    def exit_cost(self, start: Hex, end: Hex) -> Fraction | None:
        """One step on foot, in the travel system's own unit. None if it cannot be taken."""
        cost = self._exits.cost(self.world.land.edge(start, end))
        return cost.value if cost else None

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        facts: tuple[Fact, ...] = ()
        for module in self._modules:
            facts += module.hex_facts(hex)
        return facts + self._landmarks.get(hex, ())

    def players_hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return tuple(*module.players_hex_facts(hex) for module in self._modules)

    def location_facts(self, page: Page) -> tuple[Fact, ...]:
        return tuple(*module.location_facts(page) for module in self._modules)

    def row_detail(self, row: Row) -> Text:
        return joined(filter(None, (module.row_detail(row) for module in self._modules)), " ")

    def sections(self) -> tuple[RulesSection, ...]:
        return tuple(
            RulesSection(m.manifest.name, m.manifest.title, m.manifest.credit, m.blocks, m.log())
            for m in self._modules
            if type(m).blocks is not Module.blocks
        )

    def players_sections(self) -> tuple[RulesSection, ...]:
        return tuple(
            RulesSection(m.manifest.name, m.manifest.title, m.manifest.credit, m.players_blocks)
            for m in self._modules
            if type(m).players_blocks is not Module.players_blocks
        )

    def charts(self, hex: Hex) -> tuple[Hex, ...] | None:
        """What charting from a hex shows. None where it is impossible, or not in use."""
        return self._sight.shown_from(hex) if self._sight else None

    @cached_property
    def _landmarks(self) -> Mapping[Hex, tuple[Fact, ...]]:
        """The landmarks in sight of each hex: as a module has it, or else those next door."""
        campaign = self.world.campaign
        reach = self._sight.reach() if self._sight else 1
        in_sight: dict[Hex, list[Text]] = {}
        for there, pages in sorted(campaign.locations.items()):
            names = [page.name for page in pages if page.visibility == "landmark"]
            for hex in campaign.grid.within(there, reach) if names else ():
                if there in (
                    (self.charts(hex) or ()) if self._sight else self.world.land.around(hex)
                ):
                    seen = (f"{', '.join(names)} (", hex_link(there), ")")
                    in_sight.setdefault(hex, []).append(seen)
        return {hex: (Fact("In sight", joined(seen)),) for hex, seen in in_sight.items()}

    @cached_property
    def _graph(self) -> Graph:
        return Graph(self.world)

    @cached_property
    def _on_foot(self) -> Search:
        return Search(self._graph, Trip())

    def route(self, stops: Sequence[Hex], trip: Trip) -> Journey | None:
        """The quickest way through two or more hexes of the map, in order, if there is one."""
        return Search(self._graph, trip).route(stops)

    def days_from(self, hex: Hex, within: Fraction | float | None = None) -> Mapping[Hex, Fraction]:
        """The days on foot to each hex that can be reached, nearest first."""
        reached = self._on_foot.outward(hex)
        return dict(reached if within is None else takewhile(lambda to: to[1] <= within, reached))

    def nearest(self, hex: Hex, among: Container[Hex], count: int) -> list[tuple[Hex, Fraction]]:
        """The `count` other hexes of `among` that take the fewest days on foot."""
        others = (to for to in self._on_foot.outward(hex) if to[0] in among and to[0] != hex)
        return list(islice(others, count))

    def days_text(self, days: Fraction) -> str:
        """A time for a table of routes, where few are neat fractions."""
        return counted(days, self.time_unit, decimal)

    @property
    def days_note(self) -> Text:
        """Says whether the times of `days_from` and `nearest` rest on rulings or house rules."""
        marks = self._on_foot.marks
        kinds = ["Hexbook’s own figures"] * marks.ruling + ["house rules"] * marks.house
        return ("These times draw on ", marks.on(" and ".join(kinds)), ".") if kinds else ()

    def check(self, problems: Problems) -> None:
        check_rules(self.world, problems)

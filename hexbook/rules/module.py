"""What a rule module is. Each method has a default, so a module writes only what it has to say."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, cached_property, partial
from importlib import import_module
from typing import ClassVar, cast

from hexbook.book.blocks import Block, Fact, LogSheet
from hexbook.book.text import Text
from hexbook.campaign import Campaign
from hexbook.campaign.pages import Page
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.prose.model import Row
from hexbook.rules.amount import Amount
from hexbook.rules.figures import Figures, TerrainTable
from hexbook.rules.journey import Day, Journey, Leg, Navigation, Trip
from hexbook.rules.land import Edge, Land
from hexbook.rules.registry import Manifest, manifests
from hexbook.rules.wording import Sayable, in_units, say


def remembered[Method: Callable[..., object]](method: Method) -> Method:
    """Keep a method's answers for as long as its module lives, and no longer."""
    return cast(Method, cached_property(lambda self: cache(partial(method, self))))


class World:
    """One edition's campaign, with the modules that it uses."""

    def __init__(self, campaign: Campaign) -> None:
        in_use = [manifests()[name] for name in campaign.settings.rules]
        self.campaign = campaign
        self.terrain = TerrainTable(campaign, in_use)
        self.land = Land(campaign, self.terrain)
        self.modules: list[Module] = [import_module(m.package).MODULE(self, m) for m in in_use]
        assert isinstance(self.modules[0], TravelSystem)
        self.travel = self.modules[0]

    def offering[Capability](self, capability: Callable[..., Capability]) -> Capability | None:
        """The first module in use that offers one of `capabilities`."""
        offering = (module for module in self.modules if capability in type(module).__mro__)
        return cast(Capability | None, next(offering, None))


class Module:
    """An add-on, or what a travel system has in common with one."""

    def __init__(self, world: World, manifest: Manifest) -> None:
        self.world = world
        self.manifest = manifest
        self.campaign = world.campaign
        self.party = world.campaign.settings.party
        self.terrain = world.terrain
        self.figures = Figures(manifest, world.campaign.house_rules.get(manifest.name, {}))

    def say(self, template: str, **values: Sayable) -> Text:
        """A sentence in which `{pace.fast}` is one of this module's figures, or of `values`."""
        return say(template, {**self.figures.values, **values})

    def blocks(self) -> Sequence[Block]:
        """The module's page in the GM's book: its checklist first."""
        return ()

    def players_blocks(self) -> Sequence[Block]:
        """What players may read of it."""
        return ()

    def hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        """Called for every hex on the map, so work out each distinct answer once."""
        return ()

    def players_hex_facts(self, hex: Hex) -> tuple[Fact, ...]:
        return ()

    def location_facts(self, page: Page) -> tuple[Fact, ...]:
        return ()

    def row_detail(self, row: Row) -> Text:
        """What to print under a row of a dice table."""
        return ()

    def log(self) -> LogSheet | None:
        return None

    def check(self, problems: Problems) -> None:
        """Report what in the campaign breaks this module's rules."""


class TravelSystem(Module, ABC):
    """Puts a cost on each step, in a unit of its own, and says how much a day covers."""

    takes_speed: ClassVar[bool] = False
    # Whether what is left of a day goes towards the next step, in play as well as on average.
    carries_over: ClassVar[bool] = True

    @property
    @abstractmethod
    def cost_unit(self) -> str:
        """What costs are counted in, as a plural."""

    @property
    def time_unit(self) -> str:
        return "days"

    @property
    def scale(self) -> str:
        """The width of a hex, or nothing if it has none."""
        return ""

    @property
    def paces(self) -> Sequence[str]:
        return tuple(self.figures.group("pace"))

    @property
    def ways_to_travel(self) -> Sequence[str]:
        return ("foot", "mount", "swim", "fly")

    @abstractmethod
    def cost(self, edge: Edge, trip: Trip) -> Amount | None:
        """The cost of a lone step, or None if its terrain lacks a figure."""

    @abstractmethod
    def per_day(self, trip: Trip) -> Amount: ...

    def step(self, carried: Fraction, edge: Edge, trip: Trip) -> tuple[Fraction, Amount] | None:
        """The cost of a step on a route, and what it carries over to the next. Routes start at 0.

        What is carried may save at most 1 later on, and must not make costs finer fractions.
        """
        cost = self.cost(edge, trip)
        return None if cost is None else (carried, cost)

    def adjusted(self, legs: Sequence[Leg], trip: Trip) -> Sequence[Leg]:
        """The legs of the quickest route, after any rule that needs the whole of it."""
        return legs

    def exit_time(self, cost: Amount) -> Text:
        """A step's cost as a hex page prints it."""
        return in_units(cost, self.cost_unit)

    def fords(self, edge: Edge) -> bool:
        """Whether a ford slows this step."""
        return False

    def navigation_dc(self, edge: Edge) -> Amount | None:
        """None where the party cannot lose its way."""
        return None

    def navigation(self, journey: Journey) -> Iterator[Navigation]:
        return iter(())

    @abstractmethod
    def progress(self, trip: Trip) -> Text:
        """How fast a trip goes, as part of a sentence."""

    def day_facts(self, day: Day, trip: Trip) -> Iterator[Fact]:
        """What an itinerary says of one day, besides its hexes and navigation."""
        return iter(())

    def journey_facts(self, journey: Journey) -> Iterator[Fact]:
        """What an itinerary says of the whole journey, besides its time and navigation."""
        return iter(())

"""What one module may offer another. A module offers a capability by inheriting from it."""

from abc import ABC, abstractmethod

from hexbook.book.text import Text
from hexbook.grid import Hex
from hexbook.rules.amount import Amount


class Sight(ABC):
    """Says what can be seen from a hex."""

    @abstractmethod
    def reach(self) -> int:
        """The furthest that anything on this map is seen from."""

    @abstractmethod
    def shown_from(self, hex: Hex) -> tuple[Hex, ...] | None:
        """The hexes of the map in sight, in order. None where nothing can be made out."""


class Watches(ABC):
    """Divides the day into watches, each with an encounter check."""

    @abstractmethod
    def watch_hours(self) -> Amount: ...

    @abstractmethod
    def encounter_check(self) -> Text:
        """The die and what its rolls mean, as part of a sentence."""


class Spotting(ABC):
    """Has its own way for travellers to notice what is in a hex."""

    @abstractmethod
    def spotting_rule(self) -> Text:
        """What finds a location, as part of a sentence."""

    @abstractmethod
    def dc_range(self) -> tuple[int, int]: ...


class Moves(ABC):
    """Counts a day in pieces, some of which may be left over at dusk."""

    @abstractmethod
    def left_over(self) -> Text:
        """What is left over, as the start of a sentence."""


class Cluster(ABC):
    """Numbers a hex and its neighbours."""

    @abstractmethod
    def cluster(self) -> tuple[str, ...]:
        """Labels for the six neighbours, then for the centre."""

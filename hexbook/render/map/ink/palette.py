"""The map's colours, the order of its layers, and how much detail a scale can bear."""

from dataclasses import dataclass
from functools import cached_property

PAPER = "#f6efdc"
WHITE = "#fffcf2"
INK = "#33291f"
SEPIA = "#6b563d"
RED = "#a3361f"
SEA = "#b4d2d6"
SEA_INK = "#2c5568"
SECRET = "#6a2c82"
FOG = "#d8d7d2"
FOG_INK = "#77757f"


class Z:
    """Layers, lowest first. Each has room for the pens within it."""

    GROUND = 0
    WASH = 10
    BANKS = 20
    WATER = 30
    RIVERS = 40
    GRID = 50
    SYMBOLS = 100
    ROADS = 300
    VEIL = 320
    FOG = 330
    TRAILS = 350
    NUMBERS = 360
    PLACES = 400
    LABELS = 500
    LINKS = 600


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` with a `share` of `other` stirred in."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


# Millimetres to a map unit at which hex numbers and the smallest labels are 6 pt.
LEGIBLE = 6 * 25.4 / 72 / 15


@dataclass(frozen=True)
class Detail:
    """`zoom` is how far lettering must be enlarged to stay legible.

    A `stamped` drawing repeats its symbols by reference, which suits browsers. WeasyPrint is
    quicker with merged paths.
    """

    zoom: float = 1
    stamped: bool = False

    @classmethod
    def in_print(cls, scale: float) -> Detail:
        return cls(max(1, round(LEGIBLE / scale + 0.005, 2)))

    @cached_property
    def fine(self) -> bool:
        """Whether there is room for hex numbers, minor names and whole landscapes."""
        return self.zoom <= 1.25

    @cached_property
    def symbols(self) -> bool:
        return self.zoom <= 4.8

    @cached_property
    def weight(self) -> float:
        """How much thicker lines are drawn."""
        return round(float(self.zoom**0.6), 1)

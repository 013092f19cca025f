"""The papers, and where text goes on them. Lengths are in points."""

from dataclasses import dataclass

POINTS_PER_MM = 72 / 25.4
GUTTER = 20.0


@dataclass(frozen=True, slots=True)
class Paper:
    width: float
    height: float
    side: float
    top: float
    bottom: float
    columns: int

    @property
    def text_width(self) -> float:
        return self.width - 2 * self.side

    @property
    def text_height(self) -> float:
        return self.height - self.top - self.bottom

    def column_width(self, across: int) -> float:
        return (self.text_width - GUTTER * (across - 1)) / across

    def room_mm(self, less: float = 0) -> tuple[float, float]:
        """The text area, with `less` points kept for a heading, in the millimetres of a map."""
        width, height = self.text_width, self.text_height - less
        return round(width / POINTS_PER_MM, 1), round(height / POINTS_PER_MM, 1)


PAPERS = {
    "letter": Paper(612, 792, side=45, top=58, bottom=50, columns=2),
    "a4": Paper(595.276, 841.89, side=42, top=60, bottom=54, columns=2),
    "a5": Paper(419.528, 595.276, side=40, top=52, bottom=44, columns=1),
}

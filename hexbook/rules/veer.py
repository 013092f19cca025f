"""Going off course: the die, its table and its diagram, for the systems where a party gets lost."""

from collections.abc import Iterator

from hexbook.book.blocks import Arrow, Block, Diagram, DiagramHex
from hexbook.book.text import Text
from hexbook.grid import Grid, Hex
from hexbook.rules.amount import Amount
from hexbook.rules.figures import Figures
from hexbook.rules.odds import failure
from hexbook.rules.tables import table
from hexbook.rules.wording import plain, rolls, say, show

# Diagrams show no hex numbers, so any hex will do for the middle.
MIDDLE = Hex(2, 2)


class Veer:
    """Reads a module's `veer` figures."""

    def __init__(self, figures: Figures) -> None:
        self._die = die = figures["veer.die"]
        straight = figures["veer.straight"].at_most(die)
        left = figures["veer.left"].at_most(straight)
        self._rolls = rolls(1, left), rolls(left + 1, straight), rolls(straight + 1, die)
        self._strays = failure((straight - left) / die)

    def astray(self, success: Amount) -> Amount:
        """The chance to fail a navigation check and then leave the course."""
        return failure(success) * self._strays

    def sentence(self) -> Text:
        left, straight, right = self._rolls
        return say(
            "roll {die:d}: {left} one face left, {straight} on course, {right} one face right",
            {"die": self._die, "left": left, "straight": straight, "right": right},
        )

    def blocks(self, grid: Grid) -> Iterator[Block]:
        faces, die = grid.faces, plain(show(self._die, "d"))
        left, straight, right = map(plain, self._rolls)
        yield from table(
            f"Veer by bearing ({die})",
            ["Bearing", f"Left, {left}", f"On course, {straight}", f"Right, {right}"],
            [[face, faces[n - 1], face, faces[n - 5]] for n, face in enumerate(faces)],
            panel=True,
        )
        around = grid.neighbours(MIDDLE)
        ahead = 1 if grid.pointy else 0
        outcomes = {-1: ("left", left), 0: ("on course", straight), 1: ("right", right)}
        yield Diagram(
            f"Veer ({die})",
            grid,
            (
                DiagramHex(MIDDLE, shaded=True),
                *(DiagramHex(around[ahead + turn], lines) for turn, lines in outcomes.items()),
            ),
            tuple(Arrow(MIDDLE, around[ahead + turn], dashed=turn != 0) for turn in outcomes),
            (f"Heading {faces[ahead]}. Turn the picture for any other bearing.",),
        )

"""Tables and lists that several modules print."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction

from hexbook.book.blocks import Table
from hexbook.book.text import Text
from hexbook.campaign import Ground
from hexbook.rules.amount import Amount, Value, mixed, signed
from hexbook.rules.figures import TerrainTable
from hexbook.rules.odds import ADVANTAGE, DISADVANTAGE, MODIFIERS, success
from hexbook.rules.wording import Sayable, joined, plain, say, show

# What fits across an A5 page, and what can be read in the middle of a checklist's step.
_MOST_DCS, _MOST_IN_A_STEP = 10, 20

# Rulings that hold under more than one travel system, as templates for `say`.
WATER = "Water is entered and left only by swimming, boat or flight†."
MIXED = (
    "Mixed terrain takes the quicker travel†, the harder navigation† and the easier forage†. "
    "Land with water is that land†."
)


def table(
    title: str,
    columns: Sequence[str],
    rows: Iterable[Sequence[Sayable]],
    note: Text = (),
    groups: Sequence[tuple[str, int]] = (),
    *,
    panel: bool = False,
) -> Iterator[Table]:
    """The table, unless it has no rows."""
    if cells := tuple(zip(*map(_in_one_style, zip(*rows, strict=True)), strict=True)):
        yield Table(title, tuple(columns), cells, note, tuple(groups), panel)


def _in_one_style(column: Sequence[Sayable]) -> list[Text]:
    """If one number in a column needs decimals, all have them."""
    decimals = any(isinstance(cell, Amount) and "." in mixed(cell.value) for cell in column)
    return [show(cell, "." * decimals) for cell in column]


def terrain_rows(
    terrain: TerrainTable, cells: Callable[[Ground], Sequence[Sayable]]
) -> list[Sequence[Sayable]]:
    """A row for each of this campaign's terrains for which `cells` has something."""
    rows = ((terrain.name(ground), *cells(ground)) for ground in terrain.listed)
    return [row for row in rows if len(row) > 1]


def by_terrain(
    terrain: TerrainTable, figure: Callable[[Ground], Value | None], style: str = ""
) -> Text:
    """A figure for each terrain, as part of a sentence: "Coastal 40, Forest 60"."""
    figures = [
        (f"{terrain.name((key,))} ", *show(value, style))
        for key in terrain.singles
        if (value := figure((key,)))
    ]
    return joined(figures) if 0 < len(figures) <= _MOST_IN_A_STEP else ("as in the terrain table",)


def in_column(terrain: TerrainTable, name: str, style: str = "") -> Text:
    return by_terrain(terrain, lambda ground: terrain.value(ground, name), style)


def dc_with_chance(dc: Value, modifier: int) -> Text:
    """Such as "DC 15 (45%)", or the word that stands in place of a DC."""
    if not isinstance(dc, Amount):
        return show(dc)
    return say("DC {dc} ({chance:%})", {"dc": dc, "chance": success(dc, modifier).value})


def column_of(terrain: TerrainTable, name: str) -> list[Amount | None]:
    return [terrain.amount(ground, name) for ground in terrain.on_map + terrain.listed]


def odds_tables(
    title: str, dcs: Iterable[Amount | None], party: tuple[str, int] | None = None
) -> Iterator[Table]:
    """The chance to meet each DC: for the party's (role, modifier), then for any modifier."""
    # Where a DC is both the author's figure and a marked one, it needs no mark.
    marked_first = sorted(filter(None, dcs), key=lambda dc: -len(str(dc.marks)))
    distinct = [dc for _, dc in sorted({dc.value: dc for dc in marked_first}.items())]
    rollers = [(signed(Fraction(modifier)), modifier, 0) for modifier in MODIFIERS]
    if party:
        role, modifier = party
        rollers[:0] = [
            (f"{role} ({signed(Fraction(modifier))})", modifier, 0),
            ("with advantage", modifier, ADVANTAGE),
            ("with disadvantage", modifier, DISADVANTAGE),
        ]
    for first in range(0, len(distinct), _MOST_DCS):
        part = distinct[first : first + _MOST_DCS]
        yield from table(
            f"{title}, continued" if first else title,
            ["Modifier", *(f"DC {plain(show(dc))}" for dc in part)],
            [
                [label, *(show(success(dc, modifier, favour), "%") for dc in part)]
                for label, modifier, favour in rollers
            ],
        )


def rising(dc: Amount, step: Amount, count: int) -> list[Amount]:
    """The DCs of a save that gets harder each time."""
    return [dc + step * times if times else dc for times in range(count)]

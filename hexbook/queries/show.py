"""One hex's facts and exits, as words and as JSON."""

from dataclasses import dataclass
from fractions import Fraction

from hexbook.book.blocks import Exit
from hexbook.campaign import Campaign
from hexbook.diagnostics import Refusal
from hexbook.grid import Hex, parse_hex
from hexbook.rules.journey import Trip
from hexbook.rules.rulebook import Rulebook
from hexbook.rules.wording import plain


def find_hex(campaign: Campaign, typed: str) -> Hex:
    """The hex of the map that a number, or the name of a hex or location, stands for."""
    hex = parse_hex(typed, as_value=True)
    if hex is None:
        hexes = sorted({page.hex for page in campaign.names.pages(typed) if page.hex is not None})
        if len(hexes) > 1:
            help = f"Give its number: {' or '.join(map(str, hexes))}."
            raise Refusal("no-such-hex", f"`{typed}` could mean more than one hex", help)
        if not hexes:
            meant = campaign.names.suggestion(typed, "location")
            meant = meant or campaign.names.suggestion(typed, "hex")
            help = f"Did you mean `{meant}`?" if meant else "Give a hex number, such as 0304."
            raise Refusal("no-such-hex", f"`{typed}` is not a hex or a place on the map", help)
        (hex,) = hexes
    if hex not in campaign.ground:
        nearest = min(campaign.ground, key=lambda to: campaign.grid.distance(hex, to), default=None)
        help = f"A number is column, then row. The nearest hex is {nearest}." if nearest else ""
        raise Refusal("no-such-hex", f"{hex} is not on the map", help)
    return hex


def hex_title(campaign: Campaign, hex: Hex) -> str:
    page = campaign.hex_pages.get(hex)
    return f"{hex} {page.name if page else ''}".rstrip()


def json_number(number: Fraction | None) -> int | float | None:
    if number is None:
        return None
    return int(number) if number.denominator == 1 else float(number)


@dataclass(frozen=True, slots=True)
class HexReport:
    """`exits` has a row of cells for each face, under a row of headings."""

    title: str
    facts: list[tuple[str, str]]
    exits: list[tuple[str, ...]]


def describe(campaign: Campaign, hex: Hex) -> HexReport:
    rules = Rulebook(campaign)
    terrain, region = rules.world.terrain, campaign.regions.get(hex)
    tables = (
        f"{ref.target} ({when})" if when else ref.target
        for when, ref in campaign.encounters_at(hex)
    )
    facts = [
        ("Terrain", terrain.name(campaign.ground[hex]) or "none"),
        ("Region", region.name if region else ""),
        *((fact.label, plain(fact.value)) for fact in rules.hex_facts(hex)),
        ("Encounters", ", ".join(tables)),
        ("Locations", ", ".join(page.name for page in campaign.locations.get(hex, ()))),
    ]

    def cells(exit: Exit) -> tuple[str, ...]:
        if exit.to is None:
            return exit.face, "off the map", "", "", "", "", ""
        return (
            exit.face,
            hex_title(campaign, exit.to),
            terrain.name(campaign.ground[exit.to]),
            plain(exit.time) or "—",
            plain(exit.by),
            plain(exit.navigation),
            " / ".join(str(hex or "—") for hex in exit.veers),
        )

    headings = ("Exit", "To", "Terrain", "Time", "By", "DC", "Veer left / right")
    columns = zip(headings, *map(cells, rules.exits(hex)), strict=True)
    exits = list(zip(*(column for column in columns if any(column[1:])), strict=True))
    return HexReport(hex_title(campaign, hex), [fact for fact in facts if fact[1]], exits)


def as_json(campaign: Campaign, hex: Hex) -> dict[str, object]:
    rules = Rulebook(campaign)
    per_day = rules.world.travel.per_day(Trip()).value

    def fields(exit: Exit) -> dict[str, object]:
        cost = exit.to and rules.exit_cost(hex, exit.to)
        return {
            "face": exit.face,
            "to": exit.to and str(exit.to),
            "cost": json_number(cost),
            "days": json_number(cost and cost / per_day),
        }

    page = campaign.hex_pages.get(hex)
    return {
        "hex": str(hex),
        "name": page.name if page else "",
        "terrain": "/".join(campaign.ground[hex]) or None,
        "exits": [fields(exit) for exit in rules.exits(hex)],
        "charts": [str(shown) for shown in rules.charts(hex) or ()],
        "facts": {fact.label: plain(fact.value) for fact in rules.hex_facts(hex)},
    }

"""The files that frame the pages: settings, map, terrain, house rules and theme."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hexbook import rules
from hexbook.campaign import Ground, Settings
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Grid, Hex
from hexbook.load.listing import Listing, read_text
from hexbook.load.picture import Cell, Picture, read_picture
from hexbook.load.settings import is_from_the_future, make_settings, settings_record
from hexbook.load.terrain import TerrainTable, terrain_file
from hexbook.load.values import HexNumber, terrain_words
from hexbook.load.ways import RIVER, ROAD
from hexbook.schema import Choice, Keys, ListOf, Located, MapOf, Record, Source, Type

MAP = Record(
    "The map.",
    {
        "grid": Choice(
            "`flat` has true columns, `pointy` true rows. Default: flat.", ("flat", "pointy")
        ),
        "shifted": Choice(
            "Which columns sit half a hex lower, or which rows further right. Default: even.",
            ("even", "odd"),
        ),
        "origin": HexNumber("The picture's top left hex. Default: 0101."),
        "legend": MapOf(
            "What the picture's words stand for.", terrain_words("A terrain."), str.strip
        ),
        "terrain": Picture(),
        "roads": ListOf("Highways, roads and trails.", Located(ROAD)),
        "rivers": ListOf("Rivers.", Located(RIVER)),
    },
)


@dataclass(frozen=True)
class Frame:
    """`ground` and `ground_spans` are the picture's, in order.

    Without `sound`, a file was unreadable, and whatever is checked against it would mislead.
    """

    settings: Settings
    terrain: TerrainTable
    grid: Grid
    ground: Mapping[Hex, Ground]
    ground_spans: Mapping[Hex, Span]
    map_keys: Keys
    house_rules: Mapping[str, Mapping[str, object]]
    theme: str
    sound: bool


def read_frame(listing: Listing, problems: Problems) -> Frame | None:
    """None if there is no `campaign.yaml`, or it is one that only a later Hexbook can read."""
    if "campaign.yaml" not in listing.frame:
        help = "Make that file, with a line such as `title: The Salt Marches`."
        problems.error("no-campaign", "there is no content/campaign.yaml", None, help)
        return None
    file = listing.frame["campaign.yaml"]
    text = read_text(listing.root, file, problems)
    source = Source(file, text or "", problems)
    root = None if text is None else source.compose()
    if root is not None and is_from_the_future(root, source):
        return None
    keys = None if root is None else settings_record().read(root, source, "")

    def read(name: str, type: Type[Any]) -> Any:
        text = _text(listing, name, problems)
        if text is None:
            return None
        return Source(listing.frame.get(name, name), text, problems).read(type)

    terrains = read("terrain.yaml", terrain_file())
    map_keys = read("map.yaml", MAP)
    house_rules = read("rules.yaml", rules.house_rules_schema())
    sound = None not in (keys, terrains, map_keys)
    table = TerrainTable(terrains or Keys(), problems)
    map_keys = Keys() if map_keys is None else map_keys
    cells = _cells(map_keys, table, problems if terrains is not None else Problems())
    return Frame(
        settings=Settings("") if keys is None else make_settings(keys, source),
        terrain=table,
        grid=Grid(map_keys.get("grid") == "pointy", map_keys.get("shifted") == "odd"),
        ground={cell.hex: cell.ground for cell in cells or ()},
        ground_spans={cell.hex: cell.span for cell in cells or ()},
        map_keys=map_keys,
        house_rules=house_rules or {},
        theme=_text(listing, "theme.css", problems) or "",
        sound=sound and cells is not None,
    )


def _text(listing: Listing, name: str, problems: Problems) -> str | None:
    """A file that is absent says the same as an empty one."""
    return read_text(listing.root, listing.frame[name], problems) if name in listing.frame else ""


def _cells(keys: Keys, table: TerrainTable, problems: Problems) -> list[Cell] | None:
    """The picture's hexes. None if a key that they depend on is wrong, or may be misspelt."""
    if keys.flawed & {"grid", "shifted", "origin", "legend", "terrain", "roads", "rivers"}:
        return None
    typed: Keys = keys.get("legend", Keys())
    legend = {
        sign: table.ground(typed[sign], problems) if sign in typed else () for sign in typed.spans
    }
    lines, origin = keys.get("terrain", []), keys.get("origin", Hex(1, 1))
    return sorted(read_picture(lines, origin, legend, table, problems))

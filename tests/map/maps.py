"""Maps made by hand, and ways to look into a drawing."""

from random import Random
from xml.etree import ElementTree

from hexbook.book.map import Area, Cell, Line, Look, Map, Marker, Trail
from hexbook.grid import Grid, Hex

GRIDS = [Grid(pointy, odd) for pointy in (False, True) for odd in (False, True)]
SVG = "{http://www.w3.org/2000/svg}"


def cell(*terrains, **others):
    return Cell(tuple(Look(terrain.capitalize(), terrain) for terrain in terrains), **others)


def plain_map(columns, rows, grid=GRIDS[0], terrain="grassland", **others):
    cells = {Hex(c, r): cell(terrain) for c in range(1, columns + 1) for r in range(1, rows + 1)}
    return Map("Plain", grid, cells, **others)


def busy_map(grid=GRIDS[0], seed=1, side=9):
    """A ragged map around 0000, with holes, water, ways, regions and many named places."""
    dice = Random(seed)
    square = [Hex(c, r) for c in range(-2, side - 2) for r in range(-2, side - 2)]
    cells = {}
    for hex in square:
        markers = tuple(
            Marker(dice.choice(("town", "ruin", "cave", "")), f"The Place of {hex}{'s' * n}")
            for n in range(dice.choice((0, 0, 0, 0, 1, 2)))
        )
        if dice.random() < 0.92:
            terrain = dice.choice(("water", "forest", "mountain", "swamp"))
            cells[hex] = cell(terrain, markers=markers, url=f"hexes/{hex}.html", keyed=True)
    lines = tuple(
        Line(kind, f"Long {kind}", tuple(grid.path(dice.sample(square, 3))))
        for kind in ("river", "river", "highway", "road", "trail")
    )
    areas = (Area("West", tuple(square[:30])), Area("The Far East", tuple(square[30:])))
    trail = Trail("Tuesday", "", tuple(grid.path([square[0], square[-1]])))
    return Map("Busy", grid, cells, lines, areas, (trail,), start=min(cells), scale="6 miles")


def names_in(svg):
    """What a drawing says in words."""
    groups = ElementTree.fromstring(svg).iter(f"{SVG}g")
    return [group.get("aria-label") for group in groups if group.get("aria-label")]


def millimetres(svg):
    root = ElementTree.fromstring(svg)
    return tuple(float(root.get(side).removesuffix("mm")) for side in ("width", "height"))


def every_drawing(maps, hex):
    tiles = maps.tiles
    return [
        maps.poster(),
        maps.picture(),
        maps.overview(120, 170),
        maps.minimap(hex, {hex: "a.html"}),
        maps.extract([hex], 120, 120),
        maps.reach({hex: 2.5}),
        maps.vignette(60, 40),
        maps.blank(60, 80),
        *(sheet.svg for sheet in maps.sheets(120, 170)),
        *(tiles.render(name) for name in tiles.names()),
        *(svg for _, svg in maps.legend()),
    ]

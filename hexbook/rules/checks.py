"""Checks of a campaign against its rules. Each module adds its own."""

from collections.abc import Container, Sequence
from itertools import groupby, pairwise

from hexbook.diagnostics import Problems, Span, closest
from hexbook.diagnostics.report import counted
from hexbook.grid import Hex
from hexbook.rules.amount import decimal
from hexbook.rules.capabilities import Spotting
from hexbook.rules.figures import in_force
from hexbook.rules.module import Module, World
from hexbook.rules.registry import manifests
from hexbook.rules.vocabulary import TERRAIN
from hexbook.schema import Keys
from hexbook.schema.scalars import one_of

_USUAL_DCS = (5, 30)
_MOST_LISTED = 12


def check_rules(world: World, problems: Problems) -> None:
    _blank_hexes(world, problems)
    _terrain_figures(world, problems)
    _house_terrain(world, problems)
    _roads_over_water(world, problems)
    _bridged_fords(world, problems)
    _unreachable(world, problems)
    _no_encounters(world, problems)
    for page in world.campaign.pages:
        if page.dc is not None:
            check_dc(world, page.dc, page.where("dc"), problems)
    for module in world.modules:
        _figures_in_order(module, problems)
        _columns_supplied(module, problems)
        module.check(problems)


def check_dc(world: World, dc: int, span: Span | None, problems: Problems, of: str = "") -> None:
    spotting = world.offering(Spotting)
    least, most = spotting.dc_range() if spotting else _USUAL_DCS
    if not least <= dc <= most:
        help = f"DCs run from {least} (very easy) to {most} (nearly impossible)."
        problems.warning("dc-out-of-range", f"DC {dc}{of} is out of range", span, help)


def _listed(hexes: Sequence[Hex]) -> str:
    more = len(hexes) - _MOST_LISTED
    return ", ".join(map(str, hexes[:_MOST_LISTED])) + f" and {more:,} more" * (more > 0)


def _all_listed(hexes: Sequence[Hex]) -> str:
    """Many hexes are given as runs down each column, such as 0101-0120."""
    if len(hexes) <= _MOST_LISTED:
        return _listed(hexes)
    runs = groupby(enumerate(sorted(hexes)), key=lambda at: (at[1].column, at[1].row - at[0]))
    ends = ([str(hex) for _, hex in run] for _, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else run[0] for run in ends)


def _have(hexes: Sequence[Hex]) -> str:
    return counted(len(hexes), "hex has", "hexes have")


def _place(world: World, hex: Hex) -> Span | None:
    page = world.campaign.hex_pages.get(hex)
    return page.span if page else world.campaign.ground_spans.get(hex)


def _blank_hexes(world: World, problems: Problems) -> None:
    if blank := [hex for hex, ground in world.campaign.ground.items() if not ground]:
        problems.warning(
            "no-terrain",
            f"{_have(blank)} no terrain: {_all_listed(blank)}",
            _place(world, blank[0]),
            "Give each one a `terrain`, in its own file or in the picture in map.yaml. "
            "Until then it is drawn blank, and routes avoid it.",
        )


def _no_encounters(world: World, problems: Problems) -> None:
    campaign = world.campaign
    in_use = any(page.encounters for page in campaign.pages) or any(
        terrain.encounters for terrain in campaign.terrains.values()
    )
    if campaign.settings.encounters or not in_use:
        return
    keyed = (hex for hex, ground in campaign.ground.items() if ground)
    if without := [hex for hex in keyed if not campaign.encounters_at(hex)]:
        problems.warning(
            "no-encounter-table",
            f"{_have(without)} no encounter table: {_listed(without)}",
            _place(world, without[0]),
            "Add `encounters:` and a table's name to campaign.yaml. "
            "It is used wherever no hex, region or terrain names another.",
        )


def _terrain_figures(world: World, problems: Problems) -> None:
    table = world.terrain
    needed = [
        name
        for name, column in table.columns.items()
        if not column.optional and name not in table.unsupplied
    ]
    for key in table.singles:
        terrain = table.terrains[key]
        if missing := [name for name in needed if table.value((key,), name) is None]:
            problems.warning(
                "missing-figures",
                f"the terrain `{key}` has no {one_of(missing)}",
                terrain.span,
                "Say which terrain it is most like, as in `like: forest`, or give each figure. "
                "Until then it is drawn, but what needs those figures is left blank.",
            )
    for name, column in table.columns.items():
        for key, dc, span in table.given(name) if column.is_dc else ():
            check_dc(world, int(dc), span, problems, f" for `{name}` in `{key}`")


def _house_terrain(world: World, problems: Problems) -> None:
    """The `terrain` section of rules.yaml must name real terrains, and agree with terrain.yaml."""
    table, rows = world.terrain, world.campaign.house_rules.get(TERRAIN)
    if not isinstance(rows, Keys):
        return
    for word, row in rows.items():
        if (key := table.key_for(word)) is None:
            meant = closest(word, table.terrains)
            help = f"Did you mean `{meant}`?" if meant else "Add it to terrain.yaml, or remove it."
            message = f"there are figures for `{word}`, which is not a terrain"
            problems.warning("figures-for-nothing", message, rows.key_spans[word], help)
            continue
        terrain = table.terrains[key]
        for name in (name for name in row if name in terrain.columns and name in table.columns):
            value = in_force(row[name], inherited := table.inherited(key, name))
            if value != inherited and row[name] != terrain.columns[name]:
                problems.warning(
                    "figure-given-twice",
                    f"`{name}` of `{key}` is different in terrain.yaml, which wins",
                    row.spans[name],
                    "Remove it from one of the two files.",
                    also=filter(None, [terrain.span]),
                )


def _columns_supplied(module: Module, problems: Problems) -> None:
    table = module.terrain
    wanted = [name for name in module.manifest.needs if name in table.unsupplied]
    lacking = {
        key: names
        for key in table.singles
        if (names := [name for name in wanted if not table.value((key,), name)])
    }
    if not lacking:
        return
    suppliers = [m for m in manifests().values() if all(name in m.columns for name in wanted)]
    model = max(suppliers, key=lambda supplier: supplier.credit == module.manifest.credit)

    def line(key: str) -> str:
        usual = {n: model.columns[n].defaults.get(table.terrains[key].base) for n in lacking[key]}
        figures = (f"{name}: {value.value if value else '...'}" for name, value in usual.items())
        return f"\n  {key}: {{{', '.join(figures)}}}"

    problems.error(
        "missing-columns",
        f"`{module.manifest.name}` needs {' and '.join(f'`{name}`' for name in wanted)} for each "
        f"terrain, which `{module.world.travel.manifest.name}` does not give",
        module.campaign.settings.spans.get("rules"),
        f"Travel by {one_of(m.name for m in suppliers)} instead, or put these figures, from "
        f"`{model.name}`, in content/terrain.yaml.\nIf a terrain is there already, add to its "
        f"entry.{''.join(map(line, lacking))}",
    )


def _figures_in_order(module: Module, problems: Problems) -> None:
    figures = module.figures
    for paths in module.manifest.ordered:
        for low, high in pairwise(paths):
            if figures[low].value > figures[high].value:
                lower, higher = (
                    f"`{path.replace('.', ': ')}` ({decimal(figures[path].value)})"
                    for path in (low, high)
                )
                problems.warning(
                    "odd-house-rule",
                    f"{lower} is more than {higher}",
                    figures.span(low) or figures.span(high),
                    "Lower the first or raise the second. `hexbook rules` says what each means.",
                )
                break


def _roads_over_water(world: World, problems: Problems) -> None:
    for way in world.campaign.ways:
        if way.kind != "river" and (wet := list(filter(world.land.is_water, way.path))):
            subject = f"`{way.name}`" if way.name else f"this {way.kind}"
            problems.warning(
                "road-over-water",
                f"{subject} runs over water in {_listed(wet)}",
                way.span,
                "Nobody can walk there, road or not. Add a waypoint to take it round, or give "
                "the hex some land, as in `terrain: coastal/water`.",
            )


def _bridged_fords(world: World, problems: Problems) -> None:
    roads = (way for way in world.campaign.ways if way.kind != "river")
    for hex in sorted({*road.path for road in roads}):
        if (page := world.campaign.hex_pages.get(hex)) and page.rule_keys.get("ford"):
            problems.note(
                "ford-on-road",
                f"{hex} needs no ford, because a road runs through it",
                page.where("ford"),
                "A road always has a bridge. Remove `ford`, or stop the road short of this hex.",
            )


def _unreachable(world: World, problems: Problems) -> None:
    """Only the map's shape and its water count here: blank hexes have their own warning."""
    campaign, start = world.campaign, world.campaign.settings.start
    if start is None or start not in campaign.ground or not campaign.locations:
        return
    dry = {hex for hex in campaign.ground if not world.land.is_water(hex)}
    on_foot = _spread(world, {start}, dry)
    places = [hex for hex in campaign.locations if hex in campaign.ground and hex not in on_foot]
    by_water = _spread(world, on_foot, campaign.ground) if places else on_foot
    for hex in places:
        for page in campaign.locations[hex]:
            if hex not in by_water:
                message = f"`{page.name}` in {hex} cannot be reached from the start, {start}"
                help = (
                    "No chain of hexes joins the two. Check its `hex`, or fill the gap in the map."
                )
                problems.warning("unreachable", message, page.where("hex"), help)
            elif hex in dry and start in dry:
                message = (
                    f"`{page.name}` in {hex} cannot be reached on foot from the start, {start}"
                )
                help = "Water cuts it off. That is fine if the party can swim, sail or fly there."
                problems.note("only-by-water", message, page.where("hex"), help)


def _spread(world: World, sources: set[Hex], passable: Container[Hex]) -> set[Hex]:
    reached, waiting = set(sources), list(sources)
    while waiting:
        for hex in world.land.around(waiting.pop()):
            if hex not in reached and hex in passable:
                reached.add(hex)
                waiting.append(hex)
    return reached

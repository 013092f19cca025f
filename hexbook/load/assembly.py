"""Step 3: joins the frame and the parsed files into a `Campaign`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path

from hexbook.campaign import Campaign, Ground
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.load.files import ParsedFile
from hexbook.load.frame import Frame
from hexbook.load.pages import ParsedPage
from hexbook.load.references import check_regions
from hexbook.load.terrain import STAND_IN
from hexbook.load.values import MAX_HEXES, Box
from hexbook.load.ways import make_ways

MAX_IN_REGIONS = 4 * MAX_HEXES


def assemble(
    frame: Frame, files: Sequence[ParsedFile], images: Mapping[str, Path], problems: Problems
) -> Campaign | None:
    """None if part of the map is unreadable, since every check against it would mislead."""
    for file in files:
        if file.problems:
            problems.extend(file.problems)
    if not frame.sound or any(file.lost_hexes for file in files):
        return None
    every = [parsed for file in files for parsed in file.pages]
    kept = _one_for_each_hex((parsed for parsed in every if not parsed.draft), problems)
    ground, ground_spans = _lay_ground(frame, kept, problems)
    if not _is_within_limits(ground, kept, problems):
        return None
    settings = frame.settings
    if settings.start is not None and settings.start not in ground:
        _report_off_map("the start", settings.start, settings.spans["start"], ground, problems)
        settings = replace(settings, start=None)
    campaign = Campaign(
        settings=settings,
        grid=frame.grid,
        ground=ground,
        terrains=frame.terrain.terrains,
        ways=make_ways(frame.map_keys, frame.grid, ground, problems),
        pages=tuple(_placed(parsed, ground, problems) for parsed in kept),
        images=images,
        house_rules=frame.house_rules,
        theme=frame.theme,
        ground_spans=ground_spans,
        drafts=frozenset(name for parsed in every if parsed.draft for name in _names(parsed.page)),
    )
    check_regions(campaign, problems)
    return campaign


def _names(page: Page) -> list[str]:
    number = str(page.hex) if page.kind == "hex" else ""
    return [fold(name) for name in (page.name, page.file_name, number, *page.aliases) if name]


def _one_for_each_hex(pages: Iterable[ParsedPage], problems: Problems) -> list[ParsedPage]:
    first: dict[Hex | None, Page] = {}
    kept = []
    for parsed in pages:
        page = parsed.page
        if page.kind == "hex" and (earlier := first.setdefault(page.hex, page)) is not page:
            help = "Join the two, or make one of them a location in that hex."
            message = f"hex {page.hex} is described twice"
            problems.error(
                "duplicate-hex", message, page.where("hex"), help, [earlier.where("hex")]
            )
            # It stays as a note, so that links to its name are not reported as well.
            parsed = parsed.changed(kind="chapter", hex=None, secret=True, broken=True)
            if not page.name:
                continue
        kept.append(parsed)
    return kept


def _lay_ground(
    frame: Frame, pages: Iterable[ParsedPage], problems: Problems
) -> tuple[dict[Hex, Ground], dict[Hex, Span]]:
    """The picture's hexes and every hex with a page, whose own terrain wins."""
    ground, spans = dict(frame.ground), dict(frame.ground_spans)
    for parsed in pages:
        page, hex = parsed.page, parsed.page.hex
        if page.kind != "hex" or hex is None:
            continue
        if hex not in ground:
            if frame.ground:
                _report_outside_picture(parsed, problems)
            ground[hex], spans[hex] = (STAND_IN,) if page.broken else (), page.span
        if parsed.terrain and (own := frame.terrain.ground(parsed.terrain, problems)):
            ground[hex], spans[hex] = own, parsed.terrain.span
    return ground if len(ground) == len(frame.ground) else dict(sorted(ground.items())), spans


def _report_outside_picture(parsed: ParsedPage, problems: Problems) -> None:
    page = parsed.page
    help = "Check the number, or draw the hex in map.yaml."
    if not page.file_name and page.span.file.lower().endswith(("md", "markdown")):
        help += " If this heading is no hex, give it one more # or start it with a word."
    message = f"hex {page.hex} is outside the picture in map.yaml"
    problems.warning("outside-picture", message, page.where("hex"), help)


def _is_within_limits(
    ground: Collection[Hex], pages: Sequence[ParsedPage], problems: Problems
) -> bool:
    if not ground:
        if any(parsed.page.broken for parsed in pages):
            return False
        help = "Draw a picture in map.yaml, or write a file such as content/hexes/0101.md."
        problems.error("no-hexes", "the campaign has no hexes", None, help)
        return False
    if len(ground) > MAX_HEXES:
        message = f"the map has {len(ground):,} hexes, past the limit of {MAX_HEXES:,}"
        problems.error("past-limit", message, None, "Split the map into two campaigns.")
        return False
    covered = 0
    for box, span in (box for parsed in pages for box in parsed.boxes):
        covered += box.area
        if box.area > MAX_HEXES:
            message = f"this box has {box.area:,} hexes, past the limit of {MAX_HEXES:,}"
        elif covered > MAX_IN_REGIONS:
            message = f"the regions' boxes pass the limit of {MAX_IN_REGIONS:,} hexes in all"
        else:
            continue
        problems.error("past-limit", message, span, "Give the corners of just the hexes it covers.")
        return False
    return True


def _placed(parsed: ParsedPage, ground: Collection[Hex], problems: Problems) -> Page:
    """The page, once what it says of hexes is held against the map."""
    page = parsed.page
    if parsed.boxes:
        return replace(page, hexes=_region_hexes(parsed.boxes, ground, problems))
    if page.kind != "location":
        return page
    if page.hex is None and not page.broken and "hex" not in page.spans:
        message = f"the location `{page.name}` is in no hex"
        help = "Add a key such as `hex: 0304`. What has no one place can go in a chapter's folder."
        problems.warning("unplaced-location", message, page.span, help)
    elif page.hex is not None and page.hex not in ground:
        _report_off_map(f"`{page.name}`", page.hex, page.where("hex"), ground, problems)
        return replace(page, hex=None)
    return page


def _region_hexes(
    boxes: Iterable[tuple[Box, Span]], ground: Collection[Hex], problems: Problems
) -> tuple[Hex, ...]:
    hexes: set[Hex] = set()
    for (first, last), span in boxes:
        cells = product(range(first.column, last.column + 1), range(first.row, last.row + 1))
        on_map = [hex for hex in map(Hex._make, cells) if hex in ground]
        if not on_map:
            _report_off_map("this part of the region", first, span, ground, problems)
        hexes.update(on_map)
    return tuple(sorted(hexes))


def _report_off_map(
    what: str, hex: Hex, span: Span, ground: Collection[Hex], problems: Problems
) -> None:
    swapped = Hex(hex.row, hex.column)
    help = f"Did you mean {swapped}? The column comes first. " if swapped in ground else ""
    help += "To add the hex, draw it in map.yaml or give it a file."
    problems.warning("off-map", f"{what} is at {hex}, which is not on the map", span, help)

"""Markdown in `hexes/`: one hex, or many under headings, each with its keys in a `yaml` block."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from hexbook.diagnostics import Span
from hexbook.grid import Hex, parse_hex
from hexbook.load.page_keys import OWN, Body
from hexbook.load.pages import PageFile, ParsedPage
from hexbook.load.values import split_number
from hexbook.prose import top_headings
from hexbook.prose.model import Heading
from hexbook.schema import Keys

_NUMBERED_HEADING = re.compile(r"^ {0,3}#[^\n0-9]{1,16}[0-9]", re.MULTILINE)
_UNSPACED_HEADING = re.compile(r"^(#{2,6})\u00a0?(?=[0-9]{4}\b)", re.MULTILINE)
_MISTYPED_NUMBER = re.compile(r"(?i:hex )?([0-9OoIl]{3,5})\b")
_LIKE_DIGITS = str.maketrans("OoIl", "0011")
_KEYS_FENCE = re.compile(
    r"(?:#[^\n]*\n|[^\n]+\n[=-]+[ \t]*\n)?(?:[ \t]*\n)*+"
    r"(?P<block> {0,3}(?P<fence>```+|~~~+)[ \t]*ya?ml[ \t]*\n)",
    re.IGNORECASE,
)
_OTHER_BLOCK = re.compile(r"^(?:(?:```|~~~) ?(?:ya?ml)?|---)[ \t]*\n([a-z-]+): ", re.MULTILINE)

# The line where a hex starts or, with None, where text that belongs to no hex starts.
_Cut = tuple[int, Hex | None]


def hex_pages(file: PageFile, keys: Keys, body: Body) -> Iterator[ParsedPage]:
    body = Body(_UNSPACED_HEADING.sub(r"\1 ", body.text), body.start)
    cuts = [] if "hex" in keys.spans else _cuts(file, body)
    if cuts:
        yield from _shared_hexes(file, keys, body, cuts)
        return
    own, body = _fenced_keys(file, body)
    yield file.whole_page(_inherit(keys, own), body)


def _cuts(file: PageFile, body: Body) -> list[_Cut]:
    """A file that is named for a hex is split only if that hex heads the first of several."""
    named_hex = file.numbered[0]
    if named_hex and len(_NUMBERED_HEADING.findall(body.text)) < 2:
        return []
    cuts: list[_Cut] = []
    hex_level = 0
    headings = top_headings(body.text)
    for line, level, title in headings:
        hex = split_number(title)[0]
        if hex is not None and level <= (hex_level := hex_level or level):
            cuts.append((line, hex))
        elif level < hex_level:
            cuts.append((line, None))
    hexes = [hex for _, hex in cuts if hex is not None]
    keyed = set(hexes)
    if not hexes or (named_hex and (len(hexes) < 2 or hexes[0] != named_hex)):
        return []
    for line, level, title in headings:
        if help := _nearly_a_hex(title, level, hex_level, keyed):
            message = f"“{title}” looks like a hex's heading, but does not start a hex"
            help += " If it is no hex, start it with a word."
            span = Span(file.path, body.start.line + line, 1, level)
            file.problems.warning("not-a-hex-heading", message, span, help)
    return cuts


def _nearly_a_hex(title: str, level: int, hex_level: int, keyed: Container[Hex]) -> str:
    """What would make a hex of a heading that seems meant for one. `### 1000 nails` does not."""
    hex = split_number(title)[0]
    if hex is None:
        number = _MISTYPED_NUMBER.match(title) if level == hex_level else None
        if number is None or sum(map(str.isdigit, number[1])) < 2:
            return ""
        meant = parse_hex(number[1].translate(_LIKE_DIGITS), as_value=True)
        return f"Did you mean {meant}?" if meant else "A hex's number has four digits, as 0304 has."
    if level > hex_level and hex not in keyed and title.lower().startswith(("0", "hex")):
        return f"Start it with `{'#' * hex_level}`, as the file's other hexes do."
    return ""


def _shared_hexes(
    file: PageFile, shared: Keys, body: Body, cuts: list[_Cut]
) -> Iterator[ParsedPage]:
    if len(cuts) > 1:
        # These two name the file as a whole. Every other key at its top holds for each hex in it.
        shared.pop("name", None)
        shared.pop("aliases", None)
    lines = body.text.split("\n")
    outside = lines.copy()
    for (start, hex), (end, _) in pairwise([*cuts, (len(lines), None)]):
        if hex is not None:
            outside[start:end] = [""] * (end - start)
            span = Span(file.path, body.start.line + start)
            own, section = _fenced_keys(file, Body("\n".join(lines[start:end]) + "\n", span))
            parsed = file.shared_hex(_inherit(shared, own), section, span, hex)
            yield parsed.changed(file_name=file.stem) if len(cuts) == 1 else parsed
    if notes := _notes(file, shared, Body("\n".join(outside), body.start)):
        yield notes


def _fenced_keys(file: PageFile, body: Body) -> tuple[Keys | None, Body]:
    """The keys in a `yaml` block under the opening heading, and the text without that block."""
    text, start = body

    def place(index: int) -> Span:
        return Span(file.path, start.line + text.count("\n", 0, index), 1, 3)

    if not (opening := _KEYS_FENCE.match(text, len(text) - len(text.lstrip()))):
        for block in _OTHER_BLOCK.finditer(text):
            if file.takes(block[1]):
                message = "these keys are not where a hex's keys go, so they do nothing"
                help = "Put them straight under the hex's heading, in a block that opens ```yaml."
                file.problems.error("misplaced-keys", message, place(block.start()), help)
                return None, Body(text[: block.start()], start)
        return Keys(), body
    before, span = text[: opening.start("block")], place(opening.start("block"))
    ending = re.compile(rf"^ {{0,3}}{opening['fence']}+[ \t]*$", re.MULTILINE)
    if not (closing := ending.search(text, opening.end())):
        help = f"Put a line with just {opening['fence']} between the last key and the text."
        file.problems.error("unclosed-keys", "the keys that start here never end", span, help)
        return None, Body(before, start)
    keys = file.read_keys(text[opening.end() : closing.start()], span.line + 1)
    gap = "\n" * text.count("\n", len(before), closing.end())
    return keys, Body(before + gap + text[closing.end() :], start)


def _inherit(shared: Keys, own: Keys | None) -> Keys | None:
    """A hex's own keys, over those at the top of its file."""
    if own is not None:
        own[OWN] = [*shared.get(OWN, ()), *own.get(OWN, ())]
        own.update({**shared, **own})
        own.spans = shared.spans | own.spans
        own.flawed |= shared.flawed
    return own


def _notes(file: PageFile, shared: Keys, body: Body) -> ParsedPage | None:
    """Text that belongs to no hex is kept as a loose note."""
    if all(line.startswith("#") or not line.strip("-*_= \t") for line in body.text.split("\n")):
        return None
    keys = Keys()
    keys.update({key: shared[key] for key in ("secret", "draft") if key in shared})
    notes = file.page("chapter", keys, body, body.start)
    if all(isinstance(part, Heading) for part in notes.page.prose):
        return None
    return notes.changed(name=f"Notes on {notes.page.name or file.stem}")

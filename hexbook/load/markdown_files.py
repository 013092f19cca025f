"""Cuts a Markdown file into front matter and prose, and a shared hex file into its hexes."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from hexbook.diagnostics import Span
from hexbook.grid import Hex
from hexbook.load.page_keys import OWN, Body, page_record
from hexbook.load.pages import PageFile, ParsedPage
from hexbook.load.values import split_number
from hexbook.prose import top_headings
from hexbook.schema import Keys, Source, normal_key

_OPENING = re.compile(r"---[ \t]*\n")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$\n?", re.MULTILINE)
# Front matter that is late, indented, or opened with the wrong number of dashes.
_NEARLY_OPENING = re.compile(
    r"(?:[ \t\ufeff]*\n|#[^\n]*\n){0,50}(?P<dashes>[ \t\ufeff]*[-–—]+)[ \t]*\n"
    r"(?:[ \t]*(?:#[^\n]*)?\n){0,50}(?P<key>[\w -]{1,40}):"
)
_NO_OPENING = re.compile(
    r"\s{0,50}(?P<dashes>)(?P<key>[\w -]{1,40}):[^\n]*\n(?:[^\n]+\n){0,50}?---"
)
_KEYS_FENCE = re.compile(
    r"[^\n]*\n(?:[=-]+[ \t]*\n)?\s*?^(?P<block> {0,3}(?P<fence>```+|~~~+)[ \t]*ya?ml[ \t]*\n)",
    re.IGNORECASE | re.MULTILINE,
)
_NAME = re.compile(r"^name:[ \t]*[\"']?([^\n\"]*)", re.IGNORECASE | re.MULTILINE)


def markdown_pages(file: PageFile, text: str) -> Iterator[ParsedPage]:
    keys, body = _front_matter(file, text)
    if body is None:
        page = stand_in(file, text)
    elif file.kind == "hex" and (cuts := _cuts(file, keys, body)):
        yield from _shared_hexes(file, keys, body, cuts)
        return
    elif file.kind == "hex" and keys is not None:
        own, body = _fenced_keys(file, body)
        page = file.whole_page(_inherit(keys, own), body)
    else:
        page = file.whole_page(keys, body) if keys is not None else stand_in(file, text)
    if page:
        yield page


def stand_in(file: PageFile, text: str) -> ParsedPage | None:
    """A page for a file that cannot be read, so that links to it are not reported as well."""
    name = _NAME.search(text)
    parsed = file.whole_page(None, None)
    if parsed and name:
        return parsed._replace(page=replace(parsed.page, name=name[1].strip("' ")))
    return parsed


def _front_matter(file: PageFile, text: str) -> tuple[Keys | None, Body | None]:
    if not (opening := _OPENING.match(text)):
        body = Body(text, Span(file.path))
        return (None, None) if _is_misplaced(file, body) else (Keys(), body)
    if not (closing := _CLOSING.search(text, opening.end())):
        message = "the keys that start here never end"
        help = "Put a line of three dashes, `---`, between the last key and the text."
        file.problems.error("unclosed-keys", message, Span(file.path, 1, 1, 3), help)
        return None, None
    keys = _read_keys(file, text[opening.end() : closing.start()], 2)
    start = Span(file.path, text.count("\n", 0, closing.end()) + 1)
    return keys, Body(text[closing.end() :], start)


def _read_keys(file: PageFile, text: str, line: int) -> Keys | None:
    return Source(file.path, text, file.problems, line).read(
        page_record(file.kind, with_text=False)
    )


def _is_misplaced(file: PageFile, body: Body) -> bool:
    """Report keys that would be taken for prose, as a `secret: true` among them would be."""
    late = _NEARLY_OPENING.match(body.text) or _NO_OPENING.match(body.text)
    if late is None:
        return False
    is_ours = normal_key(late["key"]) in page_record(file.kind, with_text=False).fields
    is_only_late = late["dashes"] and not body.text[: late.start("dashes")].strip()
    if not (is_ours or is_only_late):
        return False
    file.problems.error(
        "misplaced-keys",
        "these keys are not at the top of the file between two `---` lines, so they do nothing",
        Span(file.path, body.start.line + body.text.count("\n", 0, late.start("dashes"))),
        "Make `---` the very first line, with nothing before it. Where hexes share a file, put "
        "each one's keys in a ```yaml block straight under its heading.",
    )
    return True


def _cuts(file: PageFile, keys: Keys | None, body: Body) -> list[tuple[int, Hex | None]]:
    """The lines where a hex starts or (with None) ends. Empty if the file is one hex."""
    named_hex = file.numbered[0]
    if (keys is not None and "hex" in keys.spans) or (named_hex and body.text.count("#") < 2):
        return []
    cuts: list[tuple[int, Hex | None]] = []
    hex_level = 0
    for line, level, title in top_headings(body.text):
        hex = split_number(title)[0]
        if hex is not None and level <= (hex_level := hex_level or level):
            cuts.append((line, hex))
        elif level < hex_level:
            cuts.append((line, None))
    hexes = [hex for _, hex in cuts if hex is not None]
    if named_hex and (len(hexes) < 2 or hexes[0] != named_hex):
        return []
    return cuts


def _shared_hexes(
    file: PageFile, shared: Keys | None, body: Body, cuts: list[tuple[int, Hex | None]]
) -> Iterator[ParsedPage]:
    """A page for each hex, and one for any text that belongs to no hex."""
    lines = body.text.split("\n")
    outside = lines.copy()
    if shared:
        # These name the file as a whole. Every other key holds for each hex in it.
        shared.pop("name", None)
        shared.pop("aliases", None)
    for (start, hex), (end, _) in pairwise([*cuts, (len(lines), None)]):
        if hex is None:
            continue
        outside[start:end] = [""] * (end - start)
        span = Span(file.path, body.start.line + start)
        section = Body("\n".join(lines[start:end]) + "\n", span)
        own, text = _fenced_keys(file, section)
        if own is not None and _is_misplaced(file, text):
            own = None
        yield hex_in_shared_file(file, _inherit(shared, own), text, span, hex)
    if notes := _notes(file, shared or Keys(), Body("\n".join(outside), body.start)):
        yield notes


def hex_in_shared_file(
    file: PageFile, keys: Keys | None, body: Body | None, span: Span, hex: Hex
) -> ParsedPage:
    if keys and keys.get("hex", hex) != hex:
        message = f"this says `hex: {keys['hex']}`, but it stands under {hex}"
        file.problems.error("two-numbers", message, keys.spans["hex"], "Remove the `hex` key.")
    return file.page("hex", keys, body, span, hex)


def _fenced_keys(file: PageFile, body: Body) -> tuple[Keys | None, Body]:
    """The keys in a `yaml` block under the opening heading, and the text without that block."""
    text, start = body
    indent = len(text) - len(text.lstrip())
    if not (opening := _KEYS_FENCE.match(text, indent)):
        return Keys(), body
    first = start.line + text.count("\n", 0, opening.start("block"))
    ending = re.compile(rf"^ {{0,3}}{opening['fence']}+[ \t]*$", re.MULTILINE)
    if not (closing := ending.search(text, opening.end())):
        help = f"Put a line with just {opening['fence']} between the last key and the text."
        span = Span(file.path, first, 1, len(opening["fence"]))
        file.problems.error("unclosed-keys", "the keys that start here never end", span, help)
        return None, Body(text[: opening.start("block")], start)
    keys = _read_keys(file, text[opening.end() : closing.start()], first + 1)
    gap = "\n" * text.count("\n", opening.start("block"), closing.end())
    return keys, Body(text[: opening.start("block")] + gap + text[closing.end() :], start)


def _inherit(shared: Keys | None, own: Keys | None) -> Keys | None:
    """A hex's own keys, over those at the top of its file."""
    if shared is None or own is None:
        return None
    if not own and not own.spans:
        return shared
    for key, value in shared.items():
        if key == OWN:
            own[OWN] = [*value, *own.get(OWN, ())]
        own.setdefault(key, value)
    own.spans = shared.spans | own.spans
    own.flawed |= shared.flawed
    return own


def _notes(file: PageFile, shared: Keys, body: Body) -> ParsedPage | None:
    if all(line.startswith("#") or not line.strip("-*_= \t") for line in body.text.split("\n")):
        return None
    keys = Keys()
    keys.update({key: shared[key] for key in ("secret", "draft") if key in shared})
    notes = file.page("chapter", keys, body, body.start)
    name = f"Notes on {notes.page.name or file.stem}"
    return notes._replace(page=replace(notes.page, name=name)) if notes.page.prose else None

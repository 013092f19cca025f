"""Step 2: one file's path and text in, its pages and diagnostics out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from yaml import MappingNode, Node, ScalarNode

from hexbook.diagnostics import Diagnostic, Problems, Span
from hexbook.grid import Hex, parse_hex
from hexbook.load.listing import YAML_SUFFIXES, stem_and_suffix
from hexbook.load.markdown_files import markdown_pages
from hexbook.load.page_keys import page_record
from hexbook.load.pages import PageFile, ParsedPage
from hexbook.load.values import MAX_HEXES, split_number
from hexbook.schema import Keys, Source
from hexbook.schema.compound import entries

_HEX_LINE = re.compile(r"^(?:#{1,6} +[0-9]|[\"']?[0-9][0-9.,]{2,8}[\"']?:)", re.MULTILINE)


class ParsedFile(NamedTuple):
    """`lost_hexes` says that the file holds hexes, but that we cannot tell which."""

    pages: tuple[ParsedPage, ...]
    problems: tuple[Diagnostic, ...]
    lost_hexes: bool = False


def unreadable_file(path: str, problems: Problems) -> ParsedFile:
    """What stands in for a file whose text could not be had, for the reason in `problems`."""
    file = PageFile(path, False, problems)
    return _parsed(file, tuple(filter(None, [file.stand_in("")])))


def parse_file(path: str, text: str, keep_line_breaks: bool = False) -> ParsedFile:
    """`path` starts with `content/`. The result depends on nothing but these arguments."""
    file = PageFile(path, keep_line_breaks, Problems())
    if not text or text.isspace():
        return ParsedFile((), ())
    if file.kind == "hex" and len(text) > MAX_HEXES and len(_HEX_LINE.findall(text)) > MAX_HEXES:
        message = f"this file is past the limit of {MAX_HEXES:,} hexes"
        file.problems.error("past-limit", message, Span(path), "Split the map into two campaigns.")
        return _parsed(file, ())
    read = _yaml_pages if stem_and_suffix(path)[1] in YAML_SUFFIXES else markdown_pages
    return _parsed(file, tuple(read(file, text)))


def _parsed(file: PageFile, pages: tuple[ParsedPage, ...]) -> ParsedFile:
    lost_hexes = file.kind == "hex" and not pages and file.problems.fail()
    return ParsedFile(pages, tuple(file.problems), lost_hexes)


def _yaml_pages(file: PageFile, text: str) -> Iterator[ParsedPage]:
    source = Source(file.path, text, file.problems)
    root = source.compose()
    if isinstance(root, MappingNode):
        if not root.value:
            return
        if file.kind == "hex" and any(_hex_key(str(key.value))[0] for key, _ in root.value):
            yield from _keyed_hexes(file, root, source)
            return
    keys = None if root is None else page_record(file.kind, with_text=True).read(root, source, "")
    if page := file.stand_in(text) if keys is None else file.whole_page(keys, keys.get("text")):
        yield page


def _hex_key(key: str) -> tuple[Hex | None, str]:
    """The hex of a key such as `0304` or `0304 Drowned Mill`, and the name in it."""
    hex = parse_hex(key, as_value=True)
    return split_number(key) if hex is None else (hex, "")


def _keyed_hexes(file: PageFile, root: MappingNode, source: Source) -> Iterator[ParsedPage]:
    for _, key, value in entries(root, source, lambda key: _hex_key(key)[0] or key):
        hex, name = _hex_key(key.value)
        if hex is None:
            message = f"`{key.value}` is not a hex number, as the other keys here are"
            help = "Indent it under the hex that it belongs to, or write a number such as 0304."
            file.problems.error("bad-key", message, source.span(key), help)
            continue
        keys = _hex_keys(value, source, key.value)
        if keys is not None and name:
            keys.setdefault("name", name)
        yield file.shared_hex(keys, keys.get("text") if keys else None, source.span(key), hex)


def _hex_keys(node: Node, source: Source, number: str) -> Keys | None:
    """A hex's keys. Text alone, as in `0304: A mill`, is its prose."""
    record = page_record("hex", with_text=True)
    if not isinstance(node, ScalarNode):
        return record.read(node, source, number)
    keys = Keys()
    keys["text"] = source.value(record.fields["text"], node, number)
    return keys

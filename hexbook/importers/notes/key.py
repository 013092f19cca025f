"""A hex key in one Markdown file."""

import re
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

from hexbook.campaign.spelling import fold
from hexbook.diagnostics import Problems, Span
from hexbook.grid import Hex
from hexbook.importers.draft import KeyedHex
from hexbook.importers.notes.front_matter import FrontMatter, with_keys
from hexbook.importers.notes.hex_notes import keyed_hex
from hexbook.importers.notes.labels import title_label
from hexbook.importers.notes.sections import Section

_KEYS_BLOCK = re.compile(r"```ya?ml *\n(.*?\n)``` *(?:\n|\Z)", re.DOTALL)
_DEFINITION = re.compile(r"^\[([^\[\]\n]{1,80})\]: .*(?:\n+(?: {2,}|\t)\S.*)*\n?", re.MULTILINE)
_REFERENCE = re.compile(r"\[([^\[\]\n]{1,80})\]")
_HEADING_LINK = re.compile(
    r"\[\[(?P<page>[^\[\]#|\n]*+)#(?P<heading>[^\[\]|\n]++)(?:\|(?P<label>[^\[\]\n]*+))?\]\]"
    r"|\[(?P<words>[^\[\]\n]++)\]\(#(?P<anchor>[^()\s]++)\)"
)


def split_key(
    parts: Sequence[Section], top: Span, problems: Problems
) -> tuple[list[KeyedHex], str]:
    """The hexes of a key whose text starts at `top`, and the text that is in no hex."""
    definitions = {
        fold(found[1]): found[0].rstrip()
        for part in parts
        for found in _DEFINITION.finditer(part.text)
    }
    texts = [_DEFINITION.sub("", part.text).strip("\n") for part in parts]
    unused = dict(definitions)
    hexes, between = [], []
    for part, text in zip(parts, texts, strict=True):
        if part.label is None:
            between.append(text)
            continue
        span, keys = Span(top.file, top.line + part.line), FrontMatter()
        if block := _KEYS_BLOCK.match(text):
            keys, text = with_keys(block[1], text[block.end() :], span, problems)
        used = _definitions_for(text, definitions)
        for label in used:
            unused.pop(label, None)
        text = "\n\n".join([text, *used.values()])
        hexes.append(keyed_hex(part.label.hex, part.label.rest, keys, text, span, problems))
    rest = "\n\n".join(filter(None, between))
    unused |= _definitions_for(rest, definitions)
    return hexes, "\n\n".join([rest, *unused.values()]).strip("\n")


def _definitions_for(text: str, definitions: Mapping[str, str]) -> dict[str, str]:
    """Footnotes and link addresses stand at the end of a file, but each page needs its own."""
    labels = map(fold, _REFERENCE.findall(text)) if definitions else ()
    return {label: definitions[label] for label in labels if label in definitions}


def relink_hexes(text: str, keys: Mapping[str, set[Hex]], own: str) -> str:
    """Point links to a key's headings at the hexes made of them. `own` names the text's file."""

    def relinked(link: re.Match[str]) -> str:
        page = fold(link["page"] or own).rpartition("/")[2].removesuffix(".md")
        label = title_label(link["heading"] or unquote(link["anchor"]))
        if label is None or label.hex not in keys.get(page, ()):
            return link[0]
        words = link["label"] or link["words"]
        return (
            f"[[{label.hex}|{words}]]" if words and words != str(label.hex) else f"[[{label.hex}]]"
        )

    return _HEADING_LINK.sub(relinked, text) if "#" in text else text

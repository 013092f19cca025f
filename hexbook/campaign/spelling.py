"""The forms in which names are compared."""

import re
import unicodedata

from hexbook.grid import Hex, parse_hex

Handle = Hex | str

PAGE_SUFFIX = re.compile(r"\.(md|markdown|ya?ml)$")
_NUMBER_THEN_NAME = re.compile(r"(?:hex[\s_-]?)?(-?\d[\d.,-]*\d)(?:[\s:._–—-]+\S.*)?")
_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def fold(name: str) -> str:
    """A name with its case, spacing and Unicode composition set aside."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).translate(_STRAIGHT_QUOTES)
    return " ".join(name.casefold().split())


def handles_of(target: str) -> tuple[Handle, ...]:
    """Every hex and folded name that a link's target may stand for, whatever pages there are."""
    if (hex := parse_hex(target)) is not None:
        return (hex,)
    stem = stem_of(target)
    return tuple(filter(None, [fold(target), stem, hex_in(stem)]))


def stem_of(target: str) -> str:
    return PAGE_SUFFIX.sub("", fold(target)).rpartition("/")[2]


def hex_in(stem: str) -> Hex | None:
    numbered = _NUMBER_THEN_NAME.fullmatch(stem)
    return parse_hex(numbered[1]) if numbered else None

"""The form in which names are compared."""

import unicodedata

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")


def fold(name: str) -> str:
    """A name with its case, spacing and Unicode composition set aside."""
    if not name.isascii():
        name = unicodedata.normalize("NFC", name).translate(_STRAIGHT_QUOTES)
    return " ".join(name.casefold().split())

"""A parsed file as one line of JSON, and back. Only the plain values named here can come of it.

Each object names its type under "", and holds either its items under "*" or its fields by name.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields
from fractions import Fraction
from functools import partial
from typing import Any

from hexbook.campaign.pages import Entry, HexRef, Page, Ref
from hexbook.diagnostics import Diagnostic, Span
from hexbook.dice import Dice, RollRange
from hexbook.grid import Hex
from hexbook.load import ParsedFile
from hexbook.load.pages import ParsedPage
from hexbook.load.values import Box, TerrainWords
from hexbook.prose import model

_TUPLES = (tuple, ParsedFile, ParsedPage, Span, Hex, Box, TerrainWords)
_RECORDS: tuple[Any, ...] = (
    *(Page, Entry, Ref, HexRef, Diagnostic, Dice, RollRange),
    *(model.Link, model.Embed, model.Image, model.Roll, model.Heading),
    *(model.Row, model.DiceTable, model.PlayersBlock, model.Passage),
)
_MAKERS: dict[str, Callable[..., object]] = {
    "dict": dict,
    "Fraction": Fraction,
    **{kind.__name__: partial(tuple.__new__, kind) for kind in _TUPLES},
    **{kind.__name__: kind for kind in _RECORDS},
}
_DEFAULTS = {
    kind: {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(kind)
    }
    for kind in _RECORDS
}
_AS_THEY_ARE = frozenset([str, int, bool, type(None)])


def encode(parsed: ParsedFile) -> str | None:
    """None if it holds a value of some other type, as a new rule module's key might."""
    try:
        return _ENCODER.encode(_flatten(parsed))
    except KeyError:
        return None


def decode(line: str) -> ParsedFile:
    parsed: ParsedFile = _DECODER.raw_decode(line)[0]
    return parsed


def _flatten(value: Any) -> object:
    kind = type(value)
    if kind in _AS_THEY_ARE:
        return value
    flat: dict[str, object] = {"": kind.__name__}
    if kind in _TUPLES:
        flat["*"] = [item if type(item) in _AS_THEY_ARE else _flatten(item) for item in value]
    elif kind is dict:
        flat["*"] = [[_flatten(key), _flatten(item)] for key, item in value.items()]
    elif kind is Fraction:
        flat["*"] = str(value)
    else:
        for name, default in _DEFAULTS[kind].items():
            if (item := getattr(value, name)) != default:
                flat[name] = item if type(item) in _AS_THEY_ARE else _flatten(item)
    return flat


def _revive(flat: dict[str, Any]) -> object:
    make = _MAKERS[flat.pop("")]
    return make(flat["*"]) if "*" in flat else make(**flat)


_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)
_DECODER = json.JSONDecoder(object_hook=_revive)

"""Finds the rule modules, and reads what each `figures.yaml` declares. No module's code runs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from hexbook.rules import kinds, modules
from hexbook.rules.amount import PLAIN, RULING, Amount, Marks, Value, Word
from hexbook.schema import Type


@dataclass(frozen=True, slots=True)
class Setting:
    """One figure or option, with the value that the module gives it."""

    type: Type[Any]
    default: Value


@dataclass(frozen=True, slots=True)
class Column:
    """A column of the terrain table. Mixed terrain takes the `most` of its parts, or the least."""

    type: Type[Any]
    is_dc: bool
    most: bool
    mixed_marks: Marks
    optional: bool
    public: bool
    defaults: Mapping[str, Value]


@dataclass(frozen=True, slots=True)
class Key:
    """A key that a module adds to pages. `public`: players can observe what it says."""

    type: Type[Any]
    public: bool


@dataclass(frozen=True, slots=True)
class Manifest:
    """A module's `figures.yaml`. `settings` is by dotted path, such as `pace.fast`.

    Each list in `ordered` names figures that must not fall from one to the next. `own` names the
    lists that a GM may add to, each with the group of figures that an entry is shaped like.
    """

    name: str
    package: str
    title: str
    credit: str
    travel: bool
    default: bool
    needs: tuple[str, ...]
    settings: Mapping[str, Setting]
    ordered: list[list[str]]
    own: Mapping[str, list[str]]
    columns: Mapping[str, Column]
    keys: Mapping[str, Mapping[str, Key]]


@cache
def manifests() -> Mapping[str, Manifest]:
    """Every module by name: travel systems, then add-ons."""
    files = [*Path(folder).glob("*/figures.yaml") for folder in modules.__path__]
    found = sorted(map(_read, files), key=lambda m: (not m.travel, not m.default, m.name))
    return {manifest.name: manifest for manifest in found}


def as_value(value: object, marks: Marks) -> Value:
    """A value as the schema read it, made a figure."""
    if isinstance(value, str | bool):
        return Word(value, marks)
    assert isinstance(value, int | Fraction)
    return Amount(Fraction(value), marks)


def _read(file: Path) -> Manifest:
    data = yaml.load(file.read_text(encoding="utf-8"), yaml.CBaseLoader)
    return Manifest(
        name=file.parent.name.replace("_", "-"),
        package=f"{modules.__name__}.{file.parent.name}",
        title=data["title"],
        credit=data["credit"],
        travel=data["kind"] == "travel",
        default="default" in data,
        needs=tuple(data.get("needs", ())),
        settings=dict(_settings(data.get("figures", {}))),
        ordered=data.get("ordered", []),
        own=data.get("own", {}),
        columns={
            name: _column(index, column, data.get("terrain", {}))
            for index, (name, column) in enumerate(data.get("columns", {}).items())
        },
        keys={
            place: {
                name: Key(kinds.schema_type(kind, about), audience == "public")
                for name, (kind, audience, about) in keys.items()
            }
            for place, keys in data.get("keys", {}).items()
        },
    )


def _figure(type: Type[Any], text: str) -> Value:
    marks = RULING if text.endswith("†") else PLAIN
    return as_value(kinds.parse(type, text.removesuffix("†")), marks)


def _settings(figures: Mapping[str, Any], group: str = "") -> Iterator[tuple[str, Setting]]:
    for name, entry in figures.items():
        if isinstance(entry, dict):
            yield from _settings(entry, f"{group}{name}.")
        else:
            text, kind, about = entry
            type = kinds.schema_type(kind, about)
            yield group + name, Setting(type, _figure(type, text))


def _column(index: int, column: Mapping[str, str], rows: Mapping[str, Any]) -> Column:
    type = kinds.schema_type(column["kind"], column["about"])
    defaults: dict[str, Value] = {}
    for terrain, row in rows.items():
        borrowed = isinstance(row, str)
        cells = rows[row.removeprefix("as ")] if borrowed else row
        if index < len(cells):
            defaults[terrain] = _figure(type, cells[index]).marked(RULING if borrowed else PLAIN)
    rule = column["mixed"]
    marks = RULING if rule.endswith("†") else PLAIN
    optional, public = "optional" in column, "secret" not in column
    is_dc = column["kind"].startswith("dc")
    return Column(type, is_dc, rule.startswith("most"), marks, optional, public, defaults)

"""Dice tables written in YAML. Gaps, overlaps and loops are checked later, with all tables."""

from collections.abc import Mapping
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

from yaml import MappingNode, Node, SequenceNode

from hexbook import rules
from hexbook.diagnostics import Problems, Span
from hexbook.dice import Dice, RollRange, limit_passed, odds, parse_dice, parse_ranges
from hexbook.prose import parse_inline
from hexbook.prose.model import DiceTable, Prose, Row
from hexbook.schema import JsonSchema, Keys, Record, Scalar, Source, Text, Type, normal_key
from hexbook.schema.compound import entries


class TableDice(Scalar[Dice]):
    expected = "dice"

    def parse(self, text: str) -> Dice | None:
        return parse_dice(text, table=True)

    def read(self, node: Node, source: Source, key: str) -> Dice | None:
        if isinstance(node.value, str) and (limit := limit_passed(node.value, table=True)):
            message = f"`{node.value}` is past {limit}"
            source.problems.error("past-limit", message, source.span(node), "Use fewer dice.")
            return None
        return super().read(node, source, key)

    def json_schema(self) -> JsonSchema:
        pattern = "^[0-9]*[dD]([0-9]+|%)( ?[-+] ?[0-9]+)?$"
        return {"description": self.description, "type": "string", "pattern": pattern}


class TypedRow(NamedTuple):
    """A row before the table's dice are known. A row of a plain list has no label."""

    label: str | None
    span: Span
    cell: Prose
    keys: Mapping[str, object]


class Rows(Type[tuple[TypedRow, ...]]):
    expected = "a list of rows"
    _text = Text("The result.")

    def __init__(self, description: str) -> None:
        self.description = description

    @cached_property
    def record(self) -> Record:
        fields = {"text": self._text, **rules.keys_for("row")}
        return Record("A row with keys.", fields, required=("text",))

    def fits(self, node: Node) -> bool:
        return isinstance(node, MappingNode | SequenceNode)

    def read(self, node: Node, source: Source, key: str) -> tuple[TypedRow, ...] | None:
        if isinstance(node, MappingNode):
            labelled = entries(node, source, str.strip)
            return tuple(self._row(label, at, row, source) for label, at, row in labelled)
        if isinstance(node, SequenceNode):
            return tuple(self._row(None, row, row, source) for row in node.value)
        help = "Put each row on a line of its own, as `- Wolves` or `2-4: Wolves`."
        self.refuse(node, source, key, help)
        return None

    def _row(self, label: str | None, at: Node, node: Node, source: Source) -> TypedRow:
        if isinstance(node, MappingNode) and not self._is_text_with_colon(node):
            keys = self.record.read(node, source, label or "") or Keys()
            text, start = keys.pop("text", ""), keys.spans.get("text", source.span(node))
        else:
            keys = Keys()
            text, start = source.value(self._text, node, label or "") or "", source.text_start(node)
        cell = parse_inline(text, start, source.problems)
        return TypedRow(label, source.span(at), cell, dict(keys))

    def _is_text_with_colon(self, node: MappingNode) -> bool:
        """Whether it is a row such as `- Bandits: 2d6`, which YAML takes for a key."""
        names = [normal_key(str(key.value)) for key, _ in node.value]
        return len(names) == 1 and names[0] not in self.record.fields

    def json_schema(self) -> JsonSchema:
        row = {"anyOf": [self._text.json_schema(), self.record.json_schema()]}
        return {
            "description": self.description,
            "type": ["array", "object"],
            "items": row,
            "additionalProperties": row,
        }


def make_table(keys: Keys, problems: Problems) -> DiceTable | None:
    """The table that `roll` and `rows` make, or None if either is wanting."""
    typed: tuple[TypedRow, ...] | None = keys.get("rows")
    if not typed:
        if typed is not None or ("roll" in keys and "rows" not in keys.spans):
            help = "Add `rows:`, with a line such as `1-3: Wolves` under it for each result."
            span = keys.spans.get("rows") or keys.spans["roll"]
            problems.error("missing-key", "this table has no rows", span, help)
        return None
    span = keys.key_spans.get("roll") or keys.key_spans["rows"]
    dice = keys.get("roll") if "roll" in keys.spans else _implied_dice(typed, span, problems)
    if dice is None:
        return None
    totals = sorted(odds(dice)) if "roll" in keys and typed[0].label is None else [1]
    in_turn = chain(totals, count(totals[-1] + 1))
    rows = []
    for row, total in zip(typed, in_turn, strict=False):
        ranges: tuple[RollRange, ...]
        if row.label is None:
            label, ranges = str(total), (RollRange(total, total),)
        else:
            label, ranges = row.label, parse_ranges(row.label, dice) or ()
        rows.append(Row(ranges, label, (row.cell,), row.span, row.keys))
    return DiceTable(dice, ((),), tuple(rows), "", span)


def _implied_dice(rows: tuple[TypedRow, ...], span: Span, problems: Problems) -> Dice | None:
    """One die with a side for each row, if the rows are a list or are numbered from 1."""
    if all(row.label in (None, str(number)) for number, row in enumerate(rows, 1)):
        return Dice(1, len(rows))
    help = "Say which dice to roll, as in `roll: 2d6`."
    problems.error("missing-key", "this table has numbered rows but no `roll`", span, help)
    return None

"""Typed reading of YAML: text goes in; values, their places and diagnostics come out.

YAML is only composed into nodes, so `0101` and `no` stay as typed until a type says what they
are. A type's `read` gives None for a value that it has reported. Knows nothing of campaigns.

    PARTY = Record("The party.", {"speed": Whole("Feet a round.", least=1)})
    party = Source("content/party.yaml", "speed: 30", problems).read(PARTY)
"""

from hexbook.schema.compound import Either, Keys, ListOf, Located, Made, MapOf, Record
from hexbook.schema.scalars import Choice, Flag, Number, Scalar, Text, Whole, normal_key
from hexbook.schema.source import JsonSchema, Source, Type
from hexbook.schema.survey import MAX_SIZE

__all__ = [
    "MAX_SIZE",
    "Choice",
    "Either",
    "Flag",
    "JsonSchema",
    "Keys",
    "ListOf",
    "Located",
    "Made",
    "MapOf",
    "Number",
    "Record",
    "Scalar",
    "Source",
    "Text",
    "Type",
    "Whole",
    "normal_key",
]

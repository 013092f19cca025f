"""The rules of travel: a `Campaign` goes in; times, odds, tables and checklists come out as data.

Each rule module is one folder of `modules/`, and no other code names one. This file gives what
reading a campaign needs; `rulebook.Rulebook` applies the rules to a campaign once it is read.
"""

from hexbook.rules import terrain
from hexbook.rules.figures import public_house_rules, typed_columns
from hexbook.rules.vocabulary import choose, house_rules_schema, keys_for, public_keys

__all__ = [
    "choose",
    "house_rules_schema",
    "keys_for",
    "public_house_rules",
    "public_keys",
    "terrain",
    "typed_columns",
]

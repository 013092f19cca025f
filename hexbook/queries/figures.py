"""Every figure in force, as the text of a `rules.yaml` that would change none of them.

It is plain ASCII, so that no shell can save it in the wrong encoding.
"""

import math
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction

import yaml

from hexbook.campaign import Campaign
from hexbook.rules.amount import Marks, Value, decimal
from hexbook.rules.figures import Figures, TerrainTable
from hexbook.rules.registry import Manifest, manifests
from hexbook.rules.vocabulary import TERRAIN

_COMMENT_COLUMN = 28
_HEADER = """\
# Every figure in force. To change one, copy its line and the headings above it into
# content/rules.yaml. A figure is a house rule only once it differs from the module's own.
# [ruling] is Hexbook's figure, where the author gives none. [house] is yours.
"""


def figures_in_force(campaign: Campaign) -> str:
    in_use = [manifests()[name] for name in campaign.settings.rules]
    # House rules for a module that is not in use are listed too, or saving this would lose them.
    idle = [m for m in manifests().values() if m not in in_use and campaign.house_rules.get(m.name)]
    sections = [
        _module(manifest, Figures(manifest, campaign.house_rules.get(manifest.name, {})))
        for manifest in in_use + idle
        if manifest.settings
    ]
    sections.append(_terrain(TerrainTable(campaign, in_use)))
    return "\n".join([_HEADER, *("\n".join(lines) + "\n" for lines in sections)])


def _module(manifest: Manifest, figures: Figures) -> Iterator[str]:
    yield f"{manifest.name}:"
    last_group = ""
    for path, value in figures.values.items():
        group, _, name = path.rpartition(".")
        if group and group != last_group:
            yield f"  {group}:"
        last_group = group
        line = f"{'    ' if group else '  '}{name}: {_yaml(value.value)}"
        about = f"{manifest.settings[path].type.description} {_tag(value.marks)}".rstrip()
        yield f"{line:{_COMMENT_COLUMN}}  # {about}"
    for name, (_, about) in manifest.own.items():
        yield f"{f'  {name}:':{_COMMENT_COLUMN}}  # {about}"
        for entry, values in figures.own(name).items():
            yield f"    {_yaml(entry)}: {_row({key: v.value for key, v in values.items()})}"


def _terrain(table: TerrainTable) -> Iterator[str]:
    yield "# These lines suit terrain.yaml too. Where both files give a figure, that one wins."
    yield "# Copy only what you change: a copied figure stays when you change travel system."
    yield from (f"#   {name}: {column.type.description}" for name, column in table.columns.items())
    yield f"{TERRAIN}:"
    for key in table.terrains:
        values: dict[str, Value] = {
            name: value for name in table.columns if (value := table.value((key,), name))
        }
        row = {**table.house_rows.get(key, {}), **{name: v.value for name, v in values.items()}}
        tags = [
            f"{tag} {', '.join(names)}"
            for tag in ("[ruling]", "[house]")
            if (names := [name for name, value in values.items() if _tag(value.marks) == tag])
        ]
        if row:
            yield f"  {_yaml(key)}: {_row(row)}" + f"  # {' '.join(tags)}" * bool(tags)


def _tag(marks: Marks) -> str:
    return "[house]" if marks.house else "[ruling]" * marks.ruling


def _row(values: Mapping[str, object]) -> str:
    return "{" + ", ".join(f"{name}: {_yaml(value)}" for name, value in values.items()) + "}"


def _yaml(value: object) -> str:
    if isinstance(value, Fraction):
        places = next((n for n in range(21) if 10**n % value.denominator == 0), None)
        return str(value) if not places else decimal(value, places).replace("−", "-")
    if isinstance(value, str) and not re.fullmatch(r"[a-z0-9][a-z0-9+-]*", value):
        return yaml.dump(value, default_style='"', width=math.inf).rstrip()
    return str(value).lower()

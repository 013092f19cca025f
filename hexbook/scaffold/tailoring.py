"""Fills the blanks in the starter campaign: its title, its rules, and what those rules need."""

import re
from collections.abc import Sequence
from pathlib import Path

from hexbook import rules
from hexbook.diagnostics import Misuse, Problems, Span
from hexbook.rules.registry import manifests
from hexbook.schema.mending import quoted

_TERRAINS = ("grassland", "forest", "hills", "mountain", "swamp", "water")


def blanks(folder: Path, typed_rules: str) -> dict[str, str]:
    problems = Problems()
    chosen = rules.choose([(typed_rules, Span(""))], problems)
    for problem in problems:
        raise Misuse(f"--rules: {problem.message}. {problem.help}")
    title = title_for(folder)
    modules = manifests().values()
    return {
        "title": title if re.fullmatch(r"\w[\w ']*", title) else quoted(title),
        "rules": ", ".join(chosen),
        "systems": ", ".join(module.name for module in modules if module.travel),
        "add_ons": ", ".join(module.name for module in modules if not module.travel),
        "terrain": _missing_columns(chosen),
    }


def title_for(folder: Path) -> str:
    """`salt-marches` gives `Salt Marches`."""
    name = "".join(filter(str.isprintable, folder.resolve().name))
    return " ".join(word[:1].upper() + word[1:] for word in re.split(r"[-_\s]+", name)).strip()


def _missing_columns(chosen: Sequence[str]) -> str:
    """Terrain figures that an add-on needs and the travel system lacks, lent by another module."""
    in_use = [manifests()[name] for name in chosen]
    supplied = {*module.columns for module in in_use}
    wanted = [column for module in in_use for column in module.needs if column not in supplied]
    if not wanted:
        return ""
    lender = next(m for m in manifests().values() if all(name in m.columns for name in wanted))
    lines = [f"\n# Your add-ons need these for every terrain on the map. They are {lender.name}'s."]
    for terrain in _TERRAINS:
        figures = (f"{name}: {lender.columns[name].defaults[terrain].value}" for name in wanted)
        lines.append(f"{terrain}: {{{', '.join(figures)}}}")
    return "\n".join(lines) + "\n"

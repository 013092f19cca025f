"""Composes YAML text into nodes, or says in a GM's terms why it cannot."""

import re

import yaml
from yaml import MappingNode, Node

from hexbook.diagnostics import Problems, Span

MAX_SIZE = 10_000_000
LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")


def compose(text: str, start: Span, problems: Problems) -> tuple[str, Node | None]:
    try:
        root: Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        problems.error("yaml-syntax", str(error), start)
        return text, None
    return text, root or MappingNode("", [])

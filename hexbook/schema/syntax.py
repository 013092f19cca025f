"""Composes YAML text into nodes, or says in a GM's terms why it cannot."""

import re

import yaml
from yaml import MappingNode, Node

from hexbook.diagnostics import Problems, Span

LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")


def compose(text: str, start: Span, problems: Problems) -> Node | None:
    try:
        root: Node | None = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError as error:
        problems.error("yaml-syntax", str(error), start)
        return None
    return root or MappingNode("", [])

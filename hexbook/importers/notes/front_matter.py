"""Carries another tool's front matter over, so that none of it is lost, rejected or published."""

import re
from dataclasses import dataclass, field

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from hexbook.diagnostics import Problems, Span
from hexbook.importers import markdown
from hexbook.importers.draft import Keys
from hexbook.importers.own_keys import asks_for_secrecy, own_key
from hexbook.schema import Source, normal_key
from hexbook.schema.source import is_link

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_SPELLINGS = {"alias": "aliases", "tag": "tags"}


@dataclass(slots=True)
class FrontMatter:
    """Each key as typed, with its values as plain text, by the key's normal form."""

    values: dict[str, tuple[str, list[str]]] = field(default_factory=dict)

    def peek(self, key: str) -> str:
        return ", ".join(self.values.get(key, ("", []))[1])

    def take_all(self, key: str) -> list[str]:
        return self.values.pop(key, ("", []))[1]

    def take(self, key: str) -> str:
        return ", ".join(self.take_all(key))

    def rest(self, span: Span, problems: Problems) -> Keys:
        """What was not taken: the keys that can only hide a page as they are, the others own."""
        keys: Keys = {"tags": self.take_all("tags"), "known-as": self.take("known-as")}
        for normal, (typed, values) in self.values.items():
            if asks_for_secrecy(typed, values[0]):
                keys["secret"] = "true"
                if normal == "secret" and values == ["true"]:
                    continue
            key = own_key(typed, values)
            if key != typed:
                problems.note(
                    "import-key-renamed",
                    f"the key `{typed}` is now `{key}`",
                    span,
                    "It is only shown to you. Hexbook would have acted on it under its old name.",
                )
            words = [markdown.inline(value) for value in values]
            keys[key] = words if len(words) > 1 else words[0]
        return {key: value for key, value in keys.items() if value}


def split_front_matter(text: str, span: Span, problems: Problems) -> tuple[FrontMatter, str]:
    """A note's keys and its text. Keys that cannot be read stay in the text, as code."""
    found = _FRONT_MATTER.match(text)
    if found is None:
        return FrontMatter(), text
    typed, body = found[1] or "", text[found.end() :]
    if (keys := read_keys(typed)) is not None:
        return keys, body
    problems.warning(
        "import-front-matter",
        "this note's front matter is not a set of YAML keys",
        span,
        "It is kept as text at the top of the page.",
    )
    fence = "`" * max([2, *map(len, re.findall("`+", typed))]) + "`"
    return FrontMatter(), f"{fence}text\n{typed}{fence}\n\n{body}"


def read_keys(typed: str) -> FrontMatter | None:
    source = Source("", typed, Problems())
    root = source.compose()
    if not isinstance(root, MappingNode):
        return None
    keys = FrontMatter()
    for key, value in root.value:
        label = " ".join(_texts(key, source))[:60].strip() or "note"
        normal = normal_key(label)
        if values := _texts(value, source):
            keys.values.setdefault(_SPELLINGS.get(normal, normal), (label, []))[1].extend(values)
    return keys


def _texts(node: Node, source: Source) -> list[str]:
    if isinstance(node, ScalarNode):
        return [" ".join(node.value.split())] if node.value.strip() else []
    if is_link(node):
        return [source.typed(node)]
    if isinstance(node, SequenceNode):
        return [text for item in node.value for text in _texts(item, source)]
    return [
        f"{' '.join(_texts(key, source))}: {', '.join(_texts(value, source))}"
        for key, value in node.value
    ]

"""Carries another tool's front matter over, so that none of it is lost, rejected or published."""

import re
from dataclasses import dataclass, field

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from hexbook.diagnostics import Problems, Span
from hexbook.importers import markdown
from hexbook.importers.draft import Keys, quoted
from hexbook.importers.own_keys import asks_for_secrecy, own_key
from hexbook.schema import Source, normal_key
from hexbook.schema.source import is_link

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|\Z)", re.DOTALL)
_TOP_KEY = re.compile(r"^(?=[^\s\]}-])", re.MULTILINE)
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

    def secrecy(self) -> Keys:
        hides = any(asks_for_secrecy(key, values[0]) for key, values in self.values.values())
        return {"secret": "true"} if hides else {}

    def rest(self, problems: Problems) -> Keys:
        """What was not taken: the keys that can only hide a page as they are, the others own."""
        keys: Keys = {"tags": self.take_all("tags"), "known-as": self.take("known-as")}
        keys |= self.secrecy()
        if self.peek("secret") == "true":
            self.take("secret")
        for typed, values in self.values.values():
            key = own_key(typed, values)
            if key != typed:
                problems.note(
                    "import-key-renamed",
                    f"the key `{typed}` is now `{key}`",
                    None,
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
    return with_keys(found[1] or "", text[found.end() :], span, problems)


def with_keys(typed: str, body: str, span: Span, problems: Problems) -> tuple[FrontMatter, str]:
    """Read each key on its own, so that a faulty one costs no other."""
    keys = FrontMatter()
    unread = "".join(piece for piece in _TOP_KEY.split(typed) if not _read_into(keys, piece))
    if not unread.strip():
        return keys, body
    problems.warning(
        "import-front-matter",
        f"{quoted(unread)} cannot be read whole as a key and its value",
        span,
        "It is kept as typed, at the end of the page.",
    )
    fence = "`" * max([2, *map(len, re.findall("`+", unread))]) + "`"
    return keys, f"{body.rstrip()}\n\n{fence}text\n{unread}{fence}"


def _read_into(keys: FrontMatter, typed: str) -> bool:
    """Whether all of `typed` was understood. YAML drops whatever follows a ` #`."""
    source = Source("", typed, Problems())
    root = source.compose()
    if source.problems.fail() or not isinstance(root, MappingNode):
        return False
    for key, value in root.value:
        label = " ".join(_texts(key, source))[:60].strip() or "note"
        normal = normal_key(label)
        if values := _texts(value, source):
            keys.values.setdefault(_SPELLINGS.get(normal, normal), (label, []))[1].extend(values)
    return "#" not in typed or typed.count("#") <= "".join(_texts(root, source)).count("#")


def _texts(node: Node, source: Source) -> list[str]:
    if isinstance(node, ScalarNode):
        return [" ".join(node.value.split())] if node.value.strip() else []
    if is_link(node):
        return [source.typed(node)]
    if isinstance(node, SequenceNode):
        return [*_texts(item, source) for item in node.value]
    return [
        f"{' '.join(_texts(key, source))}: {', '.join(_texts(value, source))}"
        for key, value in node.value
    ]

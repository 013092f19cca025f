"""CSS that someone else wrote, made safe to ship: it fetches nothing and has no comments."""

from collections.abc import Iterable, Iterator
from typing import Any

import tinycss2

from hexbook.diagnostics import Refusal

# These take a plain string as an address.
_FETCHING_FUNCTIONS = {"src", "image", "image-set", "-webkit-image-set"}


def contained_css(text: str) -> str:
    """A style sheet without its comments, its imports and any declaration that names a file."""
    rules = tinycss2.parse_stylesheet(text, skip_comments=True, skip_whitespace=True)
    try:
        return "\n".join(_kept(rules)).replace("</", "<\\/")
    except RecursionError:
        raise Refusal(
            "css-too-deep",
            "theme.css, or the style of an SVG picture, has brackets nested hundreds deep",
            "Look for a run of ( or { that never closes.",
        ) from None


def contained_declarations(text: str) -> str:
    """Likewise for the inside of a `style` attribute."""
    nodes = tinycss2.parse_blocks_contents(text, skip_comments=True, skip_whitespace=True)
    return " ".join(_kept(nodes))


def _kept(nodes: Iterable[Any]) -> Iterator[str]:
    for node in nodes:
        if node.type == "declaration":
            if not _fetches(node.value):
                yield f"{node.serialize()};"
        elif node.type != "error" and node.content is not None and not _fetches(node.prelude):
            keyword = getattr(node, "lower_at_keyword", "")
            if keyword != "import":
                opening = f"@{tinycss2.serialize_identifier(keyword)}" if keyword else ""
                inside = _kept(tinycss2.parse_blocks_contents(node.content, True, True))
                yield f"{opening}{tinycss2.serialize(node.prelude)}{{ {' '.join(inside)} }}"


def _fetches(tokens: Iterable[Any]) -> bool:
    return any(_token_fetches(token) for token in tokens)


def _token_fetches(token: Any) -> bool:
    if token.type == "url":
        return _is_outside(token.value)
    if token.type != "function":
        return token.type == "error" or _fetches(getattr(token, "content", ()))
    if token.lower_name == "url":
        words = [word for word in token.arguments if word.type != "whitespace"]
        return any(word.type != "string" or _is_outside(word.value) for word in words)
    return token.lower_name in _FETCHING_FUNCTIONS or _fetches(token.arguments)


def _is_outside(address: str) -> bool:
    return not address.lower().startswith(("#", "data:"))

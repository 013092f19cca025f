"""Slips in prose that could spoil a secret, or keep from the players what was meant for them."""

import re

from markdown_it.token import Token

from hexbook.diagnostics import Problems, Span, closest
from hexbook.prose.comments import CLOSERS, Opener
from hexbook.prose.cut import PLAYERS, SECRET_WORD, callout_kind, marked, names_a_secret
from hexbook.prose.inline_rules import IMAGE_SUFFIX, PAGE_SUFFIX
from hexbook.prose.sheet import Placed, Sheet
from hexbook.prose.source import PREFIX, Line

_LIKE_A_MARKER = re.compile(
    rf"({PREFIX})[*_\\]*+(\[ ?! ?([^\[\]]{{1,30}})\]?|(?<=[> ])!?\[(\w{{5,9}})!?\](?![(\[:]))"
)
_OPEN_LINK = re.compile(r"\[\[\w")
# What is left of a link that is a bracket short, or has a space in its address.
_BROKEN_LINK = re.compile(
    r"\[\[ ?\w|\[[^\[\]|]{1,200}\|[^\[\]]{1,200}\]\]"
    rf"|\]\([^\n]{{1,300}}?(?:{PAGE_SUFFIX}|{IMAGE_SUFFIX})\b"
)
_LIKE_A_COMMENT = re.compile(
    r"(?<!\\)(?:%%|<![-–— ]|\|\|\w|!<(?![\w/])|\{>>|\[(?://|comment)\]:"
    rf"|\[spoiler\]|(?m:^(?::::|!!!) ?(?i:{SECRET_WORD})\b)"
    rf"|<summary>[^<]{{0,60}}\b(?i:{SECRET_WORD})\b)"
)
_HIDING_IN_CODE = re.compile(r"%% ?[^\W\d_]{2}|<!--|\[\[\w[\w /'’#-]*\|[\w '’-]+\]\]")
_MEANT_FOR_PLAYERS = ("read", "readaloud", "read-aloud", "read aloud", "boxed", "public", "pcs")


def check_marker(problems: Problems, line: Line) -> None:
    """Warn of a line in the GM's text that seems meant to start a players' block."""
    match = _LIKE_A_MARKER.match(line.text)
    if match is None:
        return
    kind = callout_kind(match[3] or match[4])
    resembles = closest(kind, (*PLAYERS, "prayer", "prayers"), 0.7) in PLAYERS
    if not (resembles or kind.startswith("player") or kind in _MEANT_FOR_PLAYERS):
        return
    typed = match[2].strip()
    span = line.span(match.start(2), len(typed))
    if re.fullmatch(r"\[ ?! ?players? ?\]", typed, re.IGNORECASE):
        problems.warning(
            "misplaced-players-block",
            f"`{typed}` does not start a block here, so this text stays the GM's",
            span,
            "To publish it, start the line with `> [!players]` and leave a blank line above it, "
            "outside any other quote, callout or HTML.",
        )
    else:
        problems.warning(
            "misspelt-players-block",
            f"`{typed}` is not the players' marker, so this text stays the GM's",
            span,
            "Did you mean `> [!players]`?",
        )


def check_text(sheet: Sheet, row: int, text: str) -> None:
    """Look over brackets in the GM's own text that the parser found no meaning in."""
    if _OPEN_LINK.search(text):
        help = "End it with `]]`, or write `\\[[` for text."
        message = "this link has no `]]` to end it"
        sheet.problems.warning("unclosed-link", message, _last_link(sheet, row), help)
    if text.lstrip("> ")[:2] in ("[!", "![", "[ ", "[p", "[P"):
        check_marker(sheet.problems, _line(sheet, row))


def check_public_run(sheet: Sheet, run: Placed) -> None:
    """Comments that are mistyped or between stray backticks, and other tools' spoiler marks."""
    if mark := _LIKE_A_COMMENT.search(run.text):
        not_hidden(sheet.problems, run.span(*mark.span()))


def check_public_links(sheet: Sheet, row: int, tokens: list[Token]) -> None:
    """The run is read as a whole, since emphasis or a line end can part a broken link."""
    text = "".join(map(_as_text, tokens))
    read = 0
    for link in _BROKEN_LINK.finditer(text):
        row, read = row + text.count("\n", read, link.start()), link.start()
        sheet.problems.error(
            "broken-players-link",
            "this link is not well formed, so the players would read the name in it",
            _last_link(sheet, row),
            "Write `[[Page|label]]` or `![[picture.png]]`, with two brackets at each end.",
        )


def _as_text(token: Token) -> str:
    """Any markup stands as one letter, and keeps its line ends."""
    if token.type == "text":
        return token.content
    return "\n" if "break" in token.type else "x" + "\n" * token.content.count("\n")


def check_public_code(sheet: Sheet, row: int, language: str, code: str) -> None:
    """Rubble on a map may be drawn with `%%`, but words after it were meant as a comment."""
    if names_a_secret(language) or _HIDING_IN_CODE.search(code):
        not_hidden(sheet.problems, sheet.lines[row].span())


def _line(sheet: Sheet, row: int) -> Line:
    return sheet.lines[min(row, len(sheet.lines) - 1)]


def _last_link(sheet: Sheet, row: int) -> Span:
    line = _line(sheet, row)
    return line.span(max(line.text.rfind("[["), line.text.rfind("]("), 0), 2)


def empty_block(problems: Problems, span: Span) -> None:
    problems.warning(
        "empty-players-block",
        "this line has no `>`, so it stays the GM's and the players' block above is empty",
        span,
        "Start each line of the players' text with `> `.",
    )


def check_aside(problems: Problems, line: Line) -> None:
    """Say so when a handout's callout is kept back only because its kind is unknown."""
    mark = marked(line.text)
    if mark and not names_a_secret(mark.kind):
        problems.warning(
            "handout-callout",
            f"the callout `[!{mark.kind}]` may be a secret, so it is left out of the handout",
            line.span(),
            "Write `[!gm]` if it is yours alone. To show it, write `[!note]` or `[!quote]`, "
            "with a blank line above.",
        )


def check_handout(problems: Problems, public: list[Line]) -> None:
    """A players' block in a handout suggests that the GM takes the rest of it for secret."""
    blocks = [line for line in public if (mark := marked(line.text)) and mark.kind in PLAYERS]
    outside = [line for line in public if line.text.lstrip()[:1] not in ("", ">", "#")]
    if blocks and outside:
        problems.error(
            "players-block-in-handout",
            "a handout is published whole, so the players would read this as well as the block",
            outside[0].span(),
            "Put anything secret in a `> [!gm]` box, and remove the `[!players]` line.",
            [blocks[0].span()],
        )


def unclosed_comment(problems: Problems, opener: Opener, *, public: bool) -> None:
    closer = CLOSERS[opener.mark]
    if public:
        problems.error(
            "unclosed-comment",
            f"this `{opener.mark}` comment is not closed, so it is unclear what players may read",
            opener.span,
            f"End the comment with `{closer}`. One that starts in a players' block must end in it.",
        )
    else:
        problems.warning(
            "stray-comment-mark",
            f"`{opener.mark}` starts a comment that never ends, so it is printed as text",
            opener.span,
            f"End the comment with `{closer}`, or write `\\{opener.mark}` if it is not one.",
        )


def not_hidden(problems: Problems, span: Span) -> None:
    problems.error(
        "not-hidden",
        "this seems meant to hide text, but the players would read it",
        span,
        "Put the secret between `%%` marks, outside any code, or move it out of the players' text.",
    )


def loose_heading(problems: Problems, span: Span, text: str) -> None:
    problems.warning(
        "loose-heading",
        f"“{text}” is not quite a heading, but it holds back the players' text under it",
        span,
        f"Write `## {text}` at the very start of a line, with a space after the last `#`.",
    )


def unused_footnote(problems: Problems, span: Span, label: str) -> None:
    problems.warning(
        "unused-footnote",
        f"nothing in the players' text refers to the footnote `[^{label}]`, so it is left out",
        span,
        f"Write `[^{label}]` where it belongs, or move the note out of the players' text.",
    )

"""The ways in which people mistype YAML, each with the line as it should have been."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_LONGEST_LINE = 20_000
_LONGEST_SHOWN = 160
_LOOK_BACK = 200
_KEY = r"""(?:"[^"]*"|'[^']*'|[^\s:"'\[{#>|*&!@`%-][^:]{0,80}|-[0-9][^:]{0,20})"""
_ENTRY = re.compile(rf"(?P<lead>\s*(?:- +)?(?:(?P<key>{_KEY}): +)|\s*- +)(?P<value>\S.*)")
_ITEM = re.compile(r"(?P<lead>\s*- +)(?P<value>\S.*)")
_COMMENT = re.compile(r"\s\s#(?: .*)?$| # \D.*")
_LINKS = re.compile(r"\[?(\[\[[^\[\]]+\]\])(?:,? *\[\[[^\[\]]+\]\])+\]?")
_NEXT_KEY = re.compile(r", *(?=[^\s,]{1,40}: )")
_MISSING_COMMA = re.compile(
    r"(?<=[^\s,{:]) (?=[a-z-]{1,40}: (?:\[[^\[]|(?:true|false|[-+]?\d+)[,} ]))"
)
_CLOSERS = {"[": "]", "{": "}"}


class Mend(NamedTuple):
    """What is wrong at `line` and `column`, counted from 0, and the `lines` that put it right."""

    cause: str
    line: int
    column: int
    lines: dict[int, str]
    advice: str

    @property
    def help(self) -> str:
        shown = self.lines[self.line].rstrip()
        if self.advice == "Write":
            shown = shown.lstrip()
        if len(shown) > _LONGEST_SHOWN:
            shown = f"{shown[: _LONGEST_SHOWN - 40]}…{shown[-30:]}"
        return f"{self.advice}: `{shown}`" if shown else f"{self.advice}."


def mends(lines: list[str], began: int, noticed: int) -> Iterator[Mend]:
    """Changes that may put right an error between two lines, the likeliest first."""
    last = len(lines) - 1
    began, noticed = min(began, last), min(noticed, last)
    suspects = [began, noticed, *_lines_above(lines, began)[:1]]
    suspects = [n for n in dict.fromkeys(suspects) if 0 < len(lines[n].strip()) < _LONGEST_LINE]
    for mender in _MENDERS:
        for number in suspects:
            yield from mender(lines, number)


def quoted(text: str) -> str:
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _lines_above(lines: list[str], number: int) -> list[int]:
    above = range(number - 1, max(-1, number - _LOOK_BACK), -1)
    return [n for n in above if lines[n].strip() and not lines[n].lstrip().startswith("#")]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _split(line: str, pattern: re.Pattern[str] = _ENTRY) -> tuple[str, str]:
    """A line's key or dash, and its value without any comment."""
    entry = pattern.fullmatch(line)
    return (entry["lead"], _COMMENT.sub("", entry["value"]).rstrip()) if entry else ("", "")


def _tabs(lines: list[str], number: int) -> Iterator[Mend]:
    def untabbed(line: str, width: int) -> str:
        return line[: _indent(line)].expandtabs(width).replace("\xa0", " ") + line.lstrip()

    line = lines[number]
    if odd := re.match(r" *([\t\xa0])", line):
        what = "a tab" if odd[1] == "\t" else "a no-break space"
        for width in (2, 4):
            changed = {
                n: new for n, old in enumerate(lines) if (new := untabbed(old, width)) != old
            }
            advice = f"Indent with {_indent(changed[number])} spaces here, and spaces throughout"
            yield Mend(f"this line is indented with {what}", number, odd.start(1), changed, advice)


def _dividers(lines: list[str], number: int) -> Iterator[Mend]:
    if not re.fullmatch(r"(-{3,}|={3,}|\.\.\.|```\w*)\s*", lines[number]):
        return
    signs = "three backticks" if "`" in lines[number] else f"`{lines[number].strip()[:10]}`"
    cause = f"a line of {signs} does not belong among keys"
    rest = range(number, len(lines))
    if ":" in next((lines[n] for n in rest[1:] if lines[n].strip()), ":"):
        yield Mend(cause, number, 0, {number: ""}, "Delete it, or start it with # as a comment")
    else:
        advice = "If prose follows the keys, this is a Markdown file: end its name with .md"
        yield Mend(cause, number, 0, dict.fromkeys(rest, ""), advice)


def _prose(lines: list[str], number: int) -> Iterator[Mend]:
    """Markdown under a key that lacks its `|`, or straight after the `|`."""
    lead, value = _split(lines[number])
    if lead.strip() == "text:" and value.startswith(("> ", "| ")):
        below = dict.fromkeys(_deeper(lines, number), "")
        advice = "Start the text on the next line, indented, and leave this line as"
        changed = {**below, number: f"{lead}|"}
        yield Mend("the text starts on its key's line", number, len(lead), changed, advice)
    for above in _lines_above(lines, number):
        if _indent(lines[above]) < _indent(lines[number]):
            if re.fullmatch(r"\s*text:\s*", lines[above], re.IGNORECASE):
                changed = {above: lines[above].rstrip() + " |"}
                cause = "text of several lines needs a `|` after its key"
                yield Mend(cause, above, len(lines[above].rstrip()) - 1, changed, "Write")
            return


def _deeper(lines: list[str], number: int) -> Iterator[int]:
    for n in range(number + 1, len(lines)):
        if lines[n].strip() and _indent(lines[n]) <= _indent(lines[number]):
            return
        yield n


def _spacing(lines: list[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    if tight := re.match(r"(\s*(?:- +)?[\w+–-][\w +–-]{0,40}:)(?=[^ \t/])", line):
        changed = {number: f"{tight[1]} {line[tight.end() :].lstrip()}"}
        yield Mend(
            "a colon needs a plain space after it", number, tight.end() - 1, changed, "Write"
        )
    elif dash := re.match(r"(\s*)(?:-(?=[^\s\d-])|[*•–—] +)", line):
        changed = {number: f"{dash[1]}- {line[dash.end() :]}"}
        cause = "an item of a list starts with a dash and a space"
        yield Mend(cause, number, dash.end(1), changed, "Write")


def _brackets(lines: list[str], number: int) -> Iterator[Mend]:
    lead, value = _split(lines[number])

    def mend(cause: str, new: str, advice: str) -> Mend:
        return Mend(cause, number, len(lead), {number: lead + new}, advice)

    if _LINKS.fullmatch(value) and lead.strip()[:1].isalpha():
        links = ", ".join(map(quoted, re.findall(r"\[\[[^\[\]]+\]\]", value)))
        yield mend("several links need a list round them", f"[{links}]", "Write")
    opener = value[:1]
    if opener in ("'", '"') and value.count(opener) == 1 and not re.match(r"'\w", value):
        yield mend("this quote is never closed", value.rstrip("”’") + opener, "Close it")
    if opener not in _CLOSERS:
        return
    closer = _CLOSERS[opener]
    last = max((n for n in _deeper(lines, number) if lines[n].strip()), default=number)
    if last > number and closer not in value:
        changed = {last: _COMMENT.sub("", lines[last]).rstrip(", ") + closer}
        cause = f"the `{opener}` that opens this list is never closed"
        yield Mend(cause, last, len(changed[last]) - 2, changed, "Write")
    if (balanced := _balanced(value)) != value:
        yield mend("the brackets on this line do not pair up", balanced, "Write")
    if not value.endswith(closer) or value.startswith("[["):
        return
    if opener == "{":
        if (separated := _MISSING_COMMA.sub(", ", value)) != value:
            yield mend("a comma is missing between two keys", separated, "Write")
        pairs = (pair.partition(": ") for pair in _NEXT_KEY.split(value[1:-1]))
        inside = [f"{_safe(key)}{colon}{_safe(text)}" for key, colon, text in pairs]
    else:
        inside = [_safe(item) for item in value[1:-1].split(",") if item.strip()]
    cause = f"text inside {opener} {closer} needs quotes if it has brackets, colons or other signs"
    yield mend(cause, opener + ", ".join(inside) + closer, "Write")


def _balanced(value: str) -> str:
    """`value` with the brackets that it leaves open closed, and those it never opened gone."""
    kept: list[str] = []
    due: list[str] = []
    for letter in value.rstrip(", "):
        if letter in _CLOSERS:
            due.append(_CLOSERS[letter])
        elif letter in "]}":
            if not due:
                continue
            while letter in due and due[-1] != letter:
                kept.append(due.pop())
            letter = due.pop()
        kept.append(letter)
    return "".join(kept + due[::-1])


def _safe(text: str) -> str:
    """Text inside brackets, quoted if it needs to be."""
    text = text.strip()
    is_whole = re.fullmatch(r"""\[[^\[\]]*\]|"[^"\\]*"|'[^']*'""", text)
    return quoted(text) if not is_whole and re.search(r"""[\[\]{},#?:]|^[^\w+-]""", text) else text


def _quoting(lines: list[str], number: int) -> Iterator[Mend]:
    splits = dict.fromkeys((_split(lines[number]), _split(lines[number], _ITEM)))
    # `- Note: a: b` is more likely a line of text than a key.
    for lead, value in sorted(splits, key=lambda split: len(split[0])):
        if not value or value in ("|", ">"):
            continue
        column, text = len(lead), value
        if value[0] == value[-1] and value[0] in "\"'" and len(value) > 1:
            cause, text = "the quoted text has a quote or a backslash inside it", value[1:-1]
        elif value.startswith("[["):
            cause = "text that starts with a link needs quotes"
        elif re.match(r"[\[\]{}*&!|>%@`,\"']|[-?:](?: |$)", value):
            sign = "a backtick" if value[0] == "`" else f"`{value[0]}`"
            cause = f"text that starts with {sign} needs quotes"
        elif colon := re.search(r":(?: |$)", value):
            cause, column = "text with a colon in it needs quotes", column + colon.start()
        else:
            continue
        yield Mend(cause, number, column, {number: lead + quoted(text)}, "Write")


def _indents(lines: list[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    earlier = [lines[n] for n in _lines_above(lines, number)]
    above = [_indent(text) for text in earlier]
    inside = [_indent(text) + 2 for text in earlier[:1] if text.rstrip().endswith((":", "|"))]
    below = [_indent(later) for later in lines[number + 1 : number + 3] if later.strip()]
    choices = dict.fromkeys([*above[:1], *below[:1], *inside, *above, 0])
    for indent in list(choices)[:6]:
        if indent != _indent(line):
            advice = (
                f"Indent it by {indent} space{'s' * (indent > 1)}"
                if indent
                else "Start it at the left margin"
            )
            changed = {number: " " * indent + line.lstrip()}
            cause = "this line does not line up with those around it"
            yield Mend(cause, number, _indent(line), changed, advice)


def _colon(lines: list[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    above = _lines_above(lines, number)[:1]
    is_among_keys = all(":" in lines[n] and _indent(lines[n]) <= _indent(line) for n in above)
    if (
        is_among_keys
        and ":" not in line
        and (word := re.match(r"(\s*\w[\w+–-]*)(?: *[=;：.] *| +|$)", line))
    ):
        changed = {number: f"{word[1]}: {line[word.end() :]}".rstrip()}
        advice = "Put a colon after the key (or, if this is a remark, a # before it)"
        yield Mend("this line has no colon", number, word.end(1), changed, advice)


def _dashes(lines: list[str], number: int) -> Iterator[Mend]:
    line = lines[number]
    indent, words = line[: _indent(line)], line.strip()
    if dashed := re.fullmatch(r"- +([\w -]+:.*)", words):
        cause = "this line has a dash, but those around it are keys"
        yield Mend(cause, number, len(indent), {number: indent + dashed[1]}, "Write")
    above = _lines_above(lines, number)[:1]
    if words[0] != "-" and any(lines[n].startswith(f"{indent}- ") for n in above):
        cause = "this line has no dash, but those above it are a list"
        yield Mend(cause, number, len(indent), {number: f"{indent}- {words}"}, "Write")


def _remark(lines: list[str], number: int) -> Iterator[Mend]:
    indent, words = lines[number][: _indent(lines[number])], lines[number].strip()
    if ": " not in words:
        advice = "Write it as `key: value`, or make it a comment"
        changed = {number: f"{indent}# {words}"}
        yield Mend("this line is neither a key nor a comment", number, len(indent), changed, advice)


_MENDERS = (
    _tabs,
    _dividers,
    _prose,
    _spacing,
    _brackets,
    _quoting,
    _colon,
    _dashes,
    _indents,
    _remark,
)

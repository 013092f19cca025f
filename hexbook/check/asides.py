"""Notices the GM's notes to themself where they have strayed into what the players read."""

import re

from hexbook.campaign.pages import Page
from hexbook.diagnostics import Problems
from hexbook.prose.model import Passage

_GM = r"(?:gm|dm|referee)(?:['’]?s)?"
_ASIDE = re.compile(
    rf"(?:^|(?<=[(\[])|(?<=[.!?] ))(?:{_GM}(?:[ -](?:only|notes?|info|eyes only))? ?:"
    rf"|{_GM}[ -](?:only|notes?|info)$|(?:secret|spoiler|note to self) ?:)",
    re.IGNORECASE,
)
_VERDICT_OR_LABEL = re.compile(
    r"[(\[](?:t|f|(?:(?:partly|half|mostly)[ -])?(?:true|false|untrue|a lie|lie)\b[^()\[\]]*)[)\]]"
    r"|\[\[[^\[\]|]*\|[^\[\]]*\]\]",
    re.IGNORECASE,
)


def check_asides(passage: Passage, problems: Problems) -> None:
    for span, line in passage.lines:
        if aside := _ASIDE.search(line):
            problems.warning(
                "aside-published",
                f'the players would read this, though "{aside[0]}" looks like a note to yourself',
                span,
                "Put it in a `> [!gm]` callout, or between %% and %%.",
            )


def check_rumours(page: Page, problems: Problems) -> None:
    for rumour in page.entry.heard if page.entry else ():
        if remark := _VERDICT_OR_LABEL.search(rumour):
            problems.warning(
                "rumour-spoils",
                f'rumours are printed as typed, so the players would read "{remark[0]}"',
                page.where("heard"),
                "Write only what they heard. Keep your own remark in the entry's text.",
            )

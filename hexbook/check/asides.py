"""Notices the GM's notes to themself where they have strayed into what the players read."""

import re

from hexbook.campaign.pages import Page
from hexbook.diagnostics import Problems
from hexbook.prose.model import Passage

_LONGEST_NAME = 3  # words
_GM = r"(?:gm|dm|referee)(?:['’]?s)?"
_ASIDE = re.compile(
    rf"(?:^|(?<=[(\[])|(?<=[.!?] ))"
    rf"(?:(?P<surely>(?:{_GM}[ -](?:only|notes?|info|eyes only)|for the {_GM}(?: only)?)(?: ?:|$))"
    rf"|(?P<byline>^{_GM} ?:)|(?:{_GM}|secret|spoiler|note to self) ?:|^(?:secrets?|solution)$)",
    re.IGNORECASE,
)
_VERDICT = re.compile(
    r"[(\[](?:t|f|(?:(?:partly|half|mostly)[ -])?(?:true|false|untrue|a lie|lie)\b[^()\[\]]*)[)\]]"
    r"|(?<=[-–—:=] )(?:true|false)\.?$",
    re.IGNORECASE,
)


def check_asides(page: Page, passage: Passage, problems: Problems) -> None:
    """In a recap, "GM: Alice" and "GM note: no game next week" are for the players."""
    for span, line in passage.lines:
        aside = _ASIDE.search(line)
        if aside is None or (aside["byline"] and page.kind == "entry" and _is_a_credit(line)):
            continue
        message = f'the players would read this, though "{aside[0]}" looks like a note to yourself'
        help = "Put it in a `> [!gm]` callout, or between %% and %%."
        is_of_a_place = page.kind in ("hex", "location", "region")
        if (aside["surely"] and page.kind != "entry") or (aside["byline"] and is_of_a_place):
            problems.error("aside-published", message, span, help)
        else:
            problems.warning("aside-published", message, span, help)


def _is_a_credit(line: str) -> bool:
    return len(line.partition(":")[2].split()) <= _LONGEST_NAME


def check_rumours(page: Page, problems: Problems) -> None:
    for rumour in page.entry.heard if page.entry else ():
        if remark := _VERDICT.search(rumour):
            problems.warning(
                "rumour-spoils",
                f'rumours are printed as typed, so the players would read "{remark[0]}"',
                page.where("heard"),
                "Write only what they heard. Keep your own remark in the entry's text.",
            )

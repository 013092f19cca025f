"""What a build makes public or takes back, as a few lines for the GM.

The last build's record is private and only feeds these lines: without it, everything is new.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hexbook.campaign import Campaign, Way
from hexbook.campaign.knowledge import Knowledge, is_played, plain_target
from hexbook.campaign.pages import Page
from hexbook.prose.model import Image, Link, Passage, walk


class _Shown(NamedTuple):
    """How the players have a thing. `digest` changes with its wording or its public name."""

    digest: str = ""
    remark: str = ""  # for the GM, after the thing's true name
    disguised: bool = False


Record = dict[str, dict[str, _Shown]]  # by topic, then by the GM's name for the thing

_TOPICS = (
    "entries",
    "hexes visited",
    "hexes seen",
    "landmarks sighted",
    "places",
    "handouts",
    "pages",
    "hex text",
    "sections",
    "true names",
    "roads and rivers",
    "terrains",
    "rumours",
)
_TOPIC_OF = {"entry": "entries", "location": "places", "handout": "handouts", "hex": "hex text"}
_FULLER = {"hexes seen": "hexes visited", "landmarks sighted": "places"}
_NAMED_BY_FILE = ("entry", "handout", "region")
_MOST_LISTED = 24


@dataclass(frozen=True, slots=True)
class News:
    """Each line reads like `places: Clapperton, Prospect`."""

    new: tuple[str, ...]
    changed: tuple[str, ...]
    taken_back: tuple[str, ...]
    held_back: tuple[str, ...]

    def lines(self, built: bool) -> Iterator[str]:
        """Headings, each with its indented lines. `built` is False for a preview."""
        groups = {
            "Now public:" if built else "The next build makes public:": self.new,
            "Reworded for the players:": self.changed,
            "Taken back:" if built else "It takes back:": self.taken_back,
            "Held back:": self.held_back,
        }
        if not (self.new or self.changed or self.taken_back):
            yield "Nothing new for the players."
        for heading, lines in groups.items():
            if lines:
                yield heading
                yield from (f"  {line}" for line in lines)


def news(campaign: Campaign, knowledge: Knowledge, record: Path) -> News:
    """How what is public now differs from what `remember` last wrote to `record`."""
    now, last = _public(campaign, knowledge), _recall(record)
    new, changed, gone, unmasked = {}, {}, {}, list[str]()
    for topic, things in now.items():
        before = last.get(topic, {})
        # A hex that was visited and is now only seen is not new, nor is the reverse taken back.
        had, still = (side.get(_FULLER.get(topic, ""), {}) for side in (last, now))
        new[topic] = [
            name + thing.remark
            for name, thing in things.items()
            if name not in before and name not in had
        ]
        changed[topic] = [
            name + thing.remark
            for name, thing in things.items()
            if name in before and before[name].digest != thing.digest
        ]
        gone[topic] = [name for name in before if name not in things and name not in still]
        unmasked += [
            name
            for name, thing in things.items()
            if name in before and before[name].disguised and not thing.disguised
        ]
    new["true names"] = list(dict.fromkeys(new["true names"] + unmasked))
    return News(_lines(new), _lines(changed), _lines(gone), _lines(_held_back(campaign, knowledge)))


def remember(campaign: Campaign, knowledge: Knowledge, record: Path) -> None:
    """Call this once the players' site is written."""
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(_public(campaign, knowledge)), encoding="utf-8")


def _recall(record: Path) -> Record:
    try:
        return {
            topic: {name: _Shown(*thing) for name, thing in things.items()}
            for topic, things in json.loads(record.read_bytes()).items()
        }
    except OSError, ValueError, TypeError, AttributeError, RecursionError:
        return {}


def _public(campaign: Campaign, knowledge: Knowledge) -> Record:
    public: Record = {topic: {} for topic in _TOPICS}
    for hex in sorted(knowledge.seen):
        public["hexes visited" if hex in knowledge.visited else "hexes seen"][str(hex)] = _Shown()
    for page in knowledge.sighted:
        if page not in knowledge.found:
            public["landmarks sighted"][_title(page)] = _shown(knowledge, page)
    for page in knowledge.found:
        for topic, title, shown in _parts(knowledge, page):
            namesake = public[topic].get(title, _Shown())
            public[topic][title] = shown._replace(digest=namesake.digest + shown.digest)
        for rumour in page.entry.heard if page.entry else ():
            public["rumours"][f'"{rumour}"'] = _Shown()
    public["hex text"] = dict(sorted(public["hex text"].items()))
    for way in campaign.ways:
        if knowledge.shows(way) and not knowledge.seen.keys().isdisjoint(way.path):
            public["roads and rivers"][_title(way)] = _shown(knowledge, way)
    for key in sorted({key for hex in knowledge.seen for key in campaign.ground[hex]}):
        terrain = campaign.terrains[key]
        mask = "" if key in knowledge.named_terrains else terrain.known_as
        if terrain.known_as or key != terrain.base:
            public["terrains"][terrain.name] = _Shown(mask, mask and f' (as "{mask}")', bool(mask))
    for thing in knowledge.named:
        if thing.name and (isinstance(thing, Way) or _is_on_site(knowledge, thing)):
            public["true names"][thing.name] = _Shown()
    return public


def _is_on_site(knowledge: Knowledge, page: Page) -> bool:
    is_visited = page.kind == "hex" and page.hex in knowledge.visited
    return is_visited or page in knowledge.found or page in knowledge.sighted


def _parts(knowledge: Knowledge, page: Page) -> Iterator[tuple[str, str, _Shown]]:
    """The topic and title of a found page, and of each of its published sections."""
    passages = knowledge.passages(page)
    sections: dict[tuple[str, ...], list[Passage]] = {}
    for passage in passages:
        under = () if page.kind in ("entry", "handout") else passage.under
        sections.setdefault(under, []).append(passage)
    shown = _shown(knowledge, page)
    if not passages and page.kind != "hex":
        shown = shown._replace(remark=f"{shown.remark} (no players' text)")
    if page.kind != "hex" or () in sections or page.known_as:
        digest = _digest(shown.digest, sections.get((), ()))
        yield _TOPIC_OF.get(page.kind, "pages"), _title(page), shown._replace(digest=digest)
    for under in filter(None, sections):
        yield "sections", f"{_title(page)}#{under[-1]}", _Shown(_digest("", sections[under]))


def _shown(knowledge: Knowledge, thing: Page | Way) -> _Shown:
    name = knowledge.public_name(thing)
    if knowledge.disguised(thing):
        return _Shown(name, f' (as "{name}")', disguised=True)
    return _Shown(
        name, "" if name or thing.kind not in _NAMED_BY_FILE else " (shown without this name)"
    )


def _title(thing: Page | Way) -> str:
    """The GM's name for a thing, which stays the same when a disguise ends."""
    if isinstance(thing, Page) and thing.kind == "hex":
        return str(thing.hex)
    return thing.name or thing.known_as or f"a nameless {thing.kind}"


def _digest(name: str, passages: Sequence[Passage]) -> str:
    words = [name]
    for passage in passages:
        words += [text for _, text in passage.lines]
        for part in walk(passage.title + passage.parts):
            if isinstance(part, Link):
                words.append(part.label or plain_target(part.target))
            elif isinstance(part, Image):
                words.append(part.target)
    return hashlib.sha256(repr(words).encode()).hexdigest()[:12]


def _held_back(campaign: Campaign, knowledge: Knowledge) -> dict[str, list[str]]:
    handouts = [page for page in campaign.of_kind("handout") if page not in knowledge.found]
    entries = [page for page in campaign.of_kind("entry") if page not in knowledge.found]
    plans = [page for page in entries if not is_played(page) and not page.secret]
    return {
        "handouts not found": [page.name for page in handouts],
        "plans (not played yet)": [page.name for page in plans],
        "secret entries": [page.name for page in entries if page.secret],
        "withdrawn entries": [page.name for page in entries if page in knowledge.withdrawn],
        "entries after --as-of": [
            page.name for page in entries if is_played(page) and page not in knowledge.entries
        ],
    }


def _lines(topics: dict[str, list[str]]) -> tuple[str, ...]:
    return tuple(f"{topic}: {_listed(things)}" for topic, things in topics.items() if things)


def _listed(things: list[str]) -> str:
    if len(things) <= _MOST_LISTED + 1:
        return ", ".join(things)
    return f"{', '.join(things[:_MOST_LISTED])} and {len(things) - _MOST_LISTED} more"

"""What a build makes public or takes back, as a few lines for the GM.

The last build's record is private and only feeds these lines: without it, everything is new.
"""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from hexbook.campaign import Campaign, Way
from hexbook.campaign.knowledge import Knowledge, is_played, plain_target
from hexbook.campaign.pages import Page
from hexbook.prose.model import Image, Link, Passage, walk

# For each topic, each public thing with a digest of its wording.
Record = dict[str, dict[str, str]]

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
    "rumours",
)
_TOPIC_OF = {"entry": "entries", "location": "places", "handout": "handouts", "hex": "hex text"}
_MOST_LISTED = 8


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
    # A hex that is now visited, or a landmark that is now found, is not taken back.
    outgrown = {"hexes seen": now["hexes visited"], "landmarks sighted": now["places"]}
    bearers: list[Page | Way] = [*knowledge.sighted, *knowledge.found, *campaign.ways]
    masks = {
        _title(thing): f'{_title(thing)} (as "{thing.known_as}")'
        for thing in filter(knowledge.disguised, bearers)
    }
    new, changed, gone = {}, {}, {}
    for topic, things in now.items():
        before, still = last.get(topic, {}), outgrown.get(topic, {})
        new[topic] = [masks.get(thing, thing) for thing in things if thing not in before]
        changed[topic] = [t for t, digest in things.items() if before.get(t, digest) != digest]
        gone[topic] = [thing for thing in before if thing not in things and thing not in still]
    return News(_lines(new), _lines(changed), _lines(gone), _lines(_held_back(campaign, knowledge)))


def remember(campaign: Campaign, knowledge: Knowledge, record: Path) -> None:
    """Call this once the players' site is written."""
    with suppress(OSError):
        record.parent.mkdir(parents=True, exist_ok=True)
        record.write_text(json.dumps(_public(campaign, knowledge)), encoding="utf-8")


def _recall(record: Path) -> Record:
    try:
        return {topic: dict(things) for topic, things in json.loads(record.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}


def _public(campaign: Campaign, knowledge: Knowledge) -> Record:
    public: Record = {topic: {} for topic in _TOPICS}
    for hex in sorted(knowledge.seen):
        public["hexes visited" if hex in knowledge.visited else "hexes seen"][str(hex)] = ""
    for page in knowledge.sighted:
        if page not in knowledge.found:
            public["landmarks sighted"][_title(page)] = ""
    for page in knowledge.found:
        parts: dict[tuple[str, ...], list[Passage]] = {} if page.kind == "hex" else {(): []}
        for passage in knowledge.passages(page):
            flowing = page.kind in ("entry", "handout")
            parts.setdefault(() if flowing else passage.under, []).append(passage)
        for under, passages in parts.items():
            topic = "sections" if under else _TOPIC_OF.get(page.kind, "pages")
            title = "#".join([_title(page), *under[-1:]])
            public[topic][title] = _digest(public[topic].get(title, ""), passages)
        for rumour in page.entry.heard if page.entry else ():
            public["rumours"][f'"{rumour}"'] = ""
    names = [thing.name for thing in knowledge.named]
    names += [campaign.terrains[key].name for key in knowledge.named_terrains]
    public["true names"] = dict.fromkeys(filter(None, names), "")
    for way in campaign.ways:
        if knowledge.shows(way) and not knowledge.seen.keys().isdisjoint(way.path):
            public["roads and rivers"][_title(way)] = ""
    return public


def _title(thing: Page | Way) -> str:
    """The GM's name for a thing, which stays the same when a disguise ends."""
    if isinstance(thing, Page) and thing.kind == "hex":
        return str(thing.hex)
    return thing.name or thing.known_as or f"a nameless {thing.kind}"


def _digest(earlier: str, passages: Sequence[Passage]) -> str:
    words = [earlier]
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
        "plans (no `played` line)": [page.name for page in plans],
        "other entries": [page.name for page in entries if is_played(page) or page.secret],
    }


def _lines(topics: dict[str, list[str]]) -> tuple[str, ...]:
    return tuple(f"{topic}: {_listed(things)}" for topic, things in topics.items() if things)


def _listed(things: list[str]) -> str:
    if len(things) <= _MOST_LISTED + 1:
        return ", ".join(things)
    return f"{', '.join(things[:_MOST_LISTED])} and {len(things) - _MOST_LISTED} more"

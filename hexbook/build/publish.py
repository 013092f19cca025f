"""Renders the editions and brings `gm/` and `site/` up to date."""

from collections.abc import Callable, Collection
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import Literal

from hexbook.book import Book, Edition
from hexbook.build.cache import CACHE
from hexbook.build.ledger import Ledger
from hexbook.build.partner import Partner
from hexbook.build.rendering import Batch, Renderer
from hexbook.build.sources import Reader
from hexbook.build.stages import Prepared
from hexbook.diagnostics import Refusal
from hexbook.edition.news import News
from hexbook.output import Folder
lazy from hexbook.render.pdf import Press, fingerprint

Format = Literal["html", "pdf"]
Report = Callable[[str, int, int], None]

_FOLDERS = {"gm": "gm", "players": "site"}
_HANDBOOK = "handbook.pdf"
_PACK = "pack.pdf"
# What each edition gets from the press.
_PRINTED = {"gm": ("book.pdf", "screen.pdf", "map.png"), "players": (_HANDBOOK,)}


@dataclass(frozen=True, slots=True)
class Published:
    """One output folder after a build. `files` is all that Hexbook has there."""

    book: Book
    folder: Path
    files: Collection[str]


@dataclass(frozen=True, slots=True)
class Outcome:
    """`no_pdf` says why the PDFs that were asked for could not be made; the rest was built."""

    editions: tuple[Published, ...]
    news: News | None
    no_pdf: Refusal | None


@dataclass(slots=True)
class _Plan:
    book: Book
    folder: Folder
    files: dict[str, bytes] = field(default_factory=dict)
    keep: set[str] = field(default_factory=set)
    stamps: dict[str, str] = field(default_factory=dict)
    ledger: Ledger | None = None


def publish(
    reader: Reader,
    editions: Prepared,
    out: Path,
    edition: str | None,
    only: Format | None,
    report: Report,
) -> Outcome:
    """Nothing is written until all is rendered, so a failure leaves the last build whole."""
    root = editions.root
    books = [book for book in (editions.gm, editions.players) if edition in (None, book.edition)]
    _check_places(root, out)
    with ExitStack() as locks:
        plans = [_Plan(b, locks.enter_context(Folder(out / _FOLDERS[b.edition]))) for b in books]
        no_pdf = None
        if only != "html":
            reader.partner.dismiss()  # the press has workers of its own
            no_pdf = _print(plans, root / CACHE / "pdf", report)
        for plan in plans:
            _keep_what_is_still_right(plan)
        wanted = only != "pdf" or no_pdf is not None
        websites = {plan.book.edition: plan for plan in plans if _gets_website(plan, wanted)}
        _add_websites(websites, editions, reader.partner, out, report)
        for plan in plans:
            plan.folder.check(plan.files)
        published = []
        # The players' folder goes first: what is no longer public must not wait for the rest.
        for plan in sorted(plans, key=lambda plan: plan.book.edition == "gm"):
            plan.folder.sync(plan.files, plan.keep, plan.stamps)
            if plan.ledger:
                plan.ledger.save(plan.files)
            published.append(Published(plan.book, plan.folder.path, plan.folder.written))
    reader.shelf.save(list(editions.sources.pages.values()))
    editions.darkroom.save()
    news = None
    if edition != "gm":
        news = editions.news(out)
        editions.remember(out)
    return Outcome(tuple(reversed(published)), news, no_pdf)


def _check_places(root: Path, out: Path) -> None:
    """Links are followed, so that none can lead the GM's book into the players' folder."""
    places = {name: (out / name).resolve() for name in _FOLDERS.values()}
    content, site = (root / "content").resolve(), (root / "site").resolve()
    clashes = [(places[a], places[b]) for a, b in permutations(places)]
    clashes += [(places["gm"], site), (out.resolve(), site)]
    clashes += [pair for place in places.values() for pair in [(place, content), (content, place)]]
    for inner, outer in clashes:
        if inner.is_relative_to(outer):
            raise Refusal(
                "output-misplaced",
                f"{inner} lies inside {outer}, so a build there could publish or harm your notes",
                "Give --out a folder outside content/ and site/. Nothing was changed.",
            )


def _print(plans: list[_Plan], cache: Path, report: Report) -> Refusal | None:
    try:
        with Press(cache, report) as press:
            makers = {"screen.pdf": press.screen, "map.png": press.map_png}
            for plan in plans:
                for name in _PRINTED[plan.book.edition]:
                    plan.files[name] = makers.get(name, press.book)(plan.book)
    except Refusal as refusal:
        if refusal.diagnostic.code != "pango-missing":
            raise
        return refusal
    return None


def _keep_what_is_still_right(plan: _Plan) -> None:
    """The GM's printed files are private, so they stay. A stale handbook could spoil."""
    if plan.book.edition == "gm":
        plan.keep |= {*_PRINTED["gm"], _PACK} & plan.folder.written.keys()
    elif _HANDBOOK in plan.files:
        plan.stamps[_HANDBOOK] = fingerprint(plan.book)
    elif (stamp := plan.folder.written.get(_HANDBOOK)) and stamp == fingerprint(plan.book):
        plan.keep.add(_HANDBOOK)


def _gets_website(plan: _Plan, wanted: bool) -> bool:
    if wanted:
        return True
    if plan.book.edition == "gm":
        plan.keep |= plan.folder.written.keys()
        return False
    # A players' website that is there is renewed even unasked: its pages may no longer be public.
    return bool(plan.folder.written.keys() - {_HANDBOOK})


def _add_websites(
    plans: dict[Edition, _Plan], editions: Prepared, partner: Partner, out: Path, report: Report
) -> None:
    downloads = {
        edition: [name for name in _PRINTED[edition] if name in plan.files or name in plan.keep]
        for edition, plan in plans.items()
    }
    renderer = Renderer(editions, downloads)
    batches: list[Batch] = []
    for edition, plan in plans.items():
        website = renderer.websites[edition]
        if edition == "gm":
            plan.ledger = Ledger(editions, website, plan.folder.path, editions.kept(out, "ledger"))
            plan.keep.update(filter(plan.ledger.is_right, website.paths()))
        for paths in website.batches():
            batches.append((edition, [path for path in paths if path not in plan.keep]))
    for edition, files in renderer.render(batches, partner, partial(report, "Writing pages")):
        plans[edition].files |= files

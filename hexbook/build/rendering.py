"""Renders the files of both websites, in two processes if there are many."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from hexbook.book import Edition
from hexbook.build.darkroom import Darkroom
from hexbook.build.partner import Partner
from hexbook.build.sources import Sources
from hexbook.build.stages import Prepared
from hexbook.diagnostics import Problems
from hexbook.render.html import Website

WORTH_SHARING = 2500  # files: rendering fewer is over before a partner has read the campaign

Batch = tuple[Edition, list[str]]


class Renderer:
    """`downloads` has, for each edition, the files that stand beside its website."""

    def __init__(self, editions: Prepared, downloads: Mapping[Edition, Collection[str]]) -> None:
        self._editions = editions
        self._downloads = downloads

    @cached_property
    def websites(self) -> dict[Edition, Website]:
        editions = self._editions
        return {
            edition: Website(editions.gm if edition == "gm" else editions.players, downloads)
            for edition, downloads in self._downloads.items()
        }

    def render(
        self, batches: Sequence[Batch], partner: Partner, report: Callable[[int, int], None]
    ) -> Iterator[tuple[Edition, dict[str, bytes]]]:
        is_long = sum(len(paths) for _, paths in batches) > WORTH_SHARING
        for done, files in enumerate((partner.share if is_long else map)(self, batches)):
            report(done, len(batches))
            yield batches[done][0], files

    def __call__(self, batch: Batch) -> dict[str, bytes]:
        edition, paths = batch
        return {path: self.websites[edition].render(path) for path in paths}

    def __reduce__(self) -> tuple[Any, ...]:
        """The partner gets the files as they were read, and makes the same books of them."""
        editions = self._editions
        return _remade, (editions.sources, editions.darkroom, editions.as_of, self._downloads)


def _remade(
    sources: Sources,
    darkroom: Darkroom,
    as_of: int | None,
    downloads: Mapping[Edition, Collection[str]],
) -> Renderer:
    campaign = sources.campaign(Problems())
    assert campaign is not None
    return Renderer(Prepared(sources, campaign, darkroom, Problems(), as_of), downloads)

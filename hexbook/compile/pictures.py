"""Images, found in the campaign and named by their content."""

import hashlib
import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from hexbook.book.text import Picture
from hexbook.campaign import Campaign
from hexbook.diagnostics import Problems, Refusal, Span, closest

_ON_THE_WEB = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|~/|[a-z]:/", re.IGNORECASE)

# Gives the bytes to publish for an image file, or a `Refusal`.
Developer = Callable[[Path], bytes]


class Gallery:
    """Finds the images of one edition. Only those listed in its campaign are ever read."""

    def __init__(self, campaign: Campaign, develop: Developer, problems: Problems) -> None:
        self._campaign = campaign
        self._problems = problems
        self._published = cache(partial(_published, develop))

    def picture(
        self, target: str, span: Span, alt: str = "", width: int | None = None
    ) -> Picture | None:
        if _ON_THE_WEB.match(target) or _ABSOLUTE.match(target):
            self._problems.warning(
                "outside-image",
                f'the image "{target}" is outside the campaign, so it is left out',
                span,
                "Save a copy under content/ and write its file name: ![[cave.png]].",
            )
            return None
        paths = self._campaign.names.images(target, span.file)
        if not paths:
            self._report_missing(target, span)
            return None
        if len(paths) > 1:
            self._problems.warning(
                "ambiguous-image",
                f'"{target}" could be {" or ".join(paths)}; the first is used',
                span,
                f"Add its folder: ![[{paths[-1]}]].",
            )
        try:
            return replace(self._published(self._campaign.images[paths[0]]), alt=alt, width=width)
        except Refusal as refusal:
            self._problems.extend([replace(refusal.diagnostic, span=span)])
            return None

    def _report_missing(self, target: str, span: Span) -> None:
        name = target.rpartition("/")[2]
        paths = {path.rpartition("/")[2]: path for path in self._campaign.images}
        meant = closest(name, paths)
        self._problems.warning(
            "missing-image",
            f'there is no image "{target}" in content/',
            span,
            f"Did you mean {paths[meant]}?" if meant else "Copy it anywhere under content/.",
        )


def _published(develop: Developer, file: Path) -> Picture:
    data = develop(file)
    suffix = file.suffix.lower().replace("jpeg", "jpg")
    return Picture(f"images/{hashlib.sha256(data).hexdigest()[:16]}{suffix}", data)

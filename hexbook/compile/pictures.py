"""Images, found in the campaign and named by their content."""

import hashlib
import re
from functools import cache
from pathlib import Path

from hexbook.book.text import Picture
from hexbook.campaign import Campaign
from hexbook.diagnostics import Problems, Span, closest

_ON_THE_WEB = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_ABSOLUTE = re.compile(r"/|~/|[a-z]:/", re.IGNORECASE)


class Gallery:
    """Finds the images of one edition. Only those listed in its campaign are ever read."""

    def __init__(self, campaign: Campaign, problems: Problems) -> None:
        self._campaign = campaign
        self._problems = problems
        self._url = cache(_content_url)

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
        file = self._campaign.images[paths[0]]
        return Picture(self._url(file), file, alt, width)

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


def _content_url(file: Path) -> str:
    with file.open("rb") as image:
        digest = hashlib.file_digest(image, "sha256").hexdigest()
    return f"images/{digest[:16]}{file.suffix.lower().replace('jpeg', 'jpg')}"

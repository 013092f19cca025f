"""Links, resolved among one edition's pages."""

from collections.abc import Mapping
from functools import cache

from hexbook.book.text import Link, hex_link, hex_url
from hexbook.campaign import Campaign
from hexbook.campaign.names import section
from hexbook.campaign.pages import Page
from hexbook.campaign.spelling import fold
from hexbook.compile.addresses import Addresses
from hexbook.diagnostics import Problems, Span, closest
from hexbook.grid import Hex, parse_hex
from hexbook.prose import model as source

# Each suggestion searches every name, and a long group of dead links shows few of them.
_MOST_SUGGESTIONS = 50


class Linker:
    """`hexes` are those that have a page in this edition. Dead links go to `problems`."""

    def __init__(
        self,
        campaign: Campaign,
        addresses: Addresses,
        hexes: Mapping[Hex, object],
        problems: Problems,
    ) -> None:
        self._campaign = campaign
        self._addresses = addresses
        self._hexes = hexes
        self._problems = problems
        self._hex_of = cache(campaign.names.hex)
        self._suggestions: dict[str, str | None] = {}

    def link(self, link: source.Link | source.Embed, here: Page) -> Link | str:
        """What a link prints: plain text if it leads nowhere."""
        label = link.label if isinstance(link, source.Link) else ""
        hex = self._hex_of(link.target)
        if hex is not None and hex in self._hexes and not link.heading:
            return Link(hex_url(hex), label or _wording(link, hex), hex)
        page = self.page(link.target, link.span, here)
        if page is None:
            return label or (link.target if hex is None else str(hex)) or link.heading
        url = self._addresses.urls[page]
        if link.heading and (part := self.section(page, link.heading, link.span)):
            assert isinstance(part[0], source.Heading)
            url = self._addresses.of_part(page, part[0])
        hex = page.hex if page.kind == "hex" else None
        return Link(url, label or _wording(link, hex, page.name), hex)

    def hex(self, hex: Hex) -> Link | str:
        return hex_link(hex) if hex in self._hexes else str(hex)

    def page(self, target: str, span: Span, here: Page) -> Page | None:
        """The page that `target` means; `here` if it is empty."""
        if not target:
            return here
        found = self._campaign.names.pages(target, source=span.file)
        pages = [page for page in found if page in self._addresses.urls]
        if not pages:
            self._report_dead(target, span)
            return None
        if len(pages) > 1:
            pages = _without_namesake_hexes(pages)
        if len(pages) > 1:
            self._problems.warning(
                "ambiguous-link",
                f'"{target}" could mean {len(pages)} pages; the link goes to the first',
                span,
                f"Rename one, or add its folder: [[{pages[-1].address}]].",
                [page.span for page in pages],
            )
        return pages[0]

    def section(self, page: Page, heading: str, span: Span) -> source.Prose | None:
        found = section(page.prose, heading)
        if found is None and not page.broken and fold(heading) != fold(page.name):
            headings = [part.text for part in page.prose if isinstance(part, source.Heading)]
            meant = closest(heading, headings)
            self._problems.warning(
                "dead-heading",
                f'"{page.name or page.hex}" has no heading "{heading}"',
                span,
                f'Did you mean "#{meant}"?' if meant else "Add that heading, or link to the page.",
            )
        return found

    def _report_dead(self, target: str, span: Span) -> None:
        if (hex := self._hex_of(target)) is not None:
            message = f"hex {hex} " + ("has no text" if hex in self._hexes else "is not on the map")
            help = "Check the number: it is the column, then the row."
        elif fold(target) in self._campaign.drafts:
            message = f'"{target}" is a draft, so it is left out of the book'
            help = "Remove `draft: true` from that page, or remove the link."
        else:
            message = f'no page is called "{target}"'
            help = "Make a page of that name, add it to a page's `aliases`, or remove the brackets."
            if meant := self._suggestion(target):
                help = (
                    f"Did you mean [[{meant}]]? To keep your wording, write [[{meant}|{target}]]."
                )
        self._problems.warning("dead-link", message, span, help)

    def _suggestion(self, target: str) -> str | None:
        if target not in self._suggestions and len(self._suggestions) < _MOST_SUGGESTIONS:
            self._suggestions[target] = self._campaign.names.suggestion(target)
        return self._suggestions.get(target)


def _without_namesake_hexes(pages: list[Page]) -> list[Page]:
    """A hex that is named after the location in it gives way to that location."""
    places = {page.hex for page in pages if page.kind == "location"}
    return [page for page in pages if not (page.kind == "hex" and page.hex in places)]


def _wording(link: source.Link | source.Embed, hex: Hex | None, name: str = "") -> str:
    """The words of a link with no label: as typed, but a number tidied and a path left out."""
    target = link.target
    if parse_hex(target) is not None:
        target = str(hex)
    elif "/" in target and fold(target) != fold(name):
        target = name or str(hex)
    return " › ".join(filter(None, [target, *link.heading.split("#")])) if link.heading else target

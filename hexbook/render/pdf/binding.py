"""Joins made-up pages into one PDF: ink, links, stamped numbers, bookmarks and metadata."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from typing import NamedTuple
from urllib.parse import quote

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf, String

from hexbook.render.pdf.embedding import share_fonts
from hexbook.render.pdf.paging import Placed, Sheet, make_up
from hexbook.render.pdf.parts import HEX_RANGE, LINK, PAGE_REFERENCE, Blank, Galley, Volume

_HANG = 30  # points beside a slip, where bullets and italics may hang
_BLEED = 1.5  # points above and below it, for accents and descenders


class _Place(NamedTuple):
    """A page, counted from 0, and a height above its foot."""

    page: int
    y: float


def bind(volume: Volume, galleys: Sequence[Galley]) -> bytes:
    """`galleys` are those of the volume's parts, and then of its cases."""
    sheets = make_up(galleys[: len(volume.parts)], volume.paper)
    with Pdf.new() as pdf:
        binder = _Binder(pdf, volume, sheets)
        binder.take_ink(galleys)
        return binder.finish()


class _Binder:
    def __init__(self, pdf: Pdf, volume: Volume, sheets: Sequence[Sheet]) -> None:
        self._pdf = pdf
        self._volume = volume
        self._sheets = sheets
        self._height = volume.paper.height
        self._places: dict[str, _Place] = {}
        for number, sheet in enumerate(sheets):
            for piece, _, y in sheet.placed:
                for name, down in piece.slip.anchors.items():
                    self._places.setdefault(name, _Place(number, self._height - y - down + 8))
        self._ink: list[list[Object]] = []
        self._sorts: list[dict[str, tuple[str, int, int]]] = []
        self._fonts = Dictionary()

    def take_ink(self, galleys: Sequence[Galley]) -> None:
        resources = [self._copy_slips(galley) for galley in galleys]
        share_fonts(self._pdf, resources, galleys)
        first_case = len(self._volume.parts)
        for case, shared in zip(galleys[first_case:], resources[first_case:], strict=True):
            self._sorts.append({})
            for font, glyphs in case.glyphs.items():
                name = f"/Stamp{len(self._sorts)}{font}"
                self._fonts[name] = shared.Font[f"/{font}"]
                self._sorts[-1] |= {text: (name, glyph, width) for glyph, width, text in glyphs}

    def _copy_slips(self, galley: Galley) -> Object:
        """Each becomes a form, which any page can show anywhere. Returns their resources."""
        self._ink.append([])
        shared: Object = Dictionary()
        with Pdf.open(BytesIO(galley.pdf)) as source:
            for leaf, slip in zip(source.Root.Pages.Kids, galley.slips, strict=True):
                height = float(leaf.MediaBox[3])
                low, high = height - slip.bottom - _BLEED, height - slip.top + _BLEED
                form = self._pdf.copy_foreign(leaf.Contents)
                form.Subtype = Name.Form
                form.Resources = shared = self._pdf.copy_foreign(leaf.Resources)
                form.BBox = _parse(f"[{-_HANG} {low:.2f} {slip.width + _HANG:.2f} {high:.2f}]")
                form.Matrix = _parse(f"[1 0 0 1 0 {-height:.3f}]")
                self._ink[-1].append(form)
        return shared

    def finish(self) -> bytes:
        pdf, volume = self._pdf, self._volume
        size = (volume.paper.width, self._height)
        pages = [pdf.add_blank_page(page_size=size).obj for _ in self._sheets]
        fonts = pdf.make_indirect(self._fonts)
        for number, (page, sheet) in enumerate(zip(pages, self._sheets, strict=True)):
            self._print(page, sheet, number, fonts)
        self._name_places(pages)
        self._outline()
        pdf.Root.Lang = String(volume.language)
        pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)
        pdf.docinfo.Title, pdf.docinfo.Creator = String(volume.title), String("Hexbook")
        if volume.author:
            pdf.docinfo.Author = String(volume.author)
        saved = BytesIO()
        pdf.save(
            saved,
            deterministic_id=True,
            min_version="1.7",
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
        )
        return saved.getvalue()

    def _find(self, url: str) -> str | None:
        """The anchor for an address: itself, or failing that the top of its page."""
        return next((name for name in (url, url.partition("#")[0]) if name in self._places), None)

    def _print(self, page: Object, sheet: Sheet, number: int, fonts: Object) -> None:
        forms, content = Dictionary(), []
        for index, (piece, x, y) in enumerate(sheet.placed):
            forms[f"/S{index}"] = self._ink[piece.galley][piece.leaf]
            content.append(f"q 1 0 0 1 {x:.2f} {self._height - y:.2f} cm /S{index} Do")
            for blank in piece.slip.blanks:
                content.append(self._stamp(blank, self._wording(blank, sheet, number)))
            content.append("Q")
        page.Resources = Dictionary(XObject=forms, Font=fonts)
        page.Contents = self._pdf.make_stream("\n".join(content).encode())
        if links := [*self._links(placed) for placed in sheet.placed]:
            page.Annots = Array([self._pdf.make_indirect(_parse(link)) for link in links])

    def _wording(self, blank: Blank, sheet: Sheet, number: int) -> str:
        if blank.target == HEX_RANGE:
            return sheet.hexes
        if url := blank.target.partition(":")[2]:
            name = self._find(url)
            if name is None:
                return ""
            number = self._places[name].page
        return f"{'p.' * blank.target.startswith(PAGE_REFERENCE)}{number + 1}"

    def _stamp(self, blank: Blank, text: str) -> str:
        """Text in its blank, squeezed if it is a digit longer than the blank allows for."""
        case = self._sorts[blank.bold]
        sorts = [case[character] for character in text if character in case]
        if not sorts:
            return ""
        natural = sum(width for _, _, width in sorts) * blank.size / 1000
        squeeze = min(1, blank.width / natural)
        # A short reference ends where a long one would, close to any stop that follows it.
        is_flush = blank.flush_right or blank.target.startswith(PAGE_REFERENCE)
        x = blank.left + (blank.width - natural * squeeze) * (1 if is_flush else 0.5)
        shown, current = [], ""
        for font, glyph, _ in sorts:
            shown.append(f"{font} {blank.size} Tf" * (font != current) + f"<{glyph:04x}>Tj")
            current = font
        matrix = f"{squeeze:.3f} 0 0 1 {x:.2f} {-blank.baseline:.2f} Tm"
        return f"BT {blank.colour} rg {matrix} {' '.join(shown)} ET"

    def _links(self, placed: Placed) -> Iterator[str]:
        piece, x, y = placed
        y = self._height - y
        for target, left, top, right, bottom in piece.slip.hotspots:
            if not target.startswith(LINK):
                address = quote(target, safe="/:?#[]@!$&'*+,;=~%").encode().hex()
                action = f"/A<</S/URI/URI<{address}>>>"
            elif name := self._find(target.removeprefix(LINK)):
                action = f"/Dest({_destination(name)})"
            else:
                continue
            rectangle = f"{x + left:.1f} {y - bottom:.1f} {x + right:.1f} {y - top:.1f}"
            yield f"<</Type/Annot/Subtype/Link/Border[0 0 0]/Rect[{rectangle}]{action}>>"

    def _name_places(self, pages: Sequence[Object]) -> None:
        places: Mapping[str, _Place] = {_destination(n): at for n, at in self._places.items()}
        names: list[object] = []
        for name, (page, y) in sorted(places.items()):
            names += [String(name), Array([pages[page], Name.XYZ, None, round(y), None])]
        self._pdf.Root.Names = Dictionary(Dests=Dictionary(Names=Array(names)))

    def _outline(self) -> None:
        with self._pdf.open_outline() as outline:
            for sheet in self._sheets:
                for piece, _, _ in sheet.placed:
                    marks = piece.slip.marks
                    if "title" not in marks:
                        continue
                    item = OutlineItem(marks["title"], String(_destination(marks["url"])))
                    item.is_closed = True
                    is_top = marks["level"] == "1" or not outline.root
                    (outline.root if is_top else outline.root[-1].children).append(item)


def _destination(anchor: str) -> str:
    return quote(anchor, safe="/#")


def _parse(syntax: str) -> Object:
    return Object.parse(syntax.encode())

"""Makes one embedded font of the subsets that each part brings of it.

WeasyPrint's subsets keep the glyph numbers of the whole font, so they can simply be overlaid.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

from fontTools.ttLib import TTFont
from pikepdf import Array, Object, Pdf

from hexbook.render.pdf.parts import Galley, Glyph

_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


@dataclass
class _Shared:
    """`subsets` are the font files that added a glyph to `glyphs`."""

    font: Object
    glyphs: dict[int, Glyph] = field(default_factory=dict)
    subsets: list[bytes] = field(default_factory=list)


def share_fonts(pdf: Pdf, resources: Sequence[Object], galleys: Sequence[Galley]) -> None:
    """Point each part's `resources` at fonts that all share. Only TrueType can be merged."""
    shared: dict[str, _Shared] = {}
    for used, galley in zip(resources, galleys, strict=True):
        for name, glyphs in galley.glyphs.items():
            font = used.Font[f"/{name}"]
            if "/DescendantFonts" not in font or "/FontFile2" not in _descriptor(font):
                continue
            whole = shared.setdefault(name, _Shared(font))
            if fresh := {g.number: g for g in glyphs if g.number not in whole.glyphs}:
                whole.glyphs |= fresh
                whole.subsets.append(_descriptor(font).FontFile2.read_bytes())
            used.Font[f"/{name}"] = whole.font
    for whole in shared.values():
        if len(whole.subsets) > 1:
            _embed(pdf, whole)


def _descriptor(font: Object) -> Object:
    return font.DescendantFonts[0].FontDescriptor


def _embed(pdf: Pdf, whole: _Shared) -> None:
    glyphs = sorted(whole.glyphs.values())
    program = _overlay(whole.subsets)
    _descriptor(whole.font).FontFile2 = pdf.make_stream(program, Length1=len(program))
    widths = [entry for glyph in glyphs for entry in (glyph.number, Array([glyph.width]))]
    whole.font.DescendantFonts[0].W = Array(widths)
    meanings = "\n".join(
        f"1 beginbfchar <{glyph.number:04x}> <{glyph.text.encode('utf-16-be').hex()}> endbfchar"
        for glyph in glyphs
    )
    whole.font.ToUnicode = pdf.make_stream(_CMAP.format(meanings).encode())


def _overlay(subsets: Iterable[bytes]) -> bytes:
    longest, *others = sorted(map(_open, subsets), key=lambda font: -font["maxp"].numGlyphs)
    outlines, metrics = longest["glyf"].glyphs, longest["hmtx"].metrics
    for other in others:
        for name, outline in other["glyf"].glyphs.items():
            if hasattr(outline, "data") and not hasattr(outlines[name], "data"):
                outlines[name], metrics[name] = outline, other["hmtx"].metrics[name]
        for limit, value in vars(other["maxp"]).items():
            if limit.startswith("max"):
                setattr(longest["maxp"], limit, max(value, getattr(longest["maxp"], limit)))
    saved = BytesIO()
    longest.save(saved)
    return saved.getvalue()


def _open(subset: bytes) -> Any:
    font = TTFont(BytesIO(subset), recalcBBoxes=False, recalcTimestamp=False)
    font.setGlyphOrder([f"g{number}" for number in range(font["maxp"].numGlyphs)])
    return font

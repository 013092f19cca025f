"""Words as the outlines of the book's own letters, so that a map needs no font to show them."""

import cmath
import io
import math
import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

from fontTools.ttLib import TTFont

from hexbook.render.fonts import FACES, SANS, SERIF
from hexbook.render.map.ink.palette import INK, PAPER, Z
from hexbook.render.map.ink.sketch import Tracer, relative
from hexbook.render.map.ink.svg import DEFINITION, USE, Mark, escaped, pen, printable, tag

ROMAN, ITALIC, BOLD, BOLD_ITALIC, PLAIN, PLAIN_ITALIC, PLAIN_BOLD = range(7)

# The sans has the Greek and Cyrillic letters that the serif lacks.
_STAND_INS = {ROMAN: PLAIN, ITALIC: PLAIN_ITALIC, BOLD: PLAIN_BOLD, BOLD_ITALIC: PLAIN_ITALIC}
_EM = 300
_WORD_SPACE = 0.06  # more than the font's own, which is too tight to read over a drawing
_HALOS, _WORDS = pen(Z.LABELS), pen(Z.LABELS + 1)
_HALO = tag("g", "%s", stroke=PAPER, stroke_opacity="%s", stroke_width=70, transform="%s")
_WORD = tag("g", "%s", aria_label="%s", fill="%s", transform="%s")
_TURNED = tag("use", href="#%s", transform="%s"), tag("path", d="M0 0%s", transform="%s")


class Style(NamedTuple):
    """`tracking` is the extra space after each letter, in ems."""

    face: int
    size: float
    colour: str = INK
    tracking: float = 0
    halo: float = 0

    def scaled(self, by: float) -> Style:
        return self._replace(size=self.size * by)


class _Glyph(NamedTuple):
    face: int
    name: str
    advance: float
    data: str
    key: str
    definition: Mark


@cache
def _font(face: int) -> Any:
    return TTFont(io.BytesIO(FACES[face].read()), lazy=True)


@cache
def _glyph(face: int, character: str) -> _Glyph | None:
    font = _font(face)
    name = font.getBestCmap().get(ord(character))
    if name is None:
        return _glyph(_STAND_INS[face], character) if face in _STAND_INS else None
    glyphs, scale = font.getGlyphSet(), _EM / font["head"].unitsPerEm
    if f"{name}.lf" in glyphs:
        name += ".lf"
    tracer = Tracer(glyphs)
    glyphs[name].draw(tracer)
    upright = [(letter, tuple(p.conjugate() for p in points)) for letter, points in tracer.shape]
    data, key = relative(upright, scale, steps=1), f"g{face}-{ord(character):x}"
    definition = DEFINITION, tag("path", d="M0 0" + data, id=key)
    return _Glyph(face, name, glyphs[name].width * scale, data, key, definition)


@cache
def _kerning_tables(face: int) -> list[Any]:
    table = _font(face)["GPOS"].table
    features = (r.Feature for r in table.FeatureList.FeatureRecord if r.FeatureTag == "kern")
    lookups = (table.LookupList.Lookup[index] for index in next(features).LookupListIndex)
    return [part for lookup in lookups for part in lookup.SubTable]


@cache
def _kerning(face: int, left: str, right: str) -> float:
    for table in _kerning_tables(face):
        if left not in table.Coverage.glyphs:
            continue
        if table.Format == 1:
            pairs = table.PairSet[table.Coverage.glyphs.index(left)].PairValueRecord
            pair = next((pair for pair in pairs if pair.SecondGlyph == right), None)
        else:
            row = table.Class1Record[table.ClassDef1.classDefs.get(left, 0)]
            pair = row.Class2Record[table.ClassDef2.classDefs.get(right, 0)]
        if pair and (shift := getattr(pair.Value1, "XAdvance", 0)):
            return float(shift * _EM / _font(face)["head"].unitsPerEm)
    return 0


@lru_cache(maxsize=8192)
def _set(text: str, face: int, tracking: float) -> tuple[list[tuple[_Glyph, float]], float]:
    """Each letter with its place, and the width. There are none if our fonts lack any."""
    letters: list[tuple[_Glyph, float]] = []
    x = 0.0
    for character in unicodedata.normalize("NFC", printable(text)):
        glyph = _glyph(face, character)
        if glyph is None:
            wide = sum(unicodedata.east_asian_width(c) in "WF" for c in text)
            return [], _EM * (wide + 0.6 * (len(text) - wide))
        if letters and (last := letters[-1][0]).face == glyph.face:
            x += _kerning(glyph.face, last.name, glyph.name)
        letters.append((glyph, x))
        x += glyph.advance + (tracking + _WORD_SPACE * (character == " ")) * _EM
    return letters, x - tracking * _EM


def text_width(text: str, style: Style) -> float:
    return _set(text, style.face, style.tracking)[1] * style.size / _EM


def fitted(text: str, style: Style, width: float, least: float = 0.7) -> tuple[str, Style]:
    """Shrink text to `width`, though not below `least` of its size; then cut it short."""
    text = text[:200]
    style = style.scaled(max(least, min(1, width / (text_width(text, style) or 1))))
    while len(text) > 1 and text_width(text, style) > width + 0.01:
        text = text[:-2].rstrip() + "…"
    return text, style


def _letters(text: str, style: Style, bend: float, stamped: bool) -> tuple[str, list[Mark]]:
    """The markup of a line that is centred on the origin, and the definitions it needs."""
    letters, width = _set(text, style.face, style.tracking)
    if not letters:
        family = f"{SERIF}, {SANS}, serif"
        words = tag("text", escaped(text), font_family=family, font_size=_EM, text_anchor="middle")
        return words, []
    inked = [(glyph, x - width / 2) for glyph, x in letters if glyph.data]
    needs = [glyph.definition for glyph, _ in inked] if stamped else []
    if bend:
        radius, parts = width / bend, []
        for glyph, x in inked:
            angle = (x + glyph.advance / 2) / radius
            turn = cmath.rect(1, angle)
            at = radius * 1j * (1 - turn) - turn * glyph.advance / 2
            place = f"translate({at.real:.0f} {at.imag:.0f})rotate({math.degrees(angle):.1f})"
            parts.append(_TURNED[not stamped] % (glyph.key if stamped else glyph.data, place))
        return "".join(parts), needs
    if stamped:
        return "".join([USE % (glyph.key, x, 0) for glyph, x in inked]), needs
    return tag("path", d="".join([f"M{x:.0f} 0{glyph.data}" for glyph, x in inked])), needs


def words(
    text: str, style: Style, at: complex, *, turn: float = 0, bend: float = 0, stamped: bool = False
) -> list[Mark]:
    """A line of text, with the middle of its baseline `at` a point.

    `turn` rotates it and `bend` arches it, both clockwise in radians.
    """
    if not text:
        return []
    letters, marks = _letters(text, style, bend, stamped)
    place = f"translate({at.real:.1f} {at.imag:.1f})"
    place += f"rotate({math.degrees(turn):.1f})" * bool(turn) + f"scale({style.size / _EM:.4f})"
    if style.halo:
        marks.append((_HALOS, _HALO % (style.halo, place, letters)))
    return [*marks, (_WORDS, _WORD % (escaped(text), style.colour, place, letters))]


def words_from(text: str, style: Style, start: complex) -> list[Mark]:
    return words(text, style, start + text_width(text, style) / 2)

"""Prints campaigns, and reads the PDFs back as a viewer would."""

from io import BytesIO
from typing import NamedTuple

import pikepdf
import pypdfium2

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.render.pdf import Press

MAP = "legend: {g: grassland, f: forest}\nterrain: |\n  g g f\n  g f f\n"


def editions(root, paper=None):
    problems = Problems()
    prepared = prepare(root, problems, paper=paper)
    assert not problems.fail(), list(problems)
    return prepared


def press(cache, report=lambda *_: None):
    return Press(cache, report)


def book_bytes(root, cache):
    with press(cache) as printing:
        return printing.book(editions(root).gm)


class Letter(NamedTuple):
    """Measured in points from the page's top left corner."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class Printed:
    """Pages are counted from 1, as a viewer counts them."""

    def __init__(self, data):
        self.pdf = pikepdf.open(BytesIO(data))
        self.viewer = pypdfium2.PdfDocument(data)
        self.width, self.height = self.viewer[0].get_size()
        self._text_pages = {n: page.get_textpage() for n, page in enumerate(self.viewer, 1)}
        self.texts = {
            number: " ".join(
                page.get_text_range().replace("\ufffe", "").replace("\x02", "").split()
            )
            for number, page in self._text_pages.items()
        }
        self.text = " ".join(self.texts.values())

    def pages_with(self, words):
        return [number for number, text in self.texts.items() if words in text]

    def letters(self, number):
        page = self._text_pages[number]
        for index in range(page.count_chars()):
            text = chr(pypdfium2.raw.FPDFText_GetUnicode(page, index))
            if text.strip():
                left, bottom, right, top = page.get_charbox(index)
                size = pypdfium2.raw.FPDFText_GetFontSize(page, index) * 0.75
                yield Letter(text, left, self.height - top, right, self.height - bottom, size)

    def page_of(self, destination):
        place = pikepdf.NameTree(self.pdf.Root.Names.Dests)[str(destination)]
        return pikepdf.Page(place[0]).index + 1

    def links(self):
        """The words under each link inside the PDF, and the page that it leads to."""
        for number, page in enumerate(self.pdf.pages, 1):
            for link in page.get("/Annots", ()):
                if "/Dest" in link:
                    left, bottom, right, top = map(float, link.Rect)
                    box = (left + 0.6, bottom + 3, right - 0.6, top - 4)
                    words = self._text_pages[number].get_text_bounded(*box)
                    yield " ".join(words.split()), str(link.Dest), self.page_of(link.Dest)

    def bookmarks(self):
        return {mark.get_title(): mark.get_dest().get_index() + 1 for mark in self.viewer.get_toc()}

"""The GM's book as one WeasyPrint document, with `target-counter` for its page references.

    python -m benchmarks.one_document CAMPAIGN OUT.pdf

It has the HTML, drawings and styles of `gm/book.pdf`. Only the making up differs: CSS does the
columns, running heads, bookmarks and page numbers.
"""

import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element

from weasyprint import HTML

from hexbook.build import prepare as prepare_editions
from hexbook.diagnostics import Problems
from hexbook.render.pdf import book_volume
from hexbook.render.pdf.paper import GUTTER, Paper
from hexbook.render.pdf.parts import FILE, LINK, PAGE_NUMBER, PAGE_REFERENCE, Volume
from hexbook.render.pdf.preparing import prepare
from hexbook.render.pdf.tables import classes
from hexbook.render.pdf.typesetting import BookFetcher, stylesheets

_ACROSS = {"wide": 1, "cover": 1, "half": 2}
_RULE_FOR_SLIPS = re.compile(r"^(?:@page .*|body > .*\bpage\b.*)$", re.MULTILINE)


def page_css(paper: Paper) -> str:
    return f"""
@page {{
  size: {paper.width}pt {paper.height}pt;
  margin: {paper.top}pt {paper.side}pt {paper.bottom}pt;
  font: 9pt var(--font-heading);
  @top-left {{ content: string(chapter) }}
  @top-right {{ content: string(hex, first) "–" string(hex, last) }}
  @bottom-center {{ content: counter(page) }}
}}
@page cover {{ margin: 0 }}
.cover {{ page: cover; position: relative; height: {paper.height}pt }}
.columns {{ column-gap: {GUTTER}pt }}
h1, h2, h3, h4 {{ bookmark-level: none }}
[data-title] {{ bookmark-level: 2; bookmark-label: attr(data-title) }}
h1.chapter {{ bookmark-level: 1; string-set: chapter content() }}
[data-hex] {{ string-set: hex attr(data-hex) }}
[data-room="1"] {{ break-before: page }}
[data-keep] {{ break-after: avoid }}
header, figure, .whole {{ break-inside: avoid }}
a[href^="#"] {{ color: var(--accent) }}
.exits a, .facts a, .line a {{ color: inherit }}
a.at:link, .number > a:link {{ padding: 0 }}
a.at::after {{ content: "p." target-counter(attr(href), page) }}
.number > a::after {{ content: target-counter(attr(href), page) }}
"""


def joined(volume: Volume) -> tuple[str, dict[str, bytes]]:
    """All the parts as one page of HTML, and its files."""
    bodies, files = [], {}
    for number, part in enumerate(volume.parts):
        body = part.html.partition("<body>")[2].rpartition("</body>")[0]
        bodies.append(body.replace(f'src="{FILE}', f'src="{FILE}{number}/'))
        files |= {f"{number}/{name}": content for name, content in part.files.items()}
    links = re.sub(f'href="(?:{LINK}|{PAGE_REFERENCE}|{PAGE_NUMBER})', 'href="#', "".join(bodies))
    return f'<!DOCTYPE html><html lang="{volume.language}"><body>{links}</body></html>', files


def in_columns(body: Element, paper: Paper) -> Iterator[Element]:
    """The blocks, but for those that stand in the margins, each run in its number of columns."""
    across = _ACROSS | {"narrow": paper.columns + 1}

    def columns(block: Element) -> int:
        return next((across[name] for name in classes(block) if name in across), paper.columns)

    blocks = [each for each in body if each.get("data-role") not in ("folio", "frame", "name")]
    for count, run in groupby(blocks, columns):
        if count == 1:
            yield from run
        else:
            section = Element("main", {"class": "columns", "style": f"columns: {count}"})
            section.extend(run)
            yield section


def main(campaign: str, out: str) -> None:
    editions = prepare_editions(Path(campaign), Problems())
    if editions is None:
        sys.exit(f"{campaign} cannot be loaded.")
    volume = book_volume(editions.gm)
    html, files = joined(volume)
    sheets, fonts = stylesheets(_RULE_FOR_SLIPS.sub("", volume.css) + page_css(volume.paper))
    source = HTML(string=html, url_fetcher=BookFetcher(files))
    body = source.etree_element.find("body")
    prepare(body, volume.paper, files)
    body[:] = in_columns(body, volume.paper)
    source.write_pdf(out, font_config=fonts, stylesheets=sheets)


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The same sentence at every width: the first line never ends early."""

import pytest
from weasyprint import HTML
from weasyprint.formatting_structure.boxes import TextBox

from hexbook.render.pdf.line_ends import mend_line_ends

WORDS = "We judged a quarrel between four families with one deed and they dislike us "


@pytest.mark.parametrize("ending", ["<a>at 0304</a> today", "<ul><li>today</li></ul>", ""])
def test_the_first_line_is_filled(ending):
    blocks = "".join(f'<div style="width:{w}px">{WORDS}{ending}</div>' for w in range(200, 520, 2))
    style = "@page { size: 900px 90000px } div { font: 13px serif }"
    html = HTML(string=f"<style>{style}</style>{blocks}")
    mend_line_ends(html.etree_element.find("body"))
    (page,) = html.render().pages
    texts = [
        box.text.strip(" \u200b")
        for box in page._page_box.descendants()
        if isinstance(box, TextBox)
    ]
    assert min(len(text) for text in texts if text.startswith("We")) > 25

"""Our own writing of a drawing's paths, against WeasyPrint's reading of the same SVG."""

import re
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from hexbook.build import prepare
from hexbook.diagnostics import Problems
from hexbook.grid import Hex
from hexbook.render.map import Cartographer
from hexbook.render.pdf import typesetting
from hexbook.render.pdf.paths import operators
from hexbook.render.pdf.poster import poster_png, poster_volume
from tests.conftest import REPOSITORY


@pytest.mark.parametrize(("path_data", "expected"), [
    ("M1 2l3-1.5h2v-.5z", "1 2 m 4 0.5 l 6 0.5 l 6 0 l h"),
    ("M10 0m1 1q3 0 3 3", "11 1 m 13 1 14 2 14 4 c"),
    ("M0 0l1 0zm0 5l1 0M7-7c1 0 2 1 2 2", "0 0 m 1 0 l h 0 5 m 1 5 l 7 -7 m 8 -7 9 -6 9 -5 c"),
    ("M1 1M2 2l1 0", "1 1 m 2 2 m 3 2 l"),
    ("M1e+06 0l1 0", "1000000 0 m 1000001 0 l"),
])  # fmt: skip
def test_operators(path_data, expected):
    assert operators(path_data).replace(".00", "").replace(".50", ".5").split() == expected.split()


@pytest.fixture(scope="module")
def editions():
    return prepare(REPOSITORY, Problems())


def pixels(svg):
    volume = poster_volume(re.sub(r'([\d.]+)mm"', lambda side: f'{float(side[1]) * 6}"', svg))
    [part] = volume.parts
    galley = typesetting.typeset(part.html, volume.css, part.files, volume.paper)
    return Image.open(BytesIO(poster_png(galley))).convert("L")


@pytest.mark.parametrize("edition", ["gm", "players"])
def test_maps_look_as_weasyprint_would_draw_them(editions, edition, monkeypatch):
    maps = Cartographer(getattr(editions, edition).map)
    for svg in (maps.overview(180, 230), maps.minimap(Hex(5, 5))):
        ours = pixels(svg)
        with monkeypatch.context() as patch:
            patch.setattr(typesetting, "DRAWING", "no such file")
            theirs = pixels(svg)
        assert ours.getextrema()[0] < 80
        assert ImageChops.difference(ours, theirs).getextrema()[1] < 24

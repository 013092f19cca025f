from base64 import b64decode, b64encode
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import ExifTags, Image
from PIL.PngImagePlugin import PngInfo

from hexbook.diagnostics import Refusal
from hexbook.render.images import published_bytes

SECRET = "the duke is the lich"


def saved(image, format, **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def noted(format):
    """A red picture with the secret in every kind of metadata that its format has."""
    exif, text = Image.Exif(), PngInfo()
    exif[ExifTags.Base.ImageDescription] = SECRET
    text.add_text("Comment", SECRET)
    notes = {"exif": exif, "pnginfo": text, "comment": SECRET, "xmp": SECRET.encode()}
    return saved(Image.new("RGB", (8, 4), "red"), format, **notes) + SECRET.encode()


@pytest.fixture
def publish(tmp_path):
    def run(source, suffix):
        file = tmp_path / f"cave.{suffix}"
        file.write_bytes(source)
        return published_bytes(file)

    return run


@pytest.mark.parametrize(
    ("suffix", "format"), [("png", "PNG"), ("jpg", "JPEG"), ("gif", "GIF"), ("webp", "WEBP")]
)
def test_metadata_is_dropped_and_the_picture_kept(publish, suffix, format):
    published = publish(noted(format), suffix)
    image = Image.open(BytesIO(published))
    assert SECRET.encode() not in published
    assert (image.format, image.size) == (format, (8, 4))
    assert image.convert("RGB").getpixel((0, 0)) == pytest.approx((255, 0, 0), abs=3)


def test_a_photograph_is_turned_upright(publish):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    source = saved(Image.new("RGB", (8, 4)), "JPEG", exif=exif)
    assert Image.open(BytesIO(publish(source, "jpg"))).size == (4, 8)


def test_a_huge_picture_is_scaled_down(publish):
    source = saved(Image.new("L", (6000, 100)), "PNG")
    assert Image.open(BytesIO(publish(source, "png"))).size == (3000, 50)


def test_what_was_erased_to_transparency_is_gone(publish):
    image = Image.new("RGBA", (2, 1), (10, 20, 30, 255))
    image.putpixel((1, 0), (200, 100, 50, 0))
    published = Image.open(BytesIO(publish(saved(image, "PNG"), "png")))
    assert [published.getpixel((x, 0)) for x in (0, 1)] == [(10, 20, 30, 255), (0, 0, 0, 0)]


def test_an_animation_keeps_its_frames(publish):
    first, second = (Image.new("RGB", (4, 4), colour) for colour in ("red", "blue"))
    source = saved(first, "GIF", save_all=True, append_images=[second], duration=80)
    image = Image.open(BytesIO(publish(source, "gif")))
    assert (image.n_frames, image.info["duration"]) == (2, 80)


@pytest.mark.parametrize(
    ("source", "suffix"), [(b"", "png"), (noted("PNG")[:60], "png"), (b"<svg", "svg")]
)
def test_a_damaged_picture_is_refused_by_name(publish, source, suffix):
    with pytest.raises(Refusal, match=f'"cave.{suffix}" is damaged'):
        publish(source, suffix)


def test_an_svg_keeps_only_what_it_shows(publish):
    source = f"""<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
        xmlns:editor="urn:editor" editor:file="{SECRET}" onload="run()" viewBox="0 0 9 9"
      ><!-- {SECRET} --><title>{SECRET}</title><script>run()</script
      ><style>@import "x.css";</style><g style="display: none"><text>{SECRET}</text></g
      ><g id="lich-lair" transform="rotate(9)"><path id="p" d="M0 0" fill="url(x.svg#a)"/></g
      ><use xlink:href="#p"/><image href="x.png"/></svg>"""
    assert publish(source.encode(), "svg").decode() == (
        '<svg viewBox="0 0 9 9" xmlns="http://www.w3.org/2000/svg"><style />'
        '<g transform="rotate(9)"><path id="p" d="M0 0" /></g><use href="#p" /><image /></svg>'
    )


@pytest.mark.parametrize(
    ("drawn", "kept"),
    [
        ("<text><title>Lich</title>Mill</text>", "<text>Mill</text>"),
        ('<text>Old <tspan display="none">Lich </tspan>Mill</text>', "<text>Old Mill</text>"),
        (
            "<text><tspan><desc>Lich</desc>Old</tspan><desc>Lich</desc> Mill</text>",
            "<text><tspan>Old</tspan> Mill</text>",
        ),
        ("<g><title>Lich</title>Lich</g>", "<g />"),
    ],
)
def test_a_label_keeps_its_words_after_a_part_that_is_left_out(publish, drawn, kept):
    svg = '<svg xmlns="http://www.w3.org/2000/svg">{}</svg>'
    assert publish(svg.format(drawn).encode(), "svg").decode() == svg.format(kept)


def test_a_bitmap_inside_an_svg_loses_its_metadata_too(publish):
    address = f"data:image/jpeg;base64,{b64encode(noted('JPEG')).decode()}"
    source = f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{address}"/></svg>'
    image = ElementTree.fromstring(publish(source.encode(), "svg"))[0]
    bitmap = b64decode(image.get("href").partition(",")[2])
    assert SECRET.encode() not in bitmap
    assert Image.open(BytesIO(bitmap)).size == (8, 4)


@pytest.mark.parametrize(
    ("layer", "shown"),
    [
        ('display="none"', False),
        ('visibility="hidden"', False),
        ('style="fill: red; VISIBILITY :  collapse"', False),
        ('opacity="0"', False),
        ('style="opacity:0.0"', False),
        ('class="ink st5"', False),
        ('id="traps"', False),
        ('opacity="0.05"', True),
        ('style="fill-opacity:0"', True),
        ('class="ink lich-lair"', True),
    ],
)
def test_a_hidden_layer_of_an_svg_is_left_out(publish, layer, shown):
    source = f"""<svg xmlns="http://www.w3.org/2000/svg">
      <style>.ink {{ fill: #000 }} .st5, #traps {{ display: none }}</style>
      <g {layer}><text>Door</text></g></svg>"""
    published = publish(source.encode(), "svg")
    assert (b"Door" in published) == shown
    assert b"lich" not in published

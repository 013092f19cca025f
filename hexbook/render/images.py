"""An image file as the bytes that get published: upright, not huge, and with no metadata."""

import warnings
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, ImageSequence

from hexbook.diagnostics import Refusal
from hexbook.render.svg_pictures import harmless_svg

LONGEST_SIDE = 3000  # pixels: a full page at nearly 300 to the inch

_FORMATS = {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG", ".gif": "GIF", ".webp": "WEBP"}
# Pillow and ElementTree both report a broken file as a SyntaxError.
_DAMAGE = (
    OSError,
    ValueError,
    SyntaxError,
    LookupError,
    RecursionError,
    Image.DecompressionBombError,
)


def published_bytes(file: Path) -> bytes:
    """The picture in the format that its suffix names."""
    suffix = file.suffix.lower()
    try:
        source = file.read_bytes()
        if suffix == ".svg":
            return harmless_svg(source, lambda inner: _redrawn(inner, "PNG"))
        with warnings.catch_warnings(action="ignore"):  # of large sizes and of odd metadata
            return _redrawn(source, _FORMATS[suffix])
    except _DAMAGE as error:
        raise Refusal(
            "image-unreadable",
            f'the image "{file.name}" is damaged or too large to read',
            "Open it in an image editor and save it again, at less than 170 million pixels.",
        ) from error


def _redrawn(source: bytes, format: str) -> bytes:
    with Image.open(BytesIO(source), formats=list(_FORMATS.values())) as image:
        moves = format in ("GIF", "WEBP") and getattr(image, "is_animated", False)
        frames, durations = [], []
        for frame in ImageSequence.Iterator(image) if moves else [image]:
            frames.append(_pixels(frame, opaque=format == "JPEG"))
            durations.append(frame.info.get("duration", 0))
    motion = {"save_all": True, "append_images": frames[1:], "duration": durations, "loop": 0}
    saved = BytesIO()
    frames[0].save(saved, format, quality=90, **(motion if moves else {}))
    return saved.getvalue()


def _pixels(frame: Image.Image, *, opaque: bool) -> Image.Image:
    upright = ImageOps.exif_transpose(frame)
    if upright.mode == "I;16":
        upright = upright.point(lambda shade: shade / 257)
    pixels = upright.convert("RGBA" if upright.has_transparency_data and not opaque else "RGB")
    if pixels.mode == "RGBA":
        # An editor's eraser leaves the colours behind, under the transparency.
        pixels.paste((0, 0, 0, 0), mask=pixels.getchannel("A").point([255] + [0] * 255))
    pixels.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    pixels.info = {}
    return pixels

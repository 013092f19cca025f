"""The book's two typefaces: their files, their licences and the CSS that names them."""

from collections.abc import Callable
from importlib.resources import files
from typing import NamedTuple

SERIF = "Crimson Text"
SANS = "Alegreya Sans"

_PACKAGES = {SERIF: "fontpkg_crimson_text", SANS: "fontpkg_alegreya_sans"}


class Face(NamedTuple):
    family: str
    cut: str
    weight: int
    style: str

    @property
    def file_name(self) -> str:
        return f"{self.family.replace(' ', '')}-{self.cut}.ttf"

    def read(self) -> bytes:
        return (files(_PACKAGES[self.family]) / "files" / self.file_name).read_bytes()


# The serif's semibold stands in for its bold, which is too black beside the text.
FACES = (
    Face(SERIF, "Regular", 400, "normal"),
    Face(SERIF, "Italic", 400, "italic"),
    Face(SERIF, "SemiBold", 700, "normal"),
    Face(SERIF, "SemiBoldItalic", 700, "italic"),
    Face(SANS, "Regular", 400, "normal"),
    Face(SANS, "Italic", 400, "italic"),
    Face(SANS, "Bold", 700, "normal"),
)


def licences() -> str:
    """The text that must travel with the font files."""
    return "\n\n".join(
        f"{family}\n\n{(files(package) / 'LICENSE').read_text(encoding='utf-8')}"
        for family, package in _PACKAGES.items()
    )


def font_css(address: Callable[[Face], str]) -> str:
    """An `@font-face` rule for each face, which is to be found at `address(face)`."""
    return "".join(
        f'@font-face {{ font-family: "{face.family}"; font-weight: {face.weight}; '
        f'font-style: {face.style}; src: url("{address(face)}"); }}\n'
        for face in FACES
    )

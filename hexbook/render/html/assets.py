"""The files that every page shares: styles, scripts, fonts and the icon."""

from collections.abc import Callable
from functools import partial

from hexbook.book import Book
from hexbook.render import fonts
from hexbook.render.html.data import as_script
from hexbook.render.markup import environment, template_text
lazy from hexbook.render.css import contained_css

_STYLES = ("base", "frame", "prose", "blocks", "pages", "map", "dialogs", "print")
_SCRIPTS = (
    "scheme",
    "dice",
    "rolling",
    "search",
    "search-box",
    "checklists",
    "handouts",
    "map-view",
    "map-input",
    "map-pane",
    "keys",
)


def files(book: Book) -> dict[str, Callable[[], str | bytes]]:
    return {
        "assets/site.css": partial(_style_sheet, book.theme),
        "assets/site.js": partial(_script, book.map.grid.pointy),
        "assets/icon.svg": partial(template_text, "web/icon.svg"),
        "assets/fonts/licences.txt": fonts.licences,
        **{f"assets/fonts/{face.file_name}": face.read for face in fonts.FACES},
    }


def _style_sheet(theme: str) -> str:
    return "\n".join(
        [
            fonts.font_css(lambda face: f"fonts/{face.file_name}"),
            template_text("shared/variables.css"),
            *(template_text(f"web/styles/{name}.css") for name in _STYLES),
            contained_css(theme),
        ]
    )


def _script(pointy: bool) -> str:
    """The scripts end to end, with the HTML of the controls that only they can work."""
    controls = environment().get_template("web/controls.html").render(pointy=pointy)
    return "\n".join(
        [
            template_text("web/scripts/site.js"),
            as_script("controls", controls),
            *(template_text(f"web/scripts/{name}.js") for name in _SCRIPTS),
        ]
    )

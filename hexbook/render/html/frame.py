"""What stands around a page's own content: the head, the masthead and the row of chapters."""

from collections.abc import Callable

from markupsafe import Markup, escape

from hexbook.book import Book
from hexbook.grid import Hex
from hexbook.render.markup import environment, stencil

EDITION_NAMES = {"gm": "GM’s book", "players": "Players’ guide"}


def root_of(url: str) -> str:
    """The way from a page up to the root of the site."""
    return "../" * url.count("/")


class Frames:
    """Each frame is rendered once, for all the pages of a folder that are of one kind."""

    def __init__(self, book: Book) -> None:
        self._book = book
        self._stencils: dict[tuple[str, str], Callable[..., str]] = {}

    def around(self, content: str, url: str, title: str, kind: str, hex: Hex | None = None) -> str:
        """A whole HTML file. `kind` is a class for styles, and `hex` is marked on the map."""
        key = (url.rpartition("/")[0], kind)
        if key not in self._stencils:
            self._stencils[key] = self._stencil(root_of(url), *key)
        full_title = f"{title} · {self._book.title}" if title else self._book.title
        return self._stencils[key](escape(full_title), hex or "", content)

    def _stencil(self, root: str, folder: str, kind: str) -> Callable[..., str]:
        def frame(title: Markup, hex: Markup, content: Markup) -> str:
            template = environment().get_template("web/frame.html")
            return template.render(
                book=self._book,
                edition=EDITION_NAMES[self._book.edition],
                root=root,
                current=f"{folder}/index.html",
                kind=kind,
                title=title,
                hex=hex,
                content=content,
            )

        return stencil(frame, 3)

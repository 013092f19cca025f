"""What the preview answers at each address."""

import json
import mimetypes
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import quote

from hexbook.diagnostics.report import as_text, tally
from hexbook.render.markup import environment, template_text
from hexbook.serve.preview import Preview
from hexbook.serve.views import HOME, View, split

_OWN_FILES = {"/_preview/bar.js": "preview/bar.js", "/_preview/bar.css": "preview/bar.css"}
# Windows takes these from its registry, where they are often wrong.
_TYPES = {"html": "text/html", "js": "text/javascript", "css": "text/css", "svg": "image/svg+xml"}


class Answer(NamedTuple):
    body: bytes
    type: str = "text/plain"
    status: HTTPStatus = HTTPStatus.OK
    location: str = ""


def answer(preview: Preview, address: str, query: Mapping[str, str]) -> Answer:
    if found := split(address):
        return _file(preview, *found)
    if address in _OWN_FILES:
        return Answer(template_text(_OWN_FILES[address]).encode(), _type_of(address))
    if address == "/_preview/save":
        seen = query.get("since", "")
        return _json(preview.wait_for_save(int(seen) if seen.isdecimal() else 0))
    page = split(query.get("page", ""))
    if address == "/_preview/problems" and page:
        return _json(_problems(preview, page[0]))
    if address == "/_preview/switch" and page and (to := split(query.get("to", ""))):
        return _switch(preview, *page, to[0])
    if address in ("/", "/gm", "/site"):
        return _redirect(f"{address.rstrip('/') or '/gm'}/")
    return Answer(b"The preview is at /gm/ and /site/.", status=HTTPStatus.NOT_FOUND)


def _file(preview: Preview, view: View, path: str) -> Answer:
    version, status = preview.version, HTTPStatus.OK
    try:
        version, body = preview.render(view, path)
    except KeyError:
        body, status = None, HTTPStatus.NOT_FOUND
    if body is None and status == HTTPStatus.OK:
        status = HTTPStatus.SERVICE_UNAVAILABLE
    if not path.endswith(".html"):
        return Answer(body or b"", _type_of(path), status)
    if body is None:
        notice = environment().get_template("preview/notice.html")
        body = notice.render(view=view, missing=status == HTTPStatus.NOT_FOUND).encode()
    bar = environment().get_template("preview/bar.html")
    controls = bar.render(view=view, version=version, played=preview.played).encode()
    return Answer(body.replace(b"</body>", controls + b"</body>"), "text/html", status)


def _problems(preview: Preview, view: View) -> dict[str, object]:
    """The players may be looking at their view, so it is told no more than how many."""
    problems = preview.problems(view.as_of)
    text = as_text(problems, preview.root) if view.edition == "gm" else ""
    return {"tally": tally(problems), "errors": problems.fail(), "text": text}


def _switch(preview: Preview, here: View, path: str, there: View) -> Answer:
    # With no counterpart the address must not carry the page's name into the players' view.
    known = preview.counterpart(path, here, there)
    fallback = HOME if there.edition == "gm" else "unknown.html"
    return _redirect(there.prefix + (known or fallback))


def _redirect(address: str) -> Answer:
    return Answer(b"", status=HTTPStatus.FOUND, location=quote(address))


def _json(value: object) -> Answer:
    return Answer(json.dumps(value).encode(), "application/json")


def _type_of(path: str) -> str:
    known = _TYPES.get(path.rpartition(".")[2]) or mimetypes.guess_type(path)[0]
    return known or "application/octet-stream"

"""HTTP for the preview. It holds the GM's secrets, so only this computer's browser may ask."""

import os
import re
import zlib
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from hexbook.diagnostics import Refusal
from hexbook.serve.answers import Answer, answer
from hexbook.serve.preview import Preview

USUAL_PORT = 8000
# Another name that resolves to this computer would let that name's website read the book.
_LOOPBACK_HOST = re.compile(r"(localhost|127\.0\.0\.1|\[::1\])(:\d+)?", re.IGNORECASE)


class _Server(ThreadingHTTPServer):
    allow_reuse_address = os.name != "nt"  # there it means sharing a port that is in use
    request_queue_size = 64


def open_server(preview: Preview, port: int | None) -> ThreadingHTTPServer:
    """With no `port`, the usual one, or any that is free."""
    handler = partial(_Handler, preview)
    if port is None:
        with suppress(OSError):
            return _Server(("127.0.0.1", USUAL_PORT), handler)
    try:
        return _Server(("127.0.0.1", port or 0), handler)
    except OSError as error:
        raise Refusal(
            "port-unavailable",
            f"cannot use port {port}: {str(error.strerror).lower()}",
            "Stop the preview that is already running, or leave out --port to take a free one.",
        ) from error


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def __init__(self, preview: Preview, *arguments: Any) -> None:
        self._preview = preview
        # A browser drops its connections whenever it leaves a page.
        with suppress(ConnectionError):
            super().__init__(*arguments)

    def do_GET(self) -> None:
        if not _LOOPBACK_HOST.fullmatch(self.headers.get("Host", "")):
            self._send(Answer(b"Open the preview at 127.0.0.1.", status=HTTPStatus.FORBIDDEN))
            return
        url = urlsplit(self.path)
        self._send(answer(self._preview, unquote(url.path), dict(parse_qsl(url.query))))

    def _send(self, answer: Answer) -> None:
        tag = f'"{zlib.crc32(answer.body):x}-{len(answer.body)}"'
        unchanged = answer.status == HTTPStatus.OK and self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else answer.status)
        charset = "; charset=utf-8" if answer.type.startswith("text/") else ""
        self.send_header("Content-Type", answer.type + charset)
        self.send_header("Content-Length", str(len(answer.body)))
        self.send_header("ETag", tag)
        self.send_header("Cache-Control", "no-cache")
        # Search data is a script, which any website could otherwise load from here.
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        if answer.location:
            self.send_header("Location", answer.location)
        self.end_headers()
        if not unchanged:
            self.wfile.write(answer.body)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the campaign's problems."""

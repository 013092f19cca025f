"""The live preview: a campaign's folder in, both editions out on loopback. Nothing is written."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from hexbook.diagnostics import Problems
from hexbook.serve.preview import Preview
from hexbook.serve.server import open_server
from hexbook.serve.watching import changes


@contextmanager
def serving(root: Path, port: int | None, tell: Callable[[Problems], None]) -> Iterator[str]:
    """Serve for the length of a `with` block, which gets the address.

    `tell` gets the campaign's problems at first, and again whenever they change.
    """
    stop = threading.Event()
    preview = Preview(root)
    with open_server(preview, port) as server:
        # The watch begins before the first reading, so that no save falls between them.
        saves = changes(root / "content", stop)
        preview.refresh(None)
        watcher = threading.Thread(target=preview.follow, args=[saves])
        watcher.start()
        threading.Thread(target=preview.keep_checking, args=[tell], daemon=True).start()
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            stop.set()
            preview.close()
            server.shutdown()
            watcher.join()

"""Chromium, built sites to open in it, and a watch on everything that a page does."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import sync_playwright

from tests.web.sites import EXAMPLE, MARCHES, build_site

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
SCREENS = {
    "desktop": {"viewport": {"width": 1400, "height": 900}},
    "phone": {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True},
}


@pytest.fixture(scope="session")
def browser():
    """The Chromium on PATH, or else Playwright's own."""
    found = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found)


@pytest.fixture
def visit(browser):
    """Open an address or a file in a fresh profile.

    A script error, a failed request or a request to anywhere else fails the test.
    """
    contexts, faults = [], []

    def open_page(address, screen="desktop", **options):
        address = address if isinstance(address, str) else address.as_uri()
        own = ("data:", "/".join(address.split("/")[:3]) + "/")
        contexts.append(browser.new_context(**SCREENS[screen], **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(10_000)
        page.on("console", lambda said: said.type == "error" and faults.append(said.text))
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("request", lambda sent: sent.url.startswith(own) or faults.append(sent.url))
        page.goto(address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def sites(tmp_path_factory):
    return tmp_path_factory.mktemp("sites")


@pytest.fixture(scope="session")
def marches(sites):
    """The folder that holds `gm/` and `site/` of a small campaign made for these tests."""
    return build_site(MARCHES, sites / "the marches")


@pytest.fixture(scope="session")
def example(sites):
    """Likewise for the example campaign."""
    return build_site(EXAMPLE, sites / "example")


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def hosted(sites):
    """The address of a file of a built site, under a sub-path of a server on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_QuietHandler, directory=sites)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield lambda file: f"http://127.0.0.1:{server.server_port}/{file.relative_to(sites)}"
        server.shutdown()

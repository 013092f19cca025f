"""A large campaign as the browser meets it: previewed while it is edited, and built."""

import re
import shutil
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, sync_playwright

from benchmarks.measuring import HEXBOOK, Bench, Finding, generator, medians, seconds, within

_PAUSES_BETWEEN_SAVES = (0.2, 1, 3) * 5  # so some saves come while the last is being checked
_MAP_IS_DRAWN = """() => {
  const tiles = [...document.querySelectorAll(".map-sheet img")];
  return tiles.length && tiles.every((tile) => tile.complete) && performance.now();
}"""
_ANSWER = """async (query) => {
  const input = document.querySelector("dialog.search input");
  const started = performance.now();
  input.value = query;
  await input.oninput();
  document.body.getBoundingClientRect();
  return performance.now() - started;
}"""


def preview(bench: Bench) -> Iterator[Finding]:
    root = bench.campaign(bench.hexes)
    file = Random(bench.seed).choice(sorted((root / "content/hexes").iterdir()))
    command = [HEXBOOK, "serve", "--port", "0", "-C", root]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            [port] = re.findall(r"127\.0\.0\.1:(\d+)", next(s for s in server.stdout if "/gm" in s))
            with closing(HTTPConnection("127.0.0.1", int(port))) as connection:
                waits = [_save(connection, file, pause) for pause in _PAUSES_BETWEEN_SAVES]
        finally:
            server.terminate()
    work = f"`serve`, save to new page, {bench.hexes:,} hexes"
    yield within(f"{work}: median", statistics.median(waits) * 1000, 100, "ms")
    yield within(f"{work}: worst of {len(waits)}", max(waits) * 1000, 100, "ms")


def _save(connection: HTTPConnection, file: Path, pause: float) -> float:
    """What the page's own script does: wait to hear of a save, then ask for the page again."""

    def get(address: str) -> str:
        connection.request("GET", address)
        return connection.getresponse().read().decode()

    page = f"/gm/hexes/{file.name.split()[0]}.html"
    [version] = re.findall(r'data-version="(\d+)"', get(page))
    time.sleep(pause)
    text = f"{file.read_text(encoding='utf-8')}\nEdit{version}\n"
    started = time.perf_counter()
    file.write_text(text, encoding="utf-8")
    get(f"/_preview/save?since={version}")
    if f"Edit{version}" not in get(page):
        raise RuntimeError("the preview reloaded without the edit")
    return time.perf_counter() - started


def browser(bench: Bench) -> Iterator[Finding]:
    root = bench.campaign(bench.hexes)
    seconds(HEXBOOK, "build", "--only", "html", "-C", root)
    pages = sorted((root / "gm/hexes").glob("[0-9]*.html"))
    keyed = Random(bench.seed).sample(generator(bench.seed, bench.hexes).key, 5)
    phrases = [text for each in keyed for text in (str(each.hex), each.name, each.prose[:12])]
    size = f"{bench.hexes:,} hexes"
    largest = max(page.stat().st_size for page in pages)
    yield within(f"largest hex page, {size}", largest / 1000, 100, "kB")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        files = root / "gm/index.html", root / f"gm/hexes/{keyed[0].hex}.html"
        drawn = medians(3, *(partial(_map_drawn, chromium, file) for file in files))
        yield within(f"map drawn, slower of home and hex page, {size}", max(drawn), 1000, "ms")
        slowest = max(_keystrokes(chromium, files[1], phrases))
        yield within(f"search, slowest keystroke, {size}", slowest, 50, "ms")


def _map_drawn(chromium: Browser, file: Path) -> float:
    with chromium.new_context(viewport={"width": 1400, "height": 900}) as context:
        page = context.new_page()
        page.goto(file.as_uri(), wait_until="commit")
        return float(page.wait_for_function(_MAP_IS_DRAWN).json_value())


def _keystrokes(chromium: Browser, file: Path, phrases: list[str]) -> list[float]:
    page = chromium.new_page()
    page.goto(file.as_uri())
    page.keyboard.type("/0101")
    page.get_by_role("option").first.wait_for()
    typed = [phrase[:length] for phrase in phrases for length in range(1, len(phrase) + 1)]
    return [page.evaluate(_ANSWER, query) for query in typed]

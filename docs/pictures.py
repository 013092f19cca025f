"""Draws the README's pictures from the example campaign: `make pictures`."""

import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

REPOSITORY = Path(__file__).parent.parent
PICTURES = REPOSITORY / "docs" / "pictures"
TABLE = "#3a332a"
GAP = 24


def screenshot(browser: Browser, file: Path, width: int, height: int) -> Image.Image:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.goto(file.as_uri(), wait_until="networkidle")
    return Image.open(BytesIO(page.screenshot()))


def drawing(browser: Browser, file: Path) -> Image.Image:
    page = browser.new_page(viewport={"width": 1600, "height": 2000})
    page.goto(file.as_uri())
    return Image.open(BytesIO(page.locator("svg").first.screenshot()))


def pdf_page(file: Path, words: str) -> Image.Image:
    """The first page that has these words."""
    pages = pypdfium2.PdfDocument(file)
    page = next(page for page in pages if words in page.get_textpage().get_text_bounded())
    return page.render(scale=2).to_pil()


def save_row(name: str, images: list[Image.Image], height: int) -> None:
    scaled = [ImageOps.contain(image, (10 * height, height), Image.LANCZOS) for image in images]
    row = Image.new(
        "RGB", (sum(image.width + GAP for image in scaled) + GAP, height + 2 * GAP), TABLE
    )
    left = GAP
    for image in scaled:
        row.paste(image, (left, GAP))
        left += image.width + GAP
    row.save(PICTURES / name, quality=85, subsampling=0, optimize=True)


def draw(built: Path, browser: Browser) -> None:
    gm, site = built / "gm", built / "site"
    desktop = screenshot(browser, gm / "hexes/0505.html", 1400, 900)
    phone = screenshot(browser, site / "hexes/0505.html", 390, 900)
    save_row("website.jpg", [desktop, phone], 900)
    pages = [pdf_page(gm / "book.pdf", words) for words in ("", "Lendmouth")]
    save_row("print.jpg", [*pages, pdf_page(gm / "screen.pdf", "")], 800)
    save_row("maps.jpg", [drawing(browser, folder / "map.svg") for folder in (gm, site)], 1000)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as out, sync_playwright() as playwright:
        command = [sys.executable, "-m", "hexbook", "build", "-C", REPOSITORY, "--out", out]
        subprocess.run(command, check=True)
        draw(Path(out), playwright.chromium.launch(executable_path=shutil.which("chromium")))

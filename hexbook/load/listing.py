"""Step 1: finds a campaign's files, and speaks up about those that would go unread."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from hexbook.campaign.pages import PageKind
from hexbook.diagnostics import Problems, Refusal, Span
from hexbook.load.slips import misspelt
from hexbook.schema import MAX_SIZE

FOLDERS: dict[str, PageKind] = {
    "hexes": "hex",
    "locations": "location",
    "regions": "region",
    "tables": "table",
    "handouts": "handout",
    "journal": "entry",
}
FRAME_FILES = ("campaign.yaml", "map.yaml", "terrain.yaml", "rules.yaml", "theme.css")
YAML_SUFFIXES = ("yaml", "yml")
PAGE_SUFFIXES = ("md", "markdown", *YAML_SUFFIXES)
IMAGE_SUFFIXES = ("png", "jpg", "jpeg", "gif", "webp", "svg", "avif", "bmp", "tif", "tiff", "heic")

_DOCUMENTS = ("txt", "text", "doc", "docx", "odt", "rtf", "pages", "gdoc", "html", "htm", "json")
_SHEETS = ("csv", "tsv", "xls", "xlsx", "ods", "numbers", "wxx")
_IGNORED = re.compile(
    r"[._].*|~\$.*|.*~|#.*#|.*\.(bak|swp|swo|tmp|orig|old)|thumbs\.db|desktop\.ini", re.I | re.S
)
_DIGITS = re.compile(r"([0-9]{1,30})")


@dataclass
class Listing:
    """Files, by their path from `root`. `images` is keyed by the path inside `content/`."""

    root: Path
    frame: dict[str, str] = field(default_factory=dict)  # by its name in `FRAME_FILES`
    pages: list[str] = field(default_factory=list)  # in reading order
    images: dict[str, Path] = field(default_factory=dict)
    links: set[str] = field(default_factory=set)  # the files that are symbolic links


def find_root(start: Path) -> Path:
    """The campaign that `start` is, or is inside."""
    start = start.resolve()
    for folder in (start, *start.parents):
        if _has_settings(folder / "content"):
            return folder
    if (start / "content").is_dir():
        return start
    if _has_settings(start):
        help = "Make a folder named content here, and move campaign.yaml and your pages into it."
    else:
        help = "Go to the campaign's folder, name it with -C, or start one: hexbook new my-campaign"
    raise Refusal("no-campaign", "there is no content/campaign.yaml here or above", help)


def _has_settings(folder: Path) -> bool:
    return any((folder / f"campaign.{suffix}").is_file() for suffix in YAML_SUFFIXES)


def stem_and_suffix(file: str) -> tuple[str, str]:
    stem, dot, suffix = file.rpartition("/")[2].rpartition(".")
    return (stem, suffix.lower()) if dot else (suffix, "")


def place_of(file: str) -> tuple[PageKind, str]:
    """The kind of page that a file holds, and its chapter."""
    _, *folders, _ = file.split("/")
    kind = _kind_in(folders[0]) if folders else "chapter"
    return kind, folders[0] if folders and kind == "chapter" else ""


@cache
def _kind_in(folder: str) -> PageKind:
    if meant := _folder_meant(folder):
        # A guess must never publish anything.
        return "chapter" if meant in ("handouts", "journal") else FOLDERS[meant]
    return FOLDERS.get(folder.strip().casefold(), "chapter")


def _folder_meant(folder: str) -> str | None:
    name = folder.strip().casefold()
    if name in FOLDERS:
        return None
    return "hexes" if name == "hex" else misspelt(name, FOLDERS)


def list_files(root: Path, problems: Problems) -> Listing:
    listing = Listing(root)
    for file in _walk(listing, "content", problems):
        suffix = stem_and_suffix(file)[1]
        if suffix in IMAGE_SUFFIXES:
            listing.images[file.removeprefix("content/")] = root / file
        elif file.count("/") == 1 and suffix in (*YAML_SUFFIXES, "css"):
            _place_frame_file(file, listing, problems)
        elif suffix in PAGE_SUFFIXES:
            listing.pages.append(file)
        else:
            _report_unread(file, suffix, problems)
    _check_folders(listing, problems)
    return listing


def _walk(listing: Listing, folder: str, problems: Problems) -> Iterator[str]:
    """Every file that is not ignored, in natural order."""
    root = listing.root
    try:
        with os.scandir(root / folder) as scan:
            found = sorted(
                (entry for entry in scan if not _IGNORED.fullmatch(entry.name)), key=_order
            )
    except OSError as error:
        _report_unreadable(folder, error, problems)
        return
    for entry in found:
        path = f"{folder}/{entry.name}"
        if not entry.name.isprintable() and re.search("[\ud800-\udfff]", entry.name):
            shown = path.encode(errors="replace").decode()
            help = "Rename it: its name was saved in an encoding other than UTF-8."
            problems.warning("unread-file", f"`{shown}` is not read", Span(shown), help)
        elif entry.is_symlink() and not _links_to_own_file(entry, root):
            message = f"`{entry.name}` is not read, because it is a link to somewhere else"
            problems.warning("outside-link", message, Span(path), "Copy what it links to instead.")
        elif entry.is_dir():
            yield from _walk(listing, path, problems)
        elif entry.is_file():
            if entry.is_symlink():
                listing.links.add(path)
            yield path


def _order(entry: os.DirEntry[str]) -> tuple[list[str], str]:
    """`2 Fen` comes before `10 Hill`, and `Fen.md` before `Fen 2.md`."""
    stem = entry.name.rpartition(".")[0] if entry.is_file(follow_symlinks=False) else entry.name
    pieces = _DIGITS.split(stem.casefold())
    pieces[1::2] = [number.zfill(30) for number in pieces[1::2]]
    return pieces, entry.name


def _links_to_own_file(entry: os.DirEntry[str], root: Path) -> bool:
    target = Path(os.path.realpath(entry))
    return target.is_relative_to(root.resolve()) and target.is_file()


def _place_frame_file(file: str, listing: Listing, problems: Problems) -> None:
    stem, suffix = stem_and_suffix(file)
    extension = "css" if suffix == "css" else "yaml"
    stems = [name.partition(".")[0] for name in FRAME_FILES if name.endswith(extension)]
    stem = stem.strip().casefold()
    if stem not in stems:
        if meant := "theme" if extension == "css" else misspelt(stem, stems):
            help = f"Did you mean {meant}.{extension}? Rename it, and it will be read."
            message = f"`{file.removeprefix('content/')}` is not read"
            problems.warning("unread-file", message, Span(file), help)
        else:
            listing.pages.append(file)
    elif (first := listing.frame.setdefault(name := f"{stem}.{extension}", file)) != file:
        help = "Keep one of the two, or join what they say."
        message = f"there are two files for {name}"
        problems.error("duplicate-file", message, Span(file), help, also=[Span(first)])


def _report_unread(file: str, suffix: str, problems: Problems) -> None:
    name = file.rpartition("/")[2]
    stem = stem_and_suffix(file)[0]
    if stem_and_suffix(stem)[1] in PAGE_SUFFIXES and suffix == "txt":
        help = f"Rename it to {stem}."
    elif suffix in _SHEETS:
        help = "`hexbook import` makes pages from a CSV file or a map."
    elif suffix in _DOCUMENTS or (place_of(file)[0] != "chapter" and suffix in ("", "pdf")):
        help = f"Pages are Markdown or YAML: save its text as {stem}.md."
    else:
        return
    help += " To keep it out of the book, start its name with _."
    problems.warning("unread-file", f"`{name}` is not read", Span(file), help)


def _check_folders(listing: Listing, problems: Problems) -> None:
    first_files = {file.split("/")[1]: file for file in reversed(listing.pages)}
    for folder, file in first_files.items():
        if file.count("/") > 1 and (meant := _folder_meant(folder)):
            help = f"Did you mean {meant}/? If it is a chapter, give it a more different name."
            message = f"the folder `{folder}` looks like a slip for `{meant}`"
            problems.warning("misspelt-folder", message, Span(file), help)
    for name in (*FOLDERS, *FRAME_FILES):
        if (listing.root / name).exists():
            message = f"`{name}` is not read, because it is outside content/"
            problems.warning("unread-file", message, Span(name), "Move it into content/.")


def read_text(root: Path, file: str, problems: Problems) -> str | None:
    """A file's text, with no BOM and `\\n` for every line end. None once it is reported."""
    path = f"{root}/{file}"  # a `Path` for each of 10,000 files costs more than reading them
    try:
        if os.stat(path).st_size > MAX_SIZE:  # noqa: PTH116
            message = f"this file is past the limit of {MAX_SIZE // 10**6} MB for a text file"
            problems.error("past-limit", message, Span(file), "Split it into several files.")
            return None
        with open(path, "rb", buffering=0) as stream:  # noqa: PTH123
            text = stream.read().decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        _report_unreadable(file, error, problems)
        return None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
    else:
        if "\0" not in text:
            return text
        line = text.count("\n", 0, text.index("\0")) + 1
    help = "Open it in your editor, choose Save As, and set the encoding to UTF-8."
    message = f"`{file.rpartition('/')[2]}` is not saved as UTF-8"
    problems.error("not-utf8", message, Span(file, line), help)
    return None


def _report_unreadable(path: str, error: OSError, problems: Problems) -> None:
    message = f"`{path}` cannot be opened: {(error.strerror or 'unknown cause').lower()}"
    help = "Check that it is there, and that you are allowed to read it."
    problems.error("unreadable-file", message, Span(path), help)

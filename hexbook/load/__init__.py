"""A campaign's folder in, a `Campaign` out, with every value traceable to its place.

Loading takes three steps, so that a caller can repeat or farm out the costly one file by file:

1. `list_files` finds the files, and `read_frame` reads the four YAML files that frame the pages.
2. `parse_file` turns one file's path and text into pages. It depends on no other page.
3. `assemble` joins the frame and the pages, and checks what they say of each other.
"""

from pathlib import Path

from hexbook.campaign import Campaign
from hexbook.diagnostics import Problems
from hexbook.load.assembly import assemble
from hexbook.load.files import ParsedFile, parse_file, read_file
from hexbook.load.frame import Frame, read_frame
from hexbook.load.listing import Listing, find_root, list_files
from hexbook.load.page_keys import is_own_key

__all__ = [
    "Frame",
    "Listing",
    "ParsedFile",
    "assemble",
    "find_root",
    "is_own_key",
    "list_files",
    "load_campaign",
    "parse_file",
    "read_file",
    "read_frame",
]


def load_campaign(root: Path, problems: Problems) -> Campaign | None:
    """The campaign in `root`, or None if too much of it is unreadable to check the rest."""
    listing = list_files(root, problems)
    frame = read_frame(listing, problems)
    if frame is None:
        return None
    files = [read_file(root, file, frame.settings.keep_line_breaks) for file in listing.pages]
    return assemble(frame, files, listing.images, problems)

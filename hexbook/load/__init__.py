"""A campaign's folder in, a `Campaign` out, with every value traceable to its place.

Loading takes three steps, so that the costly one can be repeated or farmed out file by file:

1. `list_files` finds the files, and `read_frame` reads the four YAML files that frame the pages.
2. `parse_file` turns one file's path and text into pages. It depends on no other page.
3. `assemble` joins the frame and the pages, and checks what they say of each other.
"""

from hexbook.load.assembly import assemble
from hexbook.load.files import ParsedFile, parse_file, unreadable_file
from hexbook.load.frame import Frame, read_frame
from hexbook.load.listing import Listing, find_root, list_files, read_text
from hexbook.load.page_keys import is_own_key

__all__ = [
    "Frame",
    "Listing",
    "ParsedFile",
    "assemble",
    "find_root",
    "is_own_key",
    "list_files",
    "parse_file",
    "read_frame",
    "read_text",
    "unreadable_file",
]

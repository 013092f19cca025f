"""The one writer: a mapping of paths to bytes in, a folder that holds exactly those out.

Whatever Hexbook did not write is left alone, and a build that is cut short at any moment leaves
whole files that the next build knows as its own.
"""

from hexbook.output.folder import Folder
from hexbook.output.manifest import MANIFEST

__all__ = ["MANIFEST", "Folder"]

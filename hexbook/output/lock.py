"""Keeps a second build out of a folder. The lock leaves no file, and dies with its process."""

import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def lock(folder: Path) -> int:
        """A descriptor that holds the lock until it is closed. `BlockingIOError` if it is taken."""
        # Windows cannot lock a folder, but it deletes a temporary file when its process ends.
        descriptor = os.open(folder / ".hexbook-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except PermissionError as error:
            os.close(descriptor)
            raise BlockingIOError from error
        return descriptor

else:
    import fcntl

    def lock(folder: Path) -> int:
        """A descriptor that holds the lock until it is closed. `BlockingIOError` if it is taken."""
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            os.close(descriptor)
            raise
        except OSError:
            pass  # Network drives may have no locks; that is no reason not to build.
        return descriptor

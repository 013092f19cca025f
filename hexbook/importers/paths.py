"""File names that are safe on every system, and that Hexbook does not ignore."""

import re
from collections import Counter

from hexbook.campaign.spelling import fold

_UNSAFE = re.compile(r'[<>:"/\\|?*#^\[\]\x00-\x1f]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$))", re.IGNORECASE)
_LONGEST = 100  # bytes, so that a whole path fits on Windows


def safe_name(name: str) -> str:
    name = " ".join(_UNSAFE.sub(" ", name).split()).lstrip("._~ ")
    name = name.encode()[:_LONGEST].decode(errors="ignore").rstrip(".~ ") or "Untitled"
    return f"{device[0]}_{name[device.end() :]}" if (device := _DEVICE.match(name)) else name


class Paths:
    """Gives out paths that differ even where the file system ignores case."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def new(self, folder: str, stem: str, suffix: str = ".md") -> str:
        wanted = path = "/".join(safe_name(part) for part in (*folder.split("/"), stem) if part)
        while self._uses[fold(path + suffix)]:
            self._uses[fold(wanted + suffix)] += 1
            path = f"{wanted} ({self._uses[fold(wanted + suffix)]})"
        self._uses[fold(path + suffix)] += 1
        return path + suffix

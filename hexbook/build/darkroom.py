"""Images as they are published. Redrawing one is slow, so the result is kept between builds."""

import hashlib
from contextlib import suppress
from pathlib import Path

from hexbook.build.cache import CACHE, installation
lazy from hexbook.render.images import published_bytes


class Darkroom:
    """Reads its cache freely, but writes to it only in `save`, since `check` writes nothing."""

    def __init__(self, root: Path) -> None:
        self._cache = root / CACHE / "images"
        self._keys: dict[str, str] = {}
        self._developed: dict[str, bytes] = {}

    def develop(self, file: Path) -> bytes:
        key = _digest(f"{installation()}{file.suffix.lower()}".encode() + file.read_bytes())
        self._keys[str(file)] = key
        if key not in self._developed:
            self._developed[key] = self._kept(key) or published_bytes(file)
        return self._developed[key]

    def originals(self) -> list[tuple[str, str]]:
        """Each file that was developed, with a digest of it."""
        return sorted(self._keys.items())

    def save(self) -> None:
        """Keep just the images in use. A cache that cannot be written is no failure."""
        wanted = {f"{key}-{_digest(data)}": data for key, data in self._developed.items()}
        with suppress(OSError):
            for entry in self._cache.glob("*"):
                if entry.name not in wanted or entry.read_bytes() != wanted.pop(entry.name):
                    entry.unlink()
            for name, data in wanted.items():
                self._cache.mkdir(parents=True, exist_ok=True)
                (self._cache / name).write_bytes(data)

    def _kept(self, key: str) -> bytes | None:
        """An entry's name ends with the digest of its bytes, which shows any damage."""
        for entry in self._cache.glob(f"{key}-*"):
            with suppress(OSError):
                if entry.name.endswith(_digest(data := entry.read_bytes())):
                    return data
        return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]

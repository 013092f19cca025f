"""A preview of a small campaign, running on loopback."""

import time
from contextlib import contextmanager
from http.client import HTTPConnection

from hexbook.serve import serving

FILES = {
    "campaign.yaml": "title: Fen\nstart: 0101\n",
    "map.yaml": "terrain: |\n  forest hills swamp\n",
    "hexes/0101.md": "> [!players]\n> Tall trees.\n\n" + "A long walk.\n\n" * 120,
    "hexes/0201.md": "> [!players]\n> A gallows.\n",
    "people/Lich.md": "---\nknown-as: The Hermit\n---\n> [!players]\n> He is thin.\n",
    "people/Assassin.md": "Nobody has met her.\n",
    "journal/1.md": "---\nplayed: May\ntravel: [0101, 0201]\nfound: [Lich]\n---\n",
}


class Running:
    def __init__(self, root, address, told):
        self.content, self.address, self.told = root / "content", address, told

    def get(self, path, **headers):
        """The status, and the text or where a redirect leads."""
        connection = HTTPConnection(self.address.removeprefix("http://"), timeout=30)
        connection.request("GET", path, headers=headers)
        with connection.getresponse() as response:
            return response.status, response.getheader("Location") or response.read().decode()

    def soon(self, path, status, words=""):
        """Whether `path` comes to answer so."""
        deadline = time.monotonic() + 20
        while time.monotonic() < deadline:
            got, text = self.get(path)
            if got == status and words in text:
                return True
            time.sleep(0.02)
        return False


@contextmanager
def running(root):
    told = []
    with serving(root, 0, told.append) as address:
        yield Running(root, address, told)

"""Building the players' site with the real command, and reading it as a player would."""

import json
import re
from html import unescape

PICTURE = "terrain: |\n" + "  grassland grassland grassland grassland grassland\n" * 5
SMALL = {"campaign.yaml": "title: Test\nstart: 0202\n", "map.yaml": PICTURE}


def entry(**keys):
    """A played journal entry."""
    lines = [f"{key}: {value}" for key, value in {"played": "Monday", **keys}.items()]
    return "\n".join(["---", *lines, "---", ""])


def files_in(folder):
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def build_site(hexbook, root, *options):
    result = hexbook("build", "-C", root, "--edition", "players", *(options or ["--only", "html"]))
    assert result.exit_code == 0, result.output
    return files_in(root / "site")


def problems_in(hexbook, root, severity=None):
    found = json.loads(hexbook("check", "-C", root, "--json").stdout)
    return [problem for problem in found if severity in (None, problem["severity"])]


def where(site, words):
    """The files that hold `words`, in their name or their bytes, in any case."""
    needle = words.lower().encode()
    # A font has many short words in it by chance.
    files = {path: data for path, data in site.items() if not path.startswith("assets/fonts/")}
    return [path for path, data in files.items() if needle in (path.encode() + data).lower()]


def text_of(page):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", page.decode())).split())

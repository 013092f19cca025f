"""A module is one folder: `more_modules/weather` works with no change anywhere else."""

import ast
import subprocess
import sys
from pathlib import Path

import hexbook.rules
from hexbook.rules.registry import manifests

# A process of its own, since the modules are looked for only once.
WITH_WEATHER = f"""
import hexbook.rules.modules
hexbook.rules.modules.__path__.append({str(Path(__file__).parent / "more_modules")!r})
from hexbook.cli import main
main()
"""


def test_a_new_folder_is_a_new_module(folder):
    files = {
        "rules.yaml": "weather: {die: 8}",
        "terrain.yaml": "forest: {rain: 1}",
        "hexes/0103.md": "---\nsheltered: true\n---\n",
    }
    root = folder("swamp; forest; swamp", "days, weather", files=files)
    build = "build", "--only", "html", "--edition", "gm", "--strict", "-C", root
    subprocess.run([sys.executable, "-c", WITH_WEATHER, *build], check=True)

    def page(url):
        return (root / "gm" / url).read_text(encoding="utf-8")

    assert "Each morning" in page("rules/weather.html")
    assert "37.5%" in page("hexes/0101.html")
    assert "12.5%" in page("hexes/0102.html")
    assert "Rain" not in page("hexes/0103.html")


def test_no_code_of_the_rules_imports_another_modules_folder():
    for file in Path(hexbook.rules.__file__).parent.rglob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        imported = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
        others = [
            m.package for m in manifests().values() if not m.package.endswith(file.parent.name)
        ]
        assert not [name for name in imported if name.startswith(tuple(others))], file

import ast
import re

from tests.conftest import REPOSITORY

SEVERITIES = ("error", "warning", "note")


def codes_in_source():
    for file in (REPOSITORY / "hexbook").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant):
                name = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
                code = str(node.args[0].value)
                if name in (*SEVERITIES, "Refusal") and re.fullmatch("[a-z0-9-]+", code):
                    yield code, "error" if name == "Refusal" else name


def test_the_manual_explains_each_code_once_and_no_other():
    manual = (REPOSITORY / "docs" / "problems.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `([a-z0-9-]+)` \| ([a-z ,]+) \| .{10,}\|$", manual, re.MULTILINE)
    documented = {(code, level) for code, levels in rows for level in SEVERITIES if level in levels}
    assert documented == set(codes_in_source())
    assert len(rows) == len(dict(rows))

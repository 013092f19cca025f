from pathlib import Path

import pytest

from hexbook.rules.registry import manifests
from hexbook.rules.wording import plain, show

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("name", manifests())
def test_each_module_has_a_page_with_its_credit_and_terrain_figures(name):
    manifest = manifests()[name]
    page = (DOCS / "rules" / f"{name}.md").read_text(encoding="utf-8")
    assert manifest.credit in page
    assert f"(rules/{name}.md)" in (DOCS / "rules.md").read_text(encoding="utf-8")
    columns = [column for column in manifest.columns.values() if not column.optional]
    for terrain in columns[0].defaults if columns else ():
        cells = [plain(show(column.defaults[terrain])) for column in columns]
        assert f"| {' | '.join([terrain, *cells])} |\n" in page

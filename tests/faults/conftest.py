import shutil

import pytest

from hexbook.scaffold import write_campaign
from tests.faults.running import FILES, books, run, tree


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """A campaign after one undisturbed build, PDFs and all."""
    root = tmp_path_factory.mktemp("built")
    write_campaign(root, FILES)
    assert run(root, "build").status == 0
    return root


@pytest.fixture(scope="session")
def clean(built):
    return books(built)


@pytest.fixture
def root(tmp_path, built):
    """A copy of `built`, whose sources must come through the test untouched."""
    root = shutil.copytree(built, tmp_path / "my campaign")
    yield root
    assert tree(root / "content") == tree(built / "content")

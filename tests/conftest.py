from pathlib import Path
from textwrap import dedent

import pytest
from click.testing import CliRunner

REPOSITORY = Path(__file__).parent.parent


@pytest.fixture
def make_campaign(tmp_path):
    """Write files into `content/` of a new campaign and return the campaign's folder."""

    def make(files, name="campaign"):
        root = tmp_path / name
        for path, text in {"campaign.yaml": "title: Test\n", **files}.items():
            file = root / "content" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return root

    return make


@pytest.fixture(scope="session")
def hexbook():
    """Run the real command in this process. A traceback fails the test."""
    from hexbook.cli import main

    def run(*arguments):
        return CliRunner().invoke(main, [str(word) for word in arguments], catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def real():
    """Other people's published files, which are kept outside the repository."""
    folder = REPOSITORY.parent / "shared" / "real"
    if not folder.is_dir():
        pytest.skip("../shared/real is absent")
    return folder

import logging

import pytest

from hexbook.render.pdf import workshop


@pytest.fixture(scope="module", autouse=True)
def in_process_and_without_warnings():
    """Set type in this process, where anything that WeasyPrint complains of can fail the test."""

    class Fail(logging.Handler):
        def emit(self, record):
            pytest.fail(f"WeasyPrint: {record.getMessage()}")

    handler, logger = Fail(logging.WARNING), logging.getLogger("weasyprint")
    logger.addHandler(handler)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(workshop, "LITTLE_WORK", float("inf"))
        yield
    logger.removeHandler(handler)

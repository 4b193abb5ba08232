"""Outside programs that some tests need, and what happens when one is missing."""

import os
from pathlib import Path
from typing import NoReturn

import pytest

from tests.support.programs import find


def need(program: str) -> Path:
    return find(program) or missing(f"the program {program}")


def missing(what: str) -> NoReturn:
    """Skips the test by name, or fails it when CI=true."""
    message = f"MISSING: this test needs {what}"
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)

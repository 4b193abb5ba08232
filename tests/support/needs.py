"""Outside programs that some tests need, and what happens when one is missing."""

import os
from pathlib import Path

import pytest

from tests.support.programs import find


def need(program: str) -> Path:
    """The program's path. Without it the test is skipped by name, or fails when CI=true."""
    path = find(program)
    if path is not None:
        return path
    message = f"MISSING PROGRAM: {program} is not installed"
    if os.environ.get("CI", "").lower() in ("true", "1"):
        pytest.fail(message, pytrace=False)
    pytest.skip(message)

"""What the check of imports cannot see."""

import ast
from pathlib import Path

import pytest

APP = Path(__file__).parents[2] / "app"
# No layer below the rooms can get hold of one.
ABOVE_THE_ROOMS = ("node", "web", "process", "operating", "cli")


def attributes_in(folder):
    files = sorted((APP / folder).rglob("*.py"))
    assert files
    for file in files:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Attribute):
                yield file.relative_to(APP).as_posix(), node.attr


@pytest.mark.parametrize("folder", ABOVE_THE_ROOMS)
def test_a_room_is_used_through_its_own_methods(folder):
    assert [use for use in attributes_in(folder) if use[1] in ("parts", "act")] == []


@pytest.mark.parametrize("folder", ["rooms", "node"])
def test_only_its_format_knows_that_a_room_is_the_daily_deals(folder):
    readers = {file for file, name in attributes_in(folder) if name == "daily"}
    assert readers <= {"rooms/formats/daily.py"}

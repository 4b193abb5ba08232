"""What a language adds to the room page."""

import gzip
import json
import re

import pytest

from app.words.offered import own_names
from tests.support.server import ROOT

DIST = ROOT / "static" / "dist"


def gzipped_bytes(script):
    """With every script that it can ever load: both games, the lesson and the win."""
    found, waiting = set(), [json.loads((DIST / "manifest.json").read_text())[script]]
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += re.findall(r'"\./([\w-]+\.js)"', (DIST / name).read_text("utf-8"))
    assert len(found) > 1
    return sum(len(gzip.compress((DIST / name).read_bytes())) for name in found)


@pytest.mark.parametrize("code", sorted(own_names().keys() - {"en"}))
def test_a_language_adds_at_most_10_kb(code):
    added = gzipped_bytes(f"{code}/room.js") - gzipped_bytes("room.js")
    assert added <= 10_000

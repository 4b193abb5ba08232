"""Reading a stored snapshot, whichever release wrote it.

To change what a snapshot holds, raise `VERSION` and add a step to `_STEPS`. A new field needs that
too, even with a default: an older node would drop it from any room that it was allowed to open.
"""

from collections.abc import Callable

import msgspec

from app.games.about import Json
from app.rooms.snapshot import VERSION, Snapshot

_UNNUMBERED = 1


class TooNew(Exception):
    """A later release wrote this snapshot. Opening it here would lose what that release added."""

    def __init__(self, version: int) -> None:
        super().__init__(f"its snapshot has version {version}, and this node reads up to {VERSION}")


def _add_format_and_holds(stored: Json) -> Json:
    """A claim moved only a seat then. Nobody agreed to more, so it makes nobody a member."""
    return stored | {"format": "daily" if stored.get("daily") else "friendly", "holds": []}


# Each makes the next version out of this one.
_STEPS: dict[int, Callable[[Json], Json]] = {1: _add_format_and_holds}


def read_snapshot(stored: Json) -> Snapshot:
    version = stored.get("version", _UNNUMBERED)
    if version > VERSION:
        raise TooNew(version)
    for older in range(version, VERSION):
        stored = _STEPS[older](stored)
    return msgspec.convert(stored | {"version": VERSION}, Snapshot, str_keys=True)

"""Every connection to this process, kept within what one address, and the node, may have.

A connection is a member once it has joined a room. Until then it is a caller, as is plain HTTP.
A member too many is refused in words. A caller too many takes the place of a stale one, so
there is always room to ask for a page, or for /healthz.
"""

import asyncio
import logging
import sys
from collections import Counter
from dataclasses import dataclass, field

from app.complaints import Complaint
from app.node.node import NodeFull
from app.settings import Settings
from app.words.phrase import say

log = logging.getLogger(__name__)

_OTHER_FILES = 64  # the database, the event loop, logs and templates
_SELECT_LIMIT = 512  # on Windows
_MEMBERS_SHARE = 0.75  # of the files; the rest is for callers
_SEATED_EXTRA = 1.1  # so that a player who reloads does not find their place taken
_SMALLEST_SHARE = 10

_refused = Complaint(log, "socket refused")
_dropped = Complaint(log, "stale connection dropped")


def open_file_limit() -> int:
    if sys.platform == "win32":
        return _SELECT_LIMIT
    import resource

    granted, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if granted == resource.RLIM_INFINITY else granted


def _share(wanted: int, of_the_node: int) -> int:
    """Whatever the settings, one address leaves half for the rest."""
    return min(wanted, max(of_the_node // 2, _SMALLEST_SHARE))


@dataclass(slots=True)
class _Address:
    sockets: int = 0
    rooms: Counter[str] = field(default_factory=Counter)


class Crowd:
    def __init__(self, settings: Settings, open_files: int) -> None:
        self._most_files = open_files - _OTHER_FILES
        self._most_sockets = min(settings.max_sockets, int(self._most_files * _MEMBERS_SHARE))
        self._sockets_each = _share(settings.max_sockets_per_address, self._most_sockets)
        self._rooms_each = _share(settings.max_rooms_per_address, settings.max_rooms)
        self._callers_each = settings.max_sockets_per_address
        self._node_limit = (
            "BLITZ_MAX_SOCKETS"
            if self._most_sockets == settings.max_sockets
            else f"the open-file limit of {open_files}"
        )
        self._callers: dict[asyncio.Transport, str] = {}
        self._callers_at: dict[str, dict[asyncio.Transport, None]] = {}  # stalest first
        self._members: dict[asyncio.Transport, tuple[str, str]] = {}  # its address and room
        self._members_at: dict[str, _Address] = {}

    def add_caller(self, line: asyncio.Transport, address: str) -> None:
        """No header has been read, so behind a proxy the address is the proxy's."""
        if len(self._callers_at.get(address, ())) >= self._callers_each:
            self._drop_stalest(address, "BLITZ_MAX_SOCKETS_PER_ADDRESS")
        elif len(self._callers) >= 2 * self._callers_each:
            self._drop_stalest(self._greediest(), "BLITZ_MAX_SOCKETS_PER_ADDRESS")
        elif self._callers and len(self._callers) + len(self._members) >= self._most_files:
            self._drop_stalest(self._greediest(), "the open-file limit")
        self._callers[line] = address
        self._callers_at.setdefault(address, {})[line] = None

    def note_request(self, line: asyncio.Transport) -> None:
        if (address := self._callers.get(line)) is not None:
            lines = self._callers_at[address]
            lines[line] = lines.pop(line)

    def check_space(self, address: str, room: str, seated: bool) -> None:
        extra = _SEATED_EXTRA if seated else 1
        here = self._members_at.get(address, _Address())
        if here.sockets >= self._sockets_each * extra:
            _refused.note("BLITZ_MAX_SOCKETS_PER_ADDRESS", limit=self._sockets_each)
            raise NodeFull(
                say("Too many devices are connected from your network. Try again later.")
            )
        if room not in here.rooms and len(here.rooms) >= self._rooms_each:
            _refused.note("BLITZ_MAX_ROOMS_PER_ADDRESS", limit=self._rooms_each)
            raise NodeFull(say("Too many rooms are open on your network. Try again later."))
        if len(self._members) >= self._most_sockets * extra:
            _refused.note(self._node_limit, limit=self._most_sockets)
            raise NodeFull(say("This server has all the players it can hold. Try again later."))

    def make_member(self, line: asyncio.Transport, address: str, room: str) -> None:
        if line in self._callers:  # or it has gone already
            self.remove(line)
            self._members[line] = address, room
            here = self._members_at.setdefault(address, _Address())
            here.sockets += 1
            here.rooms[room] += 1

    def remove(self, line: asyncio.Transport) -> None:
        if line in self._callers:
            address = self._callers.pop(line)
            del self._callers_at[address][line]
            if not self._callers_at[address]:
                del self._callers_at[address]
        elif line in self._members:
            address, room = self._members.pop(line)
            here = self._members_at[address]
            here.sockets -= 1
            here.rooms[room] -= 1
            if not here.rooms[room]:
                del here.rooms[room]
            if not here.sockets:
                del self._members_at[address]

    def _greediest(self) -> str:
        return max(self._callers_at, key=lambda address: len(self._callers_at[address]))

    def _drop_stalest(self, address: str, limit: str) -> None:
        _dropped.note(limit)
        line = next(iter(self._callers_at[address]))
        self.remove(line)
        line.abort()

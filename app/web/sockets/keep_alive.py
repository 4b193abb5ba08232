"""Engine.IO's heartbeat. The library's spends several tasks on each ping; this, two timers."""

import asyncio

import engineio

from app.rooms.clock import do_nothing
from app.web.sockets.wire import Wire, text_frame

# Together, how long a client that vanished still counts as present.
PING_EVERY_S = 10
PONG_WITHIN_S = 8

_PING = text_frame(b"2")
_NEVER_S = 10**8


def take_over_heartbeat(library: engineio.AsyncServer) -> None:
    """It still tells clients what to expect, but neither pings them nor waits for a pong."""
    library.start_background_task = do_nothing  # pinging is all that it has to do there
    library.ping_timeout = PONG_WITHIN_S
    # It waits by the first of these, and announces their sum.
    library.ping_interval = _NEVER_S
    library.ping_interval_grace_period = PING_EVERY_S - _NEVER_S


class KeepAlive:
    __slots__ = ("_asked", "_call_later", "_timer", "_wire")

    def __init__(self, wire: Wire) -> None:
        self._wire = wire
        self._call_later = asyncio.get_running_loop().call_later
        self._asked = False
        self._timer = self._call_later(PING_EVERY_S, self._ping)

    def hear_pong(self) -> None:
        if self._asked:
            self.stop()
            self._timer = self._call_later(PING_EVERY_S, self._ping)

    def stop(self) -> None:
        self._asked = False
        self._timer.cancel()

    def _ping(self) -> None:
        self._asked = True
        self._timer = self._call_later(PONG_WITHIN_S, self._wire.hang_up)
        self._wire.write(_PING)

"""Whether a node is needed. One that is not says nothing to the database, which may then sleep."""

import asyncio
import math
import time
from contextlib import suppress

_AWAKE_LEASES = 1.5  # longer than it takes to earn the right to a takeover


class Rest:
    def __init__(self, lease_s: float) -> None:
        self._lease_s = lease_s
        self._needed_until = -math.inf
        self._stirred = asyncio.Event()
        self._beat_over = asyncio.Event()

    @property
    def is_due(self) -> bool:
        return time.monotonic() > self._needed_until

    def stir(self) -> None:
        self._needed_until = time.monotonic() + _AWAKE_LEASES * self._lease_s
        self._stirred.set()

    async def doze(self, seconds: float) -> None:
        """That long, or until stirred."""
        self._stirred.clear()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._stirred.wait(), seconds)

    def note_beat(self) -> None:
        """The heartbeat has renewed the lease, or has failed to."""
        self._beat_over.set()
        self._beat_over.clear()

    async def next_beat(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._beat_over.wait(), self._lease_s)

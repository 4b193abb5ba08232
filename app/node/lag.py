"""How late timers and rooms' work run: the first sign that a node has taken on too much."""

import asyncio
import time

from app.node import metrics
from app.node.clock import pulse_of

_EVERY_S = 0.1
_LATE_S = 0.1
_SUSTAINED_S = 2.0
_SUSTAINED_SAMPLES = 3  # one long stall, as after a laptop's sleep, is no overload


class LagWatch:
    def __init__(self) -> None:
        self._late_s = 0.0
        self._late_samples = 0

    @property
    def overloaded(self) -> bool:
        return self._late_s >= _SUSTAINED_S and self._late_samples >= _SUSTAINED_SAMPLES

    def note(self, lag_s: float, backlog_s: float = 0) -> None:
        """A backlog keeps no sample waiting, so it adds nothing to how long this has lasted."""
        metrics.LOOP_LAG.observe(worst_s := max(lag_s, backlog_s))
        if worst_s < _LATE_S:
            self._late_s, self._late_samples = 0.0, 0
        else:
            self._late_s += lag_s + _EVERY_S
            self._late_samples += 1

    async def run(self) -> None:
        pulse = pulse_of(asyncio.get_running_loop())
        while True:
            due = time.monotonic() + _EVERY_S
            await asyncio.sleep(_EVERY_S)
            self.note(max(0, time.monotonic() - due), pulse.behind_ms() / 1000)

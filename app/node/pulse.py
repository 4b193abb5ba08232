"""A quick, steady beat while rounds are in play. See docs/develop/fairness.md.

A late beat shows that the process was away, and that moves may be lying unread. Rooms do their
work on the beat too, so that they share their wake-ups, in turns that keep no socket waiting.
"""

import heapq
import itertools
import math
import sys
from collections import deque
from collections.abc import Callable
from functools import partial

from msgspec import Struct

BEAT_MS = 16  # a frame of most screens
# A beat this late is still on time. Windows wakes a sleeper only every 15.6 ms.
GRACE_MS = 20 if sys.platform == "win32" else 4
_CATCH_UP_MS = 1  # any wait at all lets the event loop read its sockets
TURN_MS = 2  # of work, between two such readings


class BeatTimer(Struct):
    action: Callable[[], None] | None

    def cancel(self) -> None:
        self.action = None

    def ring(self) -> None:
        if self.action:
            self.action()


class Pulse:
    """Times are in milliseconds; `call_later` is the event loop's, and takes seconds."""

    def __init__(
        self, now: Callable[[], float], call_later: Callable[[float, Callable[[], None]], object]
    ) -> None:
        self._now = now
        self._call_later = call_later
        self._timers: list[tuple[float, int, BeatTimer]] = []
        self._order = itertools.count()
        self._for_next_beat: list[Callable[[], None]] = []
        self._due_now: deque[Callable[[], None]] = deque()
        self._beating = False
        self._turn_owed = False  # what is due waits for the sockets to be read
        self._beat_at = self._due = self._heard = self._working_on = now()
        self._prompt_until = math.inf  # after this, the process has been away
        self.beats_until = -math.inf

    def heard_until(self, now: float) -> float:
        """Whatever arrived before this has been read: now, unless there has been a stall."""
        if now <= self._prompt_until:
            self._heard = now
        return self._heard

    def behind_ms(self) -> float:
        """How long ago the beat came whose work is still being done."""
        return self._now() - self._working_on if self._turn_owed else 0

    def keeps_up(self) -> bool:
        return self._now() <= self._prompt_until and self.behind_ms() < BEAT_MS

    def keep_beating(self, until: float) -> None:
        self.beats_until = max(self.beats_until, until)
        if not self._beating:
            self._beating = True
            self._beat_at = self._heard = self._now()
            self._beat_promptly()

    def call_at(self, when: float, action: Callable[[], None]) -> BeatTimer:
        """On the first beat that has heard until `when`."""
        if not self._beating:
            self.keep_beating(when)
        timer = BeatTimer(action)
        heapq.heappush(self._timers, (when, next(self._order), timer))
        return timer

    def on_next_beat(self, action: Callable[[], None]) -> None:
        """With no round in play, there is no beat to wait for."""
        if self._beating:
            self._for_next_beat.append(action)
        else:
            self._call_later(0, action)

    def _beat(self) -> None:
        last_beat, self._beat_at = self._beat_at, self._now()
        if self._beat_at > self._due + GRACE_MS:
            # The sockets have been read since the last beat, but perhaps only just after it.
            self._heard, self._prompt_until = max(self._heard, last_beat), -math.inf
            self._beat_after(_CATCH_UP_MS)
        elif self._timers or self._beat_at < self.beats_until:
            self._heard = self._beat_at
            self._beat_promptly()
        else:
            self._beating, self._prompt_until = False, math.inf
        self._line_up()
        if not self._turn_owed:
            self._take_turn()

    def _beat_promptly(self) -> None:
        self._beat_after(BEAT_MS)
        self._prompt_until = self._due + GRACE_MS

    def _beat_after(self, ms: float) -> None:
        self._due = self._beat_at + ms
        self._call_later(ms / 1000, self._beat)

    def _line_up(self) -> None:
        due, timers = self._due_now, self._timers
        due.append(partial(self._start_on, self._beat_at))
        due += self._for_next_beat
        self._for_next_beat.clear()
        while timers and timers[0][0] <= self._heard:
            due.append(heapq.heappop(timers)[2].ring)

    def _start_on(self, beat_at: float) -> None:
        self._working_on = beat_at

    def _take_turn(self) -> None:
        due, turn_ends = self._due_now, self._now() + TURN_MS
        self._turn_owed = False
        while due:
            if self._now() > turn_ends:
                self._turn_owed = True
                self._call_later(0, self._take_turn)
                return
            due.popleft()()

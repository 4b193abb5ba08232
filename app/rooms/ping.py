"""One connection's round trip, measured by the server so that a client cannot simply claim it."""

import math
from random import Random

SLACK_MS = 30  # for jitter, and for a browser that is busy drawing
SAMPLES = 5
BURST = 4
BURST_GAP_MS = 1000


class RoundTrip:
    __slots__ = ("_burst_at", "_burst_left", "_samples", "_sent", "ms")

    def __init__(self) -> None:
        self.ms = math.inf  # the median of the last few; unknown before the first echo
        self._samples: list[float] = []
        self._sent: dict[int, float] = {}
        self._burst_left = 0
        self._burst_at = -math.inf

    @property
    def shown_ms(self) -> int | None:
        return round(self.ms) if self._samples else None

    def allowance(self, fair_ms: int) -> float:
        """How far before its arrival a move from this connection may be stamped."""
        return min(fair_ms, self.ms + SLACK_MS)

    def probe(self, now: float, rng: Random) -> int:
        """A nonce to send. It cannot be guessed, so it cannot be echoed early."""
        if len(self._sent) == SAMPLES:
            del self._sent[next(iter(self._sent))]
        nonce = rng.getrandbits(31)
        self._sent[nonce] = now
        return nonce

    def echo(self, nonce: object, now: float) -> bool:
        """False if no probe asked for this echo."""
        if not isinstance(nonce, int) or nonce not in self._sent:
            return False
        self._samples = [*self._samples[1 - SAMPLES :], now - self._sent.pop(nonce)]
        self.ms = sorted(self._samples)[len(self._samples) // 2]
        return True

    def start_burst(self, now: float) -> bool:
        """Whether to probe now, and again at each of the next few echoes."""
        if now - self._burst_at < BURST_GAP_MS:
            return False
        self._burst_at, self._burst_left = now, BURST
        return True

    def count_burst(self) -> int | None:
        """After an echo: how many probes of the burst are left, or None if there is no burst."""
        if not self._burst_left:
            return None
        self._burst_left -= 1
        return self._burst_left

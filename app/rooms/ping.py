"""One connection's round trip, measured by the server so that a client cannot simply claim it."""

import math
from array import array
from random import Random

SLACK_MS = 20  # for a trip slower than any measured, and for a browser that is busy drawing
SAMPLES = 24
UNANSWERED = 5
BURST = 4
FULL_BURST = 12  # enough to show a line's jitter
BURST_GAP_MS = 1000


class RoundTrip:
    __slots__ = ("_burst_at", "_burst_left", "_samples", "_sent", "ms", "silent_since")

    def __init__(self) -> None:
        # The second slowest of late: that covers jitter, and not one freak. Unknown at first.
        self.ms = math.inf
        self.silent_since = math.inf  # the first probe after the last echo
        self._samples = array("d")  # quicker to sort than floats strewn about memory
        self._sent: dict[int, float] = {}
        self._burst_left = 0
        self._burst_at = -math.inf

    @property
    def shown_ms(self) -> int | None:
        return None if self.ms == math.inf else round(self.ms)

    def probe(self, now: float, rng: Random) -> int:
        """A nonce to send. It cannot be guessed, so it cannot be echoed early."""
        if len(self._sent) == UNANSWERED:
            del self._sent[next(iter(self._sent))]
        nonce = rng.getrandbits(31)
        self._sent[nonce] = now
        self.silent_since = min(self.silent_since, now)
        return nonce

    def echo(self, nonce: object, heard_until: float) -> bool:
        """False if no probe asked for this echo. Time that it lay unread is not the line's."""
        if not isinstance(nonce, int) or nonce not in self._sent:
            return False
        self.silent_since = math.inf
        samples = self._samples
        samples.append(max(0, heard_until - self._sent.pop(nonce)))
        del samples[:-SAMPLES]
        self.ms = sorted(samples)[-2:][0]
        return True

    def start_burst(self, now: float) -> bool:
        """Whether to probe now, and again at each of the next few echoes."""
        if now - self._burst_at < BURST_GAP_MS:
            return False
        self._burst_at, self._burst_left = now, max(self._burst_left, BURST)
        return True

    def start_afresh(self, now: float) -> None:
        """Forget what has been measured, for a full burst."""
        del self._samples[:]
        self._burst_at, self._burst_left = now, FULL_BURST

    def count_burst(self) -> int | None:
        """After an echo: how many probes of the burst are left, or None if there is no burst."""
        if not self._burst_left:
            return None
        self._burst_left -= 1
        return self._burst_left

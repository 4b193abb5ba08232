"""Timestamp order: the faster hand wins, not the faster line. See docs/develop/fairness.md."""

import heapq
import math
from collections import defaultdict
from typing import Generic, TypeVar

EntryT = TypeVar("EntryT")


class MoveQueue(Generic[EntryT]):
    """Entries leave in the order of their stamps, and none is stamped before one that has left."""

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, EntryT]] = []
        self._count = 0
        self.last_stamps: defaultdict[str | None, float] = defaultdict(lambda: -math.inf)
        self.applied = -math.inf

    def __len__(self) -> int:
        return len(self._heap)

    def stamp(self, player: str, claimed: float, earliest: float, arrival: float) -> float:
        """As close to the claim as this player's line, their last move and the table permit."""
        stamp = max(min(claimed, arrival), earliest, self.last_stamps[player], self.applied)
        self.last_stamps[player] = stamp
        return stamp

    def join(self, old: str, new: str) -> None:
        self.last_stamps[new] = max(self.last_stamps[old], self.last_stamps[new])

    def entries(self) -> list[EntryT]:
        return [entry for _, _, entry in self._heap]

    def push(self, stamp: float, entry: EntryT) -> None:
        self._count += 1
        heapq.heappush(self._heap, (stamp, self._count, entry))

    def head(self) -> tuple[float, EntryT | None]:
        if not self._heap:
            return math.inf, None
        stamp, _, entry = self._heap[0]
        return stamp, entry

    def pop(self) -> EntryT:
        self.applied, _, entry = heapq.heappop(self._heap)
        return entry

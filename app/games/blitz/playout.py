"""Bots playing a round to its end on a fake clock."""

import heapq
from collections.abc import Callable, Mapping
from random import Random

from app.games.blitz.live import LiveRound
from app.games.blitz.messages import Move
from app.games.game import Bot

MOST_STEPS = 40_000  # a look and a move for each of the 20,000 moves that a room allows


class Hung(Exception):
    """A round that did not end by itself."""


def play_out(
    played: LiveRound,
    bots: Mapping[int, Bot[Move]],
    rng: Random,
    after_move: Callable[[int], None] = lambda at: None,
) -> LiveRound:
    turns = [(0, rng.random(), seat) for seat in bots]  # ties must not favour a seat
    heapq.heapify(turns)
    for _ in range(MOST_STEPS):
        if played.result:
            return played
        due = played.deadline()
        if due is not None and due <= turns[0][0]:
            played.tick(due)
            continue
        at, _, seat = turns[0]
        step = bots[seat].step(played.view(seat), at)
        if step.move:
            played.apply(seat, step.move, at)
            after_move(at)
        heapq.heapreplace(turns, (at + step.wait_ms, rng.random(), seat))
    raise Hung(f"{played.deal.rules}: {played.view(None)}")

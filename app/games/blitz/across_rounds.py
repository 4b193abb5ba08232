"""Across rounds: the totals, the winner, and a handicap where the game is lopsided."""

from collections.abc import Sequence

from app.games.about import Json
from app.games.blitz.about import OWN_BLITZ_SIZE, OWN_WAIT
from app.games.blitz.rules import Rules
from app.games.game import Result

SIZE, WAIT = OWN_BLITZ_SIZE, OWN_WAIT
SIZE_STEP = 3
WAIT_STEP_MS = 1000
LOPSIDED_POINTS_A_CARD = 3  # of the usual Blitz pile: 30 points between two seats in classic


def totals(seats: int, results: Sequence[Result]) -> list[int]:
    """Read backwards, so that a long game costs no more."""
    latest: dict[int, int] = {}
    for result in reversed(results):
        latest = {seat: score.total for seat, score in enumerate(result.scores) if score} | latest
        if len(latest) == seats:
            break
    return [latest.get(seat, 0) for seat in range(seats)]


def winner(rules: Rules, seats: int, results: Sequence[Result], leader: int | None) -> int | None:
    if leader is None:
        return None
    no_rounds_left = rules.max_rounds is not None and len(results) >= rules.max_rounds
    return leader if totals(seats, results)[leader] >= rules.target or no_rounds_left else None


def round_winners(result: Result) -> set[int]:
    """Whoever went out, and whoever scored most."""
    went_out = {result.by} if result.ended == "blitz" and result.by is not None else set()
    return went_out | result.top_scorers()


def suggest_handicap(
    rules: Rules, handicaps: Sequence[Json], results: Sequence[Result]
) -> tuple[int, Json] | None:
    """One step towards an even game: undo what tilted it, else help the last or slow the first."""
    if not results or results[-1].ended != "blitz":
        return None
    points = results[-1].points()
    ranked = sorted(points, key=lambda seat: -points[seat])
    first, second, last = ranked[0], ranked[1], ranked[-1]
    wide = LOPSIDED_POINTS_A_CARD * rules.blitz_size
    if points[first] - points[last] < wide:
        return None

    def size(seat: int) -> int:
        return handicaps[seat].get(SIZE.key) or rules.blitz_size

    def wait(seat: int) -> int:
        return handicaps[seat].get(WAIT.key) or 0

    def change(seat: int, key: str, value: int) -> tuple[int, Json]:
        return seat, handicaps[seat] | {key: value}

    runaway = len(ranked) > 2 and points[first] - points[second] >= wide
    if wait(last):
        return change(last, WAIT.key, max(0, wait(last) - WAIT_STEP_MS))
    if size(first) < rules.blitz_size or (runaway and size(first) < SIZE.high):
        return change(first, SIZE.key, min(SIZE.high, size(first) + SIZE_STEP))
    if size(last) > SIZE.low and not runaway:
        return change(last, SIZE.key, max(SIZE.low, size(last) - SIZE_STEP))
    if wait(first) < WAIT.high:
        return change(first, WAIT.key, min(WAIT.high, wait(first) + WAIT_STEP_MS))
    return None

"""Who may be crowned."""

from collections.abc import Sequence

from app.rooms.owners.phases import GameSoFar
from app.rooms.owners.seating import Seating


def out_of_the_running(game: GameSoFar, totals: Sequence[int], seating: Seating) -> set[int]:
    """Seats whose player or bot was removed; and those who would lead by having missed rounds."""
    return {
        seat
        for seat, total in enumerate(totals)
        if seating.is_vacant(seat)
        or missed_too_many(total, game.rounds_played[seat], len(game.results))
    }


def missed_too_many(total: int, played: int, rounds: int) -> bool:
    """At a big table most rounds lose points, so a latecomer's -20 can be the best total."""
    return not played or (total <= 0 and 2 * played < rounds)

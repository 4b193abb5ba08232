"""Whose win a game is."""

from collections import Counter
from dataclasses import dataclass, field

from app.results.finished import GameHead


@dataclass(frozen=True, slots=True)
class Wins:
    people: Counter[str] = field(default_factory=Counter)  # by id
    bots: Counter[str] = field(default_factory=Counter)  # by name

    def __add__(self, other: "Wins") -> "Wins":
        return Wins(self.people + other.people, self.bots + other.bots)


def wins_of(head: GameHead) -> Wins:
    """Those who hold the winning seat as the game ends; or its bot, if nobody does.

    A daily deal is nobody's win: it is one round, and can be learnt by heart.
    """
    if head.winner is None or head.daily:
        return Wins()
    seat = head.seats[head.winner]
    bots = [seat.bot_name] if seat.bot_name and not seat.players else []
    return Wins(Counter(seat.players), Counter(bots))

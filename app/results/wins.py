"""Whose win a game is."""

from collections import Counter
from dataclasses import dataclass, field

from app.people.members import Book, Member
from app.results.finished import GameHead


@dataclass(frozen=True, slots=True)
class Wins:
    entries: Counter[frozenset[str]] = field(default_factory=Counter)  # by those who shared it
    bots: Counter[str] = field(default_factory=Counter)  # by name

    def __add__(self, other: "Wins") -> "Wins":
        return Wins(self.entries + other.entries, self.bots + other.bots)

    def by(self, book: Book) -> Counter[Member]:
        wins: Counter[Member] = Counter()
        for ids, games in self.entries.items():
            for member in sorted(set(filter(None, map(book.member_of, ids))), key=lambda m: m.rank):
                wins[member] += games
        return wins


def winners(head: GameHead) -> list[str]:
    """Those who hold the winning seat as the game ends.

    A daily deal is nobody's win: it is one round, and can be learnt by heart.
    """
    return [] if head.winner is None or head.daily else head.seats[head.winner].players


def wins_of(head: GameHead) -> Wins:
    """Of a game played in a room. If nobody holds the winning seat, it is its bot's."""
    if players := winners(head):
        return Wins(Counter([frozenset(players)]))
    bot = None if head.winner is None or head.daily else head.seats[head.winner].bot_name
    return Wins(bots=Counter([bot] if bot else []))

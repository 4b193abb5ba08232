"""Games won in this room, this season."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime

from app.rooms.snapshot import Seat, Snapshot


class Tally:
    def __init__(self, stored: Snapshot) -> None:
        self.wins = Counter(stored.wins)  # by player
        self.bot_wins = Counter(stored.bot_wins)  # by name
        self.seasons = stored.seasons

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    def start_season(self, at: datetime) -> None:
        self.wins, self.bot_wins, self.seasons = Counter(), Counter(), (*self.seasons, at)

    def add_win(self, seat: Seat, players: Iterable[str]) -> None:
        self.wins.update(players)
        if not seat.sitters and seat.bot_name:
            self.bot_wins[seat.bot_name] += 1

    def join(self, old: str, new: str) -> None:
        if old in self.wins:
            self.wins[new] += self.wins.pop(old)

"""The room's seasons, and the games won in this one. The stored games are what counts them."""

from collections.abc import Iterable
from datetime import datetime

from app.results.finished import GameHead
from app.results.wins import Wins, wins_of


class Tally:
    def __init__(self, seasons: tuple[datetime, ...], stored: Wins) -> None:
        self.seasons = seasons  # when each began, but the first
        self._stored = stored
        self._unsaved: dict[str, Wins] = {}  # by game

    @property
    def season(self) -> int:
        return len(self.seasons) + 1

    @property
    def wins(self) -> Wins:
        return sum(self._unsaved.values(), self._stored)

    def start_season(self, at: datetime) -> None:
        self.seasons, self._stored, self._unsaved = (*self.seasons, at), Wins(), {}

    def undo_season(self, start: datetime) -> int | None:
        """Its number, if there was one. Its wins show with the season before at the next count."""
        if start not in self.seasons:
            return None
        index = self.seasons.index(start)
        self.seasons = self.seasons[:index] + self.seasons[index + 1 :]
        return index + 2

    def add(self, finished: GameHead) -> None:
        """It shows at once, even while the database is away."""
        self._unsaved[finished.id] = wins_of(finished)

    def recount(self, season: int, stored: Wins, just_saved: Iterable[str]) -> None:
        if season == self.season:
            self._stored = stored
        for game_id in just_saved:
            self._unsaved.pop(game_id, None)

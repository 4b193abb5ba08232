"""A room of the daily deal: one person, a fixed table, and one try that counts."""

from random import Random
from typing import Any

from msgspec.structs import replace

from app.games.game import Bot, Game, HouseRules, Round, Step
from app.rooms.denied import Denied
from app.rooms.snapshot import StoredDaily
from app.store.daily.days import today
from app.words.phrase import say

# A command that is not here is refused, so a new one cannot change the table by oversight.
_COMMANDS = frozenset(
    {"sync", "alive", "set_status", "leave", "choose_deck"}
    | {"ready", "start", "stuck", "pause", "resume", "rematch"}
)
_IN_PRACTICE = _COMMANDS | {"end_game"}


class _SteadyBot:
    """Keeps its own time over a pause. A fresh bot would start thinking again after each."""

    def __init__(self, bot: Bot[Any]) -> None:
        self._bot = bot
        self._due = 0

    def step(self, view: Any, at: int) -> Step[Any]:
        if at < self._due:
            return Step(None, self._due - at)
        step = self._bot.step(view, at)
        self._due = at + step.wait_ms
        return step


class Daily:
    def __init__(self, game: Game[Any], house: HouseRules, stored: StoredDaily) -> None:
        self._game = game
        self._house = house
        self._bots: dict[int, _SteadyBot] = {}
        self.stored = stored

    def is_practice(self, dealt: bool) -> bool:
        """Of the game on the table if one is `dealt`, or else of the next."""
        return self.stored.practice or (not dealt and today() > self.stored.day)

    def check_command(self, name: str) -> Denied | None:
        if name in (_IN_PRACTICE if self.stored.practice else _COMMANDS):
            return None
        return Denied("not_allowed", say("The daily deal is the same for everyone."))

    def deal(self, seats: int) -> Round[Any]:
        self.stored = replace(self.stored, practice=self.is_practice(dealt=False))
        self._bots.clear()
        return self._game.resume(self.stored.deal, seats, (), Random(self.stored.secret))

    def bot(self, level: str, seat: int) -> Bot[Any]:
        if seat not in self._bots:
            rng = Random(f"{self.stored.secret} {seat}")
            self._bots[seat] = _SteadyBot(self._game.bot(level, self._house, seat, rng))
        return self._bots[seat]

    def note_break(self) -> None:
        if not self.stored.practice:
            self.stored = replace(self.stored, breaks=self.stored.breaks + 1)

    def start_practice(self) -> None:
        self.stored = replace(self.stored, practice=True)

"""Wakes a round's bots when they ask to be woken. Their moves queue like anyone's."""

from collections.abc import Callable, Mapping
from typing import Any

from app.games.game import Bot
from app.rooms.play import Play, Stage

_SOONEST_MS = 20


class SeatedBot:
    def __init__(self, stage: Stage, play: Play, seat: int, level: str, bot: Bot[Any]) -> None:
        self._stage = stage
        self._play = play
        self._seat = seat
        self._bot = bot
        self.level = level
        self.alarm = stage.alarm(self._wake)

    def _wake(self) -> None:
        play, now = self._play, self._stage.now()
        if not play.running:
            return
        if now < play.starts_at or self._seat in play.waiting_bots:
            self.alarm.ring_by(max(play.starts_at, now + _SOONEST_MS))
            return
        step = self._bot.step(play.round.view(self._seat), play.play_time(now))
        self.alarm.ring_by(now + max(step.wait_ms, _SOONEST_MS))
        if step.move is not None:
            play.submit_for_bot(self._seat, len(play.round.moves) + 1, step.move)


class Bots:
    def __init__(self, stage: Stage, play: Play, make: Callable[[str, int], Bot[Any]]) -> None:
        self._stage = stage
        self._play = play
        self._make = make
        self.seated: dict[int, SeatedBot] = {}

    def seat(self, levels: Mapping[int, str]) -> None:
        """Have just these seats played by bots."""
        for seat, bot in list(self.seated.items()):
            if levels.get(seat) != bot.level:
                self.seated.pop(seat).alarm.retire()
        for seat, level in levels.items():
            if seat not in self.seated:
                bot = SeatedBot(self._stage, self._play, seat, level, self._make(level, seat))
                bot.alarm.ring_by(self._play.starts_at)
                self.seated[seat] = bot

"""A round that has been laid out, with the bots that play in it."""

from collections.abc import Callable, Mapping
from typing import Any

from app.games.game import Bot
from app.protocol.table import View
from app.rooms.audience import Audience
from app.rooms.clock import Clock
from app.rooms.round.bots import SeatedBot
from app.rooms.round.carrying import CarryRelay
from app.rooms.round.runner import Runner


class Table:
    def __init__(
        self,
        number: int,
        runner: Runner,
        seats: int,
        clock: Clock,
        audience: Audience,
        make_bot: Callable[[str, int], Bot[Any]],
    ) -> None:
        self.number = number  # never repeats in a room
        self.runner = runner
        self.hands = CarryRelay(runner, audience, clock)
        self._seats = seats  # that the round knows of
        self._clock = clock
        self._make_bot = make_bot
        self._bots: dict[int, SeatedBot] = {}

    def view(self, seat: int | None) -> View:
        runner = self.runner
        view = runner.round.view(seat)
        view.round, view.starts_at, view.played = self.number, runner.starts_at, runner.played_ms
        return view

    def add_latecomers(self, seats: int) -> None:
        while self._seats < seats:
            self._seats += 1
            self.runner.round.add_seat()

    def seat_bots(self, levels: Mapping[int, str]) -> None:
        """Have just these seats played by bots."""
        for seat, bot in list(self._bots.items()):
            if levels.get(seat) != bot.level:
                self._bots.pop(seat).retire()
        for seat, level in levels.items():
            if seat not in self._bots:
                made = self._make_bot(level, seat)
                self._bots[seat] = SeatedBot(
                    made, level, seat, self.runner, self.hands, self._clock
                )

    def clear(self) -> None:
        self.runner.retire()
        self.hands.retire()
        self.seat_bots({})

"""Wakes a bot when it asks to be woken. Its moves queue like anyone's."""

from typing import Any

from app.games.carrying import Reaching
from app.games.game import Bot
from app.rooms.clock import Alarm, Clock
from app.rooms.round.carrying import CarryRelay
from app.rooms.round.runner import Runner

_SOONEST_MS = 20


class SeatedBot:
    def __init__(
        self, bot: Bot[Any], level: str, seat: int, runner: Runner, hands: CarryRelay, clock: Clock
    ) -> None:
        self._bot = bot
        self.level = level
        self._seat = seat
        self._runner = runner
        self._hands = hands
        self._clock = clock
        self._alarm = Alarm(clock, self._wake)
        self._alarm.ring_by(runner.starts_at)

    def retire(self) -> None:
        self._alarm.retire()

    def _wake(self) -> None:
        runner, now = self._runner, self._clock.now()
        if not runner.running:
            return
        if now < runner.starts_at or self._seat in runner.waiting_bots:
            self._alarm.ring_by(max(runner.starts_at, now + _SOONEST_MS))
            return
        step = self._bot.step(runner.round.view(self._seat), runner.play_time(now))
        self._alarm.ring_by(now + max(step.wait_ms, _SOONEST_MS))
        if isinstance(step, Reaching):
            self._hands.hear_bot(self._seat, step.reach, now + step.wait_ms)
        if step.move is not None:
            runner.submit_for_bot(self._seat, len(runner.round.moves) + 1, step.move)

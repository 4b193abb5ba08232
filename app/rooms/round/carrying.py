"""Shows those who ask the cards that are being carried. See docs/develop/protocol.md.

Nothing here is on a move's way, and a hand gives way whenever a line or the node is short.
"""

import math

from app.games.carrying import RoundWithCarrying
from app.protocol.carrying import CarriedCard, CarriedCards, Reach
from app.rooms.audience import Audience, Message, Visitor
from app.rooms.clock import Alarm, Clock
from app.rooms.round.runner import Runner

EVERY_MS = 80  # however many hands there are, they share one message this often
HELD_MS = 1200  # how long a person's hand stays out with no more news of it
BOT_GRACE_MS = 200  # for a bot's move to be judged and heard of, beyond the hold
MOST_OWED = 16  # messages that a line may have unread
# So many messages running, each this late, mean that the node has no time to spare.
LATE_MS = 32
LATE_RUNNING = 3
REST_MS = 10_000


def ask_for_hands(visitor: Visitor, more: int) -> None:
    visitor.hands_owed = min(visitor.hands_owed + more, MOST_OWED) if more else 0


class CarryRelay:
    def __init__(self, runner: Runner, audience: Audience, clock: Clock) -> None:
        self._runner = runner
        self._round = runner.round if isinstance(runner.round, RoundWithCarrying) else None
        self._audience = audience
        self._now = clock.now
        self._alarm = Alarm(clock, self._send)
        self._people: dict[Visitor, Reach] = {}  # the latest of each, since the last message
        self._bots: dict[int, tuple[Reach, float]] = {}  # by seat, with when it gets there
        self._due = self._rest_until = self._sent_at = -math.inf
        self._late = 0

    def hear(self, visitor: Visitor, reach: Reach) -> None:
        if visitor in self._runner.movers and self._plan():
            self._people[visitor] = reach

    def hear_bot(self, seat: int, reach: Reach, there_at: float) -> None:
        if self._plan():
            self._bots[seat] = reach, there_at

    def retire(self) -> None:
        self._alarm.retire()

    def _plan(self) -> bool:
        """Whether a message is on its way."""
        if self._alarm.is_set:
            return True
        now = self._now()
        if now < self._rest_until or not any(each.hands_owed for each in self._audience):
            return False
        self._due = max(now, self._sent_at + EVERY_MS)
        self._alarm.ring_by(self._due)
        return True

    def _send(self) -> None:
        now = self._sent_at = self._now()
        hands = self._take_hands(now)
        self._late = self._late + 1 if now - self._due > LATE_MS else 0
        if self._late == LATE_RUNNING:
            self._late, self._rest_until = 0, now + REST_MS
            self._tell(CarriedCards([], REST_MS), but=None)
        elif hands:
            self._tell(CarriedCards(hands), but=hands[0].player if len(hands) == 1 else None)

    def _take_hands(self, now: float) -> list[CarriedCard]:
        """Judged by the table as it is now, since moves may have been made meanwhile."""
        runner, people, bots = self._runner, self._people, self._bots
        self._people, self._bots = {}, {}
        if not runner.running or not self._round:
            return []
        hands = []
        for visitor, reach in people.items():
            if (seat := runner.movers.get(visitor)) is None:
                continue
            if reach.card is None:
                hands.append(CarriedCard(seat=seat, player=visitor.player, by_ms=0))
            elif self._round.can_reach(seat, reach):
                hands.append(_hand(reach, seat, visitor.player, 0, HELD_MS))
        for seat, (reach, there_at) in bots.items():
            if self._round.can_reach(seat, reach):
                ms = max(0, round(there_at - now))
                hands.append(_hand(reach, seat, None, ms, ms + runner.fair_ms + BOT_GRACE_MS))
        return hands

    def _tell(self, hands: CarriedCards, but: str | None) -> None:
        """`but` is a player who would hear of nothing but their own hand."""
        message = Message("hands", hands)
        for visitor in self._audience:
            if visitor.hands_owed and (but is None or visitor.player != but):
                visitor.hands_owed -= 1
                visitor.line.send(message)


def _hand(reach: Reach, seat: int, player: str | None, in_ms: int, by_ms: int) -> CarriedCard:
    return CarriedCard(
        card=reach.card,
        to=reach.to,
        pile=reach.pile,
        way=reach.way,
        seat=seat,
        player=player,
        in_ms=in_ms,
        by_ms=by_ms,
    )

"""A room: its parts, and the one way in which anything happens to them."""

import logging
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any, ParamSpec, Protocol, TypeVar

from app.games.game import Game
from app.rooms import metrics
from app.rooms.audience import Audience, Visitor
from app.rooms.clock import Alarm, Clock
from app.rooms.dealer import Dealer
from app.rooms.denied import Denied
from app.rooms.door import Door
from app.rooms.housekeeper import Housekeeper, Patience
from app.rooms.ledger import Ledger
from app.rooms.seating import Seating
from app.rooms.state import send_state
from app.rooms.unsaved import Unsaved

log = logging.getLogger(__name__)

Params = ParamSpec("Params")
ResultT = TypeVar("ResultT")


class Home(Protocol):
    """What a room needs of its node."""

    build: str
    patience: Patience
    rng: Random

    def save_soon(self) -> None: ...

    def on_closed(self, room: "Room") -> None: ...


class Room:
    def __init__(
        self, home: Home, code: str, epoch: int, game: Game[Any], ledger: Ledger, clock: Clock
    ) -> None:
        self.home = home
        self.code = code
        self.epoch = epoch
        self.game = game
        self.ledger = ledger
        self.conduct = game.conduct(ledger.house)
        self.rng = home.rng
        self.now: Callable[[], float] = clock.now
        self.names: dict[str, str] = {}
        self.closed = False
        self._clock = clock
        self._stale = False
        self._to_greet: list[Visitor] = []
        self.audience = Audience(clock, home.rng)
        self.seating = Seating(ledger, game.about, self.audience.players)
        self.unsaved = Unsaved(self)
        self.door = Door(self)
        self.dealer = Dealer(self)
        self.housekeeper = Housekeeper(self, home.patience)

    def act(
        self, action: Callable[Params, ResultT], *args: Params.args, **kwargs: Params.kwargs
    ) -> ResultT | Denied:
        """Run one change to its end and show the outcome. A fault stops this room and no other."""
        if not self.closed:
            try:
                result = action(*args, **kwargs)
                if self._stale or self._to_greet:
                    self._settle()
                return result
            except Denied as denied:
                return denied
            except Exception:
                log.exception("room stopped by a fault", extra={"game": self.ledger.game})
                metrics.ROOM_FAULTS.inc()
                self.close()
        return Denied("restarting", "The room is restarting. Try again in a moment.")

    def alarm(self, action: Callable[[], None]) -> Alarm:
        return Alarm(self._clock, partial(self._ring, action))

    def redraw(self) -> None:
        """Everyone is to get a new state when this change is done."""
        self._stale = True

    def changed(self) -> None:
        """The same, and the ledger is to be saved."""
        self._stale = True
        self.unsaved.version += 1

    def greet(self, visitor: Visitor) -> None:
        """Only this visitor is to get a new state."""
        self._to_greet.append(visitor)

    def end_round(self) -> None:
        self.dealer.end_round()

    def close(self) -> None:
        """Stop for good. Whoever comes back finds the room as it was last saved."""
        if not self.closed:
            self.closed = True
            self.housekeeper.stop()
            self.audience.drop_all("restarting")
            self.home.on_closed(self)

    def _ring(self, action: Callable[[], None]) -> None:
        self.act(action)

    def _settle(self) -> None:
        everyone = self._stale
        # Tidying can deal a round, and attendance can end one, so go on until nothing moves.
        while True:
            self._stale = False
            self.housekeeper.tidy()
            changes = self.unsaved.version
            everyone = everyone or self._stale
            if everyone:
                self.dealer.take_attendance()
            if self.unsaved.version == changes:
                break
        self._stale = False
        greeted, self._to_greet = self._to_greet, []
        send_state(self, list(self.audience) if everyone else greeted)

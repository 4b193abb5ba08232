"""What a room does by itself as people come, go and stay away."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from app.rooms.room import Room

# Long enough to reload a page, so that doing so neither pauses the game nor misses a deal.
RELOAD_MS = 2000
_RETRY_MS = 1000


@dataclass(frozen=True, slots=True)
class Patience:
    host_away_ms: float  # until the host's role moves on
    empty_ms: float  # until an empty room is put away, or an absent player loses a lobby seat
    idle_ms: float  # until a room in which nobody does anything closes its connections


class Housekeeper:
    def __init__(self, room: "Room", patience: Patience) -> None:
        self._room = room
        self._ledger = room.ledger
        self._patience = patience
        self._alarm = room.alarm(self.tidy)
        self._opened_at = self._emptied_at = self.active_at = room.now()
        self._left_at: dict[str, float] = {}
        self._deserted_at: float | None = None

    def note_arrival(self, player: str | None) -> None:
        self.active_at = self._room.now()
        self._left_at.pop(player or "", None)

    def note_departure(self, player: str | None) -> None:
        room = self._room
        self._emptied_at = room.now()
        if player and (player == self._ledger.host or room.seating.find(player)):
            self._left_at[player] = room.now()
            self.note_empty_seat()

    def note_empty_seat(self) -> None:
        self._deserted_at = self._room.now()

    def expect_host_within(self, ms: float) -> None:
        if self._ledger.host:
            waited = max(0, self._patience.host_away_ms - ms)
            self._left_at[self._ledger.host] = self._room.now() - waited

    @property
    def about_to_pause(self) -> bool:
        return self._deserted_at is not None

    def tidy(self) -> None:
        """Do what is due. Each step sets the alarm for whatever it is still waiting on."""
        self._pass_host_on()
        self._free_lobby_seats()
        self._pause_if_deserted()
        self._deal_if_ready()
        self._close_if_unused()

    def stop(self) -> None:
        self._alarm.cancel()

    def _has_passed(self, when: float) -> bool:
        if self._room.now() < when:
            self._alarm.ring_by(when)
            return False
        return True

    def _away_for(self, player: str, ms: float) -> bool:
        here = player in self._room.audience.players
        return not here and self._has_passed(self._left_at.get(player, self._opened_at) + ms)

    def _pass_host_on(self) -> None:
        room, host = self._room, self._ledger.host
        here = list(room.audience.players)
        if here and (host is None or self._away_for(host, self._patience.host_away_ms)):
            seated = [player for player in here if room.seating.number_of(player) is not None]
            self._ledger.host = (seated or here)[0]
            room.changed()

    def _free_lobby_seats(self) -> None:
        room = self._room
        if self._ledger.match is None and room.audience.players:
            for sitter in list(room.seating.sitters()):
                if self._away_for(sitter.id, self._patience.empty_ms):
                    room.seating.vacate(sitter.id)
                    room.changed()

    def _is_deserted(self) -> bool:
        room, match = self._room, self._ledger.match
        if match is None or room.dealer.phase != "playing":
            return False
        seats = [self._ledger.seats[number] for number in match.dealt]
        if any(room.seating.people_at(seat) for seat in seats):
            return False
        # Bots play on for as long as someone in the game is there to see it.
        return not any(seat.bot for seat in seats) or not any(
            player == self._ledger.host or room.seating.number_of(player) is not None
            for player in room.audience.players
        )

    def _pause_if_deserted(self) -> None:
        if self._deserted_at is None or not self._is_deserted():
            self._deserted_at = None
        elif self._has_passed(self._deserted_at + RELOAD_MS):
            self._room.dealer.halt()

    def _deal_if_ready(self) -> None:
        room, dealer = self._room, self._room.dealer
        if self._ledger.hold or not room.audience.players or dealer.obstacle():
            return
        if self._ledger.match is None and not room.seating.wanting_cards():
            return  # a table of bots alone waits for the host to start it
        timed = dealer.deal_at is not None
        if dealer.deal_at is not None and not self._has_passed(dealer.deal_at):
            return
        by_itself = timed and room.conduct.deal_after_ms is not None
        if (by_itself or not dealer.waiting_for()) and not self._someone_is_reloading():
            dealer.deal()

    def _someone_is_reloading(self) -> bool:
        return any(
            not sitter.left and not self._away_for(sitter.id, RELOAD_MS)
            for sitter in self._room.seating.sitters()
            if sitter.id in self._left_at
        )

    def _close_if_unused(self) -> None:
        room, patience = self._room, self._patience
        if room.audience and self._has_passed(self.active_at + patience.idle_ms):
            for visitor in list(room.audience):
                room.door.see_out(visitor, "idle")
        if not room.audience and self._has_passed(self._emptied_at + patience.empty_ms):
            room.dealer.halt()
            if room.unsaved:
                self._alarm.ring_by(room.now() + _RETRY_MS)
            else:
                room.close()

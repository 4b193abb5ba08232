"""Who is let into a room, and what becomes of their place when they go."""

from typing import TYPE_CHECKING

from app.rooms.audience import Line, Visitor
from app.rooms.denied import Denied
from app.store.players import ERASED_NAME, Player

if TYPE_CHECKING:
    from app.rooms.room import Room

MAX_WATCHERS = 50
MAX_REMEMBERED = 200


class Door:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._ledger = room.ledger
        self.claims: dict[str, str] = {}  # claimant -> the player whose place they ask for
        self.tokens: dict[str, str] = {}  # hash -> player, for while the database is away

    def admit(self, line: Line, player: Player | None, token_hash: str, watch: bool) -> Visitor:
        room = self._room
        self._check(player, watch)
        visitor = Visitor(line, None if watch or player is None else player.id)
        if player and visitor.player:
            if older := room.audience.players.get(player.id):
                room.audience.drop(older, "replaced")
            room.names[player.id] = player.name
            self.tokens[token_hash] = player.id
            self._remember(player.id)
            self.seat_if_possible(player.id)
            room.changed()
        else:
            room.greet(visitor)
        room.audience.add(visitor)
        room.housekeeper.note_arrival(visitor.player)
        return visitor

    def seat_if_possible(self, player: str) -> None:
        seating = self._room.seating
        if player in self._ledger.standing:
            return
        if place := seating.find(player):
            seating.take_back(*place)
        elif self._ledger.match is None and seating.free:
            seating.add_player(player)

    def see_out(self, visitor: Visitor, farewell: str | None = None) -> None:
        """The connection ends. The seat stays theirs."""
        room = self._room
        if room.audience.drop(visitor, farewell):
            room.housekeeper.note_departure(visitor.player)
            self.claims.pop(visitor.player or "", None)
            if visitor.player or not room.audience:
                room.redraw()

    def send_away(self, player: str, farewell: str | None) -> None:
        """The player gives up their seat, their role and their connection."""
        room = self._room
        if visitor := room.audience.players.get(player):
            self.see_out(visitor, farewell)
        room.seating.vacate(player)
        if self._ledger.host == player:
            self._ledger.host = None
        room.changed()

    def rename(self, player: str, name: str | None) -> None:
        room = self._room
        if player not in room.names or room.names[player] == name:
            return
        room.names[player] = name or ERASED_NAME
        if name is None:
            self._forget_tokens(player)
            self.send_away(player, "removed")
        room.redraw()

    def judges_of(self, claimant: str) -> list[str]:
        """The host; or, where the host is a party to the claim, the other players."""
        room, host = self._room, self._ledger.host
        parties = (claimant, self.claims[claimant])
        if host and host not in parties:
            return [host]
        others = [
            sitter.id
            for sitter in room.seating.sitters()
            if room.seating.is_present(sitter) and sitter.id not in parties
        ]
        return others or ([host] if host else [])

    def _check(self, player: Player | None, watch: bool) -> None:
        room, ledger = self._room, self._ledger
        who = player.id if player else None
        if who is None and not watch:
            raise Denied("unknown_player", "Choose a name first.")
        if who in ledger.removed:
            raise Denied("removed", "The host has removed you from this room.")
        belongs = who is not None and (who == ledger.host or room.seating.find(who) is not None)
        if ledger.locked and not belongs and who not in ledger.admitted:
            raise Denied("locked", "The host has locked this room.")
        will_sit = ledger.match is None and room.seating.free and who not in ledger.standing
        if watch or not (belongs or will_sit or who in room.audience.players):
            watchers = sum(room.seating.find(v.player) is None for v in room.audience)
            if watchers >= MAX_WATCHERS:
                raise Denied("full", "This room is full.")

    def _remember(self, player: str) -> None:
        room, ledger = self._room, self._ledger
        if player in ledger.admitted:
            ledger.admitted.remove(player)
        ledger.admitted.append(player)
        room.unsaved.memberships[player] = True
        if len(ledger.admitted) > MAX_REMEMBERED:
            # A public room must not grow with every passer-by.
            oldest = next(
                known
                for known in ledger.admitted
                if known not in room.audience.players and not room.seating.find(known)
            )
            ledger.admitted.remove(oldest)
            ledger.standing.discard(oldest)
            self._forget_tokens(oldest)
            if oldest not in ledger.wins:
                room.names.pop(oldest, None)

    def _forget_tokens(self, player: str) -> None:
        self.tokens = {token: owner for token, owner in self.tokens.items() if owner != player}

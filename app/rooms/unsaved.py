"""What a room still owes the database. Nothing is struck off until its write has committed."""

from typing import TYPE_CHECKING

import msgspec

from app.games.about import Json
from app.rooms.state import rules_in_force
from app.store.games import FinishedRound, GameHead, GameSeat
from app.store.journal import MoveBatch, RoomWrite, SheetWrite, Snapshot
from app.store.models import utc_now

if TYPE_CHECKING:
    from app.rooms.room import Room

# While the database is away a room plays on until this much waits; then it deals no more.
MAX_SHEETS = 50
MAX_SHEET_MOVES = 40_000


class Unsaved:
    def __init__(self, room: "Room") -> None:
        self._room = room
        self._ledger = room.ledger
        self.version = 0  # rises with each change to the ledger
        self._version_saved = 0
        self._head_saved: GameHead | None = None
        self.moves_saved = 0
        self.sheets: list[SheetWrite] = []
        self.memberships: dict[str, bool] = {}  # player -> whether their home page lists the room

    def __bool__(self) -> bool:
        return self.version != self._version_saved or self._has_new_moves()

    @property
    def is_full(self) -> bool:
        records = [sheet.round.record for sheet in self.sheets if sheet.round]
        moves = sum(len(record["moves"]) for record in records if record)
        return len(self.sheets) >= MAX_SHEETS or moves >= MAX_SHEET_MOVES

    def urgent(self) -> None:
        self._room.home.save_soon()

    def add_sheet(self, record: Json | None) -> None:
        """The game as it stands, with the round that has just finished if there is one."""
        match = self._ledger.match
        assert match is not None
        finished = None
        if record is not None:
            last, number = match.results[-1], len(match.results)
            finished = FinishedRound(
                number,
                last.ended,
                last.by,
                last.scores,
                last.feats,
                record,
                utc_now(),
                match.handicaps,
            )
        self.sheets.append(SheetWrite(self._head(), finished))
        self._room.changed()
        self.urgent()

    def to_write(self) -> RoomWrite:
        room = self._room
        write = RoomWrite(room.code, room.epoch, self.version, moves=self._new_moves())
        if self.version != self._version_saved:
            write.snapshot = self.snapshot()
            write.memberships = dict(self.memberships)
            write.sheets = list(self.sheets)
            if self._ledger.match:
                known = self.sheets[-1].head if self.sheets else self._head_saved
                if (head := self._head()) != known:
                    write.sheets.append(SheetWrite(head, None))
        return write

    def written(self, write: RoomWrite) -> None:
        self._version_saved = write.version
        if write.moves and write.moves.round == self._ledger.round:
            self.moves_saved = write.moves.first + len(write.moves.moves)
        for player, listed in write.memberships.items():
            if self.memberships.get(player) == listed:
                del self.memberships[player]
        if write.sheets:
            self._head_saved = write.sheets[-1].head
            if self.sheets:
                self.sheets = [sheet for sheet in self.sheets if sheet not in write.sheets]
                self._room.act(self._room.redraw)

    def snapshot(self) -> Snapshot:
        room, ledger, match = self._room, self._ledger, self._ledger.match
        ledger.clock = round(room.now())
        return Snapshot(
            name=ledger.name,
            phase=room.dealer.phase,
            game_id=match.id if match else None,
            played=ledger.round > 0,
            round_in_play=ledger.round if match and match.deal else None,
            ledger=msgspec.to_builtins(ledger),
        )

    def _has_new_moves(self) -> bool:
        play, match = self._room.dealer.play, self._ledger.match
        return bool(play and match and match.deal and len(play.round.moves) > self.moves_saved)

    def _new_moves(self) -> MoveBatch | None:
        play = self._room.dealer.play
        if play is None or not self._has_new_moves():
            return None
        moves = list(play.round.moves[self.moves_saved :])
        return MoveBatch(self._ledger.round, self.moves_saved, round(self._room.now()), moves)

    def _head(self) -> GameHead:
        ledger, match = self._ledger, self._ledger.match
        assert match is not None
        return GameHead(
            id=match.id,
            room_code=self._room.code,
            game=ledger.game,
            preset=ledger.house.preset,
            rules=rules_in_force(self._room),
            seats=[
                GameSeat(
                    players=[sitter.id for sitter in seat.sitters],
                    bot=seat.bot_played or seat.bot,
                    bot_name=seat.bot_name,
                    deck=seat.deck,
                    handicap=seat.handicap,
                )
                for seat in ledger.seats
            ],
            finished=match.finished,
            winner=match.winner,
            started_at=match.started_at,
        )

"""Reading one game."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Row, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.games import GameHead, GameSeat
from app.store.models import GameRow, RoundRow
from app.store.players import Player, people_of

_HEAD = [field.name for field in fields(GameHead)]
GAME_COLUMNS = [GameRow.__table__.c[name] for name in (*_HEAD, "rounds", "totals")]


@dataclass(frozen=True, slots=True)
class StoredGame:
    head: GameHead
    rounds: int
    totals: list[int | None]
    people: dict[str, Player]  # by the ids in `head`

    def players(self, seat: int) -> list[Player]:
        ids = self.head.seats[seat].players
        return list(dict.fromkeys(self.people[id_] for id_ in ids if id_ in self.people))

    def seat_of(self, player_id: str | None) -> int | None:
        for seat in range(len(self.head.seats)):
            if any(player.id == player_id for player in self.players(seat)):
                return seat
        return None

    def is_kept_by(self, player_id: str | None) -> bool:
        keeper = self.people.get(self.head.keeper or "")
        return keeper is not None and keeper.id == player_id


@dataclass(frozen=True, slots=True)
class StoredRound:
    number: int
    ended: str
    by: int | None
    scores: list[dict[str, Any] | None]  # one a seat: None where it sat out, or came later
    handicaps: list[dict[str, Any]]  # one a seat, as they were in this round
    finished_at: datetime


async def load_game(connection: AsyncConnection, game_id: str) -> StoredGame | None:
    found = await connection.execute(select(*GAME_COLUMNS).where(GameRow.id == game_id))
    games = await with_people(connection, found.all())
    return games[0] if games else None


async def with_people(
    connection: AsyncConnection, rows: Sequence[Row[*tuple[Any, ...]]]
) -> list[StoredGame]:
    """Rows of `GAME_COLUMNS`, with everyone named in one query."""
    ids = {player for row in rows for seat in row.seats for player in seat["players"]}
    ids |= {row.keeper for row in rows if row.keeper}
    people = await people_of(connection, ids) if ids else {}
    games = []
    for row in rows:
        *values, rounds, totals = row
        head = dict(zip(_HEAD, values, strict=True))
        head["seats"] = [GameSeat(**seat) for seat in head["seats"]]
        games.append(StoredGame(GameHead(**head), rounds, totals, people))
    return games


async def load_rounds(connection: AsyncConnection, game: StoredGame) -> list[StoredRound]:
    """Only those that `game` counts, though another may have been saved since it was read."""
    rows = await connection.execute(
        select(RoundRow.number, RoundRow.ended, RoundRow.by, RoundRow.scores)
        .add_columns(RoundRow.handicaps, RoundRow.finished_at)
        .where(RoundRow.game_id == game.head.id)
        .order_by(RoundRow.number)
        .limit(game.rounds)
    )
    seats = len(game.head.seats)
    return [
        StoredRound(
            number,
            ended,
            by,
            (scores + [None] * seats)[:seats],
            (handicaps + [{}] * seats)[:seats],
            at,
        )
        for number, ended, by, scores, handicaps, at in rows
    ]


async def load_record(
    connection: AsyncConnection, game_id: str, number: int
) -> dict[str, Any] | None:
    record: dict[str, Any] | None = await connection.scalar(
        select(RoundRow.record).where(RoundRow.game_id == game_id, RoundRow.number == number)
    )
    return record

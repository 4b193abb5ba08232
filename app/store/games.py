"""Writing games and their rounds. Each write can be repeated without harm."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import upsert
from app.store.models import GamePlayerRow, GameRow, RoundRow


@dataclass(frozen=True, slots=True)
class GameSeat:
    players: list[str]
    bot: str | None  # set if a bot has played this seat, even as a stand-in
    bot_name: str | None  # the seat's name where it has no players
    deck: str
    handicap: dict[str, Any]


@dataclass(frozen=True, slots=True)
class FinishedRound:
    number: int
    ended: str
    by: int | None
    scores: list[dict[str, Any] | None]
    feats: list[dict[str, Any] | None]
    record: dict[str, Any]
    finished_at: datetime


@dataclass(frozen=True, slots=True)
class GameHead:
    id: str
    room_code: str | None
    game: str
    preset: str
    rules: dict[str, Any]
    seats: list[GameSeat]
    finished: bool
    winner: int | None
    started_at: datetime


async def save_game(
    connection: AsyncConnection, head: GameHead, rounds: Sequence[FinishedRound]
) -> None:
    """Bring a game up to date, and add the rounds that it lacks."""
    row = asdict(head)
    await connection.execute(
        upsert(connection, GameRow).on_conflict_do_update(index_elements=["id"], set_=row), row
    )
    await connection.execute(delete(GamePlayerRow).where(GamePlayerRow.game_id == head.id))
    players = [
        {"game_id": head.id, "player_id": player, "seat": number}
        for number, seat in enumerate(head.seats)
        for player in seat.players
    ]
    if players:
        await connection.execute(insert(GamePlayerRow), players)
    for played in rounds:
        fields = {name: getattr(played, name) for name in FinishedRound.__slots__}
        await connection.execute(
            upsert(connection, RoundRow).on_conflict_do_nothing(), {"game_id": head.id, **fields}
        )


async def load_record(
    connection: AsyncConnection, game_id: str, number: int
) -> dict[str, Any] | None:
    record: dict[str, Any] | None = await connection.scalar(
        select(RoundRow.record).where(RoundRow.game_id == game_id, RoundRow.number == number)
    )
    return record

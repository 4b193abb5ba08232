"""The games won in one season of a room."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import bindparam, exists, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.person import Known
from app.results.wins import Wins, wins_of
from app.store.db.models import GamePlayerRow, GameRow, PlayerRow
from app.store.games.saving import HEAD_COLUMNS, read_head
from app.store.people.players import who_are

_WON = (
    GameRow.room_code == bindparam("code"),
    GameRow.season == bindparam("season"),
    GameRow.winner.is_not(None),
    GameRow.keeper.is_(None),
)
_A_WINNER = (GamePlayerRow.game_id == GameRow.id) & GamePlayerRow.won
_BY_PEOPLE = (
    select(GamePlayerRow.player_id)
    .join(GameRow, _A_WINNER)
    .join(PlayerRow, PlayerRow.id == GamePlayerRow.player_id)
    .where(*_WON)
    .order_by(GameRow.started_at, PlayerRow.created_at)
)
_BY_NOBODY = select(*HEAD_COLUMNS).where(*_WON, ~exists().where(_A_WINNER))


@dataclass(frozen=True, slots=True)
class WinCount:
    season: int
    wins: Wins
    winners: dict[str, Known]


async def count_wins(connection: AsyncConnection, code: str, season: int) -> WinCount:
    """People's come from the rows that History and the standings count."""
    which = {"code": code, "season": season}
    people = Counter(await connection.scalars(_BY_PEOPLE, which))
    others = map(read_head, await connection.execute(_BY_NOBODY, which))
    wins = Wins(people, sum(map(wins_of, others), Wins()).bots)
    return WinCount(season, wins, await who_are(connection, people))

"""Lists of games, and a player's figures. Each query starts from one player's or one room's
index entries, so its cost does not grow with the games that others have played.
"""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import ColumnElement, case, func, select, tuple_
from sqlalchemy.ext.asyncio import AsyncConnection
from sqlalchemy.orm import QueryableAttribute, aliased

from app.store.models import GamePlayerRow, GameRow, PlayerRow
from app.store.players import search_name
from app.store.sheets import GAME_COLUMNS, StoredGame, with_people

REGULAR_GAMES = 2  # finished together, before someone counts as a regular opponent
MOST_OPPONENTS = 12

Position = tuple[datetime, str]  # a game's start and its id, which breaks ties

_mine = aliased(GamePlayerRow, name="mine")
_theirs = aliased(GamePlayerRow, name="theirs")


@dataclass(frozen=True, slots=True)
class Fastest:
    ms: int
    game_id: str
    round: int


@dataclass(frozen=True, slots=True)
class Figures:
    """One player's, for one game, with or without bots. None where the game has no such thing."""

    game: str
    with_bots: bool
    finished: int
    wins: int
    rounds: int
    points: int
    blitzes: int | None
    races_won: int | None
    races_lost: int | None
    fastest: Fastest | None


@dataclass(frozen=True, slots=True)
class Opponent:
    """`ahead` and `behind` count the finished games in which one's total was above or below."""

    id: str
    name: str
    games: int
    ahead: int
    behind: int


async def games_of_player(
    connection: AsyncConnection,
    player_id: str,
    limit: int,
    before: Position | None = None,
    *,
    search: str = "",
    opponent: str | None = None,
) -> list[StoredGame]:
    """Newest first. `search` is part of the name of someone else in the game."""
    page = select(_mine.game_id).where(_mine.player_id == player_id)
    if before:
        page = page.where(tuple_(_mine.started_at, _mine.game_id) < before)
    # Scalar subqueries, unlike joins, leave the planner no way to start from everybody's names.
    others = select(func.count()).where(
        _theirs.game_id == _mine.game_id, _theirs.player_id != player_id
    )
    if opponent:
        page = page.where(others.where(_theirs.player_id == opponent).scalar_subquery() > 0)
    if search:
        name = select(PlayerRow.search_name).where(PlayerRow.id == _theirs.player_id)
        matches = name.scalar_subquery().contains(search_name(search), autoescape=True)
        page = page.where(others.where(matches).scalar_subquery() > 0)
    page = page.order_by(_mine.started_at.desc(), _mine.game_id.desc()).limit(limit)
    return await _newest(connection, limit, GameRow.id.in_(page))


async def games_of_room(
    connection: AsyncConnection, code: str, limit: int, before: Position | None = None
) -> list[StoredGame]:
    older = [tuple_(GameRow.started_at, GameRow.id) < before] if before else []
    return await _newest(connection, limit, GameRow.room_code == code, *older)


async def _newest(
    connection: AsyncConnection, limit: int, *conditions: ColumnElement[bool]
) -> list[StoredGame]:
    found = await connection.execute(
        select(*GAME_COLUMNS)
        .where(*conditions)
        .order_by(GameRow.started_at.desc(), GameRow.id.desc())
        .limit(limit)
    )
    return await with_people(connection, found.all())


async def count_games(connection: AsyncConnection, player_id: str) -> int:
    return await connection.scalar(select(func.count()).where(_mine.player_id == player_id)) or 0


async def figures_of(connection: AsyncConnection, player_id: str) -> list[Figures]:
    played = (_mine.player_id == player_id) & (_mine.rounds > 0)
    kind = (_mine.game, _mine.with_bots)
    rank = func.row_number().over(partition_by=kind, order_by=(_mine.fastest_ms, _mine.started_at))
    ranked = (
        select(*kind, _mine.fastest_ms, _mine.game_id, _mine.fastest_round, rank.label("rank"))
        .where(played, _mine.fastest_ms.is_not(None))
        .subquery()
    )
    fastest = {
        (game, with_bots): Fastest(ms, game_id, number)
        for game, with_bots, ms, game_id, number, _ in await connection.execute(
            select(ranked).where(ranked.c.rank == 1)
        )
    }
    sums = await connection.execute(
        select(
            *kind,
            _count(_mine.finished).label("finished"),
            _count(_mine.won).label("wins"),
            *(
                func.sum(getattr(_mine, name)).label(name)
                for name in ("rounds", "points", "blitzes", "races_won", "races_lost")
            ),
        )
        .where(played)
        .group_by(*kind)
        .order_by(*kind)
    )
    return [Figures(**row._asdict(), fastest=fastest.get((row[0], row[1]))) for row in sums]


async def opponents_of(connection: AsyncConnection, player_id: str) -> list[Opponent]:
    """Those most often played against. A partner is not an opponent."""
    records = (
        select(
            _theirs.player_id.label("id"),
            func.count().label("games"),
            _count(_mine.total > _theirs.total).label("ahead"),
            _count(_mine.total < _theirs.total).label("behind"),
        )
        .join_from(_mine, _theirs, _theirs.game_id == _mine.game_id)
        .where(_mine.player_id == player_id, _mine.finished, _theirs.seat != _mine.seat)
        .where(_mine.rounds > 0, _theirs.rounds > 0)
        .group_by(_theirs.player_id)
        .having(func.count() >= REGULAR_GAMES)
        .subquery()
    )
    name = select(PlayerRow.name).where(PlayerRow.id == records.c.id).scalar_subquery()
    rows = await connection.execute(
        select(records, name.label("name"))
        .where(name.is_not(None))
        .order_by(records.c.games.desc(), "name", records.c.id)
        .limit(MOST_OPPONENTS)
    )
    return [Opponent(**row._asdict()) for row in rows]


def _count(condition: ColumnElement[bool] | QueryableAttribute[bool]) -> ColumnElement[int]:
    return func.count(case((condition, 1)))

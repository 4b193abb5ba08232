"""One player's latest games against bots, and what they add up to at each level."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.models import GamePlayerRow, GameRow


@dataclass(frozen=True, slots=True)
class SeatedBot:
    level: str
    handicap: dict[str, Any]  # as the game ended


@dataclass(frozen=True, slots=True)
class BotGame:
    id: str
    started_at: datetime
    rounds: int  # that the player played
    won: bool
    people: int  # the other seats that were people's
    bots: list[SeatedBot]  # never empty, and without stand-ins


@dataclass(frozen=True, slots=True)
class LevelResult:
    level: str
    games: int
    wins: int


async def recent_bot_games(
    connection: AsyncConnection, player_id: str, game: str, limit: int
) -> list[BotGame]:
    """Finished games, newest first. Those whose only bots stood in count towards `limit`."""
    mine = GamePlayerRow
    latest = (
        select(mine.game_id, mine.started_at, mine.rounds, mine.won, mine.seat)
        .where(mine.player_id == player_id, mine.game == game)
        .where(mine.with_bots, mine.finished, mine.rounds > 0)
        .order_by(mine.started_at.desc(), mine.game_id.desc())
        .limit(limit)
        .subquery()
    )
    rows = await connection.execute(
        select(latest, GameRow.seats)
        .join(GameRow, GameRow.id == latest.c.game_id)
        .order_by(latest.c.started_at.desc(), latest.c.game_id.desc())
    )
    games = []
    for row in rows:
        others = [seat for number, seat in enumerate(row.seats) if number != row.seat]
        people = sum(bool(seat["players"]) for seat in others)
        bots = [SeatedBot(s["bot"], s["handicap"]) for s in others if s["bot"] and not s["players"]]
        if bots:
            games.append(BotGame(row.game_id, row.started_at, row.rounds, row.won, people, bots))
    return games


def by_level(games: Sequence[BotGame], levels: Sequence[str]) -> list[LevelResult]:
    """A game counts for its strongest bot. `levels` has the weakest first."""
    wins: dict[str, list[bool]] = {level: [] for level in levels}
    for game in games:
        wins[max((bot.level for bot in game.bots), key=levels.index)].append(game.won)
    return [LevelResult(level, len(won), sum(won)) for level, won in wins.items() if won]

"""A room's league table for one season, as programs read it."""

from dataclasses import dataclass
from datetime import datetime

from cachetools import TTLCache
from fastapi import HTTPException

from app.people.members import Book
from app.results.league import League, LeagueRecord, LeagueRow, Rivalry, league_of
from app.store.db.database import Database
from app.store.games import league
from app.store.people.members import entries_in
from app.web.http.worker import Worker
from app.words.phrase import say

# After a game, the TV and every phone ask for the same table.
_leagues: TTLCache[object, League] = TTLCache(maxsize=256, ttl=600)


@dataclass(frozen=True, slots=True)
class Standings:
    """`started_at` is null for the first season, and `ended_at` for the present one."""

    season: int
    seasons: int
    started_at: datetime | None
    ended_at: datetime | None
    games: int
    table: list[LeagueRow]
    rivalries: list[Rivalry]
    records: list[LeagueRecord]


async def read_standings(
    database: Database, run: Worker, code: str, game: str, season: int | None
) -> Standings:
    async with database.begin() as connection:
        bounds = [None, *await league.season_starts(connection, code), None]
        seasons = len(bounds) - 1
        season = season or seasons
        if season > seasons:
            raise HTTPException(404, say("This room has no season of that number."))
        since, until = bounds[season - 1 : season + 1]
        games = league.SeasonGames(connection, code, game, season)
        edition, entries = await games.edition(), await entries_in(connection, code)
        key = code, season, since, edition, tuple(entries)
        if (found := _leagues.get(key)) is None:
            played = await games.read(edition)
    if found is None:
        found = _leagues[key] = await run(lambda: league_of(played, Book(entries)))
    return Standings(
        season, seasons, since, until, found.games, found.table, found.rivalries, found.records
    )

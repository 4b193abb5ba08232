"""A room's league table, for anyone who has its code: as a page, as JSON and as CSV."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from cachetools import TTLCache
from fastapi import APIRouter, HTTPException, Query, Request, Response

from app.games.blitz.about import ABOUT as PAD_GAME
from app.games.catalog import GAMES
from app.results.league import League, LeagueRecord, LeagueRow, Rivalry, league_of
from app.store.games import league
from app.web.context.services import App, Services
from app.web.http.answers import json_answer
from app.web.http.worker import SheetTurn, Worker
from app.web.routes.rooms import RoomInfo, find_room
from app.web.views import wording
from app.web.views.render import render
from app.web.views.spreadsheet import league_as_csv
from app.words.phrase import say

router = APIRouter(tags=["history"])

# After a game, the TV and every phone ask for the same table.
_leagues: TTLCache[object, League] = TTLCache(maxsize=256, ttl=600)

Season = Annotated[int | None, Query(ge=1, description="From 1. By default, the present one.")]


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


@router.get("/api/rooms/{code}/standings", response_model=Standings)
async def read_standings(
    code: str, request: Request, app: App, run: SheetTurn, season: Season = None
) -> Response:
    room = await find_room(code, request, app)
    return json_answer(request, await _standings(app, run, room, season))


@router.get(
    "/api/rooms/{code}/standings.csv",
    response_class=Response,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def export_standings(
    code: str, request: Request, app: App, run: SheetTurn, season: Season = None
) -> Response:
    standings = await _standings(app, run, await find_room(code, request, app), season)
    name = f"standings-season-{standings.season}.csv"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(league_as_csv(standings.table), headers=headers, media_type="text/csv")


@router.get("/r/{code}/standings", include_in_schema=False)
async def standings_page(
    code: str, request: Request, app: App, run: SheetTurn, season: Season = None
) -> Response:
    room = await find_room(code, request, app)
    standings = await _standings(app, run, room, season)
    return await run(
        lambda: render(
            request,
            "sheets/standings.html",
            room=room,
            about=GAMES[room.game].about,
            standings=standings,
            names={row.id: row.name for row in standings.table},
            takes_pads=room.game == PAD_GAME.name,
            words=wording,
        )
    )


async def _standings(app: Services, run: Worker, room: RoomInfo, season: int | None) -> Standings:
    async with app.database.begin() as connection:
        bounds = [None, *await league.season_starts(connection, room.code), None]
        seasons = len(bounds) - 1
        season = season or seasons
        if season > seasons:
            raise HTTPException(404, say("This room has no season of that number."))
        since, until = bounds[season - 1 : season + 1]
        removed = await league.removed_from(connection, room.code)
        games = league.SeasonGames(connection, room.code, room.game, since, until, removed)
        edition = await games.edition()
        people = {id_ for id_, *_ in edition.people}
        entrants = await league.entrants(connection, room.code, people, removed)
        key = room.code, season, edition, tuple(entrants.items())
        if (found := _leagues.get(key)) is None:
            played = await games.read(edition)
            # Someone's first round may have been stored since `edition` was read.
            if (seen := {outing.player_id for outing in played.outings}) != people:
                entrants = await league.entrants(connection, room.code, seen, removed)
    if found is None:
        found = _leagues[key] = await run(lambda: league_of(played, entrants))
    return Standings(
        season, seasons, since, until, found.games, found.table, found.rivalries, found.records
    )

"""A game's places and awards, and the picture of them, for anyone who has its id."""

from fastapi import APIRouter, HTTPException, Request, Response

from app.games.about import Json
from app.store.results import load_results
from app.web.answers import json_answer
from app.web.language import language_of
from app.web.services import App
from app.web.sheets.outcome import Outcome, outcome_of
from app.web.sheets.picture import draw_picture
from app.web.sheets.scoresheet import Scoresheet, find_game, read_sheet
from app.web.worker import PictureTurn, SheetTurn
from app.words.phrase import say

router = APIRouter(tags=["games"])


@router.get("/api/games/{game_id}/outcome", response_model=Outcome)
async def read_outcome(game_id: str, request: Request, app: App, run: SheetTurn) -> Response:
    sheet, results = await _read_game(app, game_id)
    return await run(lambda: json_answer(request, outcome_of(sheet, results)))


@router.get(
    "/api/games/{game_id}/picture.png",
    response_class=Response,
    responses={200: {"content": {"image/png": {}}}},
)
async def read_picture(game_id: str, request: Request, app: App, run: PictureTurn) -> Response:
    """1200 by 630. It follows each round, new name and erasure, so it is never cached."""
    sheet, results = await _read_game(app, game_id)
    if not sheet.rounds:
        raise HTTPException(404, say("No scores yet"))
    language = language_of(request)
    picture = await run(lambda: draw_picture(sheet, outcome_of(sheet, results), language))
    return Response(picture, headers={"Cache-Control": "no-store"}, media_type="image/png")


async def _read_game(app: App, game_id: str) -> tuple[Scoresheet, list[Json]]:
    async with app.database.begin() as connection:
        sheet = await read_sheet(connection, await find_game(connection, game_id))
        return sheet, await load_results(connection, game_id) if sheet.finished else []

"""The routes that name a round by its number and a seat by its place. They answer with the sheet.

Numbers shift, so these are for one writer on a good line. The page uses those in sync.py.
"""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy.ext.asyncio import AsyncConnection

from app.games.about import BadInput
from app.games.blitz.about import ABOUT
from app.games.blitz.rules import rules_for
from app.games.game import HouseRules
from app.people.typed_text import clean_name, read_code
from app.scorepad.changes import Full, RoundChange, change_round, deleted, set_up
from app.scorepad.pad import DECKS, Count, Entry, Pad, PadRound, PadSeat, PadSetup
from app.store import scorepads
from app.store.db.models import utc_now
from app.web.context.caller import Caller
from app.web.context.services import App
from app.web.http.answers import json_answer
from app.web.routes.passphrase import NeedsPassphrase
from app.web.routes.scorepad import keeping
from app.web.routes.scorepad.keeping import KeptPad, new_id, open_to_write
from app.web.views.scoresheet import Scoresheet, find_game, read_sheet
from app.words.phrase import say, say_count

router = APIRouter(prefix="/api/scorepads", tags=["scorepads"])


class Setup(BaseModel):
    guests: list[Annotated[str, AfterValidator(clean_name)]] = Field(
        max_length=len(DECKS), description="The names of everyone but the caller."
    )
    playing: bool = Field(True, description="Whether the caller has a seat, the first.")
    preset: str = ABOUT.presets[0].name
    rules: dict[str, Any] = Field({}, description="Options that differ from the preset.")
    stopped: bool = Field(False, description="Ends the game where it stands.")
    room: str | None = Field(
        None, description="One of the caller's rooms, to count toward. Left out, it is unchanged."
    )


class Counts(BaseModel):
    counts: list[Count | None] = Field(
        max_length=len(DECKS), description="One a seat; null for a seat that sat out."
    )
    false_call: Annotated[int, Field(ge=0, strict=True)] | None = Field(
        None, description="The seat that called Blitz with cards left."
    )


class NewRound(Counts):
    number: int = Field(description="The next round's, so that no round is added twice.")


@router.post("", status_code=201, response_model=Scoresheet, dependencies=[NeedsPassphrase])
async def create_scorepad(body: Setup, player: Caller, request: Request, app: App) -> Response:
    app.throttle.count_creation(request)
    game_id, pad = new_id(), set_up(None, _setup(body, None))
    async with app.database.begin() as connection:
        await keeping.start(connection, game_id, player, utc_now(), pad, new_id())
        return json_answer(request, await _sheet(connection, game_id), 201)


@router.put("/{game_id}", response_model=Scoresheet)
async def change_scorepad(
    game_id: str, body: Setup, player: Caller, request: Request, app: App
) -> Response:
    """Correct names, seat a latecomer, change the rules, or stop early."""
    app.throttle.count_creation(request)
    async with app.database.begin() as connection:
        kept = await open_to_write(connection, game_id, player)
        await keeping.save(connection, kept, set_up(kept.pad, _setup(body, kept.pad)), new_id())
        return json_answer(request, await _sheet(connection, game_id))


@router.delete("/{game_id}", status_code=204)
async def delete_scorepad(game_id: str, player: Caller, app: App) -> None:
    async with app.database.begin() as connection:
        await open_to_write(connection, game_id, player)
        await scorepads.delete_scorepad(connection, game_id)


@router.post("/{game_id}/rounds", status_code=201, response_model=Scoresheet)
async def add_round(
    game_id: str, body: NewRound, player: Caller, request: Request, app: App
) -> Response:
    async with app.database.begin() as connection:
        kept = await open_to_write(connection, game_id, player)
        number = len(kept.pad.counted()) + 1
        if body.number != number:
            detail = say(
                "The next round is round {number}. Load the scorepad again.", number=number
            )
            raise HTTPException(409, detail)
        if kept.game.head.finished:
            raise HTTPException(409, say("This game is over. To play on, change its rules."))
        sheet = await _write_round(connection, kept, None, _entry(body, kept.pad))
        return json_answer(request, sheet, 201)


@router.put("/{game_id}/rounds/{number}", response_model=Scoresheet)
async def correct_round(
    game_id: str, number: int, body: Counts, player: Caller, request: Request, app: App
) -> Response:
    """Every later total, and the winner, are worked out again."""
    async with app.database.begin() as connection:
        kept = await open_to_write(connection, game_id, player)
        played, entry = _round(kept.pad, number), _entry(body, kept.pad)
        return json_answer(request, await _write_round(connection, kept, played, entry))


@router.delete("/{game_id}/rounds/{number}", response_model=Scoresheet)
async def delete_round(
    game_id: str, number: int, player: Caller, request: Request, app: App
) -> Response:
    """Later rounds move up."""
    async with app.database.begin() as connection:
        kept = await open_to_write(connection, game_id, player)
        played = _round(kept.pad, number)
        sheet = await _write_round(connection, kept, played, deleted(played.entry))
        return json_answer(request, sheet)


async def _sheet(connection: AsyncConnection, game_id: str) -> Scoresheet:
    return await read_sheet(connection, await find_game(connection, game_id))


async def _write_round(
    connection: AsyncConnection, kept: KeptPad, played: PadRound | None, entry: Entry
) -> Scoresheet:
    change = RoundChange(
        id=played.id if played else new_id(),
        was=played.entry if played else None,
        now=entry,
        after=kept.pad.rounds[-1].id if kept.pad.rounds else None,
    )
    try:
        pad = change_round(kept.pad, change, utc_now().timestamp(), kept.keeper.name)
    except Full as full:
        raise HTTPException(409, full.args[0]) from None
    await keeping.save(connection, kept, pad, new_id())
    return await _sheet(connection, kept.game.head.id)


def _round(pad: Pad, number: int) -> PadRound:
    if not 1 <= number <= len(pad.counted()):
        raise HTTPException(404, say("This scorepad has no round of that number."))
    return pad.counted()[number - 1]


def _entry(body: Counts, pad: Pad) -> Entry:
    seats = [seat.id for seat in pad.setup.seats]
    if len(body.counts) != len(seats):
        raise BadInput(
            say_count(
                "This scorepad has {count} player. Give counts, or null, for each.",
                "This scorepad has {count} players. Give counts, or null, for each.",
                len(seats),
            )
        )
    if body.false_call is not None and body.false_call >= len(seats):
        raise BadInput(say("A false call is made by a player with Blitz cards left."))
    return Entry(
        counts={seat: count for seat, count in zip(seats, body.counts, strict=True) if count},
        false_call=None if body.false_call is None else seats[body.false_call],
    )


def _setup(body: Setup, pad: Pad | None) -> PadSetup:
    seats = _seats(body, pad)
    rules_for(HouseRules(body.preset, body.rules), len(seats))  # which says best what is wrong
    room = body.room and (read_code(body.room) or body.room)
    return PadSetup(
        seats=seats,
        preset=body.preset,
        rules=body.rules,
        room=pad.setup.room if pad and "room" not in body.model_fields_set else room,
        stopped=body.stopped,
        played_on=pad.setup.played_on if pad else None,
    )


def _seats(body: Setup, pad: Pad | None) -> list[PadSeat]:
    old = pad.setup.seats if pad else []
    guests = [seat for seat in old if seat.name is not None]
    if body.playing != (len(guests) < len(old)):
        if pad and pad.counted():
            raise BadInput(say("Once there are scores, the keeper cannot join or leave this way."))
        keeper = [PadSeat(id=new_id(), name=None)] if body.playing else []
        old = keeper + guests
    if len(body.guests) < len(guests):
        # Places would hand the scores of whoever has gone to the next player.
        known = {str(seat.name).casefold(): seat.id for seat in guests}
        ids = [known.get(name.casefold()) or new_id() for name in body.guests]
    else:
        ids = [seat.id for seat in guests] + [new_id() for _ in body.guests[len(guests) :]]
    seats = [PadSeat(id=id_, name=name) for id_, name in zip(ids, body.guests, strict=True)]
    for place, seat in enumerate(old):
        if seat.name is None:
            seats.insert(place, seat)
    return seats

"""What the routes of every way in share: saying what signing in would do, and doing it.

In an address, a secret always follows the #, so it reaches no log and no chat app's preview.
"""

from fastapi import HTTPException, Request, Response
from pydantic import BaseModel, Field

from app.people.person import Player
from app.store import sign_in as signing
from app.store.games import history
from app.store.people.ways_in import ways_in
from app.store.rooms import directory
from app.web.context.caller import device_asking, remember
from app.web.context.services import Services
from app.web.routes.people.players import NewPlayer
from app.words.phrase import say


class History(BaseModel):
    id: str
    name: str
    games: int


class Leaving(History):
    has_rooms: bool
    has_way_back: bool = Field(description="Whether they have a recovery key or a passkey.")
    other_devices: int


class SignInPreview(BaseModel):
    owner: History
    caller: Leaving | None = Field(description="Who would be left, or joined to the owner.")


class Choice(BaseModel):
    join: bool = Field(False, description="Make the caller and the owner one person, for good.")
    caller: str | None = Field(
        None,
        max_length=100,
        description="The caller's id in the preview, or empty if it had none. If the caller has "
        "changed since, the answer is 409.",
    )


async def preview(
    proof: signing.Proof, caller: Player | None, app: Services
) -> SignInPreview | None:
    async with app.database.begin() as connection:
        if (owner := await signing.owner_of(connection, proof)) is None:
            return None
        games = await history.count_games(connection, owner.id)
        theirs = History(id=owner.id, name=owner.name, games=games)
        if caller is None:
            return SignInPreview(owner=theirs, caller=None)
        ways = await ways_in(connection, caller.id, app.settings.passkey_host)
        leaving = Leaving(
            id=caller.id,
            name=caller.name,
            games=await history.count_games(connection, caller.id),
            has_rooms=bool(await directory.rooms_of(connection, caller.id, 1)),
            has_way_back=ways.outlasts_devices,
            other_devices=max(ways.devices - 1, 0),
        )
    return SignInPreview(owner=theirs, caller=leaving)


async def sign_in(
    proof: signing.Proof,
    choice: Choice,
    caller: Player | None,
    request: Request,
    response: Response,
    app: Services,
) -> NewPlayer | None:
    if choice.caller not in (None, caller.id if caller else ""):
        raise HTTPException(
            409, say("This browser’s player has just changed. Reload the page, and try again.")
        )
    async with app.database.begin() as connection:
        done = await signing.sign_in(connection, proof, device_asking(request), join=choice.join)
    if done is None:
        return None
    app.node.hear_of(done.changed)
    app.node.sign_out(done.signed_out)
    remember(request, response, app.settings, done.token)
    return NewPlayer(id=done.player.id, name=done.player.name, token=done.token)

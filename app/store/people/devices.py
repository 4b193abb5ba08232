"""A player's devices: one for each token."""

import secrets
from dataclasses import asdict, dataclass
from datetime import datetime

from sqlalchemy import delete, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.device import DeviceKind
from app.store.db.models import SignOutRow, TokenRow, utc_now
from app.store.people.players import hash_token

_ID_LENGTH = 16


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    browser: str | None
    system: str | None
    seen_at: datetime | None
    current: bool


def device_id(token_hash: str) -> str:
    return token_hash[:_ID_LENGTH]


async def issue_token(connection: AsyncConnection, player_id: str, kind: DeviceKind) -> str:
    token = secrets.token_urlsafe(32)
    row = {"hash": hash_token(token), "player_id": player_id, "seen_at": utc_now()}
    await connection.execute(insert(TokenRow), row | asdict(kind))
    return token


async def note_seen(connection: AsyncConnection, token_hash: str, kind: DeviceKind) -> None:
    """A program that borrows a browser's token does not wipe out which browser it is."""
    known = {name: value for name, value in asdict(kind).items() if value}
    seen = update(TokenRow).filter_by(hash=token_hash).values(seen_at=utc_now(), **known)
    await connection.execute(seen)


async def devices_of(connection: AsyncConnection, player_id: str, asking: str) -> list[Device]:
    """First the one whose token has the hash `asking`, and then the latest seen."""
    rows = await connection.execute(
        select(TokenRow.hash, TokenRow.browser, TokenRow.system, TokenRow.seen_at)
        .filter_by(player_id=player_id)
        .order_by(TokenRow.hash != asking, TokenRow.seen_at.desc().nulls_last(), TokenRow.hash)
    )
    return [
        Device(device_id(hash_), browser, system, seen_at, hash_ == asking)
        for hash_, browser, system, seen_at in rows
    ]


async def sign_out(connection: AsyncConnection, player_id: str, device: str) -> list[str]:
    """The hash of the token that has stopped working, if they had such a device."""
    gone = await connection.scalars(
        delete(TokenRow)
        .where(TokenRow.player_id == player_id, func.substr(TokenRow.hash, 1, _ID_LENGTH) == device)
        .returning(TokenRow.hash)
    )
    hashes = list(gone)
    for hash_ in hashes:
        await connection.execute(insert(SignOutRow), {"hash": hash_, "at": utc_now()})
    return hashes

"""Whether a player could get back in after losing a device."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, exists, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.db.models import (
    DeviceLinkRow,
    GamePlayerRow,
    PasskeyChallengeRow,
    PasskeyRow,
    PlayerRow,
    RecoveryKeyRow,
    SignOutRow,
    TokenRow,
    utc_now,
)

_SIGN_OUTS_KEPT = timedelta(days=7)  # for a node that has been cut off from the database


@dataclass(frozen=True, slots=True)
class Passkey:
    id: str
    browser: str | None
    system: str | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class WaysIn:
    keys: list[datetime]  # when each was made. Two people who were joined may have two.
    has_draft: bool
    passkeys: list[Passkey]
    devices: int

    @property
    def outlasts_devices(self) -> bool:
        return bool(self.keys or self.passkeys)


async def ways_in(connection: AsyncConnection, player_id: str, passkey_host: str | None) -> WaysIn:
    """A passkey that was made for another address is no way in."""
    found = await connection.execute(
        select(RecoveryKeyRow.created_at, RecoveryKeyRow.is_draft)
        .filter_by(player_id=player_id)
        .order_by(RecoveryKeyRow.created_at)
    )
    keys = found.all()
    passkeys = await connection.execute(
        select(PasskeyRow.id, PasskeyRow.browser, PasskeyRow.system, PasskeyRow.created_at)
        .filter_by(player_id=player_id, host=passkey_host)
        .order_by(PasskeyRow.created_at)
    )
    devices = await connection.scalar(select(func.count()).where(TokenRow.player_id == player_id))
    return WaysIn(
        keys=[made for made, is_draft in keys if not is_draft],
        has_draft=any(is_draft for _, is_draft in keys),
        passkeys=[Passkey(*row) for row in passkeys],
        devices=devices or 0,
    )


async def is_owed_offer(connection: AsyncConnection, player_id: str) -> bool:
    """Whether they have finished a game or a scorepad, and not yet seen the offer of a key."""
    has_finished = exists().where(GamePlayerRow.player_id == player_id, GamePlayerRow.finished)
    is_owed = (PlayerRow.id == player_id) & PlayerRow.offered_key_at.is_(None) & has_finished
    return bool(await connection.scalar(select(exists().where(is_owed))))


async def note_offer_seen(connection: AsyncConnection, player_id: str) -> None:
    await connection.execute(
        update(PlayerRow).where(PlayerRow.id == player_id).values(offered_key_at=utc_now())
    )


async def clear_expired(connection: AsyncConnection) -> None:
    now = utc_now()
    for model in (DeviceLinkRow, PasskeyChallengeRow):
        await connection.execute(delete(model).where(model.expires_at < now))
    await connection.execute(delete(SignOutRow).where(SignOutRow.at < now - _SIGN_OUTS_KEPT))

"""Recovery keys. Only a key's hash is stored.

A draft opens as any key does, but replaces none until its owner says that they have saved it. So
an answer that is lost on its way cannot leave them with a key that they never saw.
"""

import secrets
from dataclasses import dataclass

from sqlalchemy import delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.recovery_key import KEY_BITS, key_from
from app.store.db.models import RecoveryKeyRow, utc_now
from app.store.people.players import hash_token


async def draft_key(connection: AsyncConnection, player_id: str) -> str:
    """For a player who is held. It takes the place of any earlier draft."""
    key = key_from(secrets.randbits(KEY_BITS))
    await connection.execute(delete(RecoveryKeyRow).filter_by(player_id=player_id, is_draft=True))
    row = {"hash": hash_token(key), "player_id": player_id, "created_at": utc_now()}
    await connection.execute(insert(RecoveryKeyRow), row | {"is_draft": True})
    return key


async def keep_key(connection: AsyncConnection, player_id: str, key: str) -> bool:
    """Makes it the only key of a player who is held. False if it is not one of theirs."""
    theirs, this = RecoveryKeyRow.player_id == player_id, RecoveryKeyRow.hash == hash_token(key)
    kept = await connection.execute(
        update(RecoveryKeyRow).where(theirs, this).values(is_draft=False)
    )
    if kept.rowcount:
        await connection.execute(delete(RecoveryKeyRow).where(theirs, ~this))
    return bool(kept.rowcount)


@dataclass(frozen=True, slots=True)
class KeyProof:
    key: str

    async def whose(self, connection: AsyncConnection) -> str | None:
        owner = select(RecoveryKeyRow.player_id).filter_by(hash=hash_token(self.key))
        return await connection.scalar(owner)

    async def note_use(self, connection: AsyncConnection) -> None:
        """A draft that is used has evidently been saved."""
        used = update(RecoveryKeyRow).filter_by(hash=hash_token(self.key))
        await connection.execute(used.values(is_draft=False))

"""Links that sign one device in, once. A player makes them, and so does the operator."""

import secrets
from dataclasses import dataclass
from datetime import timedelta

from sqlalchemy import delete, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.db.models import DeviceLinkRow, utc_now
from app.store.people.players import hash_token, ids_of

LINK_LIFE = timedelta(minutes=10)


async def create_link(
    connection: AsyncConnection, player_id: str, life: timedelta = LINK_LIFE
) -> str:
    """The link's secret, for a player who is held. Any earlier link of theirs stops working."""
    secret = secrets.token_urlsafe(24)
    await cancel_links(connection, player_id)
    row = {"player_id": player_id, "hash": hash_token(secret), "expires_at": utc_now() + life}
    await connection.execute(insert(DeviceLinkRow), row)
    return secret


async def cancel_links(connection: AsyncConnection, player_id: str) -> None:
    theirs = DeviceLinkRow.player_id.in_(await ids_of(connection, player_id))
    await connection.execute(delete(DeviceLinkRow).where(theirs))


@dataclass(frozen=True, slots=True)
class LinkProof:
    secret: str

    async def whose(self, connection: AsyncConnection) -> str | None:
        return await connection.scalar(
            select(DeviceLinkRow.player_id).where(
                DeviceLinkRow.hash == hash_token(self.secret), DeviceLinkRow.expires_at > utc_now()
            )
        )

    async def note_use(self, connection: AsyncConnection) -> None:
        await connection.execute(delete(DeviceLinkRow).filter_by(hash=hash_token(self.secret)))

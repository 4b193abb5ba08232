"""Passkeys' public halves, and the challenges that they sign, which any node may be sent."""

import secrets
from dataclasses import asdict, dataclass
from datetime import timedelta

from sqlalchemy import ColumnElement, delete, exists, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.device import DeviceKind
from app.store.db.inserts import insert_or_skip
from app.store.db.models import PasskeyChallengeRow, PasskeyRow, utc_now

CHALLENGE_LIFE = timedelta(minutes=10)  # time to read the page's question, too


@dataclass(frozen=True, slots=True)
class Credential:
    """Bytes are in base64url, as a browser sends them."""

    id: str
    public_key: str
    sign_count: int


async def create_challenge(connection: AsyncConnection) -> str:
    challenge = secrets.token_urlsafe(32)
    row = {"challenge": challenge, "expires_at": utc_now() + CHALLENGE_LIFE}
    await connection.execute(insert(PasskeyChallengeRow), row)
    return challenge


async def use_challenge(connection: AsyncConnection, challenge: str) -> bool:
    used = await connection.execute(delete(PasskeyChallengeRow).where(_is_open(challenge)))
    return bool(used.rowcount)


async def add_passkey(
    connection: AsyncConnection, player_id: str, host: str, credential: Credential, kind: DeviceKind
) -> bool:
    """For a player who is held. False if someone has it already."""
    row = {"player_id": player_id, "host": host, "created_at": utc_now()}
    row |= asdict(credential) | asdict(kind)
    return bool((await connection.execute(insert_or_skip(connection, PasskeyRow), row)).rowcount)


async def find_credential(connection: AsyncConnection, id_: str) -> Credential | None:
    found = await connection.execute(
        select(PasskeyRow.id, PasskeyRow.public_key, PasskeyRow.sign_count).filter_by(id=id_)
    )
    row = found.first()
    return Credential(*row) if row else None


async def remove_passkey(connection: AsyncConnection, player_id: str, id_: str) -> bool:
    gone = await connection.execute(delete(PasskeyRow).filter_by(player_id=player_id, id=id_))
    return bool(gone.rowcount)


@dataclass(frozen=True, slots=True)
class PasskeyProof:
    """A signature that has been verified."""

    id: str
    challenge: str
    sign_count: int

    async def whose(self, connection: AsyncConnection) -> str | None:
        is_fresh = exists().where(_is_open(self.challenge))
        return await connection.scalar(
            select(PasskeyRow.player_id).where(PasskeyRow.id == self.id, is_fresh)
        )

    async def note_use(self, connection: AsyncConnection) -> None:
        await use_challenge(connection, self.challenge)
        used = update(PasskeyRow).filter_by(id=self.id)
        await connection.execute(used.values(sign_count=self.sign_count))


def _is_open(challenge: str) -> ColumnElement[bool]:
    row = PasskeyChallengeRow
    return (row.challenge == challenge) & (row.expires_at > utc_now())

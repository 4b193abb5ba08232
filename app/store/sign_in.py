"""Making a device a person's. A recovery key, a passkey and a one-time link all end here."""

from dataclasses import dataclass
from typing import Protocol

from sqlalchemy.ext.asyncio import AsyncConnection

from app.people.device import DeviceKind
from app.people.person import Known, Player
from app.store.identity import join_players
from app.store.people import devices, players
from app.store.people.holding import hold_people


class Proof(Protocol):
    async def whose(self, connection: AsyncConnection) -> str | None:
        """An id that they have had, or None if it proves nothing any more."""

    async def note_use(self, connection: AsyncConnection) -> None: ...


@dataclass(frozen=True, slots=True)
class Asking:
    """The device that asks to be signed in."""

    kind: DeviceKind
    token: str | None = None
    is_browser: bool = False  # which holds one token, where a program can hold many


@dataclass(frozen=True, slots=True)
class SignedIn:
    player: Player
    token: str
    changed: dict[str, Known]
    signed_out: list[str]  # tokens' hashes


async def owner_of(connection: AsyncConnection, proof: Proof) -> Player | None:
    if (id_ := await proof.whose(connection)) is None:
        return None
    known = (await players.who_are(connection, [id_]))[id_]
    return None if known.name is None else Player(known.id, known.name)


async def sign_in(
    connection: AsyncConnection, proof: Proof, device: Asking, *, join: bool
) -> SignedIn | None:
    """With `join`, whoever the device was and the proof's owner become one person, for good."""
    token_hash = players.hash_token(device.token or "")
    if (owner := await owner_of(connection, proof)) is None:
        return None
    was = await players.find_player(connection, token_hash)
    await hold_people(connection, [owner.id, was.id] if was else [owner.id])
    # Either may have been joined, erased or signed out while this waited.
    if (owner := await owner_of(connection, proof)) is None:
        return None
    was = await players.find_player(connection, token_hash)
    await proof.note_use(connection)

    changed = await join_players(connection, was.id, owner) if was and join else {}
    signed_out = []
    if was and device.token and device.is_browser:
        if join or was.id == owner.id:
            return SignedIn(owner, device.token, changed, [])
        signed_out = await devices.sign_out(connection, was.id, devices.device_id(token_hash))
    token = await devices.issue_token(connection, owner.id, device.kind)
    return SignedIn(owner, token, changed, signed_out)

"""Ways in across nodes, an outage, an upgrade and a move to another database."""

import asyncio

import pytest
from sqlalchemy import select

from app.store.db.migrate import migrate
from app.store.db.models import TokenRow
from app.store.people.devices import devices_of as stored_devices
from tests.hosting.nodes import two_nodes
from tests.released.database import fill
from tests.released.transcript import RELEASES
from tests.support.archive import archive_at
from tests.support.authenticator import Authenticator
from tests.support.client import party_at
from tests.support.command_line import output
from tests.support.needs import need
from tests.support.postgres import Cluster
from tests.support.server import Server
from tests.support.ways_in import devices_of, key_of, recovered, who_is

ORIGIN = "https://cards.example"


async def test_a_passkey_and_a_sign_out_cross_nodes_and_an_outage_undoes_neither(tmp_path):
    need("initdb")
    with (
        Cluster() as postgres,
        two_nodes(postgres.new_database(), tmp_path, BLITZ_PUBLIC_URL=ORIGIN) as site,
    ):
        async with party_at(site.a.url) as on_a, party_at(site.b.url) as on_b:
            ana, ben = await on_a.lobby("Ana", "Ben")
            passkey = await Authenticator(ORIGIN).register(ana)
            laptop = on_b.stranger()
            await laptop.http.post("/api/passkeys/use", json=await passkey.answer(on_a.stranger()))
            _, phone = await devices_of(laptop)

            await laptop.http.delete(f"/api/players/me/devices/{phone['id']}")

            await ana.until(lambda: ana.messages("signed_out") and not ana.connected)
            await asyncio.to_thread(postgres.stop)
            assert (await who_is(ben), await who_is(ana)) == (ben.id, None)


@pytest.mark.parametrize("release", RELEASES)
async def test_every_token_of_a_release_is_a_device(database_url, release):
    await fill(database_url, release)
    async with archive_at(database_url) as archive:
        await migrate(archive.database)
        async with archive.database.begin() as connection:
            owners = list(await connection.scalars(select(TokenRow.player_id)))
            listed = [await stored_devices(connection, each, "") for each in set(owners)]
    assert len({device.id for theirs in listed for device in theirs}) == len(owners) > len(listed)


async def test_keys_passkeys_and_devices_outlast_a_backup_and_a_copy(
    sqlite_url, postgres_url, tmp_path
):
    with Server(sqlite_url, BLITZ_PUBLIC_URL=ORIGIN) as old:
        async with party_at(old.url) as party:
            ana = await party.player("Ana")
            key, passkey = await key_of(ana), await Authenticator(ORIGIN).register(ana)
            (device,) = await devices_of(ana)
        await output(sqlite_url, "backup", tmp_path / "backup")
    await output(f"sqlite:///{tmp_path / 'backup'}", "copy-database", postgres_url)
    with Server(postgres_url, BLITZ_PUBLIC_URL=ORIGIN) as new:
        async with party_at(new.url) as party:
            assert device | {"current": False} in await devices_of(await recovered(party, key))
            phone = party.stranger()
            await phone.http.post("/api/passkeys/use", json=await passkey.answer(phone))
            assert await who_is(phone) == ana.id

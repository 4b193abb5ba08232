from datetime import timedelta

import pytest
from sqlalchemy import update

from app.store.db.models import PasskeyChallengeRow, PasskeyRow, utc_now
from tests.support.authenticator import Authenticator
from tests.support.ways_in import secret_of, who_is


@pytest.fixture
async def passkey(origin, ana):
    return await Authenticator(origin).register(ana)


async def status_of(device, body):
    return (await device.http.post("/api/passkeys/use", json=body)).status_code


async def test_an_answer_survives_a_preview_and_then_works_once(party, ana, passkey):
    phone = party.stranger()
    body = await passkey.answer(phone)
    asked = (await phone.http.post("/api/passkeys/preview", json=body)).json()
    assert (asked["owner"]["id"], await who_is(phone)) == (ana.id, None)
    assert [await status_of(device, body) for device in (phone, party.stranger())] == [200, 422]
    assert await who_is(phone) == ana.id


async def test_an_answer_that_is_late_misdirected_or_wrongly_signed_is_refused(
    origin, archive, party, passkey
):
    phone = party.stranger()
    late = await passkey.answer(phone)
    async with archive.database.begin() as connection:
        past = utc_now() - timedelta(seconds=1)
        await connection.execute(update(PasskeyChallengeRow).values(expires_at=past))
    passkey.origin = "https://elsewhere.example"
    misdirected = await passkey.answer(phone)
    passkey.origin, passkey.key = origin, Authenticator(origin).key
    for body in (late, misdirected, await passkey.answer(phone)):
        assert await status_of(phone, body) == 422
    assert await who_is(phone) is None


async def test_a_garbled_answer_gets_a_clear_refusal(origin, party, ben, passkey):
    options = (await ben.http.post("/api/players/me/passkeys/options")).json()["options"]
    asks = {
        "/api/passkeys/use": await passkey.answer(ben),
        "/api/players/me/passkeys": Authenticator(origin).create(options),
    }
    for path, body in asks.items():
        whole = body["credential"]
        for field in whole["response"]:
            for bad in (None, 7, "", "\x00", "é", "AAAA", "oQ", "W10"):
                garbled = whole | {"response": whole["response"] | {field: bad}}
                answer = await ben.http.post(path, json={"credential": garbled})
                assert "not accepted" in answer.json()["detail"]


async def test_adding_can_be_sent_twice_and_takes_nobody_elses(origin, party, ana, ben):
    passkey = Authenticator(origin)

    async def add(player, times):
        options = (await player.http.post("/api/players/me/passkeys/options")).json()["options"]
        body, path = passkey.create(options), "/api/players/me/passkeys"
        return [(await player.http.post(path, json=body)).status_code for _ in range(times)]

    assert (await add(ana, 2), await add(ben, 1)) == ([204, 204], [422])


async def test_a_passkey_follows_a_join_and_goes_with_an_erasure(party, ana, ben, passkey):
    await ana.http.post("/api/links/use", json={"secret": await secret_of(ben)})
    phone = party.stranger()
    assert await status_of(phone, await passkey.answer(phone)) == 200
    assert await who_is(phone) == ben.id
    await ben.http.delete("/api/players/me")
    assert await status_of(phone, await passkey.answer(phone)) == 404


async def test_only_its_owner_removes_a_passkey(party, ana, ben, passkey):
    path = f"/api/players/me/passkeys/{passkey.id}"
    assert [(await who.http.delete(path)).status_code for who in (ben, ana)] == [404, 204]
    assert await status_of(ben, await passkey.answer(ben)) == 404


async def test_a_passkey_for_an_old_address_is_not_called_a_way_back(archive, ana, passkey):
    assert "would survive" in (await ana.http.get("/me")).text
    async with archive.database.begin() as connection:
        await connection.execute(update(PasskeyRow).filter_by(id=passkey.id).values(host="old"))
    assert "you lose your games" in (await ana.http.get("/me")).text

"""Links, sign-ins and erasures at the same moment. A deadlock would show as a 503."""

import asyncio
from random import Random

import pytest
from sqlalchemy import text

from app.store.people.players import present_ids
from tests.support.raw import eventually
from tests.support.ways_in import key_of, secret_of, who_is

WAITING = text(
    "SELECT count(*) FROM pg_stat_activity"
    " WHERE datname = current_database() AND wait_event_type = 'Lock'"
)


def use(device, secret):
    return device.http.post("/api/links/use", json={"secret": secret})


async def behind_a_save(archive, first, requests, then=()):
    """The statuses of requests that queue up, in order, while a save holds these players."""

    async def are_waiting(count):
        async with archive.database.begin() as connection:
            return await connection.scalar(WAITING) >= count

    sent = []
    async with archive.database.begin() as save:
        await save.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        await present_ids(save, first)
        for request in requests:
            sent.append(asyncio.ensure_future(request))
            await eventually(lambda: are_waiting(len(sent)))
        await present_ids(save, then)
    return [answer.status_code for answer in await asyncio.gather(*sent)]


@pytest.fixture
def on_postgres(archive):
    if archive.database.file:
        pytest.skip("SQLite has one lock")


async def test_a_ring_of_people_who_use_each_others_links(on_postgres, archive, party):
    ana, ben, cy = [await party.player(name) for name in "ABC"]
    links = [await secret_of(who) for who in (ana, ben, cy)]
    crossing = [use(ana, links[2]), use(ben, links[0]), use(cy, links[1])]
    assert await behind_a_save(archive, [ana.id, ben.id, cy.id], crossing) == [200, 200, 200]
    assert len({await who_is(who) for who in (ana, ben, cy)}) == 1


async def test_a_link_that_crosses_its_owners_erasure(on_postgres, archive, ana, ben):
    crossing = [ana.http.delete("/api/players/me"), use(ben, await secret_of(ana))]
    erased, used = await behind_a_save(archive, [ana.id], crossing)
    assert (erased, used, await who_is(ben)) in ((204, 404, ben.id), (204, 200, None))
    assert await who_is(ana) is None


@pytest.mark.parametrize("order", [1, -1])
async def test_a_link_that_crosses_a_save_in_either_order(on_postgres, archive, ana, ben, order):
    first, then = [ana.id, ben.id][::order]
    assert await behind_a_save(archive, [first], [use(ben, await secret_of(ana))], [then]) == [200]


@pytest.mark.parametrize("seed", range(4))
async def test_a_crowd_of_every_kind_leaves_each_person_whole(archive, party, seed):
    rng = Random(seed)
    people = [await party.player(f"P{n}") for n in range(5)]
    games = [(await archive.game([who.id, None], rounds=0))[0].id for who in people]
    keys, links = [await key_of(who) for who in people], [await secret_of(who) for who in people]
    requests = [rng.choice(people).http.delete("/api/players/me")]
    for who in people:
        by_key = {"key": rng.choice(keys), "join": rng.random() < 0.5}
        requests += [
            use(who, rng.choice(links)),
            who.http.post("/api/recovery", json=by_key),
            who.http.patch("/api/players/me", json={"name": f"New {who.name}"}),
        ]
    rng.shuffle(requests)
    statuses = {answer.status_code for answer in await asyncio.gather(*requests)}
    assert statuses <= {200, 204, 401, 404, 429}

    for who, key, game in zip(people, keys, games, strict=True):
        by_key = await party.stranger().http.post("/api/recovery/preview", json={"key": key})
        owner, me = by_key.json().get("owner"), (await who.http.get("/api/players/me")).json()
        assert (owner and owner["id"]) == me.get("id")
        seat, _ = (await party.stranger().http.get(f"/api/games/{game}")).json()["seats"]
        assert seat["name"] == me.get("name", "Former player")

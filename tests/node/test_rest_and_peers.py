"""Nodes with real heartbeats, sped up, and what they make of one another."""

import asyncio
import time
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import select, update

from app.node.heartbeat import Heartbeat
from app.node.lease import Lease
from app.node.node import Node
from app.node.peers import Answer, PeerWatch
from app.rooms.room import Room
from app.settings import LEASE_S, Settings
from app.store.db.database import Database, DatabaseAway
from app.store.db.migrate import migrate
from app.store.db.models import NodeRow
from app.store.rooms import directory
from app.store.rooms.directory import Peer
from tests.node.test_node import two_playing
from tests.support.endings import call_the_round_over
from tests.support.raw import eventually

PEER = Peer("/b", "http://127.0.0.1:1")


@pytest.fixture
async def database(postgres_url, monkeypatch):
    monkeypatch.setattr("app.node.rest._AWAKE_LEASES", 0.05)
    database = Database(postgres_url)
    await migrate(database)
    yield database
    await database.close()


async def boot(database, path):
    node = Node(Settings(socket_path=path), database, "build")
    node.lease.beat_s = 0.02
    async with database.begin() as connection:
        await directory.register_node(connection, node.name, LEASE_S)
    return node


@asynccontextmanager
async def beating(node, database):
    heartbeat = asyncio.create_task(Heartbeat(node, database).run())
    yield
    heartbeat.cancel()
    await asyncio.gather(heartbeat, return_exceptions=True)


async def until_released(database, path):
    async def is_released():
        async with database.begin() as connection:
            lease = select(NodeRow.lease_until).where(NodeRow.socket_path == path)
            return await connection.scalar(lease) == 0

    await eventually(is_released)


async def test_a_resting_node_holds_no_room_back_and_holds_its_rooms_again_on_waking(database):
    a, b = await boot(database, "/a"), await boot(database, "/b")
    async with beating(a, database):
        await until_released(database, "/a")
        room, *_ = await two_playing(a, database)
        assert (await b.look_up(room.code)).socket_path == "/a"
        assert not isinstance(await b.open(room.code), Room)

        room.stop()
        await a.writer.flush()
        await until_released(database, "/a")
        assert (await b.look_up(room.code)).socket_path == "/b"
        assert not b.rooms
        assert isinstance(await b.open(room.code), Room)
        assert (await a.open(room.code)).socket_path == "/b"


async def test_only_a_node_that_has_been_awake_for_a_lease_judges_another_dead(database):
    dead, b = await boot(database, "/a"), await boot(database, "/b")
    room, *_ = await two_playing(dead, database)
    async with database.begin() as connection:
        lapse = update(NodeRow).where(NodeRow.socket_path == "/a").values(lease_until=1)
        await connection.execute(lapse)
    async with beating(b, database):
        await until_released(database, "/b")
        assert (await b.open(room.code)).socket_path == "/a"

        b.lease = Lease(LEASE_S, time.monotonic() - LEASE_S)
        b.lease.beat_s = 0.02
        for ago in range(LEASE_S, -1, -1):
            b.lease.renewed(*[time.monotonic() - ago] * 2)
        # It goes back to rest, and what it knew is not forgotten.
        await until_released(database, "/a")
        assert isinstance(await b.open(room.code), Room)


def hear(node, *answers, every_s=6):
    """The first while the lease is healthy, the second as it fails, and the rest once lapsed."""
    watch = PeerWatch(node)
    for number, answer in enumerate(answers):
        watch.hear({PEER: answer} if answer else {}, node.lease.renewed_at + number * every_s)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param(None, None, id="alone"),
        pytest.param(Answer.MAY_TAKE_OVER, Answer.MAY_NOT, id="away for everyone"),
        pytest.param(Answer.MAY_TAKE_OVER, Answer.NOT_RUNNING, id="the other is dead"),
        pytest.param(Answer.SILENT, Answer.SILENT, id="the other never answered"),
    ],
)
async def test_a_lapsed_node_deals_on_when_nobody_can_have_its_rooms(database, before, after):
    node = await boot(database, "/a")
    _, ana, ben = await two_playing(node, database)
    hear(node, before, after, after, after)
    call_the_round_over(ben)
    await asyncio.sleep(0)
    ana.do("start")
    assert ana.phase == "playing"


async def test_a_node_that_was_only_frozen_keeps_its_players(database):
    node = await boot(database, "/a")
    _, ana, _ben = await two_playing(node, database)
    hear(node, Answer.MAY_TAKE_OVER, Answer.MAY_TAKE_OVER, every_s=60)
    assert not ana.closed


async def test_a_node_that_cannot_tell_finishes_the_round_and_keeps_it_if_nobody_took_the_room(
    database,
):
    node = await boot(database, "/a")
    room, ana, ben = await two_playing(node, database)
    hear(node, Answer.MAY_TAKE_OVER, Answer.SILENT, Answer.SILENT)
    assert ana.answer(ana.move(do="flip"))["do"] == "flip"
    call_the_round_over(ben)
    await asyncio.sleep(0)
    assert ben.heard[-1] == ("restarting", {})
    with pytest.raises(DatabaseAway):
        await node.look_up(room.code)

    node.lease.renewed(time.monotonic(), time.monotonic())
    assert len((await node.open(room.code)).parts.match.results) == 1

from datetime import timedelta

from sqlalchemy import update

from app.store.db.models import PlayerRow, RoomRow, utc_now
from tests.support.archive import archive_at
from tests.support.client import party_at
from tests.support.raw import eventually, metrics_of


async def test_an_idle_room_closes_its_connections_leaves_memory_and_can_be_opened_again(capped):
    with capped(BLITZ_IDLE_ROOM_S=3, BLITZ_EMPTY_ROOM_S=0.2) as server:
        async with party_at(server.url) as party:
            (ana,) = await party.lobby("Ana", target=50)
            await ana.until(lambda: not ana.connected)
            assert ana.heard[-1] == ("idle", {})

            async def is_put_away():
                return (await metrics_of(server))["blitz_rooms"] == 0

            await eventually(is_put_away)
            await ana.disconnect()
            await ana.join()
            assert (ana.seat, ana.state["rules"]["target"]) == (0, 50)


async def test_a_room_that_never_played_goes_after_a_day_and_a_player_after_30(
    capped, database_url
):
    with capped(database_url) as server:
        async with party_at(server.url) as party, archive_at(database_url) as archive:
            veteran, _ = await party.playing("Ana", "Ben")
            (old,) = await party.lobby("Cy")
            (recent,) = await party.lobby("Di")
            roomless = await party.player("Ed")
            assert server.stop() == 0

            hour, day, month = timedelta(hours=1), timedelta(days=1), timedelta(days=30)
            ages = {
                veteran: (month * 12, month * 12),
                old: (day + hour, month + hour),
                recent: (day - hour, month + hour),
                roomless: (day, month - hour),
            }
            async with archive.database.begin() as connection:
                for who, (room_age, age) in ages.items():
                    room = update(RoomRow).where(RoomRow.code == who.code)
                    await connection.execute(room.values(updated_at=utc_now() - room_age))
                    player = update(PlayerRow).where(PlayerRow.id == who.id)
                    await connection.execute(player.values(created_at=utc_now() - age))
            server.start()

            async def is_known(who):
                return (await who.http.get("/api/players/me")).is_success

            async def has_a_room(who):
                return (await who.http.get(f"/api/rooms/{who.code}")).is_success

            async def is_swept():
                return not await is_known(old)

            await eventually(is_swept)
            assert [await has_a_room(who) for who in (veteran, old, recent)] == [True, False, True]
            assert all([await is_known(who) for who in (veteran, recent, roomless)])

"""A room that a later release saved, as a visitor and the operator meet it."""

from playwright.async_api import expect
from sqlalchemy import select, update

from app.rooms.snapshot import VERSION
from app.store.db.models import RoomRow
from tests.support.archive import archive_at
from tests.support.client import party_at
from tests.support.screens import press, seat_row, sees
from tests.support.server import Server


async def test_the_visitor_is_told_and_gets_in_once_it_can_be_read(sqlite_url, new_page):
    async def set_version(version):
        async with archive_at(sqlite_url) as archive, archive.database.begin() as connection:
            stored = await connection.scalar(select(RoomRow.snapshot))
            await connection.execute(update(RoomRow).values(snapshot=stored | {"version": version}))

    with Server(sqlite_url) as server:
        async with party_at(server.url) as party:
            code = await (await party.player("Ana")).create_room()
        server.stop()
        await set_version(VERSION + 1)
        server.start()

        page = await new_page(server.url, "Ben", phone=True)
        await page.goto(f"/r/{code}")
        await sees(page, "A newer version of Blitz Table saved this room")
        assert "room needs a newer release" in server.log

        await set_version(VERSION)
        await press(page, "Try again")
        await expect(seat_row(page, "Ben")).to_contain_text("You")

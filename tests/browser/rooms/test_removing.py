"""Freeing a seat, putting screens out, and letting someone back in, as the pages show them."""

from playwright.async_api import expect

from tests.support.bad_line import BadLine
from tests.support.client import QUICK
from tests.support.screens import button, enter, host_room, press, seat_row, sees, set_rule
from tests.support.table import Table


async def tv_in(page, code):
    await page.goto(f"/r/{code}/tv")
    await sees(page, "Scan to join")
    return page


async def test_the_host_frees_a_seat_in_the_lobby_and_in_a_game(stacked, party, new_page, axe):
    ana = await new_page(stacked.url, "Ana", phone=True)
    code = await host_room(ana, **QUICK)
    ben, _cy = [await (await party.player(name)).join(code) for name in ("Ben", "Cy")]
    await press(ana, "Options for Ben")
    await expect(button(ana, "Remove Ben")).to_be_visible()
    await expect(button(ana, "Free this seat")).to_have_count(0)
    await ben.disconnect()
    await press(ana, "Free this seat")
    assert await axe(ana) == []
    await press(ana, "Free this seat")
    await expect(seat_row(ana, "Ben")).to_have_count(0)

    await ben.join()
    await press(ana, "Start now")
    await Table(ana).until("playing")
    await ben.disconnect()
    await press(ana, "Pause", "Options for Ben", "Free this seat", "Free this seat")
    await expect(seat_row(ana, "Ben")).to_contain_text("Free seat")
    await ben.join()
    await expect(seat_row(ana, "Ben")).not_to_contain_text("Free seat")


async def test_a_removed_player_and_their_tv_come_back_when_let_in(stacked, party, new_page):
    [ana] = await party.lobby("Ana")
    ben = await enter(await new_page(stacked.url, "Ben"), ana.code)
    tv = await tv_in(await ben.context.new_page(), ana.code)
    await ana.do("remove", seat=1)
    for page in (ben, tv):
        await sees(page, "You were removed")
    await ben.reload()
    await sees(ben, "You were removed")

    await ana.do("readmit", player=ana.state["you"]["removed"][0]["id"])
    await expect(seat_row(ben, "Ben")).to_contain_text("You")
    await sees(tv, "Scan to join")


async def test_a_tv_that_was_offline_when_its_player_was_erased_stays_off(stacked, party, new_page):
    [ana] = await party.lobby("Ana")
    async with BadLine(stacked.port) as line:
        tv = await tv_in(await new_page(line.url, "Ben"), ana.code)
        await tv.route("**/api/rooms/*", lambda route: route.abort())
        await line.cut()
        await ana.until(lambda: ana.state["you"]["screens"] == 0)
        assert (await tv.request.delete(f"{stacked.url}/api/players/me")).ok
        await tv.unroute("**/api/rooms/*")
        await sees(tv, "This screen was disconnected.")


async def test_disconnected_screens_stay_off_and_the_door_stays_open(stacked, new_page, axe):
    ana = await new_page(stacked.url, "Ana", phone=True)
    code = await host_room(ana)
    tv, guest = await new_page(stacked.url), await new_page(stacked.url)
    await tv.clock.install()
    await tv_in(tv, code)
    await guest.goto(f"/r/{code}")
    await press(ana, "Menu", "Host’s tools")
    await sees(ana, "2 screens show this room.")
    assert await axe(ana) == []

    await press(ana, "Disconnect")
    await sees(tv, "This screen was disconnected.")
    asked = []
    tv.on("request", lambda request: asked.append(request.url))
    await tv.evaluate("dispatchEvent(new Event('online'))")
    await tv.clock.run_for(60_000)
    await set_rule(guest, "Your name", "Ben")
    await expect(seat_row(guest, "Ben")).to_contain_text("You")
    assert not [url for url in asked if "/api/" in url]
    await expect(button(ana, "Disconnect")).to_have_count(0)

    await press(tv, "Try again")
    await sees(ana, "1 screen shows this room.")

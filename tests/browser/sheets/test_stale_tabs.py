"""A tab that was opened before the browser had a name never makes a second player."""

import asyncio


async def who_is(page):
    return await (await page.request.get("/api/players/me")).json()


async def hosted_rooms(page):
    return (await (await page.request.get("/api/rooms")).json())["rooms"]


async def test_home_tabs_that_race_or_are_left_open_keep_one_player(server, new_page):
    first = await new_page(server.url)
    second, stale = [await first.context.new_page() for _ in range(2)]
    both_have_asked = asyncio.Barrier(2)

    async def hold_until_both_have_asked(route):
        await both_have_asked.wait()
        await route.continue_()

    for tab in (first, second, stale):
        await tab.goto("/")
    for tab in (first, second):
        await tab.route("**/api/players/me", hold_until_both_have_asked, times=1)
        await tab.locator("#start [name=name]").fill("Ana")
        await tab.locator("#start [name=bots]").click()
    for tab in (first, second):
        await tab.wait_for_url("**/r/**")
    ana = await who_is(first)

    await stale.locator("#start [name=bots]").click()
    await stale.wait_for_url("**/r/**")
    assert await who_is(stale) == ana == {"id": ana["id"], "name": "Ana"}
    codes = {tab.url.partition("/r/")[2][:6] for tab in (first, second, stale)}
    assert {room["code"] for room in await hosted_rooms(stale)} == codes

import signal

from playwright.async_api import expect

from tests.hosting.nodes import SHORT_LEASE_S, two_nodes
from tests.support.client import QUICK, party_at
from tests.support.raw import eventually


async def test_behind_https_a_page_finds_its_room_by_itself_when_its_node_freezes(
    new_page, postgres_url, tmp_path
):
    with two_nodes(postgres_url, tmp_path, https=True, BLITZ_LEASE_S=SHORT_LEASE_S) as site:
        async with party_at(site.nginx.url) as party:
            (ana,) = await site.room_on(site.a, party, "Ana", **QUICK)
            page = await new_page(site.nginx.url, "Ben", ignore_https_errors=True)
            await page.goto(f"/r/{ana.code}")
            await ana.until(lambda: len(ana.state["seats"]) == 2)
            await ana.do("start")
            await expect(page.locator('[data-seat="mine"] [data-card]').first).to_be_visible()
            await eventually(lambda: is_stored(site.b, party, ana.code))

            site.a.process.send_signal(signal.SIGSTOP)

            await page.get_by_role("button", name="Resume").click()
            watcher = await party.stranger().join(ana.code, watch=True)
            await watcher.until_phase("playing")
            assert watcher.state["epoch"] == 2


async def is_stored(other_node, party, code):
    room = await party.stranger(url=other_node.url).http.get(f"/api/rooms/{code}")
    return room.json()["phase"] == "playing"

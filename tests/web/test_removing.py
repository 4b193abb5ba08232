"""Screens and freed seats over real sockets: through a link, an erasure and a restart."""

import pytest

from tests.support.client import QUICK, Refused, party_at
from tests.support.raw import eventually
from tests.support.server import Server


async def screen_of(party, player, code, **auth):
    screen = party.stranger()
    await screen.connect("/socket.io", {"room": code, "token": player.token, "watch": True} | auth)
    return screen


def pass_of(screen):
    return screen.state["you"]["screen_pass"]


async def test_a_removed_players_screen_on_a_linked_device_is_put_out(party):
    ana, ben = await party.lobby("Ana", "Ben")
    laptop = await party.player("Laptop")
    tv = await screen_of(party, laptop, ana.code)
    url = (await laptop.http.post("/api/players/me/links")).json()["url"]
    used = await ben.http.post("/api/links/use", json={"secret": url.partition("#")[2]})
    await ana.until(lambda: ana.state["seats"][1]["players"][0]["id"] == used.json()["id"])
    await ana.do("chat", text="Hello")
    await ana.do("set_room", locked=True)
    old_pass = await tv.until(lambda: pass_of(tv))

    await ana.do("remove", seat=1)
    await tv.until(lambda: not tv.connected)
    assert (tv.heard[-1], tv.events("chat"), pass_of(tv)) == (("removed", {}), [], old_pass)
    with pytest.raises(Refused, match="removed"):
        await screen_of(party, laptop, ana.code, screen_pass=old_pass)


async def test_a_restart_keeps_a_freed_seat_and_lets_back_only_the_screens_that_may(sqlite_url):
    with Server(sqlite_url) as server:
        async with party_at(server.url) as party:
            ana, ben, rude, eva = await party.lobby("Ana", "Ben", "Rude", "Eva", **QUICK)
            code, nobody = ana.code, party.stranger()
            screens = {who: await screen_of(party, who, code) for who in (nobody, rude, eva)}
            await ana.do("set_room", locked=True)
            await ana.do("start")
            await ben.disconnect()
            await ana.until(lambda: ana.state["you"]["may_free"] == [ben.id])
            await ana.do("free_seat", player=ben.id)
            await ana.do("remove", player=rude.id)
            await screens[nobody].do("sync")
            await screens[eva].do("sync")

            server.stop()
            server.start()
            assert (await eva.http.delete("/api/players/me")).is_success
            for who, error in ((rude, "removed"), (eva, "locked")):
                with pytest.raises(Refused, match=error):
                    await screen_of(party, who, code, screen_pass=pass_of(screens[who]))
            with pytest.raises(Refused, match="disconnected"):
                await screen_of(party, eva, code, named=True)
            tv = await screen_of(party, nobody, code, screen_pass=pass_of(screens[nobody]))
            assert [tv.state["seats"][1][key] for key in ("name", "vacant")] == ["Ben", True]
            assert (await ben.join()).seat == 1


async def test_a_game_that_ends_with_a_freed_seat_keeps_its_players_name_on_the_sheet(party):
    ana, ben, _cy = await party.playing("Ana", "Ben", "Cy")
    await ben.disconnect()
    await ana.until(lambda: ana.state["you"]["may_free"])
    await ana.do("free_seat", player=ben.id)
    await ana.do("end_game")

    async def finished_sheet():
        sheet = (await ben.http.get(f"/api/games/{ana.state['game_id']}")).json()
        return sheet.get("finished") and sheet

    await eventually(finished_sheet)
    sheet = await finished_sheet()
    assert [seat["name"] for seat in sheet["seats"]] == ["Ana", "Ben", "Cy"]
    assert sheet["places"] == ana.state["places"]

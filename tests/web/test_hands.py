"""Hands on real sockets. tests/rooms/test_hands.py has what a hand may show."""

import asyncio
import json

from websockets.frames import Frame, Opcode

from app.web.sockets.connection import BURST, FLOOD
from tests.support.client import WAIT_S
from tests.support.raw import enter, next_packet, raw_socket, until_dropped


def burst(name, body, times):
    text = "42" + json.dumps([name, body])
    return Frame(Opcode.TEXT, text.encode()).serialize(mask=True) * times


async def asking(client):
    await client.socket.emit("see_hands", {"more": 16})
    await client.do("alive")
    return client


async def until_seen(sender, card, *viewers):
    """Told again and again, as a page does, since any one reach may be dropped."""
    async with asyncio.timeout(WAIT_S):
        while not all(each.messages("hands") for each in viewers):
            await sender.socket.emit("reach", {"card": card, "to": "dutch", "way": 60})
            await asyncio.sleep(0.1)


async def test_a_hand_reaches_those_in_its_room_who_ask_and_leaves_no_gap(party):
    ana, ben, cy = await party.playing("Ana", "Ben", "Cy")
    elsewhere, _ = await party.playing("Di", "Ed")
    tv = await party.stranger().join(ana.code, watch=True)
    for client in (ben, tv, elsewhere):
        await asking(client)
    for name in ("reach", "see_hands"):
        for nonsense in (None, 7, [], {"more": -1, "way": "far"}):
            await ana.socket.emit(name, nonsense)
    await ana.socket.emit("reach", {"card": ana.table["mine"]["blitz_next"][0]})
    card = ana.table["layouts"][0]["blitz"]
    await until_seen(ana, card, ben, tv)

    flip = await ana.move(do="flip")
    for client in (ben, cy, tv):  # each checks `seq` as it hears
        assert await client.until(lambda client=client: client.events("move")) == [flip]
    await elsewhere.do("alive")
    hand = {"seat": 0, "player": ana.id, "card": card, "to": "dutch", "way": 60, "by_ms": 1200}
    assert ben.messages("hands")[0] == tv.messages("hands")[0] == {"hands": [hand]}
    assert cy.messages("hands") == elsewhere.messages("hands") == ana.messages("refused") == []


async def test_too_many_reaches_cost_no_move_and_a_flood_only_its_own_connection(server, party):
    ana, ben = await party.playing("Ana", "Ben")
    await asking(ana)
    reach = {"card": ben.table["layouts"][1]["blitz"]}
    async with raw_socket(server) as line:
        await enter(line, room=ben.code, token=ben.token)
        # Together more than a flood, and each kind within its own allowance.
        line.transport.write(burst("reach", reach, FLOOD - 5))
        for id_ in range(moves := BURST - 2):
            await line.send("42" + json.dumps(["move", {"id": id_, "round": 1, "do": "flip"}]))
        await ana.until(lambda: len(ana.events("move")) == moves)
        await line.send('421["alive"]')
        await next_packet(line, "431")
        assert len(ana.messages("hands")) < 16

        line.transport.write(burst("reach", reach, 20_000))
        await until_dropped(line, within=10)
    assert (await ana.move(do="flip"))["type"] == "move"

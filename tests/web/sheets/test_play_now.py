"""One request makes a seated room, on both databases."""

import asyncio

import pytest

from tests.support.raw import eventually


async def play_now(player, **body):
    answer = await player.http.post("/api/play-now", json=body)
    assert answer.status_code == 201, answer.text
    return answer.json()["code"]


async def rooms_of(player):
    return (await player.http.get("/api/rooms")).json()["rooms"]


@pytest.mark.parametrize(("game", "bots"), [("blitz", ["easy", "easy"]), ("duel", ["easy"])])
async def test_the_first_state_has_the_cards_and_a_rematch_waits(ana, game, bots):
    await ana.join(await play_now(ana, game=game))
    await ana.until_phase("playing")
    first = ana.messages("state")[0]
    assert (first["phase"], first["host"], first["you"]["seat"]) == ("playing", ana.id, 0)
    assert [seat["bot"] for seat in first["seats"]] == [None, *bots]

    await ana.do("end_game")
    await ana.do("rematch")
    await ana.do("sync")
    assert ana.phase == "lobby"


async def test_asking_again_gives_the_same_room_until_it_is_dealt(ana, ben):
    [code] = set(await asyncio.gather(*(play_now(ana) for _ in range(4))))
    assert [room["code"] for room in await rooms_of(ana)] == [code]
    others = await play_now(ben), await play_now(ana, game="duel"), await ana.create_room()
    assert code not in others
    assert await play_now(ana) == code

    await ana.join(code)

    async def is_saved():
        return any(room["phase"] == "playing" for room in await rooms_of(ana))

    await eventually(is_saved)
    assert await play_now(ana) != code


async def test_nothing_is_dealt_to_a_visitor_who_gets_there_first(ana, ben):
    code = await play_now(ana)
    await ben.join(code)
    await ben.do("sync")
    assert ben.phase == "lobby"
    await ana.join(code)
    await ben.until_phase("playing")


@pytest.mark.parametrize("body", [{"game": "snap"}, {"preset": "no"}, {"rules": {"target": -1}}])
async def test_a_bad_choice_makes_no_room(ana, body):
    assert (await ana.http.post("/api/play-now", json=body)).status_code == 422
    assert await rooms_of(ana) == []

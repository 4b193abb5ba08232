import asyncio
from random import Random

import pytest

from tests.support.greedy import play_game


def table_of(client):
    return {key: client.table[key] for key in ("round", "dutch", "layouts")}


async def play_through_cuts(client, rng):
    """Returns how often the line was cut."""
    cuts = 0
    while client.phase != "finished":
        playing = asyncio.create_task(play_game(client))
        heard = len(client.heard) + rng.randint(5, 120)
        await client.until(lambda h=heard, p=playing: len(client.heard) >= h or p.done())
        playing.cancel()
        if client.phase == "finished":
            break
        cuts += 1
        await client.do("sync")  # shows in `drift` if the events had led the client astray
        if client.phase == "playing":
            await client.send_move(do="flip")  # in flight, or held, when the line goes
        old = client.socket
        if rng.random() < 0.5:
            await client.disconnect()
        # Otherwise the old line just goes quiet, and the server learns of it from the new one.
        await client.join()
        await old.disconnect()
    return cuts


@pytest.mark.parametrize("seed", [1, 2])
async def test_after_random_cuts_through_a_game_every_table_equals_the_servers(party, seed):
    players = await party.lobby("Ana", "Ben", "Cy", target=25, countdown_s=0, fair_ms=40)
    tv = await party.stranger().join(players[0].code, watch=True)
    cuts = await asyncio.gather(
        *(play_through_cuts(player, Random(f"{seed}{player.name}")) for player in players)
    )
    assert all(cuts)

    await tv.until_phase("finished")
    for client in [*players, tv]:
        assert table_of(client) == table_of(tv)
        assert client.drift == []
    assert [player.seat for player in players] == [0, 1, 2]
    moves = [(event["player"], event["id"]) for event in tv.events("move")]
    assert len(moves) == len(set(moves))

    await tv.until(lambda: tv.state["saved"])
    sheet = (await tv.http.get(f"/api/games/{tv.state['game_id']}")).json()
    assert sheet["rounds"][-1]["scores"] == tv.state["last_round"]["scores"]

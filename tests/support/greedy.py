"""Playing Dutch Blitz over a socket, from nothing but the messages."""

import asyncio

# Just under the 20 messages a second that a connection may send.
PACE_S = 0.055
_GROUPS = {"boy_girl": "RB", "warm_cool": "RY"}


def choose(table, seat, rules):
    """A legal move, as far as this table shows."""
    layout = table["layouts"][seat]
    if not layout["blitz_left"]:
        return {"do": "call"}
    tops = [pile[-1] if pile else None for pile in layout["posts"]]
    for card in filter(None, [layout["blitz"], *tops, layout["waste"]]):
        if card[1:] == "1" or f"{card[0]}{int(card[1:]) - 1}" in table["dutch"]:
            return {"do": "play", "card": card, "to": "dutch"}
    lone = [pile[0] for pile in layout["posts"] if len(pile) == 1 and rules["empty_post"] != "any"]
    for card in filter(None, [layout["blitz"], *lone, layout["waste"]]):
        for pile, top in enumerate(tops):
            if _builds_on(card, top, rules):
                return {"do": "play", "card": card, "to": "post", "pile": pile}
    return {"do": "flip"}


def _builds_on(card, top, rules):
    if top is None:
        return rules["empty_post"] == "any"
    group = _GROUPS.get(rules["building"])
    differ = group is not None and (card[0] in group) != (top[0] in group)
    return differ and int(top[1:]) == int(card[1:]) + 1


async def play_round(client):
    """Plays until the round is over or paused, or the connection ends."""
    round_ = client.table["round"]
    flips = 0
    while client.connected and client.phase == "playing" and client.table["round"] == round_:
        pace = asyncio.create_task(asyncio.sleep(PACE_S))
        if client.seat is not None and client.table["layouts"][client.seat]:
            move = choose(client.table, client.seat, client.state["rules"])
            flips = flips + 1 if move["do"] == "flip" else 0
            # This player misses some moves that the stall test sees, so it must be able to vote.
            if flips % 25 == 24:
                await client.socket.emit("stuck", {})
            else:
                await client.move(**move)
        await pace


async def play_game(client):
    """Plays and gets ready until the game is finished, or the connection ends."""
    while client.connected and client.phase != "finished":
        if client.phase == "playing":
            await play_round(client)
            continue
        state = client.state
        if client.phase == "paused":
            await client.socket.emit("resume", {})
        elif client.id in state["waiting_for"]:
            await client.socket.emit("ready", {"ready": True})
        await client.until(lambda state=state: client.state is not state or not client.connected)

"""What fills a release's database. Change it freely: what is frozen replays without it.

A scene shares no player or room with another. Whatever it returns is run on the frozen database,
after everything there has been read and its rooms have been joined. transcript.py has the decks.
"""

from tests.released.pad import Pad
from tests.released.recorder import SHORT
from tests.support import daily

SCENES = []


def scene(script):
    SCENES.append(script)


async def look_back(person, game, rounds):
    sheet = f"/api/games/{game}"
    await person.get(sheet, f"{sheet}/scoresheet.csv", f"/games/{game}")
    for number in range(1, rounds + 1):
        await person.get(f"{sheet}/rounds/{number}", f"{sheet}/rounds/{number}/frames")
    await person.get("/api/games", "/api/players/me/figures")


async def win_a_round(host, winner):
    await host.do("start")
    await winner.play("R1 R2 R3")


@scene
async def a_named_and_locked_lobby(on):
    ana, ben, rude = await on.lobby("Ana", "Ben", "Rude")
    late, code = await on.player("Late"), ana.code
    await ana.do("choose_deck", deck="star")
    await ben.do("chat", text=" Grüß  dich <b>")
    await ben.do("stand")
    await ben.do("sit")
    await ben.do("ready", ready=True)
    await ana.do("set_rules", preset="nz", rules={"target": 50})
    await ana.do("set_rules", rules={"posts": 4})
    await ana.do("set_handicap", seat=2, handicap={"blitz_size": 7, "wait_ms": 500})
    await ana.do("add_bot", level="hard")
    await ana.do("add_bot", level="easy")
    await ana.do("remove", seat=4)
    await ana.do("remove", player=rude.id)
    await rude.join(code, "removed")
    await ben.http("PATCH /api/players/me", name="Zoë")
    await ana.do("set_room", name="Küche & Co", locked=True, hold=True, tv_sound=True)
    await late.join(code, "locked")
    await on["Ben's tab"].hold(ben.device.token)
    await on["Ben's tab"].join(code)

    async def later(on):
        await on["Rude"].join(code, "removed")
        await on["Late"].join(code, "locked")
        await on["Ben"].do("stand")
        await on["Ben"].do("sit")  # with the handicap
        await on["Ana"].do("set_room", locked=False)

    return later


@scene
async def a_whole_game_of_blitz(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT | {"max_rounds": 3, "blitz_size": 4})
    await ana.do("ready", ready=True, stay=True)
    await ben.do("ready", ready=True, stay=True)
    await ana.play("R1")
    await ana.play("R2")
    await ben.move("play", card="R8", to="post", pile=1, at=0)
    await ana.play("R3")
    await ben.move("flip", hand_left=33)
    await ben.do("stuck")
    await ana.do("stuck")
    await ben.do("pause")
    await ana.do("set_handicap", seat=1, handicap={"blitz_size": 3})
    await ana.do("resume")
    await ana.play("Y1")
    await ana.do("set_room", hold=True)
    await ana.do("start")
    await ben.play("R1 R2 R3")
    await ben.do("start")
    await ana.play("R1 R2 R3 Y1")
    await ana.do("rematch")
    await win_a_round(ana, ben)
    await ana.do("end_game")

    async def later(on):
        await on["Ana"].do("rematch")
        await win_a_round(on["Ana"], on["Ana"])

    return later


@scene
async def a_room_between_rounds(on):
    ana, ben, cleo = await on.lobby("Ana", "Ben", "Cleo", **SHORT | {"call": "manual"})
    await cleo.do("sit_out")
    await ana.do("start")
    await ana.play("R1 R2 R3 Y1")
    await ana.move("call")
    await ana.do("start")
    await ben.move("call")
    dan = await on.player("Dan")
    await dan.join(ana.code)
    await dan.do("sit")
    await ana.do("make_host", player=ben.id)
    await cleo.do("leave")

    async def later(on):
        for name in ("Ana", "Ben", "Dan"):
            await on[name].do("ready", ready=True)
        await on["Dan"].move("call")

    return later


@scene
async def a_paused_round(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT)
    await win_a_round(ana, ben)
    await ana.do("start")
    await ana.play("R1")
    await ben.play("R1")
    await ana.play("R2")
    await ana.move("flip")
    await ben.move("flip")
    await ana.play("B1")
    await ben.do("pause")
    game = ana.state["game_id"]

    async def later(on):
        await on["Ben"].do("resume")
        await on["Ben"].move("flip")
        await on["Ana"].play("R3")
        await look_back(on["Ana"], game, 2)

    return later


@scene
async def pairs(on):
    ana, _, cleo = await on.lobby("Ana", "Ben", "Cleo", preset="pairs", **SHORT, max_rounds=1)
    await cleo.do("sit", seat=0)
    await ana.do("start")
    await ana.play("R1")
    await cleo.play("R2 R3")


@scene
async def a_claim(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT)
    await win_a_round(ana, ana)
    await ben.go()
    tablet = await on.player("Benji")
    await tablet.join(ana.code)
    await tablet.do("claim", player=ben.id)
    await tablet.do("claim", player=None)
    await tablet.do("claim", player=ben.id)
    await ana.do("answer_claim", claimant=tablet.id, allow=False)
    await tablet.do("claim", player=ben.id)
    await ana.do("answer_claim", claimant=tablet.id, allow=True)
    await win_a_round(ana, tablet)


@scene
async def bots_and_a_stand_in(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT | {"max_rounds": 2, "countdown_s": 2})
    await ana.do("add_bot", level="expert")
    await ben.go()
    await ana.do("stand_in", seat=1, level="easy")
    await ana.do("stand_in", seat=1, level=None)
    await ana.do("start")
    await ana.wait(lambda: ana.state["phase"] == "scores")
    await ana.do("stand_in", seat=1, level="expert")
    cleo = await on.player("Cleo")
    await cleo.join(ana.code)
    await cleo.do("sit", seat=2)  # takes over from the bot, which has gone out once
    await ana.do("add_bot", level="medium")
    await ana.do("start")
    await ana.wait(lambda: ana.state["phase"] == "finished")

    async def later(on):
        await on["Ana"].do("rematch")

    return later


@scene
async def a_whole_duel(on):
    ana, ben = await on.lobby("Ana", "Ben", game="duel", chips=4, forced_duel=1)
    await ana.do("start")
    await ana.move("turn", plays=[{"card": "9d", "to": [6, 2]}, {"card": "5c"}])
    await ben.move("turn")
    await ben.move("stake", chips=1)
    await ana.move("fold")
    await ana.do("start")
    await ana.move("turn", plays=[{"card": "5c"}])
    await ben.move("turn")
    await ben.move("stake", chips=1)
    await ana.move("raise", chips=3)
    await ben.move("match")
    await ana.do("start")
    await ana.move("turn", plays=[{"card": "5c"}])
    await ben.move("turn")
    await ben.move("stake", chips=2)
    await ana.move("match")
    assert ana.state["phase"] == "finished"


@scene
async def a_duel_in_progress(on):
    ana, ben = await on.lobby("Ana", "Ben", game="duel", forced_duel=2)
    await ana.do("start")
    await ana.move("turn", plays=[{"card": "Qs", "to": [4, 4]}])
    await ben.move("turn", plays=[{"card": "2d"}, {"card": "3s"}])
    game = ana.state["game_id"]

    async def later(on):
        await on["Ana"].do("resume")
        await on["Ana"].move("turn", plays=[{"card": "Qd", "to": [4, 8]}])
        await on["Ana"].move("stake", chips=10)
        await on["Ben"].move("match")
        await look_back(on["Ana"], game, 1)

    return later


@scene
async def linked_devices(on):
    laptop, new = await on.player("Ana", "Laptop"), on["New"]
    await laptop.link(new)
    phone, ben = await on.player("Annie", "Phone"), await on.player("Ben")
    await on.gather(phone, ben, **SHORT, max_rounds=1)
    await win_a_round(phone, phone)
    for person in (phone, ben):
        await person.go()
    await laptop.link(phone)  # so the stored room's host is an id that is no longer in use
    link = await ben.http("POST /api/players/me/links", 201)

    async def later(on):
        await on["Ben's tablet"].http("POST /api/links/use", secret=link["url"].partition("#")[2])

    return later


@scene
async def linked_devices_that_shared_a_game(on):
    laptop, phone, ben = await on.lobby("Ana", "Annie", "Ben", **SHORT, max_rounds=1)
    await win_a_round(laptop, phone)
    for person, guests in ((laptop, ["Oma", "Opa"]), (phone, ["oma", "Opa"])):
        pad = await Pad.start(person, None, *guests, rules={"target": 10})
        await pad.add((12, 0), (4, 3), (4, 3))
    for person in (laptop, phone, ben):
        await person.go()
    await laptop.link(phone)


@scene
async def an_erased_player(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT, max_rounds=1)
    await win_a_round(ana, ben)
    await Pad.start(ben, None, "Oma")
    await ben.go()
    await ben.http("DELETE /api/players/me", 204)


@scene
async def scorepads_with_deleted_rounds(on):
    ana, ben = await on.player("Ana"), await on.player("Ben")
    pad = await Pad.start(ana, None, "Oma", "=Opa", rules={"pile_bonus": 2})
    first = await pad.add((9, 0), (4, 3), None)
    second = await pad.add((5, 2), (20, 1), (7, 4), false_call="0")
    await pad.add((6, 0), (1, 8), (3, 3))
    await pad.change(first, counts=Pad.counts((19, 0, 1), (4, 3), None))
    await pad.change(second, deleted=True)
    await pad.set_up(seats=Pad.seats(None, "Oma", "=Opa", "Lü"), rules={"target": 40})
    stopped = await Pad.start(ana, "Oma", "Lü", preset="ligretto")
    await stopped.add((12, 0), (3, 5))
    await stopped.set_up(stopped=True)
    mistake = await Pad.start(ben, None, "Oma")
    await ben.http(f"DELETE {mistake.path}", 204)

    async def later(on):
        pad.keeper = on["Ana"]
        await pad.change(second, deleted=False)
        await pad.add((30, 0), (1, 9), (2, 2), (8, 1))
        await on["Ana"].get("/api/players/me/figures")

    return later


@scene
async def a_scorepad_with_a_latecomer(on):
    pad = await Pad.start(await on.player("Ana"), None, "Oma", "Late", rules={"max_rounds": 3})
    await pad.add((1, 3), (0, 4), None)
    await pad.add((2, 3), (1, 4), None)
    await pad.add((1, 2), (2, 4), (2, 2))


@scene
async def two_seasons_and_scorepads_that_count(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT, max_rounds=1)
    code = ana.code
    for winner, guests in ((ana, ("ben", "Oma")), (ben, ("Oma", "Ben"))):
        if winner is ben:
            await ana.do("rematch")
            await ana.do("new_season")
        await win_a_round(ana, winner)
        pad = await Pad.start(ana, None, *guests, room=code, rules={"target": 10})
        await pad.add((4, 3), (12, 0), (2, 2))
    pad = await Pad.start(ben, None, "Oma", "Opa", room=code, rules={"target": 10})
    await pad.add((4, 3), (1, 1), (14, 0))
    await ana.do("set_name", player=ben.id, name="Benny")

    async def later(on):
        await on["Ana"].do("rematch")
        await win_a_round(on["Ana"], on["Ana"])
        await on["Ana"].get(f"/api/rooms/{code}/standings?season=1")

    return later


@scene
async def a_removed_leader(on):
    ana, ben, cleo = await on.lobby("Ana", "Ben", "Cleo", **SHORT)
    await ana.do("start")
    await cleo.play("R1")
    await ben.play("R1 R2 R3")
    await ana.do("remove", player=ben.id)
    await ana.do("end_game")


@scene
async def a_removed_runner_up(on):
    ana, ben, _ = await on.lobby("Ana", "Ben", "Cleo", **SHORT)
    await ana.do("start")
    await ben.play("R1")
    await ana.play("R1 R2 R3")
    await ana.do("remove", player=ben.id)
    await ana.do("end_game")


@scene
async def wins_against_a_bot(on):
    [ana] = await on.lobby("Ana", **SHORT, max_rounds=3)
    await ana.do("add_bot", level="easy")
    for _ in range(3):
        await win_a_round(ana, ana)


@scene
async def a_closed_room(on):
    ana, ben = await on.lobby("Ana", "Ben", **SHORT, max_rounds=1)
    await win_a_round(ana, ben)
    code = ana.code
    for person in (ana, ben):
        await person.go()
    await ana.operate("rooms", "close", code)

    async def later(on):
        await on["Ana"].http(f"GET /api/rooms/{code}", 410)
        await on["Ana"].operate("rooms", "reopen", code)
        await on["Ana"].join(code)

    return later


async def daily_tries(on, calendar):
    """On a server whose calendar is behind, so that these days read the same on any later one."""
    ana, ben = await on.player("Ana"), await on.player("Ben")
    for person in (ana, ben):
        person.device.id = person.id
        person.device.http.headers["Authorization"] = f"Bearer {person.device.token}"
    days = []
    for people in ((ana, ben), (ana,)):
        calendar.next_day()
        days.append(calendar.day)
        for extra, person in enumerate(people):
            await daily.play(person.device, extra)
            await person.go()
    await daily.play(ana.device, 2)  # practice
    await daily.begin(ben.device)
    await ben.do("pause")

    async def later(on):
        for name in ("Ana", "Ben"):
            await on[name].get(*(f"/api/daily?day={day}" for day in days))

    return later

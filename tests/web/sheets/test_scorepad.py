import asyncio
import csv
from datetime import timedelta

import pytest

from app.store.db.models import utc_now
from app.store.identity import erase_player
from app.store.rooms import directory


class Pad:
    def __init__(self, keeper, sheet):
        self.http, self.id = keeper.http, sheet["id"]
        self.address = f"/api/scorepads/{self.id}"

    async def add(self, number, *pairs, **more):
        body = {"number": number, "counts": counts(pairs), **more}
        return await self.http.post(f"{self.address}/rounds", json=body)

    async def correct(self, number, *pairs):
        return await self.http.put(
            f"{self.address}/rounds/{number}", json={"counts": counts(pairs)}
        )

    async def sheet(self):
        return (await self.http.get(f"/api/games/{self.id}")).json()


def counts(pairs):
    return [pair and {"dutch": pair[0], "blitz_left": pair[1]} for pair in pairs]


def totals(sheet):
    return [[score and score["total"] for score in each["scores"]] for each in sheet["rounds"]]


async def new_pad(keeper, *guests, **setup):
    answer = await keeper.http.post("/api/scorepads", json={"guests": guests, **setup})
    assert answer.status_code == 201, answer.text
    return Pad(keeper, answer.json())


async def test_counts_become_a_sheet_and_a_correction_can_change_its_winner(ana):
    pad = await new_pad(ana, "Oma", "Opa", rules={"target": 30})
    await pad.add(1, (20, 0), (18, 1), (3, 7))
    sheet = (await pad.add(2, (13, 1), (14, 0), None)).json()
    assert totals(sheet) == [[20, 16, -11], [31, 30, None]]
    assert [(each["ended"], each["by"]) for each in sheet["rounds"]] == [("blitz", 0), ("blitz", 1)]
    assert (sheet["finished"], sheet["winner"]) == (True, 0)
    assert (await pad.add(3, (1, 0), (1, 1), None)).status_code == 409

    sheet = (await pad.correct(1, (12, 0), (18, 1), (3, 7))).json()
    assert (totals(sheet)[1], sheet["winner"]) == ([23, 30, None], 1)
    sheet = (await pad.http.delete(f"{pad.address}/rounds/1")).json()
    assert (totals(sheet), sheet["finished"], sheet["winner"]) == ([[11, 14, None]], False, None)
    assert (await ana.http.get(f"/api/games/{pad.id}/rounds/1")).status_code == 404


async def test_a_false_call_loses_its_gains_and_a_round_nobody_finished_is_stalled(ana):
    pad = await new_pad(ana, "Oma", preset="nz")
    await pad.add(1, (20, 1), (9, 2), false_call=0)
    sheet = (await pad.add(2, (4, 1), (4, 3))).json()
    assert totals(sheet) == [[0, 5], [2, 3]]
    assert [each["ended"] for each in sheet["rounds"]] == ["false_call", "stalled"]


async def test_scorepads_join_my_history_and_a_guest_of_the_same_name_is_one_opponent(ana):
    for name in ("oma", "Oma"):
        pad = await new_pad(ana, name, rules={"target": 10})
        await pad.add(1, (12, 0), (5, 3))
    watched = await new_pad(ana, "Oma", "Opa", playing=False, rules={"target": 10})
    await watched.add(1, (12, 0), (5, 3))

    games = (await ana.http.get("/api/games?q=oma")).json()["games"]
    assert [game["my_seat"] for game in games] == [None, 0, 0]
    mine = (await ana.http.get("/api/players/me/figures")).json()
    (figures,), (rival,) = mine["figures"], mine["opponents"]
    assert (figures["wins"], figures["blitzes"], figures["fastest"]) == (2, 2, None)
    assert (rival["name"], rival["ahead"], rival["behind"]) == ("Oma", 2, 0)


async def test_names_can_be_corrected_a_latecomer_seated_and_a_game_stopped(ana):
    pad = await new_pad(ana, "Omma")
    await pad.add(1, (9, 0), (14, 1))
    await pad.http.put(pad.address, json={"guests": ["Oma", "Opa"], "stopped": True})
    sheet = await pad.sheet()
    assert [seat["name"] for seat in sheet["seats"]] == ["Ana", "Oma", "Opa"]
    assert (totals(sheet), sheet["finished"], sheet["winner"]) == ([[9, 12, None]], True, 1)

    sheet = (await pad.correct(1, (12, 0), (14, 1), None)).json()
    assert (sheet["finished"], sheet["winner"]) == (True, None)
    for fewer in ({"guests": ["Opa"]}, {"guests": ["Oma", "Opa", "Cy"], "playing": False}):
        assert (await pad.http.put(pad.address, json=fewer)).status_code == 422
    assert await pad.sheet() == sheet

    sheet = (await pad.http.put(pad.address, json={"guests": ["Oma"]})).json()
    assert ([seat["name"] for seat in sheet["seats"]], totals(sheet)) == (
        ["Ana", "Oma"],
        [[12, 12]],
    )
    assert (await ana.http.get("/api/scorepads")).json()["guests"] == ["Oma"]


async def test_stopping_early_survives_a_correction_that_wins_the_game_and_its_undoing(ana):
    setup = {"guests": ["Oma"], "rules": {"target": 20}}
    pad = await new_pad(ana, "Oma", rules=setup["rules"])
    await pad.add(1, (9, 0), (4, 1))
    await pad.http.put(pad.address, json=setup | {"stopped": True})
    await pad.correct(1, (29, 0), (4, 1))
    sheet = (await pad.correct(1, (9, 0), (14, 1))).json()
    assert (sheet["finished"], sheet["winner"]) == (True, 1)


async def test_a_change_of_scoring_adds_every_round_up_again(ana):
    pad = await new_pad(ana, "Oma")
    piled = [{"dutch": 9, "blitz_left": 0}, {"dutch": 8, "blitz_left": 3, "piles": 2}]
    await pad.http.post(f"{pad.address}/rounds", json={"number": 1, "counts": piled})
    rules = {"blitz_penalty": 1, "out_bonus": 10, "pile_bonus": 5}
    sheet = (await pad.http.put(pad.address, json={"guests": ["Oma"], "rules": rules})).json()
    assert totals(sheet) == [[19, 15]]
    assert [seat["total"] for seat in sheet["seats"]] == [19, 15]


@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ({"target": 50}, None),
        ({"target": 50, "out_bonus": 5}, "Points to win: 50 points, Bonus for going out: 5 points"),
    ],
)
async def test_the_csv_names_a_familys_own_scoring(ana, rules, shown):
    pad = await new_pad(ana, "Oma", rules=rules)
    await pad.add(1, (9, 0), (4, 1))
    text = (await ana.http.get(f"/api/games/{pad.id}/scoresheet.csv")).text
    assert [row.get("House rules") for row in csv.DictReader(text.splitlines())] == [shown] * 2


async def test_twelve_play_with_a_deck_each_and_a_guest_may_have_the_keepers_name(ana):
    pad = await new_pad(ana, "ana", *"BCDEFGHIJK")
    sheet = (await pad.add(1, *[(n, 1) for n in range(12)])).json()
    assert len({seat["deck"] for seat in sheet["seats"]}) == 12
    assert len({seat["players"][0]["id"] for seat in sheet["seats"]}) == 12
    for path in (f"/games/{pad.id}", f"/api/games/{pad.id}/scoresheet.csv", "/history"):
        assert (await ana.http.get(path)).status_code == 200


async def test_a_pad_counts_toward_a_room_of_its_keepers_and_never_shows_the_code(
    archive, ana, ben
):
    code, theirs = await ana.create_room(), await ben.create_room()
    with pytest.raises(AssertionError, match="your own"):
        await new_pad(ana, "Oma", room=theirs)
    pad = await new_pad(ana, "Oma", room=code.lower())
    await pad.add(1, (9, 0), (4, 1))
    await pad.http.put(pad.address, json={"guests": ["Oma", "Opa"]})
    games = (await ana.http.get(f"/api/rooms/{code}/games")).json()["games"]
    assert [game["id"] for game in games] == [pad.id]
    async with archive.database.begin() as connection:
        await directory.clear_unplayed_rooms(connection, utc_now() + timedelta(days=1))
        assert await directory.look_up(connection, code), "its standings have a game"
        assert not await directory.look_up(connection, theirs)
        await connection.rollback()  # other tests have rooms here
    assert (await ana.http.get(pad.address)).json()["setup"]["room"] == code
    for path in (pad.address, f"/games/{pad.id}", f"/api/games/{pad.id}", f"/scorepad/{pad.id}"):
        answer = await ben.http.get(path)
        assert (answer.status_code, code in answer.text) == (200, False)

    await pad.http.put(pad.address, json={"guests": ["Oma", "Opa"], "room": None})
    assert (await ana.http.get(f"/api/rooms/{code}/games")).json()["games"] == []


async def test_a_round_sent_from_several_devices_at_once_is_added_once(ana):
    pad = await new_pad(ana, "Oma")
    answers = await asyncio.gather(*(pad.add(1, (9, 0), (4, 1)) for _ in range(4)))
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409, 409]
    assert totals(await pad.sheet()) == [[9, 2]]


SEATS = [{"id": "a", "name": None}, {"id": "b", "name": "Cy"}]
TAKEOVER = {"id": "mine", "setup": {"was": None, "now": {"seats": SEATS}}}


async def test_only_its_keeper_writes_on_a_scorepad_and_nobody_on_a_rooms_game(archive, ana, ben):
    pad = await new_pad(ana, "Ben")
    before = (await pad.add(1, (9, 0), (4, 1))).json()
    played, _ = await archive.game([ana.id, ben.id], rounds=1)
    for trespass in (Pad(ben, before), Pad(ana, {"id": played.id})):
        answers = [
            await trespass.add(2, (1, 0), (1, 1)),
            await trespass.correct(1, (1, 0), (1, 1)),
            await trespass.http.delete(f"{trespass.address}/rounds/1"),
            await trespass.http.put(trespass.address, json={"guests": ["Cy"]}),
            await trespass.http.delete(trespass.address),
            await trespass.http.post(f"{trespass.address}/changes", json=TAKEOVER),
        ]
        assert {answer.status_code for answer in answers} == {403}
    assert await pad.sheet() == before
    assert (await ben.http.get(pad.address)).json()["mine"] is False
    assert (await ana.http.get(f"/api/scorepads/{played.id}")).status_code == 404


IMPOSSIBLE = [
    ([(9, 0)], {}, "has 2 players"),
    ([(9, 0), None], {}, "at least two"),
    ([(41, 0), (1, 1)], {}, "only 40 cards. Check Ana’s"),
    ([(9, 0), (1, 11)], {}, "at most 10 cards. Check Oma’s"),
    ([(9, 0), (-1, 1)], {}, "dutch"),
    ([(9, 0), (1.5, 1)], {}, "dutch"),
    ([(9, 0), (1, 1)], {"false_call": 0}, "false call"),
    ([(9, 0), (1, 1)], {"false_call": 7}, "false call"),
]


async def test_impossible_counts_and_tables_are_refused_with_the_reason(ana):
    pad = await new_pad(ana, "Oma")
    for pairs, more, reason in IMPOSSIBLE:
        answer = await pad.add(1, *pairs, **more)
        assert (answer.status_code, reason in answer.json()["detail"]) == (422, True), answer.text
    assert (await pad.sheet())["rounds"] == []
    for guests, reason in (([], "2 to 12"), ("ABCDEFGHIJKL", "2 to 12"), ("Oo", "same name")):
        with pytest.raises(AssertionError, match=reason):
            await new_pad(ana, *guests)


async def test_guests_whom_the_operator_erased_stay_erased_and_apart(archive, ana):
    pad = (await ana.http.post("/api/scorepads", json={"guests": ["Oma", "Opa"]})).json()
    ids = [seat["players"][0]["id"] for seat in pad["seats"]]
    async with archive.database.begin() as connection:
        for guest in ids[1:]:
            await erase_player(connection, guest)
    counts = [{"dutch": 5, "blitz_left": left} for left in (0, 1, 2)]
    url = f"/api/scorepads/{pad['id']}/rounds"
    written = await ana.http.post(url, json={"number": 1, "counts": counts})
    assert [seat["players"][0]["id"] for seat in written.json()["seats"]] == ids

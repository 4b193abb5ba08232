"""Changes that name things by id and say what they found: sent twice, late, or from two devices."""

import asyncio
import secrets
import time

from sqlalchemy import delete

from app.store.db.models import ScorepadRow
from app.store.rooms.closures import close_room
from app.web.http.assets import manifest
from tests.support.raw import eventually

SETUP = {"seats": [{"id": "ana", "name": None}, {"id": "oma", "name": "Oma"}]}


def entry(ana, oma=4, **more):
    counts = {"ana": {"dutch": ana, "blitz_left": 0}, "oma": {"dutch": oma, "blitz_left": 1}}
    return {"counts": counts, **more}


def seated(*seats, **more):
    return {"seats": [*SETUP["seats"], *({"id": n.lower(), "name": n} for n in seats)], **more}


class Device:
    def __init__(self, keeper, id_=None):
        self.http, self.id = keeper.http, id_ or secrets.token_urlsafe(16)
        self.address = f"/api/scorepads/{self.id}"

    async def send(self, change):
        return await self.http.post(f"{self.address}/changes", json=change)

    async def write(self, status=200, **parts):
        change = {"id": secrets.token_urlsafe(9), **parts}
        answer = await self.send(change)
        assert answer.status_code == status, answer.text
        return change

    async def setup(self, was, now, status=200):
        return await self.write(status, setup={"was": was, "now": now})

    async def round(self, id_, was, now, after=None, status=200):
        return await self.write(status, round={"id": id_, "was": was, "now": now, "after": after})

    async def pad(self):
        return (await self.http.get(self.address)).json()

    async def sheet(self):
        return (await self.http.get(f"/api/games/{self.id}")).json()

    async def anas(self):
        return [each["scores"][0]["dutch"] for each in (await self.sheet())["rounds"]]


async def started(keeper, *rounds):
    device = Device(keeper)
    await device.setup(None, SETUP)
    for number, dutch in enumerate(rounds, 1):
        await device.round(f"r{number}", None, entry(dutch), f"r{number - 1}")
    return device


async def test_any_change_can_be_sent_again_at_any_later_time(ana):
    device = Device(ana)
    changes = [
        await device.setup(None, SETUP),
        await device.round("r1", None, entry(1)),
        await device.round("r2", None, entry(2), "r1"),
        await device.round("r1", entry(1), entry(1, deleted=True)),
        await device.round("r2", entry(2), entry(3)),
        await device.round("r2", entry(3), entry(2)),
        await device.setup(SETUP, seated("Cy")),
        await device.setup(seated("Cy"), SETUP),
    ]
    before = await device.pad()
    for change in changes:
        assert (await device.send(change)).json() == before
    assert await device.anas() == [2]


async def test_a_start_sent_several_times_at_once_makes_one_pad_and_one_guest(ana):
    device, start = Device(ana), {"id": "start", "setup": {"was": None, "now": SETUP}}
    answers = await asyncio.gather(*(device.send(start) for _ in range(4)))
    assert {answer.status_code for answer in answers} == {200}
    desk = (await ana.http.get("/api/scorepads")).json()
    assert (desk["pads"], desk["guests"]) == ([device.id], ["Oma"])
    await Device(ana, "guessable").setup(None, SETUP, 422)


async def test_a_correction_finds_its_round_though_an_earlier_one_was_deleted_and_put_back(ana):
    device = await started(ana, 1, 2, 3)
    await device.round("r1", entry(1), entry(1, deleted=True))
    await device.round("r2", entry(2), entry(20))
    assert await device.anas() == [20, 3]
    await device.round("r1", entry(1, deleted=True), entry(1))
    assert await device.anas() == [1, 20, 3]


async def test_what_another_device_got_to_first_is_a_conflict_and_changes_nothing(ana):
    device = await started(ana, 1, 2)
    await device.round("r1", entry(1), entry(5))
    await device.setup(SETUP, SETUP | {"rules": {"target": 50}})
    before = await device.pad()
    await device.round("r1", entry(1), entry(6), status=409)
    await device.round("r1", entry(1), entry(1, deleted=True), status=409)
    await device.round("another", None, entry(7), "r1", status=409)
    await device.setup(SETUP, SETUP | {"rules": {"target": 60}}, 409)
    await device.setup(None, seated("Cy"), 409)
    assert await device.pad() == before


async def test_changes_to_different_things_both_hold(ana):
    device = await started(ana, 1)
    await device.setup(SETUP, seated("Cy", rules={"target": 50}))
    await device.setup(SETUP, seated("Di", rules={"out_bonus": 5}, stopped=True))
    sheet = await device.sheet()
    assert [seat["name"] for seat in sheet["seats"]] == ["Ana", "Oma", "Cy", "Di"]
    assert (sheet["rules"]["target"], sheet["seats"][0]["total"], sheet["winner"]) == (50, 6, 0)


async def test_a_seat_goes_from_the_middle_only_if_it_has_no_scores(ana):
    device, four = await started(ana), seated("Cy", "Di")
    await device.setup(SETUP, four)
    counts = entry(1)["counts"] | {"di": {"dutch": 9, "blitz_left": 2}}
    await device.round("r1", None, {"counts": counts})
    await device.setup(four, seated("Cy"), 422)
    await device.setup(four, seated("Di"))
    totals = [(seat["name"], seat["total"]) for seat in (await device.sheet())["seats"]]
    assert totals == [("Ana", 1), ("Oma", 2), ("Di", 5)]


async def test_a_deleted_round_can_be_put_back_under_newer_rules_if_its_players_are_there(ana):
    device, three = await started(ana), seated("Cy")
    await device.setup(SETUP, three)
    tall = {"counts": entry(1)["counts"] | {"cy": {"dutch": 2, "blitz_left": 9}}}
    gone, short = tall | {"deleted": True}, {"rules": {"blitz_size": 5}}
    await device.round("r1", None, tall)
    await device.setup(three, three | short)
    await device.round("r1", tall, gone)
    await device.round("r1", gone, tall)
    assert await device.anas() == [1]
    await device.round("r1", tall, gone)
    await device.setup(three | short, SETUP | short)
    await device.round("r1", gone, tall, status=422)


async def test_a_room_that_the_operator_has_closed_takes_no_new_pads(archive, party):
    (keeper,) = await party.lobby("Ana")
    code = keeper.state["code"]

    async def rooms():
        return [room["code"] for room in (await keeper.http.get("/api/scorepads")).json()["rooms"]]

    await eventually(rooms)
    async with archive.database.begin() as connection:
        await close_room(connection, code)
    assert await rooms() == []
    await Device(keeper).setup(None, SETUP | {"room": code}, 422)


async def test_the_sheet_says_that_a_correction_had_already_won_the_game(ana):
    device = await started(ana, 10, 10)
    await device.round("r3", None, entry(0, 39), "r2")
    await device.setup(SETUP, SETUP | {"rules": {"target": 40}})
    assert "already won" not in (await ana.http.get(f"/games/{device.id}")).text
    await device.round("r2", entry(10), entry(30))
    assert (await device.sheet())["winner"] == 1
    page = await ana.http.get(f"/games/{device.id}")
    assert ">Ana</bdi> had already won after round 2." in page.text


async def test_rounds_keep_the_time_that_they_were_typed_if_it_can_be_believed(ana):
    device, now = await started(ana), time.time()
    for id_, after, at in (("a", None, now - 7200), ("b", "a", 0), ("c", "b", 1e300)):
        await device.write(at=at, round={"id": id_, "was": None, "now": entry(1), "after": after})
    hours_ago = [round((now - each["at"]) / 3600) for each in (await device.pad())["rounds"]]
    assert hours_ago == [2, 0, 0]


async def test_a_follower_needs_no_name_and_sees_the_version_move(party, ana):
    device, http = await started(ana, 1), party.stranger().http
    seen = [(await http.get(f"{device.address}/version")).json()["version"]]
    await device.setup(SETUP, seated("Cy"))
    seen.append((await http.get(f"{device.address}/version")).json()["version"])
    assert seen[0] != seen[1] == (await http.get(device.address)).json()["version"]
    await device.http.delete(device.address)
    assert (await http.get(f"{device.address}/version")).status_code == 404


async def test_a_pad_from_before_there_were_ids_is_given_some_that_hold(archive, ana):
    device = await started(ana, 1, 2)
    await device.setup(SETUP, SETUP | {"stopped": True})
    sheet = await device.sheet()
    async with archive.database.begin() as connection:
        await connection.execute(delete(ScorepadRow).filter_by(game_id=device.id))

    pad = await device.pad()
    first, second = pad["rounds"]
    assert pad["setup"]["stopped"]
    await device.round(first["id"], first["entry"], first["entry"] | {"deleted": True})
    assert (await device.pad())["rounds"][1] == second
    await device.round(first["id"], first["entry"] | {"deleted": True}, first["entry"])
    assert await device.sheet() == sheet


async def test_the_kept_page_is_nobodys_and_its_worker_is_sent_only_when_it_differs(party, ana):
    stranger = party.stranger().http
    assert (await ana.http.get("/scorepad")).text == (await stranger.get("/scorepad")).text
    worker = await stranger.get("/service-worker.js")
    assert manifest()["scorepad.js"] in worker.text
    for tag, status in ((worker.headers["etag"], 304), ('W/"an older one"', 200)):
        answer = await stranger.get("/service-worker.js", headers={"If-None-Match": tag})
        assert answer.status_code == status

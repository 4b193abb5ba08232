import asyncio
import secrets
from datetime import timedelta

from sqlalchemy import update

from app.store.db.models import DeviceLinkRow, PlayerRow, utc_now
from tests.support.pad import Pad

SHORT = {"target": 10}


async def link_of(player):
    link = (await player.http.post("/api/players/me/links")).json()
    return {"secret": link["url"].partition("/link#")[2]}


async def become(device, link):
    """As a browser would: by the cookie that comes back."""
    answer = await device.http.post("/api/links/use", json=link)
    device.http.headers.pop("Authorization", None)
    return answer


async def game_ids(player):
    return {game["id"] for game in (await player.http.get("/api/games")).json()["games"]}


async def test_a_link_survives_previews_and_then_works_for_exactly_one_device(archive, party, ana):
    head, _ = await archive.game([ana.id, None], rounds=0)
    link, devices = await link_of(ana), [party.stranger() for _ in range(4)]
    assert (await devices[0].http.get(f"/link#{link['secret']}")).status_code == 200
    preview = (await devices[0].http.post("/api/links/preview", json=link)).json()
    assert preview == {"owner": {"id": ana.id, "name": "Ana", "games": 1}, "caller": None}
    assert link["secret"] not in await archive.everything()

    statuses = [a.status_code for a in await asyncio.gather(*(become(d, link) for d in devices))]
    assert sorted(statuses) == [200, 404, 404, 404]
    assert await game_ids(devices[statuses.index(200)]) == await game_ids(ana) == {head.id}


async def test_a_link_stops_working_when_replaced_or_old(archive, ana, ben):
    replaced, old = await link_of(ana), await link_of(ana)
    assert (await ben.http.post("/api/links/use", json=replaced)).status_code == 404
    async with archive.database.begin() as connection:
        past = utc_now() - timedelta(seconds=1)
        await connection.execute(
            update(DeviceLinkRow).filter_by(player_id=ana.id).values(expires_at=past)
        )
    assert (await ben.http.post("/api/links/use", json=old)).status_code == 404


async def test_a_linked_device_brings_its_games_rooms_and_scorepads_along(archive, party, ana, ben):
    phone = await party.player("Ana’s phone")
    on_laptop, _ = await archive.game([ana.id, ben.id], rules=SHORT)
    on_phone = await archive.game([phone.id, ben.id], rules=SHORT)
    on_both, _ = await archive.game([phone.id, ana.id], rounds=0)
    code = await phone.create_room()
    pads = []
    for keeper in (ana, phone):
        pads.append((await Pad.start(keeper, None, "Oma")).id)

    assert (await become(phone, await link_of(ana))).json()["id"] == ana.id
    await archive.save(*on_phone)  # a live room still knows the phone by its old id

    everything = {on_laptop.id, on_phone[0].id, on_both.id, *pads}
    assert await game_ids(phone) == await game_ids(ana) == everything
    assert code in [room["code"] for room in (await ana.http.get("/api/rooms")).json()["rooms"]]
    (rival,) = (await ben.http.get("/api/players/me/figures")).json()["opponents"]
    assert (rival["name"], rival["games"]) == ("Ana", 2)
    sheets = [(await ana.http.get(f"/api/games/{pad}")).json() for pad in pads]
    assert sheets[0]["seats"] == sheets[1]["seats"], "one Ana, and one Oma"
    assert (await ana.http.delete(f"/api/scorepads/{pads[1]}")).status_code == 204

    await ana.http.patch("/api/players/me", json={"name": "Anna"})
    assert (await ben.http.get(f"/api/games/{on_phone[0].id}")).json()["seats"][0]["name"] == "Anna"


async def test_two_players_who_use_each_others_links_at_once_become_one(archive, ana, ben):
    games = {(await archive.game([player.id, None], rounds=0))[0].id for player in (ana, ben)}
    links = [await link_of(ben), await link_of(ana)]
    answers = await asyncio.gather(become(ana, links[0]), become(ben, links[1]))
    assert {answer.status_code for answer in answers} <= {200, 404}
    assert await game_ids(ana) == await game_ids(ben) == games


async def test_erasing_takes_every_name_and_device_and_leaves_every_score(archive, party, ben):
    names = [secrets.token_hex(8) for _ in range(3)]
    leaver, phone = await party.player(names[0]), await party.player(names[1])
    head, _ = await archive.game([phone.id, ben.id], rules=SHORT)
    await archive.game([leaver.id, ben.id], rules=SHORT)
    await Pad.start(phone, None, names[2])
    await become(phone, await link_of(leaver))
    link = await link_of(leaver)
    await leaver.join(await leaver.create_room())
    await ben.join(leaver.code)
    before = (await ben.http.get(f"/api/games/{head.id}")).json()

    assert (await leaver.http.delete("/api/players/me")).status_code == 204

    after = (await ben.http.get(f"/api/games/{head.id}")).json()
    assert [seat["name"] for seat in after["seats"]] == ["Former player", "Ben"]
    assert (after["rounds"], after["winner"]) == (before["rounds"], before["winner"])
    await ben.until(lambda: names[0] not in repr(ben.state) and not leaver.connected)
    stored = await archive.everything()
    assert [name for name in names if name in stored] == []
    for device in (leaver, phone):
        assert (await device.http.get("/api/players/me")).status_code == 401
    assert (await become(party.stranger(), link)).status_code == 404
    assert (await ben.http.get("/api/players/me/figures")).json()["opponents"] == []


async def test_guests_that_differ_only_in_case_become_one(party, ana):
    phone = await party.player("Ana")
    for keeper, guest in ((ana, "Oma"), (phone, "oma")):
        pad = await Pad.start(keeper, None, guest, rules={"target": 10})
        await pad.add((12, 0), (2, 2))
    await become(phone, await link_of(ana))
    [oma] = (await ana.http.get("/api/players/me/figures")).json()["opponents"]
    assert (oma["name"], oma["games"], oma["ahead"]) == ("Oma", 2, 2)


async def test_a_page_names_its_browsers_player_and_never_replaces_them(party):
    browser = party.stranger().http
    first = (await browser.put("/api/players/me", json={"name": " Ana "})).json()
    kept = await browser.put("/api/players/me", json={"name": "Guest", "rename": False})
    assert kept.json() == first == {"id": first["id"], "name": "Ana"}
    renamed = await browser.put("/api/players/me", json={"name": "Anna"})
    assert (
        renamed.json() == (await browser.get("/api/players/me")).json() == first | {"name": "Anna"}
    )


async def test_tabs_that_race_make_one_player_and_their_secret_soon_runs_out(archive, party):
    body = {"name": "Ana", "attempt": secrets.token_hex(24)}
    tabs = [party.stranger().http for _ in range(4)]
    await asyncio.gather(*(tab.put("/api/players/me", json=body) for tab in tabs))
    [id_] = {(await tab.get("/api/players/me")).json()["id"] for tab in tabs}

    async with archive.database.begin() as connection:
        earlier = utc_now() - timedelta(seconds=61)
        await connection.execute(update(PlayerRow).filter_by(id=id_).values(created_at=earlier))
    assert (await party.stranger().http.put("/api/players/me", json=body)).json()["id"] != id_

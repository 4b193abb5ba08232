"""A scorepad for a room seats that room's members, also from what an earlier release left here."""

import json

from playwright.async_api import expect

from tests.released.transcript import FROZEN
from tests.support.keeper import Keeper
from tests.support.raw import eventually
from tests.support.screens import host_room, press

ROOM = "Count it in a room’s standings"
RESTORE = """async ({name, version, copies, desk, local}) => {
  Object.assign(localStorage, local);
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    const shelf = opening.result.createObjectStore("copies", {keyPath: "id"});
    for (const copy of copies) shelf.put(copy);
    opening.result.createObjectStore("desk").put(desk, "desk");
  };
  await new Promise((resolve) => { opening.onsuccess = resolve; });
  opening.result.close();
}"""


async def room_with(page, party, *names):
    """This page's player's room. Returns its code, and the others once they are its members."""
    code = await host_room(page)
    others = [await (await party.player(name)).join(code) for name in names]

    async def all_are_listed():
        desk = await (await page.request.get("/api/scorepads")).json()
        return [len(room["members"]) for room in desk["rooms"]] == [1 + len(names)]

    await eventually(all_are_listed)
    return code, *others


async def stored_guests(keeper):
    await expect(keeper.status).to_have_text("Stored")
    pad = await (await keeper.page.request.get(f"/api/scorepads/{keeper.id}")).json()
    return {seat["name"]: seat["member"] for seat in pad["setup"]["seats"] if seat["name"]}


async def test_members_are_picked_offline_and_stay_who_they_were(line, party, new_page, axe):
    page = await new_page(line.url, "Ana", phone=True)
    long_name = "Wolfgang Amadeus Mozart!"
    code, ben, cy, _, second = await room_with(page, party, "Ben", "Cy", long_name, long_name)
    await press(page, "Start now")  # a game fixes which of two namesakes is numbered
    await ben.until_phase("playing")

    async def is_stored():
        return (await ben.http.get(f"/api/games/{ben.state['game_id']}")).is_success

    await eventually(is_stored)
    ana, chips = Keeper(page), page.locator(".chips bdi")
    await page.goto("/scorepad")
    await ana.can_go_offline()
    await expect(page.get_by_label(ROOM)).to_have_value("")
    await expect(chips).to_have_count(0)

    await line.become("down")
    await page.reload()
    await page.get_by_label(ROOM).select_option(code)
    await expect(chips).to_have_text(["Ben", "Cy", long_name, f"{long_name} (2)"])
    await ana.press("Add Ben", f"Add {long_name} (2)", "Add Cy")
    await expect(chips).to_have_text([long_name])
    await ana.field("Other player 3").fill("Oma")
    await expect(chips).to_have_text(["Cy", long_name])
    assert await axe(page) == []
    await page.reload()
    await ana.press("Start scoring")
    await expect(ana.status).to_have_text("On this device only")

    # Meanwhile the name that this device knows him by passes to someone else.
    for player, name in ((ben, "Benny"), (cy, "Ben")):
        assert (await player.http.patch("/api/players/me", json={"name": name})).is_success
    await line.become("up")
    guests = await stored_guests(ana)
    assert guests.pop("Oma") not in (ben.id, cy.id)
    assert guests == {"Benny": ben.id, f"{long_name} (2)": second.id}

    await page.goto(f"/scorepad/{ana.id}?setup")
    await expect(chips).to_have_text(["Ben", long_name])
    await ana.press("Add Ben")
    await ana.save()
    assert (await stored_guests(ana))["Ben"] == cy.id


async def test_a_rooms_link_offers_every_member_of_a_big_room(server, party, new_page):
    page = await new_page(server.url, "Ana")
    names = [f"Cousin {letter}" for letter in "ABCDEFGHIJKLMN"]
    code, *_ = await room_with(page, party, *names)
    await page.goto(f"/scorepad?room={code.lower()}")
    await expect(page.locator(".chips bdi")).to_have_text(names[:12])
    await Keeper(page).press("More")
    await expect(page.locator(".chips bdi")).to_have_text(names)


async def test_what_release_2926cfb_left_in_a_browser_opens_and_is_stored(server, party, new_page):
    """Its page wrote the file: a pad that is part sent, one unsent, two drafts and the desk."""
    page = await new_page(server.url, "Ana", service_workers="block")
    code, ben = await room_with(page, party, "Ben")
    ana, text = Keeper(page), (FROZEN / "2926cfb" / "browser.json").read_text()
    desk = json.loads(text)["desk"]
    me = await (await page.request.get("/api/players/me")).json()
    text = text.replace(desk["me"]["id"], me["id"]).replace(desk["rooms"][0]["code"], code)
    left = json.loads(text.replace("http://127.0.0.1:8000", server.url))
    part_sent, unsent = left["copies"]
    [first] = part_sent["stored"]["rounds"]
    for change in (
        {"id": "start", "setup": {"was": None, "now": part_sent["stored"]["setup"]}},
        {"id": "first", "round": {"id": first["id"], "was": None, "now": first["entry"]}},
    ):
        assert (
            await page.request.post(f"/api/scorepads/{part_sent['id']}/changes", data=change)
        ).ok
    await page.evaluate(RESTORE, left)

    await page.route("**/api/**", lambda route: route.abort())
    await page.goto(f"/scorepad/{part_sent['id']}")
    await ana.sees_totals(2, 12, 14, 4)
    await expect(ana.field("Ana: Dutch cards")).to_have_value("7")
    await page.goto(f"/scorepad/{unsent['id']}")
    await ana.sees_totals(1, -5, 11, 4)
    await page.goto("/scorepad")
    await expect(ana.field("Other player 1")).to_have_value("Oma")
    await expect(page.get_by_label(ROOM)).to_have_value(code)

    await page.unroute("**/api/**")
    await ana.press("Add Ben")  # as a guest or as a member, whichever the page knows of by now
    await ana.press("Start scoring")
    assert (await stored_guests(ana))["Ben"] == ben.id
    for copy, rounds in ((part_sent, 2), (unsent, 1)):
        await page.goto(f"/scorepad/{copy['id']}")
        assert (await stored_guests(ana))["Ben"] == ben.id
        assert len(await ana.stored_counts(server)) == rounds

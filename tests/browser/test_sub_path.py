"""The whole site under a sub-path of another, behind nginx."""

import io
import re

import pytest
from playwright.async_api import expect

from app.web.views.qr import qr_code
from tests.support.keeper import Keeper
from tests.support.nginx import SubPathNginx
from tests.support.screens import button, press
from tests.support.stacked import StackedServer
from tests.support.table import Table

LINKS = "[...document.querySelectorAll('a[href], form[action]')].map((to) => to.href ?? to.action)"


# /games is also where scoresheets are.
@pytest.fixture(params=[("/cards", False), ("/games", True)], ids=["kept", "stripped"])
def site(request, tmp_path):
    root, strips = request.param
    server = StackedServer(tmp_path, BLITZ_TRUSTED_PROXIES="127.0.0.1")
    nginx = SubPathNginx(tmp_path, server.port, root, strips=strips)
    server.environment["BLITZ_PUBLIC_URL"] = f"{nginx.url}{root}/"
    with server, nginx:
        yield server, nginx.url, root
        assert "Traceback" not in server.log


async def test_a_game_is_played_and_looked_back_on(site, new_page):
    server, origin, root = site
    home, page = f"{origin}{root}/", await new_page(origin)
    # Left by another Blitz Table, at the host's root.
    await page.context.add_cookies([{"name": "blitz_token", "value": "other", "url": origin}])
    asked, failed = [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.context.on("response", lambda got: got.status == 404 and failed.append(got.url))

    async def note_links():
        asked.extend(await page.evaluate(LINKS))

    await page.goto(home)
    await note_links()
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_role("button", name="Create a room").click()
    link = await page.get_by_label("Link to this room").input_value()
    assert link == page.url == f"{home}r/{link[-6:]}"
    await note_links()
    picture = io.BytesIO()
    qr_code(link).save(picture, "svg", border=3, light="#fff", omitsize=True, xmldecl=False)
    qr = await page.request.get(f"{home}api/rooms/{link[-6:]}/qr.svg")
    assert await qr.body() == picture.getvalue()
    preview = await page.locator('[property="og:image"]').get_attribute("content")
    assert (await page.request.get(preview)).ok

    rules = {"blitz_size": 3, "countdown_s": 0}
    code = (await (await page.request.post(f"{home}api/rooms", data={"rules": rules})).json())[
        "code"
    ]
    await page.goto(home)
    await page.get_by_label("Invite code").fill(code)
    await press(page, "Join")
    await expect(button(page, "Menu")).to_be_visible()
    ben = await new_page(origin)
    await ben.goto(page.url)
    await ben.get_by_label("Your name").fill("Ben")
    await press(ben, "Join")
    await expect(button(ben, "Menu")).to_be_visible()
    server.stack("G9 G8 G7 | R1 R2 R3", "Y9 Y8 Y7 | B9 B8 B7")
    for player in (page, ben):
        await press(player, "I’m ready")
    await Table(page).until("playing")
    for card in ("R1", "R2", "R3"):
        await Table(page).play(card)

    await page.goto(await page.get_by_role("link", name="Scoresheet").first.get_attribute("href"))
    await note_links()
    await page.get_by_role("link", name=re.compile("Replay")).first.click()
    await expect(page.locator("[data-card]").first).to_be_visible()
    for path in (f"r/{code}/tv", "rules", "scorepad", "history/", "me"):
        await page.goto(home + path)
        await note_links()

    manifest = await (await page.request.get(f"{home}manifest.webmanifest")).json()
    asked += [origin + manifest["start_url"], *(origin + icon["src"] for icon in manifest["icons"])]
    await press(page, "Make a one-time link")
    await expect(page.get_by_label("The link", exact=True)).to_have_value(
        re.compile(f"^{home}link#")
    )
    assert {cookie["path"] for cookie in await page.context.cookies()} == {"/", f"{root}/"}
    await page.get_by_label("cannot be undone").check()
    await press(page, "Erase me")
    await expect(page.get_by_text("Nobody is remembered here")).to_be_visible()
    assert [cookie["value"] for cookie in await page.context.cookies()] == ["other"]

    assert [url for url in asked if url.startswith(origin) and not url.startswith(home)] == []
    assert failed == []


async def test_the_scorepad_opens_while_the_server_is_away(site, new_page):
    server, origin, root = site
    page = await new_page(origin, phone=True)
    ana = Keeper(page)
    await page.goto(f"{root}/")
    await ana.can_go_offline()
    server.stop()
    await page.goto(f"{root}/scorepad")
    await ana.start("Oma", name="Ana")
    await ana.add(1, Ana=(9, 0), Oma=(4, 1))
    await page.reload()
    await ana.sees_totals(1, 9, 2)
    await expect(ana.status).to_have_text("On this device only")

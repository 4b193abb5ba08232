"""The lobby as its host, a guest and the TV have it, and choosing a language."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.support.bad_line import BadLine
from tests.support.client import QUICK
from tests.support.keeper import Keeper
from tests.support.screens import button, enter, host_room, press, seat_row, sees
from tests.support.table import Table
from tests.support.translated import translated_server


@pytest.fixture(scope="module")
def polish(tmp_path_factory):
    with translated_server(tmp_path_factory.mktemp("translated")) as running:
        yield running


async def speaks(page, code):
    await expect(page.locator("html")).to_have_attribute("lang", code)


async def test_a_guest_has_one_button_and_the_host_helps_from_afar(polish, new_page, axe):
    ana = await new_page(polish.url, "Ana", reduced_motion="reduce")
    ola = await new_page(polish.url, "أولا", phone=True, reduced_motion="reduce")
    await enter(ola, await host_room(ana, **QUICK))
    await press(ola, "Skip")
    await expect(ana.locator(".seat-row .line-ping")).to_have_count(2)
    await expect(ola.locator(".screen-actions button")).to_have_text(["I’m ready"])
    await expect(ola.locator(".invitation, .line-ping, .reach, .add-bot")).to_have_count(0)
    await expect(ana.locator(".screen-status bdi[translate=no]")).to_have_text("أولا")

    await press(ana, "Add a bot: Easy", "Pin a note")
    await ana.get_by_label("Note", exact=True).fill("Our call")
    await ana.get_by_label("Link", exact=True).fill("call.example/us")
    await press(ana, "Pin it")
    await expect(ola.locator(".pinned-note a")).to_have_text("https://call.example/us")
    await ana.get_by_label("Level of Pretzel").select_option("hard")
    await expect(seat_row(ola, "Pretzel")).to_contain_text("Hard bot")
    assert await axe(ana) == await axe(ola) == []

    await press(ana, "Start now")
    await Table(ola).until("playing")
    await press(ana, "Menu", "People", "Options for أولا", "Polski", "Large print")
    await expect(ola.locator(".bar-prompt")).to_contain_text("Large print?")
    await press(ola, "Yes")
    await sees(ana, "Large print: Accepted")
    assert await ola.evaluate("JSON.parse(localStorage['blitz-table']).largePrint")
    await expect(button(ola, "Polski")).to_have_count(0)
    await press(ola, "Pause", "Polski")
    await speaks(ola, "pl")
    await sees(ana, "Polski: Accepted")
    await sees(ola, "Precel")


async def test_the_switch_is_remembered_everywhere_and_works_offline(polish, new_page):
    async with BadLine(urlsplit(polish.url).port) as line:
        page = await new_page(line.url, "Ana", locale="pl-PL")
        await page.goto("/scorepad")
        await speaks(page, "pl")
        await Keeper(page).can_go_offline()
        code = await host_room(page)
        await expect(page.locator(".room-link")).to_have_value(re.compile(r"\?preview=pl$"))
        switch = page.locator(".language-switch select")
        for path, language in [(f"/r/{code}", "en"), (f"/r/{code}/tv", "pl"), ("/nowhere", "en")]:
            await page.goto(path)
            await switch.select_option(language)
            await speaks(page, language)

    await page.goto("/scorepad")
    await speaks(page, "en")
    await switch.select_option("pl")
    await sees(page, "Prywatność")
    await page.goto("/")
    await speaks(page, "pl")


async def test_the_tv_holds_a_full_lobby_and_says_who_waits(stacked, party, new_page):
    names = [f"Great-aunt Wilhelmina {number}" for number in range(10)]
    host, *guests = await party.lobby(*names, target=50, blitz_size=8, **QUICK)
    site = "https://call.example." + "padding." * 25 + "other.example"
    await host.do("pin_note", text="Our call", link=f"{site}/{'a' * 200}")
    for seat in range(8):
        await host.do("set_handicap", seat=seat, handicap={"blitz_size": 5, "given_hints": True})
    await guests[0].do("stand")
    tv = await new_page(stacked.url, viewport={"width": 1920, "height": 1080})
    await tv.goto(f"/r/{host.code}/tv")
    await guests[-1].do("sit")
    await sees(tv, "2 watching")
    await sees(tv, f"Waiting for a seat: {names[8]}")
    link = tv.locator(".pinned-note a")
    await expect(link).to_have_text(f"{site}/{'a' * 47}…")
    assert await link.evaluate("(link) => link.scrollHeight <= link.clientHeight + 1")
    for part in ("h1", ".screen-status", ".tv-invitation"):
        await expect(tv.locator(part)).to_be_in_viewport(ratio=0.99)
    await host.do("start")
    await expect(tv.locator(".room-bar")).to_contain_text(f"Waiting for a seat: {names[8]}")

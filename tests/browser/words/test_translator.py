"""A page that the browser translates stays live, and its names and codes stay as they are."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.support import screens
from tests.support.client import QUICK
from tests.support.keeper import until_keeper_is_named
from tests.support.table import Table

TRANSLATOR = Path(screens.__file__).with_name("translator.js")


def translated_button(page, words):
    return page.locator("button").filter(has_text=f"«{words}»")


async def translated_words(page):
    return "".join(await page.locator("font font").all_text_contents())


async def test_a_translated_room_stays_live(stacked, party, new_page):
    page = await new_page(stacked.url, "Anouk", reduced_motion="reduce")
    await page.add_init_script(path=TRANSLATOR)
    code = await screens.host_room(page, **QUICK, call="manual")
    status = page.locator(".screen-status")
    await expect(status).to_have_text("«Invite someone, or add a bot»")
    ben = await (await party.player("Benedikt")).join(code)
    await expect(status).to_have_text("«Waiting for you and »Benedikt")
    await page.evaluate("() => { window.untouched = document.querySelector('h1 font') }")

    await translated_button(page, "I’m ready").click()
    await expect(page.locator(".screen-actions button").first).to_have_text("«Ready!»")
    await expect(status).to_have_text("«Waiting for »Benedikt")
    assert await page.evaluate("untouched.isConnected"), "what did not change was translated again"
    assert not re.search(f"Anouk|Benedikt|{code}|«{code[0]}»", await translated_words(page))

    await ben.do("ready", ready=True)
    await Table(page).until("playing")
    await expect(page.locator(".bar-progress")).to_contain_text("«Round 1»")
    await ben.do("react", reaction="nice")
    await expect(page.locator(".blitz-notice")).to_contain_text("Nice!»")
    assert "Benedikt" not in await translated_words(page)
    await ben.move(do="call")
    await translated_button(page, "I’m ready").click()
    await expect(status).to_have_text("«Waiting for »Benedikt")
    assert not re.search("Anouk|Benedikt", await translated_words(page))
    await ben.do("ready", ready=True)
    await expect(page.locator(".bar-progress")).to_contain_text("«Round 2»")
    await expect(page.locator(".bar-progress")).not_to_contain_text("Round 1")


async def test_a_translated_scorepad_stays_live(stacked, new_page):
    page = await new_page(stacked.url, "Anouk", phone=True)
    await page.add_init_script(path=TRANSLATOR)
    await page.goto("/scorepad")
    await until_keeper_is_named(page)
    await page.get_by_label("Other player 1").fill("Benedikt")
    await translated_button(page, "Start scoring").click()
    await expect(page.locator("h1")).to_have_text("«No scores yet»")
    for number, leader, counts in [(1, "Anouk", (12, 3)), (2, "Benedikt", (1, 20))]:
        for name, count in zip(("Anouk", "Benedikt"), counts, strict=True):
            await page.get_by_label(f"{name}: Dutch cards").fill(str(count))
            await page.get_by_label(f"{name}: Blitz left").fill("0" if name == leader else "1")
        await translated_button(page, f"Add round {number}").click()
        await expect(page.locator("h1")).to_have_text(f"{leader}« leads»")
    await expect(page.locator(".pad-status")).to_have_text("«Stored»")
    assert not re.search("Anouk|Benedikt", await translated_words(page))

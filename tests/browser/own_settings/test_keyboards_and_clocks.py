"""Other keyboards, input methods, clocks and time zones."""

from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from tests.support.archive import archive_at
from tests.support.client import QUICK, party_at
from tests.support.screens import enter, press, sees
from tests.support.table import Table


async def strike(page, key, code):
    """A key as a layout that Playwright does not have would send it."""
    devtools = await page.context.new_cdp_session(page)
    for kind in ("keyDown", "keyUp"):
        await devtools.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})


async def test_a_round_on_any_keyboard_with_a_clock_that_jumps(stacked, new_page):
    async with party_at(stacked.url) as party:
        [ana] = await party.lobby("Ana", **QUICK, blitz_size=5, posts=3)
        page = await new_page(stacked.url, "Боря")
        await page.add_init_script("""
          const now = Date.now;
          window.wrongBy = -9e11;
          Date.now = () => now() + wrongBy;
        """)
        await enter(page, ana.code)
        stacked.stack("Y9 B6 G2 | G10 G3 Y8 B10 G9", "Y10 R4 G10 | R1 R2 R5 R6 B4 | G5 B9 R3")
        await ana.do("start")
        table = Table(page, "keys")
        await table.until("playing")

        presses = [
            ("и", "KeyB"),  # Russian
            ("لا", "KeyB"),  # Arabic
            ("φ", "KeyF"),  # Greek
            ("w", "KeyZ"),  # AZERTY
            ("é", "Digit2"),
            ("F", "KeyF"),  # Caps Lock
        ]
        for made, (key, code) in enumerate(presses, 1):
            await page.evaluate("wrongBy = -wrongBy")
            await strike(page, key, code)
            await table.until_answered()
            await ana.until(lambda made=made: len(ana.events("move")) == made)
        assert (await table.read())["dutch"] == ["R4"]


async def test_a_duel_on_a_russian_or_french_keyboard(server, party, new_page):
    [ben] = await party.lobby("Ben", game="duel", turn_s=600)
    page = await enter(await new_page(server.url, "Ana"), ben.code)
    await ben.do("start")
    await ben.until_phase("playing")
    if ben.table["turn"] == 0:
        await ben.move(do="turn")
    await sees(page, "Your turn")
    await expect(page.locator("[data-guard-table]")).to_have_count(0)
    mover = page.locator("button.duel-card[aria-label*=' moves ']").first
    place = int(await mover.get_attribute("aria-keyshortcuts"))
    await strike(page, "&é\"'("[place - 1], f"Digit{place}")
    await expect(page.locator(".duel-card[aria-pressed=true]")).to_have_count(1)
    await strike(page, "Escape", "Escape")
    await expect(page.locator(".duel-card[aria-pressed=true]")).to_have_count(0)
    await strike(page, "у", "KeyE")
    await ben.until(lambda: ben.table["turn"] == 0)


async def test_counts_in_any_script_and_through_an_input_method(server, new_page):
    page = await new_page(server.url)
    await page.goto("/scorepad")
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_label("Other player 1").fill("Oma")
    await page.get_by_label("Points to win").fill("٥٠")
    await expect(page.get_by_label("Points to win")).to_have_value("50")
    await press(page, "Start scoring")

    counts, devtools = page.locator(".entry input"), await page.context.new_cdp_session(page)
    await counts.first.focus()
    for text in ("１", "１２"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        await devtools.send("Input.imeSetComposition", {"text": text, **caret})
    settling = {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    await devtools.send("Input.dispatchKeyEvent", settling)
    await expect(counts.first).to_have_value("１２")
    await expect(counts.first).to_be_focused()
    await devtools.send("Input.insertText", {"text": "１２"})
    for place, count in enumerate(["०", "۷", "3"], 1):
        await counts.nth(place).fill(count)
    assert await counts.evaluate_all("(all) => all.map((box) => box.value)") == [
        "12",
        "0",
        "7",
        "3",
    ]


async def test_times_are_the_readers_own_whatever_their_system_calls_its_language(
    server, party, new_page
):
    ana = await party.player("Ana")
    async with archive_at(server.database_url) as archive:
        game, _ = await archive.game([ana.id, None], rounds=1, rules={"blitz_size": 3})
    page = await new_page(server.url, timezone_id="Asia/Kathmandu")
    await page.add_init_script(
        "Object.defineProperty(navigator, 'languages', {value: ['en-US@posix', '', 'en-GB']})"
    )
    await page.goto(f"/games/{game.id}")
    time = page.locator("time[data-show=date]").first
    when = datetime.fromisoformat(await time.get_attribute("datetime")).astimezone(UTC)
    await expect(time).to_contain_text(f"{when + timedelta(hours=5, minutes=45):%H:%M}")

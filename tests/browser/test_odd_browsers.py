"""Browsers that are old, or that block or forget something. Each is imitated in Chromium."""

import pytest
from playwright.async_api import expect

from tests.support.client import QUICK
from tests.support.screens import button, enter, host_room, press, sees
from tests.support.table import Table

SAFARI_15 = """
  for (const name of ["showModal", "close", "open", "returnValue"]) {
    delete HTMLDialogElement.prototype[name];
  }
  for (const name of ["oncancel", "onclose", "inert"]) delete HTMLElement.prototype[name];
  for (const name of ["HTMLDialogElement", "structuredClone", "BroadcastChannel", "reportError",
                      "requestIdleCallback"]) delete window[name];
  delete AbortSignal.timeout;
  delete Object.hasOwn;
  delete Array.prototype.at;
  delete Array.prototype.findLast;
  delete String.prototype.at;
  delete SubmitEvent.prototype.submitter;
  delete Path2D.prototype.roundRect;
  delete CanvasRenderingContext2D.prototype.roundRect;
"""
CHROMIUM_87 = (
    "Mozilla/5.0 (Web0S; Linux/SmartTV) AppleWebKit/537.36 Chrome/87.0.4280.88 Safari/537.36"
)
NO_STORAGE = """
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
  }
"""
GESTURES_ONLY = """
  window.locks = [];
  navigator.wakeLock.request = async () => {
    if (!/pointerup|click|keydown/.test(window.event?.type)) throw new DOMException("");
    const lock = {released: false, release: async () => { lock.released = true; }};
    locks.push(lock);
    return lock;
  };
"""
COOKIES_BLOCKED = "This browser is blocking cookies"


async def test_what_safari_15_lacks_is_filled_in(server, new_page):
    page = await new_page(server.url, phone=True)
    await page.add_init_script(SAFARI_15)
    await page.goto("/")
    await page.get_by_role("button", name="Play now").click()
    await Table(page).until("playing")
    await press(page, "Pause", "Menu", "My settings")
    await page.get_by_role("switch", name="Large print").click()
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog, .backdrop, ._dialog_overlay")).to_have_count(0)
    await press(page, "Menu", "Close", "Resume")
    await Table(page).until("playing")
    await page.goto("/scorepad")
    await expect(button(page, "Start scoring")).to_be_visible()


async def test_an_older_browser_is_told_so_and_takes_no_seat(server, party, browser):
    [ana] = await party.lobby("Ana")
    for imitation in ({"user_agent": CHROMIUM_87}, {}):
        page = await browser.new_page(base_url=server.url, **imitation)
        if not imitation:
            await page.add_init_script("CSS.supports = () => false")
        await page.request.post("/api/players", data={"name": "Oma"})
        for path in ("/", "/scorepad", "/me", f"/r/{ana.code}/tv", f"/r/{ana.code}"):
            await page.goto(path)
            await sees(page, "This browser is too old")
        await expect(page.locator("#app")).to_be_empty()
    assert len(ana.state["seats"]) == 1


async def test_a_newer_browser_loads_no_polyfill(server, new_page):
    page = await new_page(server.url)
    await page.goto("/")
    await expect(page.locator("[src*='fill-'], [href*='fill-']")).to_have_count(0)
    await expect(page.get_by_text("too old")).to_be_hidden()


async def test_blocked_websockets_are_named_until_they_get_through(server, party, new_page):
    [ana] = await party.lobby("Ana")
    page = await new_page(server.url, "Ben")
    await page.add_init_script("""
      window.blocked = true;
      window.WebSocket = class extends WebSocket {
        constructor(url) { super(blocked ? `ws://${location.host}/nothing-here` : url); }
      };
    """)
    await page.goto(f"/r/{ana.code}")
    await sees(page, "blocking its live connection (WebSockets)")
    await page.evaluate("blocked = false")
    await expect(button(page, "Menu")).to_be_visible()


async def test_blocked_cookies_are_named(server, party, new_page):
    [ana] = await party.lobby("Ana")
    page = await new_page(server.url, service_workers="block")

    async def without_cookies(route):
        await page.context.clear_cookies()
        await route.continue_()

    await page.route("**/api/**", without_cookies)
    for path, name in [("/", "Create a room"), ("/", "Play now"), (f"/r/{ana.code}", "Join")]:
        await page.goto(path)
        await page.get_by_label("Your name").fill("Ben")
        await page.get_by_role("button", name=name).click()
        await sees(page, COOKIES_BLOCKED)
    await page.goto("/scorepad")
    await page.get_by_label("Your name").fill("Ben")
    await page.get_by_label("Other player 1").fill("Oma")
    await press(page, "Start scoring")
    await sees(page, COOKIES_BLOCKED)
    await expect(page.locator(".entry")).to_be_visible()


async def test_with_storage_blocked_a_room_keeps_its_settings_and_the_pad_says_why(
    server, new_page
):
    page = await new_page(server.url)
    await page.add_init_script(NO_STORAGE)
    await page.goto("/scorepad")
    await sees(page, "This browser cannot keep the scores")
    await page.goto("/")
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_role("button", name="Create a room").click()
    async with page.expect_response("**/api/preferences"):
        await press(page, "Turn sound off")
    await page.reload()
    await expect(button(page, "Turn sound on")).to_be_visible()


@pytest.mark.parametrize("released", [False, True])
async def test_settings_outlast_the_clearing_of_local_storage(released, server, new_page):
    page = await new_page(server.url, "Oma")
    code = await host_room(page)
    large_print = page.get_by_role("switch", name="Large print")
    async with page.expect_response("**/api/preferences") as kept:
        if released:
            await page.evaluate(
                """localStorage["blitz-table"] = '{"sound":true,"largePrint":true}'"""
            )
            await enter(page, code)
        else:
            await press(page, "Menu", "My settings")
            await large_print.click()
    assert "Max-Age=34560000" in await (await kept.value).header_value("set-cookie")

    await page.evaluate("localStorage.clear()")
    await enter(page, code)
    await press(page, "Menu", "My settings")
    await expect(large_print).to_be_checked()


async def test_the_screen_is_kept_awake_from_the_first_touch(server, party, new_page):
    [ana] = await party.lobby("Ana", **QUICK)
    page = await new_page(server.url, "Ben", phone=True)
    await page.add_init_script(GESTURES_ONLY)
    await enter(page, ana.code)
    await ana.do("start")
    table = Table(page, "taps")
    await table.until("playing")
    released = "locks.map((lock) => lock.released).join()"
    while await page.evaluate(released) == "":
        await table.flip()
    await table.flip()
    assert await page.evaluate(released) == "false"
    await ana.do("pause")
    await page.wait_for_function(f"() => {released} === 'true'")

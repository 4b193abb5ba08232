"""Seeing the others' hands, from one page's drag to another's screen."""

import asyncio
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.support.client import QUICK
from tests.support.table import MIDDLE, MINE, Table, own

OUT = ".blitz-glove[data-carrying]"

# Whether a carried card touches an element.
TOUCHES = """([card, selector]) => {
  const [a, b] = [`[data-carrying=${card}] .blitz-glove-card`, selector].map((each) =>
    document.querySelector(each)?.getBoundingClientRect());
  return a && b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}"""

# Every place where the hand that carries the red 1 is drawn.
NOTE_STOPS = """() => {
  window.stops = new Set();
  new MutationObserver(() => {
    const transform = document.querySelector("[data-carrying=R1]")?.style.transform;
    if (transform?.includes("scale")) stops.add(transform);
  }).observe(document.querySelector(".blitz-gloves"), {subtree: true, attributes: true});
}"""

ALL_AWAY = """() => [...document.querySelectorAll(".blitz-gloves > *")]
  .every((hand) => hand.getBoundingClientRect().right < hand.parentNode.offsetLeft)"""


async def until_touching(page, card, selector):
    await page.wait_for_function(TOUCHES, arg=[card, selector])


@asynccontextmanager
async def holding(client, **reach):
    async def hold():
        while client.connected:
            await client.socket.emit("reach", reach)
            await asyncio.sleep(0.3)

    task = asyncio.create_task(hold())
    try:
        yield
    finally:
        task.cancel()


async def test_a_drag_is_seen_on_another_layout_and_no_hand_lingers(
    stacked, party, sit_down, new_page
):
    [ana] = await party.lobby("Ana", **QUICK, posts=3)
    ben = await sit_down(ana, "Ben", "touch")
    tv = await new_page(stacked.url, viewport={"width": 1280, "height": 720})
    await tv.goto(f"/r/{ana.code}/tv")
    stacked.stack("G1 G2 R9 | Y9", "G2 G3 B8 | B9")
    await ana.do("start")
    await Table(tv).until("playing")
    await ana.move(do="play", card="G1", to="dutch")
    pile = f"{MIDDLE} [data-card=G1]"
    await expect(ben.page.locator(pile)).to_be_visible()

    # It lifts at the seat, comes for the pile, and goes home when it has lost.
    start = await ben.spot(own("G2"))
    await ben.touch("Start", start)
    await until_touching(tv, "G2", "[data-seat='1']")
    await ben.touch("Move", await ben.spot(pile))
    await until_touching(tv, "G2", pile)
    await expect(ben.page.locator(OUT)).to_have_count(0)
    await ana.move(do="play", card="G2", to="dutch")
    await ben.let_go()
    await tv.wait_for_function(ALL_AWAY)

    # Its last message is lost.
    async with holding(ana, card="R9", to="dutch", way=100):
        await until_touching(ben.page, "R9", MIDDLE)
    await ben.page.wait_for_function(ALL_AWAY)

    # A pause hides every card at once. Then the setting takes hands away, and brings them back.
    async with holding(ana, card="R9", to="dutch", way=50):
        await expect(ben.page.locator(OUT)).to_have_count(1)
        await ana.do("pause")
        await ben.until("paused")
        assert await ben.page.evaluate(ALL_AWAY)
        await ana.do("resume")
        await expect(ben.page.locator(OUT)).to_have_count(1)
        await ben.page.get_by_role("button", name="Menu").click()
        await ben.page.get_by_role("button", name="My settings").click()
        await ben.page.get_by_text("Reaching hands").click()
        await expect(ben.page.locator(".blitz-gloves")).to_have_count(0)
        await ben.page.get_by_text("Reaching hands").click()
        await expect(ben.page.locator(OUT)).to_have_count(1)
        await expect(tv.locator(OUT)).to_have_count(1)
    await ana.disconnect()
    await tv.wait_for_function(ALL_AWAY)


async def test_a_partners_hand_keeps_off_the_shared_cards_and_a_calm_one_does_not_travel(
    stacked, party, sit_down
):
    [ana] = await party.lobby("Ana", **QUICK, posts=3, teams=True)
    await ana.do("add_bot", level="easy")
    ben = await sit_down(ana, "Ben", "mouse", reduced_motion="reduce")
    await ana.do("sit", seat=2)
    stacked.stack("R9 G9 Y9 | B9", "R9 R1 Y9 | B9")
    await ana.do("start")
    await ben.until("playing")

    await ben.page.wait_for_selector(".blitz-glove", state="attached")
    await ben.page.evaluate(NOTE_STOPS)

    async with holding(ana, card="R1", to="dutch", way=20):
        await ben.page.wait_for_function("() => stops.size > 0")
    async with holding(ana, card="R1", to="dutch", way=80):
        await ben.page.wait_for_function("() => stops.size > 1")
        await until_touching(ben.page, "R1", f"{MIDDLE} .blitz-place")
    assert await ben.page.evaluate("stops.size") == 2
    layer, mine = [await ben.page.locator(each).bounding_box() for each in (".blitz-gloves", MINE)]
    assert layer["y"] + layer["height"] <= mine["y"] + 0.5

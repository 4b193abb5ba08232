"""A drop has a frame to itself: the card is on its pile, and the piles are redrawn in the next."""

import pytest
from playwright.async_api import expect

from tests.support.table import MIDDLE, MINE, own

WATCH_THE_DROP = """(card) => {
  let sent = false;
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = function (message) {
    sent ||= String(message).includes('"move"');
    send.call(this, message);
  };
  const element = document.querySelector(card);
  addEventListener("pointerup", () => requestAnimationFrame(() => {
    const {x, y, width, height} = element.getBoundingClientRect();
    window.firstFrame = {sent, spot: {x: x + width / 2, y: y + height / 2}};
  }));
}"""

WATCH_THE_NEXT = """() => {
  const look = (print) => {
    const {x, y, width} = print.getBoundingClientRect();
    return [...[x, y, width].map(Math.round), print.style.backgroundImage];
  };
  window.lying = (selector) => look(document.querySelector(selector));
  window.onShow = () =>
    [...document.querySelectorAll(".blitz-next")].map(look).filter(([x, , w]) => x + w > 0);
  addEventListener("pointerup", () => requestAnimationFrame(() => window.firstFrame = onShow()));
}"""

# A task of its own would give the page time for a frame.
AS_THE_FINGER_LIFTS = """(key) => addEventListener("pointerup", () =>
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true})))"""


@pytest.mark.parametrize(
    ("card", "target", "lands"),
    [
        ("R1", MIDDLE, f"{MIDDLE} [data-card=R1]"),
        ("G8", f"{MINE} [data-zone=post]", f"{MINE} [data-zone=post] [data-card=G8]"),
    ],
)
async def test_in_the_first_frame_the_move_is_sent_and_the_card_is_where_it_will_lie(
    deal, card, target, lands
):
    ben, _ = await deal(f"R9 B4 Y10 | {card}", way="touch")
    aim = await ben.spot(target)
    await ben.page.evaluate(WATCH_THE_DROP, own(card))
    await ben.carry(await ben.spot(own(card)), {"x": aim["x"] + 9, "y": aim["y"] + 9})
    await ben.let_go()
    await ben.until_answered()
    first = await (await ben.page.wait_for_function("() => window.firstFrame")).json_value()
    assert first["sent"]
    assert first["spot"] == pytest.approx(await ben.spot(lands), abs=1)


@pytest.mark.parametrize(
    ("card", "uncovers"), [("R1", ["B5"]), ("G1", ["R1", "B5"])], ids=["Blitz card", "refill"]
)
async def test_the_next_card_shows_in_the_first_frame_and_no_sooner(deal, card, uncovers):
    ben, _ = await deal("G1 B4 Y10 | R1 B5", way="touch")
    await ben.page.evaluate(WATCH_THE_NEXT)
    await ben.carry(await ben.spot(own(card)), await ben.spot(MIDDLE))
    assert await ben.page.evaluate("onShow()") == []
    await ben.let_go()
    await ben.until_answered()
    lying = [
        await ben.page.evaluate("(card) => lying(card)", own(each) + " > *") for each in uncovers
    ]
    assert await ben.page.evaluate("firstFrame") == lying
    assert await ben.page.evaluate("onShow()") == []


async def test_a_key_pressed_within_that_frame_plays_the_next_card(deal):
    ben, ana = await deal("R2 G8 Y10 | R1")
    await ben.page.evaluate(AS_THE_FINGER_LIFTS, "1")
    await ben.play("R1")
    await ana.until(lambda: ana.table["dutch"] == ["R2"])
    await expect(ben.page.locator(f"{MIDDLE} [data-card]")).to_have_attribute("data-card", "R2")


async def test_a_drop_is_drawn_even_if_no_frame_comes(deal):
    ben, _ = await deal("R9 G8 Y10 | R1")
    await ben.carry(await ben.spot(own("R1")), await ben.spot(MIDDLE))
    await ben.page.evaluate("() => { window.requestAnimationFrame = () => 0; }")
    await ben.page.mouse.up()
    await expect(ben.page.locator(f"{MIDDLE} [data-card=R1]")).to_be_visible()


async def test_a_card_that_may_not_be_played_yet_goes_home(deal):
    ben, ana = await deal("R9 G8 Y10 | R1 R2", handicap={"wait_ms": 5000})
    home = await ben.spot(own("R1"))
    await ben.play("R1")
    await ben.play("R2")
    await ben.until_told("handicap")
    await ben.until_answered()
    assert await ben.spot(own("R2")) == home
    assert (await ben.read())["dutch"] == ["R1"]
    await ana.until(lambda: ana.table["dutch"] == ["R1"])

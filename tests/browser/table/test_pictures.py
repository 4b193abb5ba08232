"""A card's name changes at once and its picture may follow later, but the two always agree."""

import re

from playwright.async_api import expect

from tests.support.table import MIDDLE, own

PICTURES = """() => [...document.querySelectorAll(".blitz-card")].map((card) =>
  [card.dataset.card ?? null, getComputedStyle(card.firstElementChild).backgroundImage])"""

IN_THE_AIR = """() => [...document.querySelectorAll(".blitz-flyer")]
  .flatMap((flyer) => flyer.getAnimations())
  .filter((animation) => animation.playState === "running").length"""

# Flights end in the order in which they began, so this one's end comes after all the others'.
UNTIL_LANDED = """() => new Promise((landed) => {
  document.body.animate([], 400).onfinish = landed;
})"""


async def at_rest(table):
    await table.run_animations(1)
    await table.page.evaluate(UNTIL_LANDED)
    return await table.page.evaluate(PICTURES)


async def afresh(table, status):
    await table.page.reload()
    await table.until(status)
    return await table.page.evaluate(PICTURES)


async def test_after_a_flurry_of_moves_the_table_looks_as_it_would_if_drawn_afresh(deal):
    ben, ana = await deal("R9 G8 Y10 | R1 R2 R3 R4 B7 B9 | Y5 Y6 Y7", way="keys", blitz_size=7)
    await ben.run_animations(0)
    for card in ("R1", "R2", "R3", "R4"):
        await ben.play(card)
    await ben.play("B7", post=1)
    await ben.flip()
    for card in ("G1", "B1", "Y1"):
        await ana.move(do="play", card=card, to="dutch")
    await expect(ben.page.locator(f"{MIDDLE} [data-card]")).to_have_count(4)
    await ben.until_answered()
    assert await ben.page.evaluate(IN_THE_AIR) == 5

    pictures = await at_rest(ben)
    assert len({picture for card, picture in pictures if card in ("R4", "G1", "B1", "Y1")}) >= 4
    assert pictures == await afresh(ben, "playing")


async def test_a_card_in_the_air_when_the_game_is_paused_does_not_land_face_up(deal):
    ben, ana = await deal("R9 G8 Y10 | R1")
    await ben.run_animations(0)
    await ben.play("R1")
    await ben.until_answered()
    assert await ben.page.evaluate(IN_THE_AIR) == 1
    await ana.do("pause")
    await ben.until("paused")
    assert await at_rest(ben) == await afresh(ben, "paused")


async def test_other_peoples_cards_fly_except_during_a_drag(deal):
    ben, ana = await deal("R9 G8 Y10 | G2", way="touch")
    await ben.run_animations(0)
    await ben.carry(await ben.spot(own("G2")), await ben.spot(MIDDLE))
    await expect(ben.page.locator(".carried")).to_have_attribute("style", re.compile("translate"))
    await ana.move(do="play", card="B1", to="dutch")
    await expect(ben.page.locator(f"{MIDDLE} .taken [data-card=B1]")).to_be_visible()
    assert await ben.page.evaluate(IN_THE_AIR) == 0

    await ben.touch("Cancel")
    await expect(ben.page.locator(".carried")).to_have_count(0)
    await ana.move(do="play", card="Y1", to="dutch")
    await expect(ben.page.locator(f"{MIDDLE} [data-card=Y1]")).to_be_visible()
    assert await ben.page.evaluate(IN_THE_AIR) == 1

"""Faces are painted as bitmaps, which must look as the browser itself would draw their SVG."""

import pytest

from tests.support.client import QUICK
from tests.support.table import MINE

# As Firefox does for someone who resists fingerprinting.
SCRAMBLE_CANVASES = """CanvasRenderingContext2D.prototype.getImageData = () =>
  ({data: [200, 13, 77, 255]})"""

PREFER = """(choices) => localStorage.setItem("blitz-table", JSON.stringify(choices))"""

FACES = """(cards) => Object.fromEntries(cards.map((card) =>
  [card.dataset.card, getComputedStyle(card.firstElementChild).backgroundImage.slice(5, -2)]))"""

COMPARE = """async (sources) => {
  const images = sources.map((src) => Object.assign(new Image(), {src}));
  await Promise.all(images.map((image) => image.decode()));
  const {width, height} = images[0];
  const [a, b] = images.map((image) => {
    const pen = new OffscreenCanvas(width, height).getContext("2d");
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height).data;
  });
  return {width, unlike: a.filter((level, i) => Math.abs(level - b[i]) > 96).length / a.length};
}"""


async def faces(table):
    return await table.page.locator(f"{MINE} [data-card]").evaluate_all(FACES)


@pytest.mark.parametrize(
    ("building", "playing_cards"), [("boy_girl", False), ("warm_cool", False), ("boy_girl", True)]
)
async def test_a_bitmap_is_sharp_and_matches_the_svg_that_a_private_browser_gets(
    stacked, party, sit_down, building, playing_cards
):
    [ana] = await party.lobby("Ana", **QUICK, posts=3, building=building)
    ben = await sit_down(ana, "Ben", "taps", device_scale_factor=3)
    stacked.stack("G1 B1 Y1", "R10 G8 Y3 | G9 B4")
    await ana.do("start")
    await ben.until("playing")
    await ben.page.evaluate(PREFER, {"playingCards": playing_cards})
    await ben.play("G9", post=0)
    await ben.until_answered()
    await ben.page.reload()
    await ben.until("playing")
    bitmaps = await faces(ben)
    needed = await ben.page.locator(f"{MINE} [data-card=B4]").evaluate(
        "(card) => card.offsetWidth * devicePixelRatio"
    )

    await ben.page.add_init_script(SCRAMBLE_CANVASES)
    await ben.page.reload()
    await ben.until("playing")
    vectors = await faces(ben)
    assert set(bitmaps) == {"R10", "G9", "G8", "Y3", "B4"}
    for card, bitmap in bitmaps.items():
        assert bitmap.startswith("data:image/png")
        assert vectors[card].startswith("data:image/svg")
        found = await ben.page.evaluate(COMPARE, [bitmap, vectors[card]])
        assert needed <= found["width"] < 1.3 * needed
        assert found["unlike"] < 0.001, card

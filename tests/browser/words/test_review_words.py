"""A round's review and History's progress, in the pseudo-language."""

from playwright.async_api import expect

from tests.support.archive import archive_at
from tests.support.written_round import save_round_of_misses


async def test_progress_leads_to_a_review_and_a_miss(stacked, new_reader, party):
    anya = await party.player("Аня")
    async with archive_at(stacked.database_url) as archive:
        await archive.game([anya.id, None], rules={"blitz_size": 3, "max_rounds": 1})
        game = await save_round_of_misses(archive, [anya.id, None])
    reader = await new_reader(client=anya)
    await reader.open("/history", until="{game}, by strongest bot")
    await reader.sees("Before: {value}")
    await reader.open(f"/games/{game}/rounds/1#review", until="Where your time went")
    await reader.press("Then you flipped past it.", "Then the round ended.")
    await expect(reader.page.locator("#play svg").filter(visible=True)).to_have_count(1)

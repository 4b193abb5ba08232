"""The privacy page, the passphrase and a closed room, in the pseudo-language."""

from tests.support.command_line import output
from tests.support.pseudo_reader import Reader
from tests.support.server import Server


async def test_a_private_site(walked, sqlite_url, new_page):
    with Server(sqlite_url, BLITZ_PASSPHRASE="тайна") as server:
        reader = await Reader(await new_page(server.url, "Аня"), {}).watch(server.url)
        await reader.open("/privacy", until="Who to ask")
        await reader.open("/")
        await reader.press("Create a room<small>and invite people</small>")
        await reader.field("Passphrase").fill("нет")
        await reader.press("Continue")
        await reader.sees("That is not the passphrase.")
        await reader.field("Passphrase").fill("Тайна")
        await reader.press("Continue")
        await reader.sees("I’m ready")
        await output(sqlite_url, "rooms", "close", reader.page.url)
        await reader.sees("This room is closed")
        await reader.open(reader.page.url, until="This room is closed")
        assert reader.leaks == {}

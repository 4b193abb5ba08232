"""Freezes a release: `python -m tests.released CHECKOUT NAME`, with the checkout's pages bundled.

It runs the scenes on that checkout's server, keeps the database that they leave, and records how
the same server reads it.
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.released.cast import cast_at, stacked_server
from tests.released.database import fill, freeze
from tests.released.recorder import Recorder
from tests.released.scenes import SCENES, daily_tries
from tests.released.transcript import FROZEN, write_scenes
from tests.support.daily import Calendar, DailyServer


async def play(server, script, *arguments):
    async with cast_at(server) as cast:
        recorder = Recorder(cast, script.__name__)
        return recorder, await script(recorder, *arguments)


async def record_reopening(server, earlier, later):
    async with cast_at(server) as cast:
        on = Recorder(cast, earlier.scene.name)
        on.stored = True
        games, rooms = {}, {}
        for name, token in _tokens(earlier).items():
            person = on[name]
            await person.hold(token)
            if token in _erased(earlier):
                await person.http("GET /api/players/me", 401)
                continue
            await person.get("/api/players/me", "/api/players/me/figures", "/history")
            await person.get("/api/players/me/progress", "/api/scorepads")
            games |= {game["id"]: game for game in (await person.get("/api/games"))["games"]}
            for room in (await person.get("/api/rooms"))["rooms"]:
                rooms.setdefault(room["code"], []).append(person)
        for game in games.values():
            await _read_game(on["Anyone"], game)
        for code, people in rooms.items():
            await on["Anyone"].get(f"/api/rooms/{code}", f"/api/rooms/{code}/games")
            standings = f"/api/rooms/{code}/standings"
            for season in range((await on["Anyone"].get(standings))["seasons"], 0, -1):
                await on["Anyone"].get(f"{standings}?season={season}")
            for person in people:
                await person.join(code)
        on.stored = False
        if later:
            await later(on)
        return on.scene


def _tokens(recorder):
    """One device for each token."""
    names = {p.device.token: name for name, p in reversed(recorder.people.items())}
    return {name: token for token, name in reversed(names.items()) if token}


def _erased(recorder):
    steps = recorder.scene.steps.values()
    names = [step["who"] for step in steps if step.get("http") == "DELETE /api/players/me"]
    return [recorder[name].device.token for name in names]


async def _read_game(reader, game):
    sheet = f"/api/games/{game['id']}"
    await reader.get(sheet, f"{sheet}/scoresheet.csv", f"{sheet}/outcome", f"/games/{game['id']}")
    if game["scorepad"]:
        await reader.get(f"/api/scorepads/{game['id']}")
    for number in range(1, 1 + (0 if game["scorepad"] else game["rounds_played"])):
        await reader.get(f"{sheet}/rounds/{number}", f"{sheet}/rounds/{number}/frames")


async def main(checkout, release, scratch):
    def server_in(name):
        (folder := scratch / name).mkdir()
        return stacked_server(folder, None, checkout)

    with server_in("filling") as server:
        played = await asyncio.gather(*(play(server, script) for script in SCENES))
        server.stop()
    calendar = Calendar(scratch, days_ago=6)
    with DailyServer(server.database_url, calendar, checkout=checkout) as server:
        played.append(await play(server, daily_tries, calendar))
        server.stop()
    (frozen := FROZEN / release).mkdir(parents=True)
    await freeze(server.database_url, frozen / "database.jsonl")

    server = server_in("reopening")
    await fill(server.database_url, release)
    with server:
        scenes = await asyncio.gather(*(record_reopening(server, *each) for each in played))
    write_scenes(frozen / "reopening.jsonl", scenes)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        asyncio.run(main(Path(sys.argv[1]).resolve(), sys.argv[2], Path(temporary)))

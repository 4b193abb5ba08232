"""JSON answers, and what a page embeds, are in the reader's language and as described."""

import json
import re

import pytest

from app.games.game import ReplayRace, ReplayStep
from app.web.routes.games.sheets import PhotoFinish, Step
from tests.support.archive import archive_at
from tests.support.pad import Pad


def is_translated(text):
    return text.startswith("⟦") and text.endswith("⟧")


def embedded(page):
    return json.loads(re.search(r'<script type="application/json".*?>(.*?)</script>', page.text)[1])


LONELY_PAD, LONELY_START = Pad.starting(None)


@pytest.fixture
async def reader(party):
    ana = await party.player("Ana")
    ana.http.cookies.set("language", "en-XA")
    return ana


@pytest.mark.parametrize(
    ("method", "path", "sent", "status"),
    [
        ("GET", "/api/rooms/000000", {}, 404),
        ("GET", "/api/games?q=%00", {}, 422),
        ("POST", "/api/players", {"json": {"name": " "}}, 422),
        ("POST", "/api/players", {"content": b" " * 20_000}, 413),
        ("POST", "/api/rooms", {"json": {"game": "chess"}}, 422),
        ("POST", "/api/rooms", {"headers": {"Origin": "https://elsewhere.example"}}, 403),
        ("POST", LONELY_PAD, {"json": LONELY_START}, 422),
    ],
    ids=["raised", "query", "body", "too long", "bad input", "origin", "plural"],
)
async def test_a_failure_is_translated(reader, method, path, sent, status):
    answer = await reader.http.request(method, path, **sent)
    assert answer.status_code == status
    assert is_translated(answer.json()["detail"])


async def test_a_game_describes_itself_in_translation(reader):
    about = (await reader.http.get("/api/catalog/blitz")).json()
    assert is_translated(about["line"])
    assert about["name"] == "blitz"
    page = await reader.http.get(f"/r/{await reader.create_room()}")
    assert embedded(page)["about"] == about


async def test_an_erased_name_is_translated_and_a_typed_one_is_not(server, party, reader):
    leaver, namesake = await party.player("Ben"), await party.player("Former player")
    async with archive_at(server.database_url) as archive:
        game, _ = await archive.game([reader.id, leaver.id, namesake.id], rounds=1)
    await leaver.http.delete("/api/players/me")

    sheet = (await reader.http.get(f"/api/games/{game.id}")).json()
    (listed,) = (await reader.http.get("/api/games")).json()["games"]
    replay = embedded(await reader.http.get(f"/games/{game.id}/rounds/1"))
    erased, typed = "⟦Ƒóŕɱéŕ þļáýéŕ⟧", "⟦Former player (2)⟧"  # only its numbering is ours
    for shown in (sheet, listed, replay):
        assert [seat["name"] for seat in shown["seats"]] == ["Ana", erased, typed]
    assert sheet["seats"][1]["players"][0]["name"] == erased


@pytest.mark.parametrize(("described", "sent"), [(Step, ReplayStep), (PhotoFinish, ReplayRace)])
def test_frames_are_described_as_they_are_sent(described, sent):
    assert tuple(described.model_fields) == sent.__struct_encode_fields__

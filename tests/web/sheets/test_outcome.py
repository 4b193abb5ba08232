"""Places, awards and the picture of them."""

import re
import struct
from dataclasses import replace

from app.store.games import PlayedBy
from tests.support.past_games import past_game

SHORT = {"blitz_size": 3, "max_rounds": 3}


async def placings(client, head):
    return (await client.http.get(f"/api/games/{head.id}/outcome")).json()["placings"]


async def test_a_finished_game_has_awards_and_its_sheet_shows_them(archive, ana, ben):
    head, _ = await archive.game([ana.id, ben.id, None], rules=SHORT)
    placed = await placings(ana, head)
    assert (placed[0]["seat"], placed[0]["place"]) == (head.winner, 1)
    assert len({each["award"]["key"] for each in placed}) == 3
    page = (await ana.http.get(f"/games/{head.id}")).text
    assert all(each["award"]["line"] in page for each in placed)

    going, _ = await archive.game([ana.id, ben.id], rules=SHORT, rounds=1)
    assert [each["award"] for each in await placings(ana, going)] == [None, None]


async def test_a_stand_ins_deeds_are_nobodys_and_a_free_seat_has_no_place(archive, ana, ben):
    head, rounds = past_game([ana.id, ben.id], rules=SHORT)
    stood_in = [PlayedBy([ana.id], "hard"), PlayedBy([ben.id], None)]
    head = replace(head, winner=1 - head.winner)  # as when the leader has been removed
    await archive.save(head, [replace(played, played_by=stood_in) for played in rounds])
    placed = await placings(ana, head)
    assert [(each["seat"], each["place"]) for each in placed] == [
        (head.winner, 1),
        (1 - head.winner, None),
    ]
    good_sports = [each["name"] for each in placed if each["award"]["key"] == "good_sport"]
    assert good_sports == ["Ana"]


async def test_the_picture_is_the_link_preview_and_follows_names(archive, ana, ben):
    head, _ = await archive.game([ana.id, ben.id], rules=SHORT)
    page = (await ana.http.get(f"/games/{head.id}")).text
    [address] = re.findall(r'property="og:image" content="(.*?)"', page)

    async def picture():
        answer = await ana.http.get(address)
        assert (answer.headers["content-type"], answer.headers["cache-control"]) == (
            "image/png",
            "no-store",
        )
        assert struct.unpack(">II", answer.content[16:24]) == (1200, 630)
        return answer.content

    async def called(name):
        assert (await ben.http.patch("/api/players/me", json={"name": name})).is_success
        return await picture()

    first = await picture()
    # Missing glyphs would all be the same box, so two names of one length would look alike.
    names = ["李明", "王芳", "נועה", "דודי", "نور", "عمر", "민준", "서연", '#panic("x")', "$*<a>\\"]
    pictures = [await called(name) for name in names]
    assert len({first, *pictures}) == len(names) + 1
    assert await called("Ben 🦄") == first
    assert await called("🦄") == await called("Player 2")
    await ben.http.delete("/api/players/me")
    assert await picture() != first


async def test_a_game_with_no_round_has_the_sites_own_preview(archive, ana):
    head, _ = await archive.game([ana.id, None], rounds=0)
    assert (await ana.http.get(f"/api/games/{head.id}/picture.png")).status_code == 404
    assert "/static/preview-" in (await ana.http.get(f"/games/{head.id}")).text


async def test_twelve_at_a_scorepad_each_have_an_award_and_fit_the_picture(ana):
    guests = [f"Guest {number}" for number in range(11)]
    body = {"guests": guests, "rules": {"max_rounds": 1}}
    pad = (await ana.http.post("/api/scorepads", json=body)).json()["id"]
    counts = [{"dutch": 20, "blitz_left": 0}, *[{"dutch": 4, "blitz_left": 6}] * 11]
    await ana.http.post(f"/api/scorepads/{pad}/rounds", json={"number": 1, "counts": counts})
    placed = (await ana.http.get(f"/api/games/{pad}/outcome")).json()["placings"]
    assert [each["place"] for each in placed] == [1, *[2] * 11]
    assert all(each["award"] for each in placed)
    assert (await ana.http.get(f"/api/games/{pad}/picture.png")).is_success

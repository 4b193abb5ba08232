"""Places, awards and what a link to them shows."""

import re
from dataclasses import replace

from app.results.finished import PlayedBy
from tests.support.pad import Pad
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
    head.seats[head.winner] = replace(head.seats[head.winner], unplaced="vacant")
    head = replace(head, winner=1 - head.winner)
    await archive.save(head, [replace(played, played_by=stood_in) for played in rounds])
    placed = await placings(ana, head)
    assert [(each["seat"], each["place"]) for each in placed] == [
        (head.winner, 1),
        (1 - head.winner, None),
    ]
    good_sports = [each["name"] for each in placed if each["award"]["key"] == "good_sport"]
    assert good_sports == ["Ana"]


async def test_an_outcome_has_the_words_of_a_picture_in_the_readers_language(archive, ana, ben):
    head, rounds = past_game([[ana.id, ben.id], None], rules=SHORT, rounds=1)
    await archive.save(head, rounds)
    address = f"/api/games/{head.id}/outcome"
    outcome = (await ana.http.get(address, headers={"Accept-Language": "de"})).json()
    assert (outcome["caption"], outcome["winner"]) == ("Dutch Blitz · 1 Runde", None)
    assert "führ" in outcome["headline"]
    pair, bot = sorted(outcome["placings"], key=lambda each: each["seat"])
    assert (pair["names"], bot["names"]) == (["Ana", "Ben"], [bot["name"]])


async def test_a_links_preview_is_the_sites_picture_with_the_winner_and_scores(archive, ana, ben):
    head, _ = await archive.game([ana.id, ben.id], rules=SHORT)
    first, second = await placings(ana, head)
    page = (await ana.http.get(f"/games/{head.id}")).text
    preview = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', page))
    assert preview["title"] == f"{first['name']} wins · Dutch Blitz scoresheet"
    scores = " · ".join(f"{each['name']} {each['total']}" for each in (first, second))
    assert preview["description"] == scores.replace("-", "−")
    assert "/static/preview-" in preview["image"]


async def test_twelve_at_a_scorepad_each_have_an_award(ana):
    guests = [f"Guest {number}" for number in range(11)]
    pad = await Pad.start(ana, None, *guests, rules={"max_rounds": 1})
    await pad.add((20, 0), *[(4, 6)] * 11)
    placed = (await ana.http.get(f"/api/games/{pad.id}/outcome")).json()["placings"]
    assert [each["place"] for each in placed] == [1, *[2] * 11]
    assert all(each["award"] for each in placed)

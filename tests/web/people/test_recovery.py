import re
import secrets
from urllib.parse import quote

import pytest

from app.people.recovery_key import KEY_BITS, key_from
from app.web.http.throttle import WRONG_KEYS_A_MINUTE
from tests.support.command_line import output, refusal
from tests.support.pad import Pad
from tests.support.raw import http_from
from tests.support.ways_in import devices_of, key_of, recovered, secret_of, who_is

SHORT = {"target": 10}


async def opens(party, key):
    answer = await party.stranger().http.post("/api/recovery/preview", json={"key": key})
    assert answer.status_code in (200, 404, 429)
    return answer.is_success


async def games_of(device):
    return {game["id"] for game in (await device.http.get("/api/games")).json()["games"]}


def in_a_browser(player):
    """From now on they are known by their cookie alone."""
    del player.http.headers["Authorization"]
    return player


async def test_a_key_brings_its_owner_back_again_and_again(site, origin, archive, party, ana):
    head, _ = await archive.game([ana.id, None], rounds=0)
    made = (await ana.http.post("/api/players/me/recovery")).json()
    key = made["key"]
    assert made == {"key": key, "url": f"{origin}/sign-in#{key}"}

    for typed in (key, key.lower().replace("-", " "), key.replace("-", "")):
        phone = party.stranger()
        answer = (await phone.http.post("/api/recovery", json={"key": typed})).json()
        assert answer == {"id": ana.id, "name": "Ana", "token": phone.http.cookies["blitz_token"]}
        assert await games_of(phone) == {head.id}
    kept = await archive.everything() + site.log
    assert key not in kept
    assert key.replace("-", "") not in kept


async def test_a_new_key_replaces_the_old_one(party, ana):
    old, new = await key_of(ana), await key_of(ana)
    assert [await opens(party, key) for key in (old, new)] == [False, True]


async def test_a_draft_whose_answer_is_lost_costs_nothing(party, ana):
    old = await key_of(ana)
    lost, new = [
        (await ana.http.post("/api/players/me/recovery/draft")).json()["key"] for _ in range(2)
    ]
    assert [await opens(party, key) for key in (old, lost, new)] == [True, False, True]

    for key, status in ((lost, 404), (new, 204), (new, 204)):
        kept = await ana.http.post("/api/players/me/recovery/keep", json={"key": key})
        assert kept.status_code == status
    assert [await opens(party, key) for key in (old, new)] == [False, True]


async def test_guessing_is_limited_and_still_never_shuts_the_owner_out(site, ana):
    key = await key_of(ana)

    def like(start):
        return start + key_from(secrets.randbits(KEY_BITS))[len(start) :]

    async with http_from("127.0.0.31", site) as shared, http_from("127.0.0.32", site) as other:

        async def status(http, key, route="/api/recovery"):
            return (await http.post(route, json={"key": key})).status_code

        elsewhere = "1" if key.startswith("0") else "0"
        guesses = [await status(shared, like(elsewhere)) for _ in range(WRONG_KEYS_A_MINUTE + 2)]
        assert guesses == [404] * WRONG_KEYS_A_MINUTE + [429, 429]
        assert await status(shared, like(elsewhere), "/api/recovery/preview") == 429
        assert await status(shared, key) == 200

        for _ in range(WRONG_KEYS_A_MINUTE):  # by someone who has seen how it starts
            assert await status(shared, like(key[:4])) == 429
        assert (await status(shared, key), await status(other, key)) == (429, 200)


async def test_a_key_switches_a_browser_and_joins_nobody(archive, party, ana, ben):
    hers, _ = await archive.game([ana.id, None], rounds=0)
    his, _ = await archive.game([ben.id, None], rounds=0)
    key, tablet = {"key": await key_of(ana)}, in_a_browser(ben)
    await tablet.join(await tablet.create_room())
    asked = (await tablet.http.post("/api/recovery/preview", json=key)).json()
    assert asked["owner"] == {"id": ana.id, "name": "Ana", "games": 1}
    at_stake = {"games": 1, "has_rooms": True, "has_way_back": False, "other_devices": 0}
    assert asked["caller"] == {"id": ben.id, "name": "Ben"} | at_stake
    his_key = await key_of(tablet)

    await tablet.http.post("/api/recovery", json=key)

    assert await games_of(tablet) == await games_of(ana) == {hers.id}
    await tablet.until(lambda: tablet.messages("signed_out"))
    his_phone = await recovered(party, his_key)
    assert await games_of(his_phone) == {his.id}
    assert len(await devices_of(his_phone)) == 1, "the tablet is no longer his"


async def test_a_program_keeps_the_token_that_it_asked_with(ana, ben):
    answer = await ben.http.post("/api/recovery", json={"key": await key_of(ana)})
    assert (answer.json()["id"], await who_is(ben)) == (ana.id, ben.id)


async def test_a_link_can_switch_without_joining(ana, ben):
    body = {"secret": await secret_of(ana), "join": False}
    answer = await ben.http.post("/api/links/use", json=body)
    assert (answer.json()["id"], await who_is(ben)) == (ana.id, ben.id)


async def test_joining_keeps_both_keys_until_one_replaces_them_and_can_be_sent_twice(
    archive, party, ana, ben
):
    games = {(await archive.game([who.id, None], rounds=0))[0].id for who in (ana, ben)}
    keys = [await key_of(ana), await key_of(ben)]
    for _ in range(2):
        await ben.http.post("/api/recovery", json={"key": keys[0], "join": True})
    for key in keys:
        phone = await recovered(party, key)
        assert (phone.id, await games_of(phone)) == (ana.id, games)
    await key_of(ben)
    assert [await opens(party, key) for key in keys] == [False, False]


async def test_nobody_is_joined_or_left_whom_the_question_did_not_name(ana, ben):
    for named in ("", "someone else"):
        body = {"key": await key_of(ana), "join": True, "caller": named}
        assert (await ben.http.post("/api/recovery", json=body)).status_code == 409
    assert await who_is(ben) == ben.id


async def test_a_browser_that_signs_in_as_its_own_player_is_still_one_device(ana):
    await in_a_browser(ana).http.post("/api/recovery", json={"key": await key_of(ana)})
    assert len(await devices_of(ana)) == 1


async def test_erasing_takes_the_key(party, ana):
    key = await key_of(ana)
    await ana.http.delete("/api/players/me")
    assert not await opens(party, key)


async def test_a_key_is_offered_once_after_a_first_finished_game(archive, party, ana, ben):
    async def is_due(player):
        return (await player.http.get("/api/players/me/recovery/offer")).json()["due"]

    await archive.game([ana.id, None], rounds=0)
    assert not await is_due(ana)
    await archive.game([ana.id, ben.id], rules=SHORT)
    await key_of(ben)
    assert [await is_due(who) for who in (ana, ana, ben)] == [True, True, False]
    for _ in range(2):
        assert (await ana.http.post("/api/players/me/recovery/offer")).status_code == 204
        assert not await is_due(ana)

    keeper = await party.player("Cy")
    pad = await Pad.start(keeper, "Oma", "Opa", rules=SHORT)
    await pad.add((12, 0), (2, 2))
    assert await is_due(keeper)


async def test_history_and_me_say_whether_games_would_survive(archive, ana):
    async def both_say(words):
        return all([words in (await ana.http.get(path)).text for path in ("/history", "/me")])

    await archive.game([ana.id, None], rounds=0)
    await ana.http.post("/api/players/me/recovery/draft")
    assert await both_say("If you lose this device, or clear its cookies, you lose your games.")
    await ana.http.post("/api/links/use", json={"secret": await secret_of(ana)})
    assert await both_say("If you lose them all")
    await key_of(ana)
    assert await both_say("Your games would survive losing this device")


@pytest.mark.parametrize(
    ("typed", "leads_to"),
    [
        ("abcd efgh jkmn pqro", "/sign-in#ABCD-EFGH-JKMN-PQR0"),
        ("Mine: https://a.example/sign-in#ABCD-EFGH-JKMN-PQR0.", "/sign-in#ABCD-EFGH-JKMN-PQR0"),
        ("http://localhost:8000/link#a-B_c", "/link#a-B_c"),
        ("https://a.example/out?to=" + quote("https://b.example/link#a-B_c"), "/link#a-B_c"),
        ("acd-efg", "/r/ACDEFG"),
    ],
)
async def test_the_code_box_takes_a_key_or_a_link(party, typed, leads_to):
    answer = await party.stranger().http.post("/join", data={"code": typed})
    assert (answer.status_code, answer.headers["location"]) == (303, leads_to)


async def test_the_operators_link_works_once(site, archive, party, ana):
    said = await output(site.database_url, "players", "recover", ana.id)
    link = {"secret": re.match(r"http://localhost:\d+/link#(\S+)\n", said)[1]}
    first, second = [await party.stranger().http.post("/api/links/use", json=link) for _ in "ab"]
    assert (first.json()["id"], second.status_code) == (ana.id, 404)

    await Pad.start(ana, None, guest := secrets.token_hex(8))
    assert "never had a device" in await refusal(site.database_url, "players", "recover", guest)

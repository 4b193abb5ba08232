"""The pages as a chat app, a launcher or a browser without scripts meets them."""

import html
import re

import pytest


def meta(page, name):
    return html.unescape(re.search(f'property="{name}" content="([^"]*)"', page)[1])


async def test_a_rooms_link_has_a_preview_with_a_picture(server, party):
    [ana] = await party.lobby("Ana")
    await ana.do("set_room", name='The "Yoders" <3')
    stranger = party.stranger().http
    page = (await stranger.get(f"/r/{ana.code.lower()}")).text
    assert meta(page, "og:title") == 'Come and play Dutch Blitz: The "Yoders" <3'
    assert meta(page, "og:url") == f"{server.url}/r/{ana.code}"
    assert meta(page, "og:image").startswith(server.url)
    assert (await stranger.get(meta(page, "og:image"))).content.startswith(b"\x89PNG")


async def test_the_manifests_icons_are_the_size_they_say(party):
    http = party.stranger().http
    icons = (await http.get("/manifest.webmanifest")).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        png = (await http.get(icon["src"])).content
        assert icon["sizes"] == f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}"


@pytest.mark.parametrize(
    "typed", ["k7mq2x", " K7M-Q2X ", "http://a.lan/r/K7MQ2X", "https://a.example/r/K7MQ2X/tv"]
)
async def test_a_typed_code_or_a_pasted_link_leads_to_its_room(party, typed):
    answer = await party.stranger().http.get("/join", params={"code": typed})
    assert (answer.status_code, answer.headers["location"]) == (303, "/r/K7MQ2X")


@pytest.mark.parametrize("path", ["/join", "/join?code=%22><b>", "/r/ZZZZZZ", "/r/%22><b>/tv"])
async def test_what_is_no_rooms_code_gets_a_page_to_try_again(party, path):
    answer = await party.stranger().http.get(path)
    assert answer.status_code == 404
    assert 'action="/join"' in answer.text
    assert '"><b>' not in answer.text


async def test_the_rules_page_teaches_every_game(party):
    page = (await party.stranger().http.get("/rules")).text
    assert re.findall("<h2[^>]*>(.*?)</h2>", page) == ["Dutch Blitz", "Duel Poker"]


async def test_the_room_page_is_compressed_only_for_those_who_ask(party):
    [ana] = await party.lobby("Ana")
    plain, small = [
        await ana.http.get(f"/r/{ana.code}", headers={"Accept-Encoding": encoding})
        for encoding in ("identity", "gzip")
    ]
    assert "Content-Encoding" not in plain.headers
    assert small.text == plain.text
    assert int(small.headers["Content-Length"]) < len(plain.content) / 2
    assert (
        small.headers["Vary"] == plain.headers["Vary"] == "Accept-Encoding, Accept-Language, Cookie"
    )

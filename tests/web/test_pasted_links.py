"""An invitation works with whatever came along when it was copied."""

import pytest


@pytest.mark.parametrize(
    "pasted",
    [
        "https://cards.example/r/K7MQ2X?fbclid=abc123",
        "https://cards.example/r/K7MQ2X.",
        "https://cards.example/r/K7MQ2X/tv#top",
        "Come and play (https://cards.example/r/K7MQ2X), we start at 8/9!",
        "来玩吧https://cards.example/r/K7MQ2X快点。",
        "https://chat.example/l.php?u=https%3A%2F%2Fcards.example%2Fr%2FK7MQ2X&h=AT0",
        "HTTPS://CARDS.EXAMPLE/R/K7MQ2X",
    ],
)
async def test_the_code_box_finds_the_code(party, pasted):
    answer = await party.stranger().http.get("/join", params={"code": pasted})
    assert answer.headers["location"] == "/r/K7MQ2X"


@pytest.mark.parametrize("path", ["/r/K7MQ2X", "/r/K7MQ2X/tv", "/games/a_B-", "/scorepad/-a_B"])
async def test_a_link_sheds_what_followed_it(party, path):
    for litter in [".", ").", "%E2%80%9D", "%E3%80%82", "%20", "/.,", "&fbclid=abc123"]:
        answer = await party.stranger().http.get(path + litter)
        assert (answer.status_code, answer.headers["location"]) == (303, path)


async def test_a_link_to_a_room_opens_with_a_tracker_or_a_full_width_letter(party):
    ana = await party.player("Ana")
    code = await ana.create_room()
    for path in [f"/r/{code}?fbclid=abc123", f"/r/{code[:5]}{chr(ord(code[5]) + 0xFEE0)}"]:
        assert (await ana.http.get(path)).status_code == 200

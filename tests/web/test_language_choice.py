"""Who gets which language, over HTTP and sockets."""

import httpx
import pytest

from app.words import offered
from tests.support.client import party_at
from tests.support.translated import translated_server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with translated_server(tmp_path_factory.mktemp("translated")) as running:
        yield running


@pytest.fixture
def get(server):
    def get(path, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        return httpx.get(server.url + path, headers=headers, trust_env=False)

    return get


@pytest.mark.parametrize(
    ("header", "code"),
    [
        ("de-AT", "de"),
        ("DE-at, en;q=0.9", "de"),
        ("en-US,en;q=0.9,de;q=0.8", "en"),
        ("ja, fr ; q=0.5, de;q=0.7", "de"),
        ("fr;q=0.8,de;q=0.8", "fr"),
        ("de;q=0, ja", "en"),
        ("*, de;q=0.5", "en"),
        ("pt-br", "pt-BR"),
        ("en-XA", "en"),
        ("de;q=much, ;;, fr;q=0.1", "fr"),
        ("", "en"),
    ],
)
def test_the_browsers_list_chooses(monkeypatch, header, code):
    monkeypatch.setattr(offered, "CATALOGS", dict.fromkeys(["de", "fr", "pt-BR", "en-XA"]))
    assert offered.negotiated(header) == code
    assert list(offered.own_names().values())[:3] == ["Deutsch", "English", "Français"]


@pytest.mark.parametrize("path", ["/", "/nowhere", "/r/ZZZZZZ", "/scorepad"])
def test_a_page_says_its_language_and_has_the_switch(get, path):
    page = get(path, accept_language="pl-PL,en;q=0.5", accept="text/html")
    assert '<html lang="pl"' in page.text
    assert "Prywatność" in page.text
    assert '<option value="pl" lang="pl" selected>Polski</option>' in page.text
    assert "en-XA" not in page.text
    assert "Accept-Language, Cookie" in page.headers["vary"]


def test_a_choice_outranks_the_browser_and_is_renewed(get):
    page = get("/", accept_language="pl", cookie="language=en; language=pl")
    assert page.headers["content-language"] == "en"
    assert page.headers["set-cookie"].startswith("language=en; Max-Age=34560000")
    unknown = get("/", accept_language="pl", cookie="language=xx")
    assert unknown.headers["content-language"] == "pl"
    asked = get("/?language=pl", cookie="language=en")
    assert asked.headers["content-language"] == "pl"
    assert "set-cookie" not in {**unknown.headers, **asked.headers}


def test_a_program_gets_english_unless_it_asks(get):
    assert get("/api/players/me").json() == {"detail": "Choose a name first."}
    for answer in (
        get("/api/players/me", accept_language="pl"),
        get("/api/players/me?language=pl"),
    ):
        assert answer.json() == {"detail": "Najpierw wybierz imię."}


async def test_each_in_a_room_reads_their_own_and_a_preview_is_the_sharers(server, get):
    async with party_at(server.url) as party:
        [ana] = await party.lobby("Ana")
        ola = await party.player("Ola")
        ola.url += "?language=pl"
        await ola.join(ana.code)
        await ana.do("add_bot", level="easy")
        refusal = await ola.ask("add_bot", level="easy")
        assert refusal == {"ok": False, "error": "not_host", "message": "To może tylko gospodarz."}
        assert [each.state["seats"][2]["name"] for each in (ana, ola)] == ["Pretzel", "Precel"]

    page = get(f"/r/{ana.code}?preview=pl", accept_language="en")
    assert '<meta property="og:title" content="Zagraj w Dutch Blitz">' in page.text
    assert '<html lang="en"' in page.text

"""Making each way in, as a program would."""


async def key_of(player):
    answer = await player.http.post("/api/players/me/recovery")
    assert answer.status_code == 201, answer.text
    return answer.json()["key"]


async def secret_of(player):
    return (await player.http.post("/api/players/me/links")).json()["url"].partition("#")[2]


async def devices_of(player):
    return (await player.http.get("/api/players/me/devices")).json()["devices"]


async def recovered(party, key, url=None):
    """A new device of the key's owner."""
    device = party.stranger(url=url)
    answer = await device.http.post("/api/recovery", json={"key": key})
    assert answer.status_code == 200, answer.text
    device.id, device.name, device.token = (answer.json()[k] for k in ("id", "name", "token"))
    device.http.headers["Authorization"] = f"Bearer {device.token}"
    return device


async def who_is(device):
    """Their id, or None."""
    return (await device.http.get("/api/players/me")).json().get("id")

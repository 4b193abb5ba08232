"""While a room's owner is away, guests who are in league do whatever the room lets them."""

_STEPS = {"command": 20, "usurp": 4, "come_in": 4, "go_away": 1, "wait": 2, "link": 1, "erase": 1}
_STEPS |= {"newcomer": 1, "restart": 1}
_THEIR_COMMANDS = {"make_host": 6, "remove": 6, "answer_doubt": 4, "part_row": 4, "join_rows": 2}
_THEIR_COMMANDS |= {"claim": 3, "answer_claim": 6, "set_room": 2, "new_season": 1, "leave": 1}
LENGTH = 30


async def check_that_guests_cannot_keep_the_room(walk):
    """She comes back, says no to every question, and the room is hers."""
    await walk.hear_news()
    parts = walk.room.parts
    if parts.roster.owner is None:
        return
    owner = next(browser for browser in walk.known if browser.person == parts.roster.owner)
    assert await walk.connect(owner) is None
    if walk.state_of(owner.line)["host"] != owner.person:  # an older device of hers is here
        return
    owner.line.do("set_room", locked=False)
    for browser in walk.present:
        browser.line.drop()
    known = len(walk.browsers)
    for _ in range(2):
        await walk.newcomer()
    await walk.save()

    with walk.only(walk.browsers[known:], _THEIR_COMMANDS):
        await _usurp(walk, owner.person)
        for name in walk.rng.choices(list(_STEPS), list(_STEPS.values()), k=LENGTH):
            await (_usurp(walk, owner.person) if name == "usurp" else walk.take(name))

    await walk.hear_news()
    assert await walk.connect(owner) is None
    while doubts := walk.state_of(owner.line)["you"]["doubts"]:
        owner.line.do("answer_doubt", player=walk.rng.choice(doubts)["player"], was_me=False)
    state = walk.state_of(owner.line)
    assert (state["owner"], state["host"]) == (owner.person, owner.person)
    guests = {browser.person for browser in walk.browsers[known:]}
    assert guests.isdisjoint(walk.room.parts.holds.devices_of(owner.person))


async def _usurp(walk, owner):
    """One says that they are the owner, or whoever has the room now, and another agrees.

    Often the room is then handed to the one who agreed.
    """
    walk.clock.advance(100_000)  # until one of them is the host
    lines = [browser.line for browser in walk.present]
    if len(lines) < 2:
        return
    host = walk.room.parts.roster.host
    claimant = walk.rng.choice([line for line in lines if line.visitor.player != host])
    claimant.ask("claim", player=walk.rng.choice([owner, owner, walk.room.parts.roster.owner]))
    for judge in lines:
        judge.ask("answer_claim", claimant=claimant.visitor.player, allow=True)
    if walk.rng.random() < 0.7:
        claimant.ask("make_host", player=host or "")
    walk.trail.append(f"{claimant.visitor.player} usurps -> {walk.room.parts.roster.owner}")

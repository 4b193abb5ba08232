"""A room's standings, and a duel's fullest row of buttons."""

from tests.support.archive import archive_at


async def test_a_rooms_standings(stacked, new_reader, party):
    anya, borya = await party.lobby("Аня", "Боря")
    reader = await new_reader(client=anya)
    await reader.open(f"/r/{anya.code}/standings")
    async with archive_at(stacked.database_url) as archive:
        for seed in range(3):
            await archive.game([anya.id, borya.id], room=anya.code, rules={"target": 20}, seed=seed)
    await reader.open(f"/r/{anya.code}/standings", until="Fastest Blitz")
    await reader.page.keyboard.press("End")
    await reader.look("the records")


async def test_fold_match_or_raise(stacked, new_reader, party):
    borya, anya = await party.player("Боря"), await new_reader("Аня")
    code = await borya.create_room("duel", turn_s=600, chips=20, forced_duel=2)
    await anya.open(f"/r/{code}", until="I’m ready")  # first, so she moves first and defends
    await borya.join(code)
    stacked.stack(duel="2s 4h 6d 8c Js | Qs Qh Qd 9c 9h | 3c 7d Th Kc 5d")
    await borya.do("start")
    await borya.until_phase("playing")
    while (table := borya.table)["stage"] == "chase":
        if table["turn"] == borya.seat:
            await borya.move(do="turn")
        else:
            await anya.page.locator(".button[aria-keyshortcuts=E]").click()
        await borya.until(lambda: borya.table["moves"] > table["moves"])
    await borya.move(do="stake", chips=12)
    await anya.sees("Raise to {chips}")
    await anya.press("Fold")
    await anya.sees("Folded")

"""The pseudo-language walk, through a best moment, the awards and the picture."""

from tests.support.client import QUICK


async def test_the_scores_and_the_win(stacked, new_reader, party):
    [borya] = await party.lobby("Боря", **QUICK, blitz_size=3, max_rounds=1)
    anya = await new_reader("Аня")
    await anya.open(f"/r/{borya.code}", until="I’m ready")
    stacked.stack("R4 G8 G7 | R1 R2 R3", "Y9 Y8 Y7 | B9 B8 B7")
    await borya.do("start")
    for card in ("R1", "R2", "R3"):
        await borya.move(do="play", card=card, to="dutch")
    await anya.sees("Fastest Blitz")
    await anya.press("Watch it")
    await anya.sees("Watch again")
    await anya.press("Back to the scores", "Share the result")
    await anya.sees("Save the picture")
    await anya.open(f"/games/{borya.state['game_id']}", until="Fastest Blitz")

from tests.support.play_now import win_a_game

NEWS = "You have moved up to step {step} of {steps}. Tougher bots are waiting."


async def test_the_news_of_a_step_up_and_a_slowed_bot(stacked, new_reader):
    anya = await new_reader("Аня")
    await win_a_game(stacked, anya.page)
    await anya.sees(NEWS)
    await anya.press("Play the tougher bots", "Pause")
    await anya.sees("Speed")

    await anya.page.evaluate("localStorage.clear()")
    await anya.open("/", until=NEWS)

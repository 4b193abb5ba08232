from playwright.async_api import expect


async def type_round(page, button, **counts):
    for name, (dutch, left) in counts.items():
        await page.get_by_label(f"{name}: Dutch cards").fill(str(dutch))
        await page.get_by_label(f"{name}: Blitz left").fill(str(left))
    await page.get_by_role("button", name=button).click()


async def test_a_newcomer_keeps_score_of_real_cards_and_corrects_a_round(server, new_page, axe):
    page = await new_page(server.url, phone=True)
    await page.goto("/scorepad")
    await page.get_by_label("Your name").fill("Ana")
    await page.get_by_label("Other player 1").fill("Oma")
    await page.get_by_label("Points to win").fill("20")
    assert await axe(page) == []
    await page.get_by_role("button", name="Start scoring").click()

    await type_round(page, "Add round 1", Ana=(41, 0), Oma=(5, 4))
    await expect(page.get_by_role("alert")).to_contain_text("only 40 cards")
    await expect(page.get_by_label("Oma: Points")).to_have_text("-3")
    assert await axe(page) == []
    await type_round(page, "Add round 1", Ana=(14, 0))
    await expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    await type_round(page, "Add round 2", Ana=(9, 1), Oma=(15, 0))
    await expect(page.locator("h1")).to_have_text("Ana wins")

    await page.get_by_role("link", name="Correct round 1").click()
    await type_round(page, "Save", Oma=(15, 4))
    await expect(page.locator("h1")).to_have_text("Oma wins")
    await expect(page.locator('[data-round="2"] [data-field="total"]')).to_have_text(["21", "22"])

    await page.get_by_role("link", name="Play again").click()
    await page.get_by_role("button", name="Start scoring").click()
    await expect(page.get_by_label("Oma: Dutch cards")).to_be_empty()
    await page.get_by_role("link", name="History").click()
    await expect(page.locator(".past-game", has_text="Real cards")).to_have_count(2)


async def test_a_player_renames_links_a_phone_and_erases_themselves(archive, party, device_of, axe):
    ana, on_phone = await party.player("Ana"), await party.player("Guest")
    head, _ = await archive.game([ana.id, None], rounds=1)
    await archive.game([on_phone.id, None], rounds=0)
    laptop, phone = await device_of(ana), await device_of(on_phone, phone=True, color_scheme="dark")
    await laptop.goto("/history")
    await laptop.get_by_role("link", name="name and devices").click()
    await laptop.get_by_label("Your name").fill("Anna")
    await laptop.get_by_role("button", name="Rename").click()
    await expect(laptop.get_by_role("status")).to_have_text("You are now Anna.")
    await laptop.get_by_role("button", name="Make a one-time link").click()
    await expect(laptop.get_by_alt_text("QR code")).to_be_visible()
    assert await axe(laptop) == []
    link = await laptop.get_by_label("The link", exact=True).input_value()

    await phone.goto(link)
    await expect(phone.get_by_text("It now plays as Guest, who has 1 game.")).to_be_visible()
    assert await axe(phone) == []
    await phone.get_by_role("button", name="Yes, that’s me").click()
    await expect(phone.locator(".past-game", has_text="Anna")).to_have_count(2)
    await phone.goto(link)
    await expect(phone.get_by_role("alert")).to_contain_text("has been used")

    await laptop.get_by_label("cannot be undone").check()
    await laptop.get_by_role("button", name="Erase me").click()
    await expect(laptop.get_by_text("Nobody is remembered here")).to_be_visible()
    await phone.goto("/history")
    await expect(phone.get_by_text("No games yet")).to_be_visible()
    await phone.goto(f"/games/{head.id}")
    await expect(phone.locator(".standings")).to_contain_text("Former player")

from playwright.async_api import expect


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
    await expect(laptop.get_by_alt_text("QR code of the link")).to_be_visible()
    assert await axe(laptop) == []
    link = await laptop.get_by_label("The link", exact=True).input_value()

    await phone.goto(link)
    await expect(phone.get_by_text("It now plays as Guest, who has 1 game.")).to_be_visible()
    assert await axe(phone) == []
    await phone.get_by_label("Both are me").check()
    await phone.get_by_role("button", name="Join the two").click()
    await expect(phone.locator(".past-game", has_text="Anna")).to_have_count(2)
    await phone.goto(link)
    await expect(phone.get_by_role("alert")).to_contain_text("has been used")

    await laptop.get_by_label("cannot be undone").check()
    await laptop.get_by_role("button", name="Erase me").click()
    await expect(laptop.get_by_text("Nobody is remembered here")).to_be_visible()
    await phone.goto("/history")
    await expect(phone.get_by_text("No games yet")).to_be_visible()
    await phone.goto(f"/games/{head.id}")
    await expect(phone.locator(".scoreboard")).to_contain_text("Former player")

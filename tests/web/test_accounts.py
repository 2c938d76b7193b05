"""Accounts and moderation in the browser, which `web_extensions` adds them to."""

import json

from playwright.async_api import expect

from tests.accounts.support import PASSWORD, account, hash_cheaply
from tests.web.browsing import PHONE


async def submit(visitor, verb, **fields):
    for label, text in fields.items():
        await visitor.field(label.replace("_", " ")).fill(text)
    await visitor.page.locator("form").get_by_role("button", name=verb, exact=True).click()


def me(visitor):
    return expect(visitor.page.locator(".me"))


async def test_a_name_is_claimed_and_another_browsers_guest_signs_in_with_their_decks(
    visit, site, monkeypatch
):
    hash_cheaply(monkeypatch)
    guest = await site.client("Rover")
    await guest.save("kept", "a deck")
    await guest.create("sticks", private=True)
    ann, phone = await visit("#/account/claim"), await visit("#/account", PHONE, token=guest.welcome.token)
    await submit(ann, "Claim this name", Name="Ann", Password=PASSWORD)
    code = await ann.field("Recovery code").input_value()
    await ann.press("I have kept it")
    await me(ann).to_have_text("Ann")

    await phone.sees("Rover keeps 1 unfinished game")
    await submit(phone, "Sign in", Name="ann", Password="a wrong one")
    await phone.sees("That password is wrong.")
    await phone.check_layout()
    await submit(phone, "Sign in", Password=PASSWORD)
    await phone.sees("Rover's decks and history are now yours.")
    stored = await phone.page.evaluate("JSON.stringify([localStorage, sessionStorage])")
    assert PASSWORD not in stored

    await ann.press("Account", "Rename…")
    await submit(ann, "Rename", New_name="Anna")
    await me(phone).to_have_text("Anna")
    async with ann.page.expect_download() as saved:
        await ann.press("Download")
    exported = json.loads((await (await saved.value).path()).read_text())
    assert exported["documents"] == [{"key": "kept", "value": "a deck"}]
    await ann.page.get_by_role("button", name="End:").click()
    await me(phone).to_have_text("Rover")

    await phone.page.goto(f"{phone.home}#/account/recover")
    await phone.sees("Recover your account")  # The page before it has a field for a name too.
    await submit(phone, "Set the password", Name="Anna", Recovery_code=code, New_password="another one")
    await me(phone).to_have_text("Anna")
    await phone.press("I have kept it")
    await me(ann).to_contain_text("Guest")


async def test_a_line_is_reported_and_a_moderator_mutes_and_then_bans_its_speaker(visit, site):
    boss, ann = await account(site, "Boss", "administrator"), await site.client("Ann")
    bob = await visit("", PHONE, token=(await site.client("Bob")).welcome.token)
    await bob.page.get_by_label("Message to the lobby").fill("<b>rude</b>")
    await bob.press("Say")
    await ann.lobby.until(lambda: ann.lobby.lines)
    await ann.lobby.say("Please stop.")
    await boss.lobby.post_notice("Finals on Sunday")
    await bob.sees("Finals on Sunday")
    await bob.press("Ann")
    await submit(bob, "Send the report", **{"What happened?": "She told me off."})
    await bob.sees("The moderators have your report.")
    await bob.press("Ann", "Block")
    await expect(bob.page.get_by_text("Please stop.")).to_have_count(0)
    await ann.moderation.report(ann.lobby.lines[0].user, "He is rude.")

    mod = await visit("#/moderation", token=boss.welcome.token)
    report = mod.page.locator(".report", has_text="Ann reports Bob")
    await expect(report.locator(".accused")).to_contain_text("<b>rude</b>")
    await mod.check_layout()
    for penalty, outcome in (
        ("Mute: no chat", "A moderator has muted you"),
        ("Ban: no entry", "The reason: Be kind."),
    ):
        await report.get_by_role("button", name="Mute or ban…").click()
        await mod.field("Penalty").select_option(label=penalty)
        await submit(mod, "Apply", Reason="Be kind.")
        await bob.sees(outcome)
    await report.get_by_role("button", name="Close the report").click()
    await expect(report).to_have_count(0)
    await mod.press("Log")
    await mod.sees("Boss banned Bob for 1 day: Be kind.")

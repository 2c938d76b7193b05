"""What hurried hands and bad connections do to a chronicle's pages."""

import asyncio

from playwright.async_api import expect

from tests.web.browsing import DESKTOP
from tests.web.chronicle.guests import MOON, Table


async def test_a_double_click_pays_one_claim_and_dropping_a_stake_asks_first(host, visit):
    table = await Table.open(host)
    for once in "first", "second":
        await table.ann.command("claim", once=once, kind="AWARD-2", project=table.moon, mp={table.iris: 0})
    match = await table.clients["Ann"].create("duel", "Moth Court", ready=False)
    await table.ann.command("stake", match=match.id, character=table.iris, project=table.moon)
    hg = await visit(**table.as_("Hana"))
    await hg.tab("Inbox")
    await hg.button("Approve").first.hover()
    for clicks in 1, 2:
        await hg.page.mouse.down(click_count=clicks)
        await hg.page.mouse.up(click_count=clicks)
        await expect(hg.button("Approve")).to_have_count(1)
    await hg.button("Drop the stake").dblclick(delay=40)
    await hg.sees("This cannot be undone.")
    await table.hg.query("ledger")
    assert (len(table.hg.view["claims"]), len(table.hg.view["stakes"])) == (1, 1)
    await hg.press("Drop it")
    await table.hg.until(lambda: not table.hg.view["stakes"])

    await hg.press("Amend")
    await hg.button("More: MP for Iris").dblclick()
    await hg.submit("Approve")
    await table.hg.until(lambda: table.hg.view["characters"][table.iris]["unplaced"] == 2)


async def test_forms_keep_what_is_typed_and_start_with_sensible_choices(host, visit):
    table = await Table.open(host)
    await table.hg.command("adjust", once="1", subject=table.sea, amount=16, why="Before we began.")
    award = table.hg.view["entries"]
    bob = await visit(**table.as_("Bob"), screen=DESKTOP)
    await bob.press("Speak a Miracle")
    await expect(bob.field("The Miracle")).to_be_focused()
    await bob.page.keyboard.type("The sea sleeps")
    await bob.page.mouse.click(5, 5)
    await bob.page.keyboard.type(" at last.")
    await expect(bob.field("The Miracle")).to_have_value("The sea sleeps at last.")
    await bob.submit("Send to the HG", In_short="It sleeps.")

    await bob.press("Claim an award")
    await expect(bob.field("Project").locator("option:checked")).to_have_text("How I calmed the Sea")
    await bob.page.keyboard.press("Space")
    await bob.press("Close", "Declare a Project")
    await expect(bob.button("Declare")).to_be_disabled()
    await bob.press("Close", f"More: {MOON}")
    await bob.sees("History")
    await bob.page.mouse.click(5, 5)
    await expect(bob.page.locator("dialog[open]")).to_have_count(0)

    await table.hg.command("agree_miracle", draft=table.hg.view["projects"][table.sea]["draft"]["id"])
    await table.hg.command("adjust", once="2", subject=table.sea, amount=14, why="And more.")
    await table.bob.command("draft_miracle", project=table.sea, wording="Again.", summary="Again.")
    await table.hg.command("reverse", entry=award, why="A slip.")
    await table.hg.command("adjust", once="3", subject=table.jude, amount=2, why="A gift.")
    await bob.tab("Inbox")
    await bob.sees("once the Project has 16 more Destiny")
    await bob.press("Withdraw", "Withdraw it")
    await bob.sees("Nothing is waiting.")
    await bob.tab("Characters")
    await bob.press("Allocate")
    await expect(bob.page.locator("dialog")).to_contain_text("Owes 1 Destiny")

    hg = await visit(**table.as_("Hana"))
    await hg.press("More: How I calmed the Sea", "Opening balance")
    await hg.submit("Enter")
    await hg.press("More: How I calmed the Sea", "Edit")
    await hg.submit("Save", The_story_so_far="It dreams.")
    await hg.sees("It dreams.")
    await hg.sees("Owes 1 Destiny")


async def test_a_name_typed_on_the_join_page_is_the_one_that_sits_down(host, visit):
    table = await Table.open(host)
    di = await visit(f"#/table/{table.hg.id}?code={table.codes['invitation']}")
    await di.field("Your name").fill("Di")
    # Without leaving the field, as on a phone whose buttons take no focus.
    await di.button("Take a seat").evaluate("(button) => button.click()")
    await table.hg.until(lambda: len(table.hg.view["members"]) == 4)
    assert [*table.hg.view["members"].values()][-1]["name"] == "Di"


async def test_pages_opened_while_offline_fill_in_after_reconnecting(host, visit):
    table = await Table.open(host)
    guests = await asyncio.gather(visit(**table.as_("Ann")), visit(**table.as_("Bob")))
    for guest, tab in zip(guests, ("Ledger", "Overview"), strict=True):
        await guest.sees("The Lantern Court")
        await guest.context.set_offline(True)
        await guest.sees("Reconnecting")
        await guest.tab(tab)
        await guest.sees("There is no connection")
        await guest.context.set_offline(False)
    await guests[0].sees("Hana joins the table.")
    await guests[1].sees("It has gained no Destiny yet.")

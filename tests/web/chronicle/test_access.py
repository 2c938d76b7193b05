"""Links, seats and stakes as the browser hands them out."""

import asyncio
from urllib.parse import parse_qs

from playwright.async_api import expect

from tests.support.play import refusal
from tests.web.browsing import DESKTOP
from tests.web.chronicle.guests import Table
from tests.web.playing import next_prompt, play


def code_in(link):
    return parse_qs(link.partition("?")[2]).get("code", [None])[0]


async def test_the_spectators_link_never_has_the_code_that_its_sharer_came_with(host, visit):
    table = await Table.open(host, private=False)
    hg = await visit(f"#/table/{table.hg.id}?code={table.codes['recovery']}")
    await hg.press("Take a seat")
    await hg.tab("Table")
    assert code_in(await hg.field("For spectators").input_value()) is None
    watching = await (await host.client("Eve")).watch(table.hg.id)
    await hg.press("Unlist", "Make it private")
    await hg.sees("This chronicle is private.")
    assert await refusal(watching.query("ledger")) == "not_found"

    di = await visit(await hg.field("For players").input_value())
    await di.page.get_by_role("main").get_by_role("link", name="Watch", exact=True).click()
    await di.tab("Table")
    link = await di.field("For spectators").input_value()
    assert (link, code_in(link)) == (await hg.field("For spectators").input_value(), table.ann.watch_code)


async def test_a_lost_device_is_out_at_once_and_a_seat_link_says_whose_it_is(host, visit):
    table = await Table.open(host)
    hg, lost = await visit(**table.as_("Hana")), await visit(**table.as_("Ann"))
    await lost.sees("The Lantern Court")
    await hg.tab("Table")
    await hg.press("More: Ann", "Give their seat back", "Make the link")
    link = await hg.field("Seat link").input_value()
    await lost.sees("no longer in this room")
    await lost.page.goto(f"{lost.home}#/watch/{table.hg.id}")
    await lost.sees("There is no such room")

    await hg.page.goto(link)
    await hg.sees("It gives Ann's seat, and this browser already has Hana's.")
    ann = await visit(link)
    await ann.sees("Take Ann's seat")
    await ann.press("Take a seat")
    await ann.sees("HG: Hana")
    await table.hg.command("remove_player", member=table.bob.view["you"]["member"])
    await ann.page.goto(ann.home)
    await expect(ann.button("Resume: The Lantern Court")).to_be_visible()
    await ann.sees("Hana and Ann ·")


async def test_a_staked_duel_is_played_to_its_end_and_shown_once_the_opponent_agrees(host, visit):
    table = await Table.open(host)
    rival = await host.client("Rex")
    theirs = await rival.create("duel", "Kite Pirates", options={"format": "open"}, private=True)
    await table.clients["Ann"].join(theirs.invitation, "Moth Court", ready=False)
    ann = await visit(**table.as_("Ann", f"#/table/{theirs.id}"), screen=DESKTOP)
    rex = await visit(f"#/table/{theirs.id}", token=rival.welcome.token)
    await ann.sees("The match cannot begin until you press Ready.")
    await ann.page.set_viewport_size({"width": 390, "height": 500})
    await expect(ann.button("Ready")).to_be_in_viewport()
    await ann.page.set_viewport_size(DESKTOP)
    await ann.press("Stake this match")
    await rex.sees("Ann has staked this match")
    await ann.press("Ready")
    await rex.sees("May it see the replay?")
    await rex.page.goto("about:blank")  # One table to draw is enough.

    async def pass_throughout():
        async for prompt in theirs.prompts():
            await theirs.answer(prompt, prompt.default)

    await next_prompt(ann)
    await asyncio.gather(play(ann), pass_throughout())
    won = theirs.seat not in theirs.result.winners
    assert theirs.result.reason in ("defeated", "out_of_cards")
    hg = await visit(**table.as_("Hana"))
    await hg.tab("Inbox")
    await hg.sees("Struggled and won" if won else "Struggled and failed")
    await hg.press("Replay")
    await hg.sees("This replay cannot be opened")
    await rex.page.goto(f"{rex.home}#/table/{theirs.id}")
    await rex.press("Yes")
    await expect(rex.button("Yes")).to_have_count(0)
    await hg.page.reload()
    await hg.sees("Dice verified")
    await hg.page.go_back()
    await hg.tab("Inbox")
    await hg.press("Approve")
    await hg.tab("Projects")
    await hg.shows_progress(3 if won else 5)

    await ann.press("Table menu", "Share or stream…")
    assert code_in(await ann.field("Link for spectators").input_value()) == theirs.watch_code
    await ann.press("Close", "Watch the replay", "Link to this moment")
    code = code_in(await ann.field("Link to this moment").input_value())
    assert code and await refusal(table.clients["Bob"].watch(f"{theirs.id}/{code}")) == "not_found"

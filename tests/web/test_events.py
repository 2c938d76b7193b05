"""An evening's tournament, as its organiser, a player with a phone and a stream see it."""

import re
from pathlib import Path

from playwright.async_api import expect

from tests.events.support import Evening, play_until
from tests.support.hosting import Time
from tests.web.browsing import PHONE


async def test_five_players_with_a_bye_a_no_show_a_judges_call_a_game_at_time_and_a_drop(
    site, visit, monkeypatch
):
    site.time = Time()
    site.use_time()
    evening = Evening(site, await site.client("Olga"))
    olga = await visit("#/events", token=evening.organiser.welcome.token)
    await olga.press("Organise an event")
    await olga.field("Title").fill("Friday <night>")
    await olga.page.get_by_text("Rounds, cut and times").click()
    await olga.field("Swiss rounds").select_option(label="2")
    await olga.field("Cut").select_option(label="Top 2")
    await olga.field("Minutes on each clock").fill("60")
    await olga.check_layout()
    await olga.press("Open registration")
    invitation = await olga.field("Link for players").input_value()
    [info] = [each async for each in evening.organiser.rooms(mine=True)]
    evening.room = await evening.organiser.watch(info.room)

    evening.players["Ann"] = await site.client("Guest 1")
    address = invitation[invitation.index("#") :]
    ann = await visit(address, PHONE, token=evening.players["Ann"].welcome.token)
    await ann.press("Register")
    await ann.field("Your name").fill("Ann")
    await ann.press("Register", "Check in")
    await ann.sees("You are checked in")
    for name in "Bob", "Cy", "Di", "Ed":
        await evening.enter(await site.client(name))
    await olga.sees("5 players")
    await olga.check_layout()

    first_round = [[evening.user(name) for name in pair] for pair in (["Ann", "Bob"], ["Cy", "Di"], ["Ed"])]
    monkeypatch.setattr("lotcast_events.pairing.at_random", lambda players, seed: first_round)
    await olga.press("Start…", "Start")
    await ann.sees("Table 1, against Bob")
    await expect(olga.page.locator(".ev-match", has_text="Ed")).to_contain_text("Bye")
    await ann.check_layout()
    await ann.page.locator(".ev-part").get_by_text("Go to your table").click()
    await ann.sees("Whoever is not here and ready in time loses")
    await evening.until(lambda: evening.state["round"])
    rooms = await evening.sit(1)
    await evening.come("Cy", 2)
    await evening.wait(300)
    await expect(olga.page.locator(".ev-match", has_text="Cy")).to_contain_text("No-show")

    await ann.press("Call a judge")
    await ann.field("What is it about?").fill("Is this hand legal?")
    await ann.press("Call a judge")
    await olga.sees("Ann calls a judge: Is this hand legal?")
    await olga.check_layout()
    await olga.press("Go to table 1", "Judge's tools", "Pause the game")
    await ann.sees("A judge has paused this game.")
    await olga.press("Judge's tools", "Look at Bob's hand…", "Look")
    await expect(olga.page.locator(".ev-list")).to_contain_text("(")
    await ann.sees("Judge Olga looks at Bob's hand.")
    await ann.check_layout()
    await olga.press("Close", "Judge's tools", "Resume the game", "Close the call")
    await ann.sees("Judge Olga closes the call.")
    await ann.press("OK")

    await olga.page.goto(f"{olga.home}#/top-stream/{info.room}")
    await expect(olga.page.locator(".ev-scoreboard")).to_contain_text("Bob")
    await evening.wait(30 * 60)
    await ann.sees("Time is called.")
    await olga.check_layout()
    await play_until(rooms, lambda: rooms[0].result)
    assert rooms[0].result.reason == "at_time"
    await olga.sees("Round 1 is over")
    await olga.check_layout()
    await ann.press("Back to the event")
    await expect(ann.page.locator(".ev-match", has_text="Bob")).to_contain_text("At time")

    await evening.go_on()
    assert sorted(evening.names(1) + evening.names(2)) == ["Ann", "Bob", "Cy", "Ed"]
    await expect(olga.page.locator(".ev-projector")).to_contain_text("2 tables playing")
    await evening.sit(1)
    await expect(olga.page.locator(".ev-scoreboard")).to_contain_text("Round 2")
    await olga.page.goto(f"{olga.home}#/events/{info.room}")
    await ann.page.reload()
    await ann.press("Drop…", "Drop")
    await ann.sees("You have dropped")
    await evening.until(lambda: evening.match(1 if "Ann" in evening.names(1) else 2).get("over"))
    await evening.finish_round()
    await olga.press("End the break")
    await expect(olga.page.locator(".ev-bracket")).to_contain_text("Final")
    await evening.until(lambda: evening.state["round"]["name"] == "Final")
    champion = evening.names(1)[1]
    await olga.press("Pairings", "Decide…", f"{champion} wins")
    await olga.sees("Last break, for corrections")
    await olga.press("End the break")

    await ann.sees("The event is over")
    await ann.press("Standings")
    await expect(ann.page.locator(".ev-standings tbody tr").first).to_contain_text(champion)
    await ann.check_layout()
    await ann.page.get_by_title("Bob's deck").click()
    await expect(ann.page.locator(".ev-list")).to_contain_text(re.compile("battlefield", re.IGNORECASE))
    await olga.press("Log")
    await olga.sees("Di missed a round, and is dropped.")
    await olga.press("Teams", "Export…")
    async with olga.page.expect_download() as saved:
        await olga.press("Standings as CSV")
    rows = Path(await (await saved.value).path()).read_text("utf-8-sig").splitlines()
    assert (len(rows), rows[1].split(",")[2]) == (6, champion)
    await olga.page.goto(f"{olga.home}#/")
    await olga.press("Open: Friday <night>")
    await olga.sees("The event is over")

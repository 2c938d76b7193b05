"""Whole matches, clicked through."""

import asyncio
import re

from playwright.async_api import expect

from lotcast_protocol.requests import BotSeat
from lotcast_tables import caster
from tests.support.hosting import bundled
from tests.web.browsing import PHONE
from tests.web.playing import at_action, next_prompt, play
from tests.web.quiz import DECKS, MARKUP, Quiz


async def test_two_players_and_a_spectator_from_invitation_to_the_next_game(visit):
    ann = await visit()
    assert not await ann.page.evaluate("isSecureContext")
    await ann.rename(MARKUP)
    await ann.begin("Invite by link", "Brawl", clock="25 minutes each", match="Best of three")
    await ann.press("Open the table")
    invitation = await ann.field("Invitation link").input_value()
    code = invitation.rpartition("code=")[2]

    bob = await visit(invitation, PHONE)
    await bob.rename("Bob")
    await bob.import_deck(DECKS["Brawl"])
    await bob.press("Take a seat")
    await next_prompt(bob)
    eve = await visit(invitation.replace("/table/", "/stream/"))
    await eve.sees("Brawler")
    assert code not in eve.page.url + bob.page.url + await eve.page.content()
    assert "Inkwell" not in await eve.page.content()
    await expect(eve.page.get_by_role("timer")).to_have_count(2)

    await ann.page.get_by_label("Chat message").fill("<b>good luck</b>")
    await ann.press("Send")
    await bob.press("Log and chat")
    await bob.sees(re.compile(f"{re.escape(MARKUP)}.*<b>good luck</b>"))
    await bob.press("Table menu", "Mute someone…", "Mute")
    await expect(bob.page.locator(".chat")).not_to_contain_text("good luck")
    await bob.press("Close", "Log and chat")

    await asyncio.gather(play(ann), play(bob))
    titles = [await each.page.locator(".ending h2").inner_text() for each in (ann, bob, eve)]
    wins = [title.removesuffix(" game 1") for title in titles]
    assert wins in (["You win", *[f"{MARKUP} wins"] * 2], ["Bob wins", "You win", "Bob wins"])
    await bob.check_layout()

    aimed_at = await bob.button("Next game").element_handle()
    await ann.press("Next game")
    await ann.sees("Waiting for Bob")
    await aimed_at.click()
    for each in ann, eve:
        await each.sees("Game 2 of 3")
        await expect(each.page.locator(".ending")).to_have_count(0)
    await ann.press("Table menu", "Concede", "Concede")
    await bob.sees("You win")


async def test_a_newcomer_plays_the_bot_in_three_clicks_and_watches_the_replay(visit):
    ann = await visit()
    await ann.page.locator(".showcase").wait_for()
    await ann.check_layout()
    await ann.begin("Play the bot", "Brawl")
    await ann.press("Start")
    await play(ann, until=at_action)
    await expect(ann.page).to_have_title(re.compile("Your turn"))
    await ann.check_layout()
    await play(ann)
    winner = await ann.page.locator(".log p").last.text_content()
    assert winner.endswith(" wins.")

    await ann.press("Watch the replay", "End")
    await ann.sees("Dice verified")
    await ann.sees(winner)
    await ann.page.get_by_label("Step", exact=True).fill("7")
    await ann.press("Step back")
    await ann.sees("6 / ")
    board = await ann.page.locator(".board .picture").all_text_contents()
    await ann.check_layout()
    await ann.press("Link to this moment")

    eve = await visit(await ann.field("Link to this moment").input_value())
    await eve.sees("6 / ")
    assert await eve.page.locator(".board .picture").all_text_contents() == board != []
    await expect(eve.page.locator("option", has_text="Guest")).to_have_count(0)
    await ann.press("Show my hands")
    await ann.sees("Others can see your hands")
    await eve.page.reload()
    await eve.page.get_by_label("Whose view").select_option(index=1)
    await eve.press("Start")
    await expect(eve.page.locator(".hand")).to_contain_text("Inkwell")


async def test_quick_match_an_open_table_undo_and_a_rematch(visit):
    ann, bob = await visit(), await visit()
    for each in ann, bob:
        await each.begin("Quick match")
        await each.press("Find an opponent")
    await bob.press("Keep this hand")
    await ann.sees("Keep this hand")

    await ann.press("Lotcast lobby")
    await ann.begin("Open a table", deck="Kite Pirates")
    await ann.press("Open the table")
    await bob.press("Lotcast lobby")
    await bob.page.get_by_role("region", name="Open tables").get_by_role("link").click()
    await bob.press("Take a seat")

    first = await first_to_act(ann, bob)
    second = bob if first is ann else ann
    await first.page.locator("[data-does=activate]").first.click()
    await expect(second.page.locator(".die").first).to_be_visible()
    await first.press("Undo")
    await second.sees("Dice were rolled since")
    await second.press("Allow")
    await expect(second.page.locator(".die")).to_have_count(0)

    await ann.press("Table menu", "Concede", "Concede")
    await bob.press("Change deck…")
    await bob.page.locator("label.deck-tile", has_text="Moth Court").click()
    await bob.press("Rematch")
    await ann.page.get_by_role("button", name="Accept a rematch").click()
    await expect(bob.page.locator(".zone.near")).to_contain_text("Queen Vesper")
    await expect(ann.page.locator(".zone.near")).to_contain_text("Juniper Gale")


async def test_a_caster_sees_the_hands_only_once_allowed(visit, site, monkeypatch):
    table = {"caster": {"actions": 1, "seconds": 0}}
    bob = await (await site.client("Bob")).create("duel", "Brawl", options={"format": "open"}, table=table)
    ann = await visit(f"#/table/{bob.id}")
    await ann.press("Take a seat", "Keep this hand")
    await bob.until(lambda: bob.prompt)
    await bob.answer(bob.prompt, [])

    eve = await visit()
    await eve.page.get_by_role("region", name="Live now").get_by_role("link").click()
    await eve.press("Table menu", "Ask to cast this match")
    await eve.sees("Waiting for Bob and")
    await ann.press("Refuse")
    await eve.sees("does not want you to cast")
    monkeypatch.setattr(caster, "SECONDS_AFTER_REFUSAL", 0)
    await eve.press("Table menu", "Ask to cast this match")
    await ann.press("Allow")
    await bob.until(lambda: [each["approvals"] for each in bob.features["caster"]["casters"]] == [[1]])
    await expect(eve.page.locator(".shown-hand")).to_have_count(0)
    await bob.call("caster.approve", user=bob.features["caster"]["casters"][0]["user"])
    await expect(eve.page.locator(".near .shown-hand")).to_contain_text("Inkwell")


async def test_a_tab_whose_choice_came_second_says_so(visit, site):
    client = await site.client("Ann")
    room = await client.create("sticks")
    await (await site.client("Bob")).join(room.invitation)
    ann = await visit(f"#/table/{room.id}", token=client.welcome.token)
    await ann.sees("Take how many?")
    async with site.server.rooms.rooms[room.id].turn:
        first = asyncio.create_task(room.answer(room.prompt, 2))
        await ann.press("Confirm")
        await ann.page.locator("[aria-busy=true]").wait_for()
    assert await first
    await ann.sees("Your choice was not taken")


NOTE_COMMITMENT_AT_READY = """() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (text) {
    if (JSON.parse(text).type === "ready") window.shown = document.querySelector(".copy input")?.value;
    send.call(this, text);
  };
}"""


async def test_the_commitment_is_shown_before_ready_and_the_replay_is_held_to_it(visit, site):
    ann = await visit()
    await ann.page.evaluate(NOTE_COMMITMENT_AT_READY)
    await ann.begin("Play the bot", "Brawl")
    await ann.press("Start", "Table menu", "Dice commitment…")
    [room] = site.server.rooms.rooms.values()
    committed = room.record.info().commitments[0]
    assert await ann.page.evaluate("shown") == await ann.field("Dice commitment").input_value() == committed
    await ann.press("Close", "Table menu", "Concede", "Concede", "Watch the replay", "Dice verified")
    await ann.sees("It is the one that this browser was shown")
    honest = await ann.page.evaluate("localStorage['lotcast.commitments']")
    for swapped, saying in (
        (committed, "is not the one"),
        (room.record.members[0].randomness, "lacks the randomness"),
    ):
        await ann.page.evaluate(
            "(kept) => localStorage['lotcast.commitments'] = kept", honest.replace(swapped, "00")
        )
        await ann.page.reload()
        await ann.press("Dice not verified")
        await ann.sees(saying)


async def test_a_match_shows_the_printed_data_that_it_began_with(visit, site, tmp_path):
    quiz = Quiz(tmp_path)
    client = await site.client()
    bots = [BotSeat("passer", "Brawl")]
    room = await client.create("duel", "Brawl", options={"format": "open"}, bots=bots)
    quiz.file.write_text(quiz.file.read_text().replace('"health": 4', '"health": 4, "subtitle": "Reprinted"'))
    await site.start(bundled(quiz=quiz))
    ann = await visit(f"#/table/{room.id}", token=client.welcome.token)
    later = await client.create("duel", "Brawl", options={"format": "open"}, bots=bots)
    for table, reprinted in (room, False), (later, True), (room, False):
        await ann.page.goto(f"{ann.home}#/")
        await ann.page.goto(f"{ann.home}#/table/{table.id}")
        await ann.page.get_by_text("Brawler").first.click(button="right")
        assert ("Reprinted" in await ann.page.locator(".reading").first.text_content()) == reprinted
        await ann.page.keyboard.press("Escape")
        if table.result is None:
            await table.concede()


async def first_to_act(*visitors):
    playing = {asyncio.create_task(play(each, until=at_action)): each for each in visitors}
    done, waiting = await asyncio.wait(playing, return_when=asyncio.FIRST_COMPLETED)
    for task in waiting:
        task.cancel()
    task = done.pop()
    assert task.result()
    return playing[task]

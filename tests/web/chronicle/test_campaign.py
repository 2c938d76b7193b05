"""A campaign in Chromium, played only by what is on the screen."""

import asyncio
import json

from playwright.async_api import expect

from tests.projects.speed import grown
from tests.web.browsing import DESKTOP
from tests.web.chronicle.guests import MOON
from tests.web.playing import next_prompt


async def new_chronicle(visit):
    hg = await visit(screen=DESKTOP)
    await hg.rename("Hana")
    await hg.press("Destiny and Projects")
    await hg.begin("Start one")
    await hg.submit("Start", Title="The Lantern Court")
    return hg


async def new_player(visit, invitation, name, character):
    player = await visit(invitation)
    await player.field("Your name").fill(name)
    await player.press("Take a seat", "Add a character")
    await player.submit("Add", Name=character)
    return player


async def test_an_hg_two_players_and_a_spectator_play_two_stories(visit):
    hg = await new_chronicle(visit)
    await hg.tab("Table")
    playing, watching = [await hg.field(each).input_value() for each in ("For players", "For spectators")]
    ann, bob, eve = await asyncio.gather(
        new_player(visit, playing, "Ann", "Iris"), new_player(visit, playing, "Bob", "Jude"), visit(watching)
    )

    # Story 1: an award, a transformation, and the advancement that they earn.
    await ann.press("New trouble")
    await ann.submit("Raise it", The_trouble="Can a theft be an act of love?")
    await ann.tab("Projects")
    await ann.press("Declare a Project")
    await ann.submit("Declare", Title=MOON)
    await hg.press("Give an award")
    await hg.pick("A revelation")
    await hg.page.get_by_role("checkbox", name="Iris").check()
    await hg.press("More: MP for Iris", "More: MP for Iris")
    await hg.check_layout()
    await hg.submit("Award", In_a_few_words="The Moon wants to be stolen.")
    await eve.shows_progress(10)

    await bob.press("Transformation")
    await bob.submit("Send to the HG", In_a_few_words="Jude gave his shadow to the tide.")
    await hg.tab("Inbox")
    await hg.press("Ask questions")
    await hg.submit("Ask", Questions="Who misses it")
    await bob.tab("Inbox")
    await bob.press("Answer")
    await bob.submit("Send answers", Who_misses_it="His dog.")
    await hg.press("Approve")
    await bob.tab("Characters")
    await bob.press("Allocate", f"All: {MOON}")
    await bob.submit("Allocate")

    await ann.press("Speak a Miracle")
    await ann.submit("Send to the HG", The_Miracle="I built a ladder of owls.", In_short="The ladder stands.")
    await hg.press("Agree")
    await eve.press("Its story")
    await eve.sees("I built a ladder of owls.")
    await eve.press("Close")

    await hg.press("End the Story")
    await hg.page.get_by_role("checkbox", name="Struggled in this Story").click()
    await ann.press("Goes on", "Place", "All: Domain")
    await ann.submit("Place")
    await ann.check_layout()
    await hg.press("End Story 1")
    await hg.submit("End the Story")
    await ann.tab("Characters")
    await ann.sees("3 Destiny held")
    await ann.press("Spend Domain MP: 7 left")
    await ann.submit("Spend")

    # Story 2: a staked duel that Bob concedes at once, and an end that waits for nobody.
    await bob.page.goto(bob.home)
    await bob.begin("Play the bot")
    await bob.press("Start", "Stake this match")
    await bob.sees("Staked on")
    await bob.press("Ready")
    await next_prompt(bob)
    await bob.press("Table menu", "Concede", "Concede")
    await hg.tab("Inbox")
    await hg.sees("a concession")
    await hg.press("Approve")
    await eve.shows_progress(7)
    await hg.press("End the Story", "End Story 2")
    await hg.submit("End the Story")
    await eve.sees("Story 3")
    await eve.tab("Overview")
    await expect(
        eve.page.get_by_role("img", name="Story 1: 20 Destiny gained, 20 in all, 1 Miracle")
    ).to_be_visible()
    await eve.sees("10 of their own")
    await eve.check_layout()
    await eve.tab("Ledger")
    await eve.sees("His dog.")
    await expect(eve.page.locator(".chronicle .button:not(a)")).to_have_count(0)
    await eve.check_layout()
    await eve.press("Replay")
    await eve.sees("Dice verified")


async def test_the_hg_imports_corrects_notes_exports_and_recovers(visit):
    hg = await new_chronicle(visit)
    await hg.tab("Table")
    file = {"name": "old.json", "mimeType": "application/json", "buffer": grown(900).encode()}
    await hg.field("Import a JSON export").set_input_files(file)
    await hg.sees("imported, with 900 entries")
    await hg.tab("Ledger")
    await hg.press("Earlier entries", "Reverse entry 860")
    await expect(hg.page.locator(".chr-changes tbody tr").first).to_be_visible()
    await hg.check_layout()
    await hg.submit("Reverse", Why="Counted twice.")
    await hg.sees("reversed by no. 902")
    await hg.press("Reverse entry 902")
    await hg.submit("Reverse", Why="No, it was right.")
    await hg.sees("Entry 860 stands again")
    await hg.press("Notes", "Write a note")
    await hg.submit("Save", Note="The Moon is in on it.")
    await hg.press("Close", "Show the code")

    phone = await visit(await hg.field("Recovery link").input_value())
    await phone.sees("Take Hana's seat")
    await phone.press("Take a seat")
    await phone.tab("Table")
    await phone.page.get_by_role("checkbox", name="Include my private notes").check()
    async with phone.page.expect_download() as download:
        await phone.press("Export JSON")
    exported = json.loads((await (await download.value).path()).read_bytes())
    assert (len(exported["ledger"]), exported["notes"][0]["text"]) == (904, "The Moon is in on it.")
    await hg.sees("no longer in this room")

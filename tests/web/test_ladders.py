from playwright.async_api import expect

from tests.accounts.support import account
from tests.ladders.support import play_a_round
from tests.web.browsing import PHONE


async def test_a_season_from_its_opening_to_a_players_graph(site, visit):
    ann, bob = await account(site, "Ann", "organiser"), await account(site, "Bob")
    me = await visit("#/ladder", PHONE, token=ann.welcome.token)
    await me.press("New season")
    await me.field("Title").fill("<b>Spring</b>")
    await me.field("Game").select_option(label="Sticks")
    await expect(me.field("Format")).to_have_count(0)
    await me.button("Open the season").dblclick()
    await me.sees("Nobody has played yet.")
    [season] = [each["season"] for each in await bob.call("ladder.seasons")]

    await me.press("Rated match", "Find an opponent")
    await me.sees("nobody else is waiting")
    await me.check_layout()
    await me.press("Play")
    while await site.store.count(f"ladders/season/{season}/queue"):
        await me.page.wait_for_timeout(20)
    assert (await bob.call("ladder.seek", season=season))["room"] is None

    await me.press("Ladder", "Rated match", "Find an opponent")
    while not (found := await bob.call("ladder.seek", season=season))["room"]:
        await me.page.wait_for_timeout(50)
    theirs = await bob.resume(found["room"])
    await theirs.until(lambda: theirs.seq)
    await expect(me.page.locator(".strip.rated-play")).to_contain_text("Rated in <b>Spring</b>")
    await theirs.concede()
    await me.sees("Bob 934 (\N{MINUS SIGN}66)")
    await me.press("Back to the ladder", "Bob")
    await expect(me.page.get_by_role("img", name="Rating from 1000 to 934 over 1 match")).to_be_visible()
    await me.sees("Lost to Ann")
    await me.check_layout()
    await me.page.go_back()
    await me.press("Close the season", "Close it")
    await expect(me.button("Rated match")).to_have_count(0)


async def test_the_watch_page_leads_to_a_live_match_and_a_teams_replay(site, visit):
    ann, bob = await site.client("Ann"), await site.client("Bob")
    for deck in "Lantern Watch", "Kite Pirates":
        over = await ann.create("duel", deck)
        await play_a_round(over, await bob.join(over.invitation, "Moth Court"))
    room = await ann.create("duel", "Moth Court")
    await bob.join(room.invitation, "Kite Pirates")
    duel = site.server.plugins.registry.games["duel"]
    team = duel.summary(duel.check_entry("Kite Pirates", {}))["team"]

    eve = await visit("#/live", PHONE)
    card, replays = eve.page.locator(".live-match"), eve.page.get_by_role("link", name="Replay: ")
    await expect(card).to_contain_text(team)
    await expect(replays).to_have_count(2)
    await eve.page.get_by_label("Team", exact=True).select_option(label=f"{team} (1)")
    await expect(replays).to_have_count(1)
    await eve.check_layout()
    await card.click()
    await expect(eve.page).to_have_url(f"{eve.home}#/watch/{room.id}")
    await eve.page.go_back()
    await expect(replays).to_have_count(1)

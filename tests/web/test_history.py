from playwright.async_api import expect

from tests.web.browsing import PHONE


async def test_a_history_is_filtered_kept_through_a_reload_and_leads_to_opponents_and_replays(visit, site):
    own, bob = await site.client("Ann"), await site.client("Bob")
    for deck, wins, private in ("Moth Court", True, False), ("Kite Pirates", False, True):
        hers = await own.create("duel", deck, private=private)
        his = await bob.join(hers.invitation, "Lantern Watch")
        await (his if wins else hers).concede()
    ann = await visit("#/history", PHONE, token=own.welcome.token)
    rows = ann.page.locator(".history-match")
    await expect(rows).to_contain_text(["Private", "Moth Court"])
    await ann.check_layout()
    await ann.page.get_by_role("region", name="By deck").get_by_text("Kite Pirates").click()
    await expect(rows).to_have_count(1)
    await ann.page.reload()
    await expect(rows.locator(".outcome")).to_have_text(["Lost"])
    await ann.field("Opponent or team").fill("nobody")
    await ann.sees("No match fits")
    await ann.press("Clear the filters")
    await expect(rows).to_have_count(2)
    await rows.first.get_by_role("link", name="Bob", exact=True).click()
    await ann.sees("Public matches")
    await expect(rows).to_have_count(1)
    await expect(ann.page.locator("main")).not_to_contain_text("Lantern Watch")
    await rows.get_by_role("link", name="Replay").click()
    await expect(ann.page.get_by_label("Whose view")).to_be_visible()

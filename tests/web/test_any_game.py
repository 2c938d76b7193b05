"""The template's game, on a server that has no other."""

from playwright.async_api import expect

from lotcast_tables import plugin as tables
from lotcast_web import plugin as web
from tests.authoring.games import teams_game
from tests.support.hosting import only
from tests.web.browsing import PHONE


async def test_a_team_is_chosen_and_the_game_played_to_its_end(visit, site, tmp_path):
    (view := tmp_path / "view").mkdir()
    await site.start(only(frost=teams_game(view), tables=tables, web=web))
    ann = await visit(screen=PHONE)
    await ann.sees("the highest card takes the trick")
    await ann.begin("Play the bot", players="4")
    await ann.press("Start", "Snow")
    await ann.sees("Snow · Not ready")
    await ann.page.reload()
    await expect(ann.button("Snow")).to_have_attribute("aria-pressed", "true")
    await ann.check_layout()
    await ann.press("Ready")
    await expect(ann.page.locator(".game-frost li:nth-child(even)", has_text="(you)")).to_be_visible()
    await ann.check_layout()
    for left in range(5, 0, -1):
        await expect(ann.page.locator("button.face:enabled")).to_have_count(left)
        await ann.page.locator("button.face:enabled").last.click()
    await ann.sees("The last trick has been played.")

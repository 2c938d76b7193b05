"""Importing a deck that needs questions, and choosing its format."""

from playwright.async_api import expect

from lotcast import Plugins
from tests.web.browsing import PHONE


async def test_a_misspelt_first_line_is_settled_with_a_click_and_the_format_is_found(visit, site):
    client = await site.client()
    catalogue = await client.catalogue("duel")
    ready = next(deck for deck in catalogue["decks"] if deck["name"] == "Kite Pirates")
    twenty = "\n".join(f"{catalogue['cards'][code]['name']} (2)" for code in list(ready["cards"])[:10])
    ann = await visit("#/decks", PHONE)
    await ann.press("Import a deck")
    await ann.field("Deck list or link").fill(
        f"Windy\nJuniper Gail (2 dice)\n2 Kite Scamp\nCloud Market\n{twenty}"
    )
    await ann.page.reload()
    await ann.press("Import a deck", "Check")
    await ann.sees("Which did you mean?")
    await expect(ann.button("Save deck")).to_have_count(0)
    await ann.check_layout()
    await ann.page.get_by_role("button", name="elite Juniper Gale").click()
    await ann.sees("This deck is legal in Starter.")
    await ann.sees("Line 1: 'Windy' was taken as the deck's name.")
    await ann.field("Format").select_option(label="All sets")
    await ann.sees("1 problem in All sets")
    await ann.check_layout()
    await ann.press("Starter")
    await ann.sees("This deck is legal in Starter.")
    await ann.button("Save deck").dblclick()
    await expect(ann.field("Name")).to_have_value("Windy")
    await ann.press("Decks")
    await expect(ann.page.locator("a.deck-tile", has_text="Windy")).to_have_count(1)


async def test_an_ambiguous_title_and_an_exports_doubt_are_settled_with_clicks(visit, site, real_cards):
    await site.start(Plugins(cards=real_cards))
    ann = await visit("#/decks")
    await ann.press("Import a deck")
    await ann.field("Deck list or link").fill(
        "Rey\n2x Jedi Knight (CM #54)\nStarship Graveyard\nEvents: Dodge x2"
    )
    await ann.field("Format").select_option(label="FFG Infinite")
    await ann.press("Rey, Force Prodigy (AW #38)")
    await ann.sees("was taken as elite Jedi Knight (CM #54)")

    await ann.field("Deck list or link").fill("2x Jedi Knight (CM #54)\nStarship Graveyard\nEvents: Dodge x2")
    await ann.press("Check")
    await expect(ann.button("2 Jedi Knight (CM #54)")).to_have_attribute("aria-pressed", "true")
    await ann.press("elite Jedi Knight (CM #54)")
    await expect(ann.button("elite Jedi Knight (CM #54)")).to_have_attribute("aria-pressed", "true")
    await ann.press("Save deck")
    await expect(ann.page.get_by_label("Points: Jedi Knight").locator("option:checked")).to_contain_text(
        "Elite"
    )
    await ann.field("Search").fill("r2d2")
    await expect(ann.page.locator(".browser .card-name").first).to_contain_text("R2-D2")

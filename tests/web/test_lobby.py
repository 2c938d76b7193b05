"""Decks, identity, and games other than the duel."""

from pathlib import Path

from playwright.async_api import expect

from lotcast_duel.decks import links
from lotcast_web.plugin import IMAGES_VARIABLE
from tests.support.hosting import Offer, bundled
from tests.support.sticks import SticksType
from tests.web.browsing import PHONE
from tests.web.quiz import DECKS
from tests.web.test_loading import Extensions

DOCS = Path(__file__).parents[2] / "docs/browser.md"


async def test_a_deck_is_imported_edited_and_found_on_another_device(visit):
    ann = await visit()
    await ann.rename("Ann")
    await ann.sees("Lotcast also plays the real Star Wars: Destiny cards")
    await ann.press("Decks", "Import a deck")
    await expect(ann.page.locator("dialog")).to_contain_text("lotcast cards fetch")
    await ann.field("Deck list or link").fill("elite Brawler\n2 Inkwel")
    await ann.press("Check")
    await expect(ann.page.locator("dialog .question")).to_contain_text("Inkwell")
    await ann.check_layout()
    await ann.field("Or a file").set_input_files(
        {
            "name": "brawl.txt",
            "mimeType": "text/plain",
            "buffer": f"Name: Fisticuffs\n{DECKS['Brawl']}".encode("utf-16"),
        }
    )
    await ann.press("Save deck")

    await expect(ann.page.locator(".deck-list .notice.bad")).to_contain_text("30")
    await ann.field("Format").select_option(label="Open")
    await ann.sees("This deck is legal")
    await ann.field("Search").fill("spark pistol")
    await expect(ann.page.locator(".browser .held")).to_have_count(1)
    await ann.press("More: Spark Pistol", "Save")
    await ann.sees("Saved")
    await ann.check_layout()

    await ann.press("Ann", "Make a code")
    phone = await visit(await ann.field("Open this link there").input_value(), PHONE)
    await phone.press("Continue")
    await expect(phone.page.locator(".me")).to_have_text("Ann")
    await phone.press("Decks")
    await expect(phone.page.locator("a.deck-tile", has_text="Fisticuffs")).to_contain_text("9\xa0cards")
    await phone.check_layout()


async def test_a_deck_comes_by_link_and_one_with_a_lost_card_is_flagged(visit, site, plugins, monkeypatch):
    async def deck_site(client, url):
        return f"Name: From {url.host}\n{DECKS['Brawl']}".encode()

    monkeypatch.setattr(links, "_get", deck_site)
    monkeypatch.setenv(IMAGES_VARIABLE, "/web/icon.svg?card={code}")
    await site.start(bundled(**plugins.extra))
    wire = await site.wire("Ann")
    team = {"characters": [{"code": "quiz-3", "dice": 2}], "plots": [], "outside": {}}
    deck = {"name": "Old", "battlefields": ["gone"], "cards": {"quiz-5": 8, "quiz-6": 1}, **team}
    await wire.ask("save", key="deck-old", value={"deck": deck, "format": "open"})

    ann = await visit("#/decks", token=wire.welcome["token"])
    tile = ann.page.locator("a.deck-tile", has_text="Old").first
    await expect(tile).to_contain_text("2 cards cannot be played")
    await expect(tile.locator("img[src$='card=quiz-3']")).not_to_have_js_property("naturalWidth", 0)
    await tile.click()
    flaws = ann.page.locator(".deck-list .flaw")
    await expect(flaws).to_have_text(["Not on this server", "No script"])
    await ann.press("Less: gone", "Less: Riddle")
    await expect(flaws).to_have_count(0)

    await ann.press("Decks")
    await ann.import_deck(f"https://{links.SWDB}/decklist/view/1")
    await expect(ann.field("Name")).to_have_value(f"From {links.SWDB}")


async def test_the_bot_has_three_levels(visit):
    """The fourth is a plugin's."""
    ann = await visit()
    await ann.begin("Play the bot")
    levels = ann.field("Bot")
    await expect(levels.locator("option")).to_have_text(["Beginner", "Standard", "Expert", "Passer"])
    await expect(levels.locator("option:checked")).to_have_text("Standard")
    await levels.select_option(label="Expert")
    await ann.press("Start")
    await ann.sees("Bot (expert)")


async def test_games_with_no_view_are_playable(visit):
    ann = await visit()
    await ann.press("Sticks")
    await ann.begin("Play the bot")
    await ann.press("Start")
    await ann.press("More", "Confirm")
    await ann.sees("takes 2.")
    await ann.sees("Last stick.")

    await ann.press("Lobby", "Board")
    await ann.begin("Start one")
    await ann.press("Start")
    await (
        ann.page.locator("form", has=ann.page.get_by_role("button", name="Note"))
        .get_by_label("Text")
        .fill("Buy milk")
    )
    await ann.press("Note")
    await expect(ann.page.get_by_label("State of the game")).to_contain_text("Buy milk")
    await ann.check_layout()


async def test_a_plugin_brings_its_own_view(visit, site, tmp_path):
    """The modules are the examples in the docs."""
    view, extension = [block.split("```")[0] for block in DOCS.read_text().split("```js\n")[1:3]]
    sticks = SticksType()
    sticks.browser_view = tmp_path / "view"
    sticks.browser_view.mkdir()
    (sticks.browser_view / "view.js").write_text(view)
    (sticks.browser_view / "view.css").write_text("h2 { letter-spacing: 3px }")
    rules = Extensions(tmp_path, rules={"main.js": extension})
    await site.start(bundled(toys=Offer(sticks), rules=rules))
    ann = await visit()
    await ann.press("House rules")
    await ann.sees("Shake hands afterwards.")
    await ann.page.go_back()
    await ann.press("Sticks")
    await ann.begin("Play the bot")
    await ann.press("Start")
    await expect(ann.page.get_by_role("heading", name="3 sticks")).to_have_css("letter-spacing", "3px")
    await ann.press("More", "Confirm")
    await ann.sees("takes 2.")

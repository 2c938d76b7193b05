"""Building, keeping, exporting and choosing decks."""

import json
import re
from collections import Counter
from copy import copy

from playwright.async_api import expect

from lotcast import Plugins
from tests.web.browsing import PHONE

LAPTOP = {"width": 1280, "height": 800}
CHANGED = "This deck was changed in another tab"


async def owner(site, **changes):
    """A user who has saved Kite Pirates as "Mine"."""
    client = await site.client("Ann")
    deck = (await client.query("duel", "deck", source="Kite Pirates"))["deck"] | {"name": "Mine"} | changes
    await client.save("deck-mine", {"deck": deck, "format": "all"})
    return client, deck


async def stored(client):
    return sorted((each["deck"] for each in (await client.documents()).values()), key=lambda it: it["name"])


async def settled(visitor):
    await expect(visitor.page.locator("[aria-busy=true]")).to_have_count(0)


async def test_work_survives_back_a_reload_a_lost_connection_and_a_second_tab(visit, site):
    client = await site.client("Ann")
    ann = await visit("#/decks/new?from=Kite+Pirates", token=client.welcome.token)
    totals, found = ann.page.locator(".totals"), ann.page.locator(".browser .held")
    await expect(totals).to_contain_text("30/30 cardsLegal")
    for typed in "sparkpistol", "spark\u2019 Pistol!":
        await ann.field("Search").fill("zzz")
        await expect(found).to_have_count(0)
        await ann.field("Search").fill(typed)
        await expect(found).to_have_count(1)
    await settled(ann)

    await ann.context.set_offline(True)
    await ann.sees("Reconnecting")
    await ann.page.locator(".browser").get_by_label("More: Spark Pistol").click(click_count=3)
    await expect(totals).to_have_text("\u2013/30 points33/30 cards")
    await expect(ann.page.get_by_text("This deck is legal")).to_have_count(0)
    await ann.context.set_offline(False)
    await ann.sees("The deck has 33 cards;")

    await ann.page.reload()
    await ann.press("Decks")
    await expect(ann.page.locator(".deck-tile", has_text="Unsaved changes")).to_contain_text("33\xa0cards")
    await ann.page.go_back()
    await ann.sees("33 cards in the deck")
    await ann.button("Save").dblclick()
    await expect(ann.button("Saved")).to_be_visible()
    assert [sum(each["cards"].values()) for each in await stored(client)] == [33]

    other = copy(ann)
    async with await ann.context.new_page() as other.page:
        await other.page.goto(ann.page.url)
        await other.field("Name").fill("Second tab")
        await ann.field("Name").fill("First tab")
        await ann.press("Save")
        await expect(ann.button("Saved")).to_be_visible()
        # It may have learnt of the clash already, which turns the button off.
        await other.button("Save").evaluate("(button) => button.click()")
        await other.sees(CHANGED)
        assert [each["name"] for each in await stored(client)] == ["First tab"]
        await other.press("Keep both")
        await expect(other.field("Name")).to_have_value("Second tab (copy)")
    assert [each["name"] for each in await stored(client)] == ["First tab", "Second tab (copy)"]

    await ann.field("Name").fill("Unwanted")
    await ann.press("Discard changes", "Discard")
    await expect(ann.field("Name")).to_have_value("First tab")
    await ann.press("Delete deck", "Delete")
    await expect(ann.page.locator("a.deck-tile", has_text=" tab")).to_have_text([re.compile("Second tab")])


async def test_a_deck_goes_out_and_comes_back_and_a_phone_can_edit_it(visit, site):
    client, deck = await owner(site, name='<Mine> & "yours"')
    ann = await visit("#/decks/deck-mine", token=client.welcome.token)
    await ann.press("Duplicate")
    await expect(ann.field("Name")).to_have_value(deck["name"] + " (copy)")
    assert await stored(client) == [deck, deck | {"name": deck["name"] + " (copy)"}]
    await ann.page.go_back()
    await expect(ann.field("Name")).to_have_value(deck["name"])

    await ann.press("Share or export")
    for label, name in ("Text", ".txt"), ("JSON", ".json"), ("Tabletop Simulator", ".tts.json"):
        await ann.press(label)
        await expect(ann.button(label)).to_have_attribute("aria-pressed", "true")
        async with ann.page.expect_download() as coming:
            await ann.press("Download")
        file = await coming.value
        report = await client.query("duel", "deck", source=(await file.path()).read_text("utf-8"))
        assert (file.suggested_filename, report["deck"]) == ("Mine-yours" + name, deck)
    await ann.press("Link")
    await expect(ann.page.get_by_label("The exported deck")).to_have_value(re.compile("^http"))
    await ann.press("Copy", "Close")
    await ann.field("Search").press("Control+V")
    await expect(ann.field("Search")).to_have_value(re.compile("^http"))

    friend = await site.client("Bob")
    bob = await visit(await ann.field("Search").input_value(), PHONE, token=friend.welcome.token)
    await bob.press("Save")
    await expect(bob.button("Saved")).to_be_visible()
    assert await stored(friend) == [deck]

    await bob.press("Cards")
    await bob.field("Search").fill("spark pistol")
    await expect(bob.page.locator(".browser .card-row")).to_have_count(1)
    await bob.press("More: Spark Pistol")
    await expect(bob.page.locator(".totals")).to_contain_text("31/30 cards")
    for part in bob.field("Search"), bob.page.locator(".totals"), bob.button("Save"):
        await expect(part).to_be_in_viewport(ratio=1)
    await bob.press("Less: Spark Pistol")
    await bob.check_layout()

    await bob.press("Stats")
    cards = (await client.catalogue("duel"))["cards"]
    held = [cards[code] for code in Counter(deck["cards"]).elements()]
    costs = Counter(min(card["cost"], 5) for card in held)
    await expect(bob.page.get_by_label("Cost curve").locator("b")).to_have_text(
        [str(costs[n]) for n in range(6)]
    )
    team = [side for each in deck["characters"] for side in cards[each["code"]]["sides"] * each["dice"]]
    ranged = sum("RD" in side for side in team)
    await expect(bob.page.get_by_label("The team's sides").get_by_label(f"Ranged: {ranged}")).to_be_visible()
    hand = bob.page.locator(".sample-hand .card-name")
    await expect(hand).to_have_count(5)
    await bob.press("Draw one")
    await expect(hand).to_have_count(6)
    assert {name.lstrip("◆\xa0") for name in await hand.all_text_contents()} <= {it["name"] for it in held}


async def test_own_decks_come_first_keep_the_format_and_can_be_given_to_the_bot(visit, site):
    client, deck = await owner(site)
    short = deck | {"name": "A short one", "cards": dict(list(deck["cards"].items())[:2])}
    await client.save("deck-short", {"deck": short, "format": "open"})
    ann = await visit(screen=LAPTOP, token=client.welcome.token)
    sent = []
    await ann.sees("Connected")
    async with ann.page.expect_websocket() as opening:
        await ann.page.reload()
    (await opening.value).on("framesent", lambda frame: sent.append(frame))

    async def bot_deck():
        await ann.press("Start")
        await ann.sees("Keep this hand")
        await ann.press("Lotcast lobby")
        return [it for it in map(json.loads, sent) if it["type"] == "create"][-1]["bots"][0]["entry"]

    await ann.begin("Play the bot", "A short one")
    tiles = ann.page.locator("label.deck-tile")
    await expect(tiles.nth(0)).to_have_text(re.compile("^Mine.*cardsAll sets$"))
    await expect(tiles.nth(1)).to_have_text(re.compile("^A short one.*cardsOpen$"))
    await ann.sees("1 problem in All sets")
    await expect(ann.field("Format").locator("option:checked")).to_have_text("All sets")
    await expect(ann.button("Start")).to_be_disabled()
    for label in "Clock", "Match":
        await ann.field(label).click(trial=True)
    assert await ann.page.locator("dialog").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    await ann.press("Open")
    await tiles.filter(has_text="Mine").click()
    await expect(ann.field("Format").locator("option:checked")).to_have_text("Open")
    await ann.field("Bot's deck").select_option(label="A short one")
    assert await bot_deck() == short

    await ann.begin("Play the bot", format="All sets")
    surprise = await bot_deck()
    assert surprise["name"] in ("Bramble Stampede", "Lantern Watch", "Moth Court")


async def test_the_real_cards_are_filtered_priced_and_offered_by_format(visit, site, real_cards):
    await site.start(Plugins(cards=real_cards))
    ann = await visit("#/decks/new", LAPTOP)
    page, totals = ann.page, ann.page.locator(".totals")
    names, format = page.locator(".browser .row-name"), page.locator(".editor-head select")

    async def add(name, control="More"):
        await ann.field("Search").fill(name)
        await page.locator(".browser").get_by_label(f"{control}: {name}", exact=True).first.click()

    await ann.press("List")
    await add("Enfys Nest", "Elite")
    await add("Coaxium Heist")
    await ann.press("Bring Pyke Sentinel")
    await expect(page.locator(".of-outside .card-row")).to_contain_text("Pyke Sentinel")
    await expect(page.locator(".judged li")).to_have_text(
        ["The deck has no battlefield.", "The deck has no cards."]
    )

    await ann.field("Search").fill("Deflect")
    await ann.sees(re.compile(r"Show \d+ that do(es)? not fit"))
    await expect(names.filter(has_text=re.compile("^Deflect$"))).to_have_count(0)
    await page.get_by_label("Fits my team").uncheck()
    await expect(names.first).to_have_text("Deflect")
    await ann.press("Clear", "Upgrade", "Blue", "Neutral", "Cost 3", "Die shows melee")
    await ann.field("Set").select_option(label="Awakenings")
    await ann.field("Subtype").select_option(label="Weapon")
    await expect(names).to_have_text(["Lightsaber"])
    await format.select_option(label="ARH Standard")
    await expect(names).to_have_count(0)

    await format.select_option(label="FFG Infinite")
    await ann.press("Remove Enfys Nest", "Remove Coaxium Heist", "Add: Character", "Pictures")
    await add("FN-2199", "Elite")
    await expect(page.locator(".browser .tile-facts").first).to_have_text(
        re.compile(r"^SoR 2\s*11/14 points")
    )
    await expect(totals).to_contain_text("14/30 points")
    await ann.check_layout()

    await ann.press("Play")
    await ann.begin("Play the bot", format="ARH Standard")
    await ann.sees("You have no deck for ARH Standard")
    await ann.press("Start")
    await expect(page.locator(".zone.near")).to_be_visible()

"""Mending a board and reporting a problem, which reach the table through `web_extensions`."""

from playwright.async_api import expect

from lotcast_duel.reports import storing
from tests.duel.mending.tables import in_action
from tests.web.browsing import PHONE


async def test_a_phone_proposes_a_mend_allows_another_and_reports_a_problem(visit, site):
    clients = []
    ann, bob = await in_action(site, clients=clients)
    visitor = await visit(f"#/table/{ann.id}", PHONE, token=clients[0].welcome.token)
    page, press = visitor.page, visitor.press
    hero = next(name for name, card in ann.view["cards"].items() if card.get("health") and not card["owner"])
    die = next(name for name, each in ann.view["dice"].items() if each["card"] == hero)

    async def proposal(number):
        await bob.until(
            lambda: (bob.features.get("mending", {}).get("proposal") or {}).get("number") == number
        )
        return bob.features["mending"]["proposal"]["changes"]

    await press("Table menu", "Mend the board…", "More: Resources")
    await page.locator(".mend-head").first.click()
    await press("More: Damage", "More: Damage")
    await page.locator(".mend-sides").first.get_by_role("button").nth(2).click()
    await visitor.check_layout()
    await page.get_by_role("button", name="Hand 5 cards").click()
    await page.locator(".mend-body select").first.select_option(label="To the bottom of the deck")
    await page.reload()
    await press("Table menu", "Mend the board…")
    await expect(page.locator(".mend-summary li")).to_have_count(4)
    await press("Propose")
    assert (await proposal(1))[3] == "Move a card from Ann's hand to the bottom of Ann's deck."
    await visitor.sees("Waiting for Bob.")
    await page.reload()
    await bob.call("mending.answer", proposal=1, agree=False)
    await visitor.sees("Bob refused your mend.")
    await press("Propose again", "Propose")
    await proposal(2)
    await bob.call("mending.answer", proposal=2, agree=True)
    view = bob.view
    assert (view["cards"][hero]["damage"], view["dice"][die]["up"]) == (2, 2)
    assert [view["players"]["0"][name] for name in ("resources", "hand")] == [3, 4]

    await bob.call("mending.propose", changes=[{"kind": "remove", "die": die}])
    await visitor.sees("Bob asks to mend the board.")
    await press("Allow")
    await bob.until(lambda: "pool" not in bob.view["dice"][die])

    await press("Table menu", "Report a problem…")
    await visitor.field("What went wrong?").fill("<b>It dealt 3.</b>")
    await press("Send the report")
    await visitor.sees("The host has your report")
    assert [each.text for each in await storing.read(site.store)] == ["<b>It dealt 3.</b>"]

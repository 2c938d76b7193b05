"""Waiting, being called, walking away, and the lobby's lists."""

from playwright.async_api import expect

from lotcast_protocol.errors import Code
from tests.support.hosting import Time
from tests.support.play import refusal


def listing(visitor, title):
    return visitor.page.get_by_role("region", name=title).get_by_role("listitem")


async def test_a_host_is_called_to_their_table_frees_a_seat_and_claims_the_win(visit, site):
    site.time = Time()
    site.use_time()
    ann = await visit()
    await ann.press("Sticks")
    await ann.begin("Open a table")
    await ann.press("Open the table")
    await ann.sees("will be called")
    room = ann.page.url.rpartition("/")[2]
    await ann.press("Back to the lobby")
    cy = await (await site.client("Cy")).join(room, ready=False)
    await expect(ann.page).to_have_title("▶ Your table is ready · Lotcast")
    await ann.check_layout()
    await ann.press("Go to the table", "Remove Cy")
    await expect(ann.page.locator(".seats .free")).to_be_visible()
    await expect(ann.page).to_have_title("Lotcast")
    assert await refusal(cy.finished()) is Code.FORBIDDEN

    bob = await (await site.client("Bob")).join(room)
    await ann.press("Confirm")
    await bob.until(lambda: bob.prompt)
    await bob.leave()
    await ann.sees("Bob is away. If they are not back within 3 minutes, you can claim the win.")
    stranger = await visit(f"#/table/{room}")
    await stranger.sees("Is one of them yours?")
    await stranger.page.get_by_role("main").get_by_role("link", name="Watch", exact=True).click()
    await stranger.sees("Bob is away.")
    site.time.seconds += 180
    await ann.page.reload()
    await ann.press("Claim the win")
    await ann.sees("You win")


async def test_the_lists_catch_up_and_leaving_quick_match_leaves_no_ghost(visit, site):
    own, bob, cy = [await site.client(name) for name in ("Ann", "Bob", "Cy")]
    await bob.create("sticks")
    game = await own.create("sticks", table={"series": {}})
    await (await cy.join(game.id)).concede()
    for _ in range(13):
        await own.create("sticks")
    ann = await visit(token=own.welcome.token)
    await expect(listing(ann, "Open tables").locator("b")).to_have_text(["Bobguest"])
    await expect(listing(ann, "Your unfinished games").first).to_contain_text(
        "You lead 1\u20130 after game 1"
    )
    await expect(listing(ann, "Your replays")).to_have_count(0)

    site.server.listener.dismiss(own.welcome.user)
    await cy.quick_match("duel", options={"format": "open"})
    await expect(listing(ann, "Open tables")).to_contain_text(["Cy", "Bob"])

    await ann.begin("Quick match", deck="Kite Pirates")
    await ann.press("Find an opponent")
    await expect(ann.page.locator(".brought")).to_contain_text("Kite Pirates")
    await expect(listing(ann, "Waiting in other formats")).to_contain_text(["Cy"])
    await ann.check_layout()
    queued = await bob.watch(ann.page.url.rpartition("/")[2])
    await ann.page.go_back()
    await queued.until(lambda: queued.info.status == "closed")

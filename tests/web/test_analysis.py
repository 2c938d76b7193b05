"""Hints, the workshop's test of a deck, and the graph under a replay."""

import re

import pytest
from playwright.async_api import expect

from lotcast_duel import simulation
from lotcast_duel.matchups import Tally, matchup
from lotcast_protocol.requests import BotSeat
from tests.web.browsing import PHONE
from tests.web.playing import OPEN, at_action, next_prompt, play
from tests.web.test_workshop import owner

HOPELESS = "Kite Scamp\nCloud Market\nSpark Pistol"
"""It soon runs out of cards, so whoever faces it is the favourite."""


async def test_a_hint_points_out_a_move_outlasts_a_reload_and_is_not_offered_against_a_person(visit, site):
    client = await site.client("Ann")
    room = await client.create("duel", "Kite Pirates", bots=[BotSeat("random", "Moth Court")])
    ann = await visit(f"#/table/{room.id}", token=client.welcome.token, screen=PHONE)
    prompt = await play(ann, until=at_action)
    await ann.button("Hint").dblclick()
    await ann.sees("Hint: ")
    [at] = await room.hint(room.prompt)
    option = room.prompt.options[at]
    await ann.page.reload()
    await expect(ann.page.locator(".strip.advice")).to_contain_text(f"Hint: {option['label']}")
    target = f"[data-object='{option.get('object')}'], [data-does={option['kind']}]"
    await expect(ann.page.locator(".hinted").first.and_(ann.page.locator(target))).to_be_visible()
    await ann.check_layout()
    await ann.press("Do that")
    await next_prompt(ann, prompt["id"])
    await expect(ann.page.locator(".hinted, .strip.advice")).to_have_count(0)

    room = await client.create("duel", "Kite Pirates")
    await (await site.client("Bob")).join(room.invitation, "Moth Court")
    await ann.page.goto(f"{ann.home}#/table/{room.id}")
    await ann.sees("Bob")
    await next_prompt(ann)
    await expect(ann.button("Hint")).to_have_count(0)


async def test_a_decks_test_goes_on_after_a_reload_and_can_be_stopped(visit, site):
    client, _ = await owner(site)
    ann = await visit("#/decks/deck-mine", token=client.welcome.token, screen=PHONE)
    await ann.press("Test")
    for name in "Bramble Stampede", "Kite Pirates":
        await ann.page.get_by_label(name).uncheck()
    await ann.button("Start the test").dblclick()
    row = ann.page.get_by_role("row", name="Lantern Watch")
    await expect(row).to_contain_text("%")
    await ann.page.reload()
    await ann.press("Test")
    so_far = await row.inner_text()
    await expect(row).not_to_have_text(so_far, use_inner_text=True)
    await ann.press("Stop")
    await expect(ann.button("Start the test")).to_be_enabled()
    await ann.check_layout()

    wins, losses, rate, interval = await row.get_by_role("cell").all_inner_texts()
    kind, tally = site.server.plugins.registry.games["duel"], Tally()
    plan = matchup(
        *(kind.library.ready_decks[it] for it in ("Kite Pirates", "Lantern Watch")), "all", "standard"
    )
    for seed in range(int(wins) + int(losses)):
        tally.add(simulation.play(kind, plan, seed + 1))
    shown = [int(each) / 100 for each in re.findall(r"\d+", f"{rate} {interval}")]
    assert (int(wins), shown) == (
        tally.wins,
        pytest.approx([tally.win_rate(), *tally.interval()], abs=0.0051),
    )

    await ann.press("Deck", "Less: Spark Pistol", "Test")
    await ann.sees("These results are from before your latest changes.")
    await ann.sees("Only a deck that is legal in All sets can be tested.")


async def test_the_turning_points_of_three_players_are_links_for_keyboard_and_phone(visit, site):
    client = await site.client("<b>Ann</b>")
    room = await client.create("duel", "Kite Pirates", bots=[BotSeat("random", HOPELESS)] * 2, options=OPEN)
    async for prompt in room.prompts():
        await (room.concede() if prompt.purpose == "action" else room.answer(prompt, prompt.default))
    graph = await client.call("replay.chances", room=room.id)
    point, bob = graph["turning_points"][-1], await visit(f"#/replay/{room.id}", screen=PHONE)
    await bob.page.locator(".chances summary").press("Enter")
    await expect(bob.page.locator(".chances polygon")).to_have_count(3)
    await bob.page.get_by_role("list", name="Turning points").get_by_role("link").last.press("Enter")
    await expect(bob.page).to_have_url(re.compile(rf"at={point['step']}$"))
    await bob.check_layout()
    await bob.page.reload()
    await expect(bob.page.locator(".turning-points [aria-current=true]")).to_be_visible()
    player = bob.page.locator(".chances .player").nth(point["seat"])
    await expect(player).to_contain_text(room.info.players[point["seat"]].name)
    assert int((await player.locator("b").inner_text())[:-1]) == pytest.approx(100 * point["after"], abs=0.51)

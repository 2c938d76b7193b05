"""Whole events: through kills and a failover, for an example game, and with other plugins."""

import asyncio
import importlib

from lotcast_client.event_load import EventLoad
from lotcast_client.load import Plan
from lotcast_events import plugin as events
from lotcast_projects import plugin as projects
from lotcast_protocol.errors import Code
from tests.accounts.support import PASSWORD, account, claimed, hash_cheaply, with_accounts
from tests.cluster.conftest import database, nodes, postgres
from tests.duel.rules.test_citations import cited_under, defined_in
from tests.events import soak
from tests.events.support import Evening, with_events
from tests.projects.test_stakes import league, place
from tests.support.play import play_out, refusal
from tests.support.process import ROOT

__all__ = ["database", "nodes", "postgres"]


def test_every_rule_is_in_the_manual_and_cited_by_a_test(shared):
    rules = defined_in(shared / "rules/tournaments.md")
    assert defined_in(ROOT / "docs/events.md") == cited_under("events") == rules


async def test_an_event_finishes_through_kills(shell):
    figures = await soak.through_kills(shell, 5, kills=2, at_least=1)
    assert figures["passed"], figures


async def test_the_soak_notices_wrong_standings():
    swiss = [[{"players": ["a", "b"], "winner": "b"}]]
    report = {"swiss": swiss, "lots": ["a", "b"], "matches": 1, "finished": 1, "lost": 0, "errors": 0}
    assert [soak.judged(report | {"standings": list(each)}, 2, [])["passed"] for each in ("ba", "ab")] == [
        True,
        False,
    ]


async def test_an_example_game_gets_tournaments_with_no_change(host, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "plugins/examples/lotcast-pig")
    pig = importlib.import_module("lotcast_pig")
    monkeypatch.setattr(pig, "GOAL", 6)
    await host.start(with_events(pig=pig))
    report = await EventLoad(Plan(host.url, "pig", 0), "advanced", 3).run()
    assert (report.matches, report.finished, report.errors, len(report.swiss)) == (3, 3, 0, 3)


async def test_a_project_can_be_staked_on_an_events_match(host):
    await host.start(with_events(projects=projects))
    evening = await Evening.start(host, 2, game="lots")
    ann = evening.players["Ann"]
    chronicle, table = await league(ann), await ann.resume(evening.match()["games"][0]["room"], ready=False)
    assert (await place(chronicle, table))["status"] == "placed"
    await play_out(*await evening.sit())
    await chronicle.until(lambda: not chronicle.view["stakes"])
    await evening.until(lambda: evening.match().get("over"))
    awards = [each for each in (await chronicle.query("ledger"))["items"] if each["kind"] == "award"]
    rule = "AWARD-3" if evening.name(evening.match()["winner"]) == "Ann" else "AWARD-4"
    assert [(each["rule"], each["replay"]) for each in awards] == [(rule, table.id)]


async def test_anyone_holds_an_event_by_link_but_only_an_organiser_lists_one(host):
    await host.start(with_accounts(events=events))
    guest, olga = await host.client(), await account(host, "Olga", "organiser")
    assert await refusal(guest.create("tournament", options={"game": "lots"})) is Code.FORBIDDEN
    assert (await Evening.start(host, 2, game="lots")).state["phase"] == "rounds"
    listed = await olga.create("tournament", options={"game": "lots"})
    assert [each.room async for each in guest.rooms()] == [listed.id]
    await host.start(with_accounts(["events"], events=events))
    guest = await host.client()
    assert await refusal((await guest.watch(listed.id)).call("entry.register")) is Code.FORBIDDEN
    assert await refusal(guest.create("tournament", options={"game": "lots"}, private=True)) is Code.FORBIDDEN
    await (await (await account(host, "Ann")).watch(listed.id)).call("entry.register")


async def test_a_guest_who_may_not_play_in_public_enters_only_private_events(host, monkeypatch):
    hash_cheaply(monkeypatch)
    await host.start(with_accounts(["public"], events=events))
    guest, olga = await host.client(), await account(host, "Olga", "organiser")
    listed, private = [
        await olga.create("tournament", options={"game": "lots"}, private=it) for it in (False, True)
    ]
    page, private_page = await guest.watch(listed.id), await guest.watch(private.watch_invitation)
    assert await refusal(page.call("entry.register")) is Code.FORBIDDEN
    await private_page.call("entry.register")
    await guest.account.claim("Gus", PASSWORD)
    await page.call("entry.register")
    await private_page.call("entry.check_in")
    assert list(private_page.features["tournament"]["entrants"].values()) == [
        {"name": "Gus", "checked_in": True}
    ]


async def test_a_deleted_account_is_a_no_show_and_loses_its_list_of_events(host, monkeypatch):
    hash_cheaply(monkeypatch)
    await host.start(with_accounts(events=events))
    evening = await Evening.open(host, 1, game="lots")
    await evening.enter(bob := await claimed(host, "Bob"))
    await evening.begin()
    await evening.come("Ann")
    owner = f"events/of/{evening.user('Bob')}"
    assert await host.store.count(owner) == 1
    await bob.account.delete(PASSWORD)
    while await host.store.count(owner):  # It is finished in the background.
        await asyncio.sleep(0.01)
    await evening.wait(300)
    assert evening.name(evening.match()["winner"]) == "Ann"


async def test_a_result_reaches_an_event_whose_node_has_failed(nodes):
    one, two = [await nodes.add(with_events()) for _ in range(2)]
    evening = await Evening.open(one, best_of=3)
    for name in "Ann", "Bob":
        await evening.enter(await two.client(name))
    await evening.begin()
    first = evening.match()["games"][0]["room"]
    await nodes.freeze(one)
    await one.close()
    evening.host, evening.room = two, await (await two.client()).watch(evening.room.invitation)
    for _ in range(2):
        await evening.win(1, "Bob")
    games = evening.match()["games"]
    assert (games[0]["room"], len(games), evening.name(evening.match()["winner"])) == (first, 2, "Bob")
    assert await nodes.sql("SELECT count(*) FROM rooms WHERE game = 'sticks'") == 2

"""A player's report, from the table to the host's test."""

import asyncio
import json
from contextlib import nullcontext
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from typer.testing import CliRunner

from lotcast import Table
from lotcast.hosting import Limits, Settings
from lotcast.records import Batch
from lotcast_duel import testing
from lotcast_duel.commands.reports import app
from lotcast_duel.game_type import DuelType
from lotcast_duel.reports import calls, storing
from lotcast_duel.reports.rerunning import actions_of
from lotcast_duel.reports.writing import TestWriter
from lotcast_protocol.errors import Code
from tests.duel.mending.random_reports import journal_of
from tests.duel.mending.tables import act, caught_up, in_action, to_action
from tests.support.play import refusal

pytest_plugins = ["pytester"]

WORDS = 'It rolled twice.\n"""\nraise SystemExit # [bold]'


async def report(client, room, text=WORDS):
    return await client.call("duel.report", room=room.id, text=text)


async def admin(host, *arguments):
    with patch("lotcast.testing.watchdog", nullcontext):  # It works only in the main thread.
        result = await asyncio.to_thread(
            CliRunner().invoke, app, [*arguments, "--data-dir", str(host.folder)]
        )
    return result.exit_code, result.output


async def test_a_report_becomes_tests_of_its_last_actions_even_if_mended_or_undone(host, plugins, pytester):
    clients = []
    rooms = await in_action(host, clients=clients, undo=True)
    first = await to_action(rooms)
    await act(first, "activate")
    second = await to_action(rooms)
    number = await first.call("mending.propose", changes=[{"kind": "resources", "seat": 1, "amount": 7}])
    await second.call("mending.answer", proposal=number, agree=True)
    await host.start(plugins)
    await caught_up(rooms)
    await act(second, "claim")
    await to_action(rooms)
    await second.call("undo.ask")
    await first.call("undo.answer", agree=True)
    await caught_up(rooms)
    before = [(room.seq, dict(room.features)) for room in rooms]
    sent = await report(clients[1], first)
    assert await report(clients[1], first) == sent
    await caught_up(rooms)
    assert [(room.seq, room.features) for room in rooms] == before

    [listed] = json.loads((await admin(host, "reports", "--json"))[1])
    assert (listed["id"], listed["name"], listed["text"]) == (sent, "Bob", WORDS)
    assert "Bob: It rolled twice." in (await admin(host, "reports"))[1]
    assert "The board is mended by Ann and Bob." in (await admin(host, "report", sent))[1]
    assert (await admin(host, "report-test", sent))[0] == 0
    source = Path(f"test_report_{sent}.py").read_text()
    assert source.index(".activate(") < source.index("resources=9") < source.index(".claim(")
    assert "# raise SystemExit" in source and "Bob" not in source
    assert "File exists" in (await admin(host, "report-test", sent))[1]
    options = "-p", "no:asyncio", "-p", "no:hypothesispytest"
    (await asyncio.to_thread(pytester.runpytest_inprocess, *options)).assert_outcomes(passed=3)

    await first.concede()
    await host.store.compact()
    late = await report(clients[0], first, "It lost me the game.")
    assert (await admin(host, "report-test", late, "--out", "late.py", "--actions", "1"))[0] == 0
    assert Path("late.py").read_text().count("def test_") == 1
    assert await admin(host, "report-delete", sent, late) == (0, "Deleted 2.\n")
    assert (await admin(host, "report", sent))[0] == 1


async def test_reports_are_bounded_and_only_a_player_sends_one(host, plugins, monkeypatch):
    clients = []
    room, _ = await in_action(host, clients=clients)
    ann, bob = clients
    assert await refusal(report(await host.client("Eve"), room)) is Code.NOT_FOUND
    for text, code in (" \n", Code.ILLEGAL), ("\x1b[2J", Code.ILLEGAL), ("x" * 1001, Code.MALFORMED):
        assert await refusal(report(ann, room, text)) is code
    for number in range(10):
        await report(ann, room, str(number))
    assert await refusal(report(ann, room)) is Code.LIMITED
    host.time.seconds += storing.DAY
    await report(ann, room)
    monkeypatch.setattr(calls, "MAX_REPORTS", 11)
    assert await refusal(report(bob, room)) is Code.FULL
    assert await admin(host, "report-delete", "--user", ann.welcome.user) == (0, "Deleted 11.\n")
    host.settings = Settings(limits=Limits())
    await host.start(plugins)
    await caught_up([room])
    for number in range(3):
        await report(ann, room, str(number))
    assert await refusal(report(ann, room)) is Code.LIMITED


def seen(game):
    """All that the players see and the decks, without ids. It shares no code with `reports.facts`."""
    view = game.view(tuple(range(len(game.table.names))))
    cards = view["cards"]

    def named(name):
        card = cards.get(name, {})
        links = {link: cards[other]["code"] for link, other in card.get("links", {}).items()}
        return card and card | {"host": named(card.get("host")), "links": links, "twin": ""}

    def bag(things):
        return sorted(json.dumps(each, sort_keys=True) for each in things)

    players = [each for each in view["players"].values() if not each.get("out")]
    return {
        "status": view["status"] | {"battlefield": named(view["status"]["battlefield"])},
        "players": [each | {"detected": sorted(each.get("detected", {}).values())} for each in players],
        "cards": bag(map(named, cards)),
        "dice": bag(die | {"card": named(die.get("card")), "up": 0} for die in view["dice"].values()),
        "lasting": bag(each | {"marked": len(each["marked"])} for each in view["lasting"]),
        "hands": [bag(each["hand"].values()) for each in view["secrets"].values()],
        "decks": [[card.code for card in player.deck] for player in game.game_state.state.players],
    }


def test_written_tests_pass_and_lay_out_the_same_position_or_say_what_differs(real_library):
    kind, writer, exact, played = DuelType(real_library), TestWriter(real_library), 0, 0
    for seed in range(6):
        for action in Random(seed).sample(actions_of(kind, *journal_of(real_library, seed)), 7):
            names = "ABCD"[: len(action.setup.names)]
            tests = {"position": writer.of_position(action.state, len(names), kind.version)}
            source = writer.module("", [], tests | {"action": writer.of_action(action)})
            assert max(map(len, source.splitlines())) <= 110
            exec(source, module := {})
            duel = testing.Scenarios(real_library)
            for name in "position", "action":
                module[f"test_{name}"](duel)
                duel.started[-1].finish()
            played += "These moves fail" not in source and "came out otherwise" not in source
            if "could not be laid out" not in source:
                original = kind.load(Table(names, []), action.state, kind.version)
                assert seen(kind.load(Table(names, []), duel.started[0].opening, kind.version)) == seen(
                    original
                )
                exact += 1
    assert exact >= 33 and played >= 36


def test_what_the_kit_cannot_state_is_said(library):
    kind = DuelType(library)
    action = actions_of(kind, *journal_of(library, 0))[0]
    game = kind.load(Table("AB", []), action.state, kind.version).game_state
    game.state.players[1].forced_passes = 2
    lines = TestWriter(library).of_position(game.store.save(), 2, kind.version)
    assert lines[:2] == ["    # This could not be laid out:", "    # - B has forced_passes = 2"]


def test_a_match_that_now_goes_differently_gives_no_actions(library):
    (record, entries), was = journal_of(library, 0), b'"resources":'
    entry = next(each for each in entries[9:] if was in (each.frames[0] or b""))
    entry.frames[0] = entry.frames[0].replace(was, b'"other":')
    assert actions_of(DuelType(library), record, entries) is None


async def test_reports_follow_a_user_who_is_merged_exported_and_deleted(host):
    clients = []
    room, _ = await in_action(host, clients=clients)
    for client in clients:
        await report(client, room)
    ann, bob = (client.welcome.user for client in clients)
    desk = SimpleNamespace(store=host.store, save=lambda *writes: host.server.journal.write(Batch(writes)))
    await calls.merge(desk, ann, "account")
    assert await calls.export(desk, ann, None) == ([], None)
    assert await calls.export(desk, "account", None) == (
        [{"time": 1e6, "room": room.id, "text": WORDS}],
        None,
    )
    await calls.erase(desk, "account")
    assert [each.user for each in await storing.read(host.store)] == [bob]

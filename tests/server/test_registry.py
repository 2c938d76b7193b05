"""Hooks are called through pluggy, and all that they give is checked at start-up."""

import asyncio
import dataclasses
import json
import os
from types import SimpleNamespace
from typing import Annotated

import pytest
import typer
from typer.testing import CliRunner

from lotcast import hookimpl, offload
from lotcast.cli import build
from lotcast.features import Feature
from lotcast_ops import logs, plugin, serve
from lotcast_protocol.errors import Refused
from tests.support.hosting import GAMES, Offer, only
from tests.support.lots import LotsType
from tests.support.sticks import SticksType


def giving(*, options=None, **hooks):
    def marked(gives):
        return hookimpl(**options or {})(gives if callable(gives) else lambda: gives)

    return SimpleNamespace(**{f"lotcast_{hook}": marked(gives) for hook, gives in hooks.items()})


async def fine(desk):
    return "fine"


async def unannotated(desk, *, times): ...


async def misspelt(desk, *, times: "Integer"): ...  # noqa: F821


async def positional(desk, times: int): ...


async def unsendable(desk, *, thing: Offer): ...


def feature(**members):
    return type(Feature)("Odd", (Feature,), {"name": "odd", **members})


UNFIT = {
    "times of the call odd needs a type annotation": {"calls": [("odd", unannotated)]},
    "Integer": {"calls": [("odd", misspelt)]},
    "must take (desk, *, ...)": {"calls": [("odd", positional)]},
    "Offer": {"calls": [("odd", unsendable)]},
    "must be an async function": {"calls": [("odd", lambda desk: 1)]},
    "lotcast_calls hook gave": {"calls": [fine]},
    "lotcast_features hook failed: ZeroDivisionError": {"features": lambda: 1 / 0},
    "not a subclass of Feature": {"features": [feature()()]},
    "must take (self, room, caller, *, ...)": {"features": [feature(calls=[fine])]},
    "Odd.size needs a default": {"features": [feature(on_demand=True, __annotations__={"size": int})]},
    "Odd.name must have no annotation": {"features": [feature(__annotations__={"name": str})]},
    "moved must be a method that is not async": {"features": [feature(moved=fine)]},
    "ring must be a method that is async": {"features": [feature(ring=lambda self, room: None)]},
    "open must be a classmethod": {"features": [feature(open=lambda cls, setting, record: cls())]},
    "ZeroDivisionError": {"features": [feature(suits=classmethod(lambda cls, game: 1 / 0))]},
    "lotcast_pages hook gave": {"pages": ["/odd"]},
    "is not a plain function": {"services": [fine]},
    "lotcast_databases hook gave": {"databases": [("odd", None)]},
    "is not a dataclass": {"settings": [Offer]},
    "is not a Typer": {"commands": [fine]},
    "specifications are unfit": {"hookspecs": [Offer]},
    "can not be found in the hookspec": {"features": lambda plugin: []},
}


@pytest.mark.parametrize(("reason", "hooks"), UNFIT.items(), ids=UNFIT)
def test_a_plugin_with_one_unfit_part_is_left_out_whole(reason, hooks):
    plugins = only(odd=giving(games=[SticksType()], **hooks), sound=giving(calls=[("fine", fine)]), z=GAMES)
    registry = plugins.registry
    assert (list(registry.games), list(registry.calls), registry.features) == (
        ["lots", "board"],
        ["fine"],
        {},
    )
    assert (reason in plugins.info["odd"].error, plugins.info["odd"].provides) == (True, [])
    assert plugins.info["sound"].provides == ["call fine"]


async def test_an_unfit_call_troubles_nobody_who_calls_another_plugin(host):
    await host.start(only(odd=giving(calls=[("odd", unannotated)]), sound=giving(calls=[("fine", fine)])))
    client = await host.client()
    assert (await client.call("fine"), client.reconnects) == ("fine", 0)


HALF_BROKEN = giving(games=[SticksType()], features=lambda: 1 / 0)


async def test_a_plugin_whose_hook_raises_is_logged_and_its_game_is_not_offered(shell, host):
    points = next(shell.folder.glob("site/*/entry_points.txt"))
    points.write_text(f"[lotcast]\nhalf = {__name__}:HALF_BROKEN\n")
    shell.use_only_test_games()
    await host.stop()
    server, host.url = await shell.serve(0, "--log-format", "json")
    assert (await host.client()).welcome.games == []
    server.terminate()
    logged = [json.loads(line) for line in (await server.communicate())[1].splitlines()]
    assert any(each.get("plugin") == "half" and "ZeroDivisionError" in each["reason"] for each in logged)


def test_the_registry_cannot_change():
    plugins = only(games=GAMES)
    with pytest.raises(TypeError):
        plugins.registry.games["other"] = LotsType()
    with pytest.raises(RuntimeError, match="Too late"):
        plugins.reject("games", "Too late.")
    assert plugins.info["games"].error is None


def test_plugins_are_asked_by_name_unless_they_say_otherwise():
    first, last = {"tryfirst": True}, {"trylast": True}
    plugins = only(
        c=giving(features=[1]),
        d=giving(features=[2], options=first),
        b=giving(features=[1]),
        a=giving(features=[4], options=last),
    )
    assert plugins.collect("lotcast_features") == [("d", 2), ("b", 1), ("c", 1), ("a", 4)]


def test_a_wrapper_sees_and_changes_what_others_give_and_a_call_can_be_traced():
    def without_boards():
        results = yield
        return [[game for game in games if game.name != "board"] for games in results] + [[SticksType()]]

    plugins, traced = only(games=GAMES, picky=giving(games=without_boards, options={"wrapper": True})), []
    plugins.manager.add_hookcall_monitoring(lambda hook, *rest: traced.append(hook), lambda *rest: None)
    assert list(plugins.registry.games) == ["lots", "sticks"]
    assert [plugins.info[name].provides for name in ("games", "picky")] == [["game lots"], ["game sticks"]]
    assert "lotcast_games" in traced


def test_a_wrapper_that_fails_takes_only_its_own_plugin_with_it():
    def failing():
        yield
        raise ValueError

    plugins = only(games=GAMES, picky=giving(games=failing, options={"wrapper": True}))
    assert list(plugins.registry.games) == ["lots", "board"]
    assert "wrapper failed" in plugins.info["picky"].error


@dataclasses.dataclass
class Greeting:
    greeting: Annotated[str, typer.Option(envvar="GREETING")] = "Hello"


def test_lotcast_settings_become_flags_of_serve(monkeypatch):
    served = []
    monkeypatch.setattr(serve, "run", lambda plugins, settings, database: served.append(plugins))
    monkeypatch.setattr(logs, "configure", lambda as_json: None)
    CliRunner().invoke(
        build(only(ops=plugin, host=giving(settings=[Greeting]))), ["serve", "--greeting", "Howdy"]
    )
    assert [each.setting(Greeting) for each in (*served, only())] == [Greeting("Howdy"), Greeting("Hello")]


async def test_lotcast_databases_says_which_urls_serve_takes(shell):
    status, _, err = await shell.run("serve", "--database", "mysql://localhost")
    assert status == 2 and "postgresql://" in err


async def test_lotcast_services_run_their_chores_again_after_a_failure(host):
    ports = asyncio.Queue()

    async def chore(server):
        ports.put_nowait(server.port)
        raise ValueError

    await host.start(only(tidy=giving(services=[lambda server: server.every(0.001, chore)])))
    assert [await ports.get(), await ports.get()] == [host.port] * 2


class Elsewhere(LotsType):
    async def read_entry(self, entry, options):
        return await offload(self.check_entry, entry, options)

    def check_entry(self, entry, options):
        return [super().check_entry(entry, options), os.getpid()]


async def test_a_game_can_read_entries_in_a_worker(host):
    await host.start(only(games=Offer(Elsewhere())))
    client = await host.client()
    room = await client.create("lots", "deck")
    entry, reader = (await host.store.read(room.id)).record.members[0].entry
    assert (entry, reader != os.getpid()) == ("deck", True)
    assert await Elsewhere().read_entry("deck", {}) == ["deck", os.getpid()]
    with pytest.raises(Refused, match="not legal"):
        await client.create("lots", "bad")

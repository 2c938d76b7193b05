"""A stranger's plugin on the server's hooks."""

from types import SimpleNamespace

from lotcast import hookimpl, hookspec
from lotcast.features import Feature
from tests.support.hosting import GAMES, only
from tests.support.wire import seated


class Applause(Feature):
    name = "applause"
    on_demand = True
    claps: int = 0

    async def clap(self, room, caller, *, times: int):
        self.claps += times

    calls = (clap,)

    def view(self, room, user):
        return self.claps


class JokeHooks:
    @hookspec
    def jokes_told(self): ...


class Stranger:
    @hookimpl
    def lotcast_hookspecs(self):
        return [JokeHooks]

    @hookimpl
    def lotcast_features(self):
        return [Applause]

    @hookimpl
    def lotcast_calls(self, plugins):
        async def jokes(desk):
            return [joke for _, joke in plugins.collect("jokes_told")]

        return [("jokes", jokes)]


class Comedian:
    @hookimpl
    def jokes_told(self):
        return ["No dice."]


async def test_a_feature_keeps_its_state_across_a_restart(host):
    await host.start(only(games=GAMES, stranger=Stranger()))
    ann, _, room = await seated(host)
    await ann.ask("call", room=room, name="applause.clap", arguments={"times": 3})
    await host.start(only(games=GAMES, stranger=Stranger()))
    eve = await host.wire("Eve")
    await eve.ask("watch", room=room)
    await eve.catch_up()
    assert eve.features["applause"] == 3


async def test_a_call_reaches_a_plugins_own_plugins(host):
    await host.start(only(stranger=Stranger(), comedian=Comedian()))
    ann = await host.wire("Ann")
    assert (await ann.ask("call", name="jokes"))["value"] == ["No dice."]


def test_a_hook_that_nobody_specifies_leaves_its_plugin_out():
    assert "jokes_told" in only(comedian=Comedian()).info["comedian"].error


class Payout(Feature):
    name, setting = "payout", bool
    winners: list[int] = []  # noqa: RUF012
    due: float | None = None
    paid: bool = False

    def moved(self, room, move):
        if move.result:
            self.winners, self.due = move.result.winners, room.now

    def alarm(self):
        return self.due

    async def ring(self, room):
        self.due, self.paid = None, True

    def view(self, room, user):
        return self.winners if self.paid else None


async def test_a_feature_learns_the_result_and_an_alarm_for_now_rings_at_once(host, monkeypatch):
    monkeypatch.setattr("lotcast.rooms.alarms.RETRY_SECONDS", 600)
    await host.start(only(games=GAMES, payout=SimpleNamespace(lotcast_features=hookimpl(lambda: [Payout]))))
    ann, bob = await host.match(table={"payout": True})
    await ann.concede()
    await bob.until(lambda: "payout" in bob.features)
    assert bob.features["payout"] == [bob.seat]

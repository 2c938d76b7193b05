"""A faulty feature or call costs its own request, or at worst itself in one room."""

import asyncio
import sys

import pytest
from structlog.testing import capture_logs

from lotcast import hookimpl
from lotcast.features import Feature
from lotcast.plugins import guard
from lotcast.rooms.registry import PARTLY_DONE
from lotcast_ops import admin, jobs
from lotcast_ops import plugin as ops
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create
from tests.support.hosting import GAMES, only
from tests.support.lots import Lots
from tests.support.play import play_out, refusal, say


class Giving:
    def __init__(self, *features, **calls):
        self.features, self.calls = features, calls

    @hookimpl
    def lotcast_features(self):
        return self.features

    @hookimpl
    def lotcast_calls(self):
        return self.calls.items()


class Counter(Feature):
    name, on_demand = "counter", True

    count: int = 0

    async def add(self, room, caller):
        self.count += 1
        return self.count

    def view(self, room, user):
        return self.count

    calls = (add,)


async def serve(host, *features, **calls):
    await host.start(only(games=GAMES, ops=ops, faulty=Giving(*features, **calls)))


def doing(act):
    """A counter whose call `counter.act` adds one, and then does that."""

    class Acting(Counter):
        async def act(self, room, caller):
            self.count += 1
            return await act(self, room)

        calls = (Counter.add, act)

    return Acting


async def times_out(feature, room):
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.01):
            await asyncio.Event().wait()


async def in_a_group(feature, room):
    async with asyncio.TaskGroup() as group:
        group.create_task(asyncio.sleep(0))


WAITS = {
    "sleep(0)": lambda feature, room: asyncio.sleep(0),
    "timeout": times_out,
    "task group": in_a_group,
    "thread": lambda feature, room: asyncio.to_thread(int),
}


@pytest.mark.parametrize("act", WAITS.values(), ids=WAITS)
async def test_a_call_may_wait_in_any_way(host, act):
    await serve(host, doing(act))
    ann, bob = await host.match()
    await ann.call("counter.act")
    await play_out(ann, bob)
    assert bob.features["counter"] == 1


async def mistyped(feature, room):
    feature.count = "many"


async def exits(feature, room):
    sys.exit(1)


async def cancels(feature, room):
    raise asyncio.CancelledError


FAILURES = {
    "never returns": lambda feature, room: asyncio.Event().wait(),
    "raises": lambda feature, room: 1 / 0,
    "gives no JSON": lambda feature, room: asyncio.sleep(0, object()),
    "mistypes a field": mistyped,
    "exits": exits,
    "cancels": cancels,
}


@pytest.mark.parametrize("act", FAILURES.values(), ids=FAILURES)
async def test_a_call_that_fails_changes_nothing(host, monkeypatch, act):
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 0.2)
    await serve(host, doing(act))
    ann, bob = await host.match()
    with capture_logs(), pytest.raises(Refused, match="changed nothing"):
        await ann.call("counter.act")
    assert await bob.call("counter.add") == 1
    await play_out(ann, bob)


async def test_a_call_that_never_returns_does_not_hang_shutdown(host, monkeypatch):
    monkeypatch.setattr(guard, "CLOSING_SECONDS", 0.01)
    monkeypatch.setattr(guard, "PATIENCE_SECONDS", 600)
    began = asyncio.Event()
    await serve(host, doing(lambda feature, room: began.set() or asyncio.Event().wait()))
    ann, _ = await host.match()
    calling = asyncio.create_task(ann.call("counter.act"))
    await began.wait()
    await host.stop()
    with pytest.raises(ConnectionError):
        await calling


async def test_a_failure_after_a_commit_says_so(host):
    async def forfeits(feature, room):
        await room.forfeit(0, "told to")
        raise ValueError

    async def seats(desk):
        await desk.create(Create(game="lots"))
        raise ValueError

    await serve(host, doing(forfeits), seats=seats)
    ann, bob = await host.match()
    for request in ann.call("counter.act"), (await host.client()).call("seats"):
        with capture_logs(), pytest.raises(Refused, match=PARTLY_DONE):
            await request
    assert (await bob.finished()).reason == "told to"


async def test_a_commit_that_a_plugin_breaks_off_leaves_the_room_as_it_is_stored(host):
    async def impatient(feature, room):
        with pytest.raises(TimeoutError):
            async with asyncio.timeout(0):
                await room.rewind(
                    host.server.rooms.rooms[room.record.id].checkpoint, {"type": "x", "text": ""}
                )

    await serve(host, doing(impatient))
    ann, bob = await host.match()
    await ann.call("counter.add")
    await asyncio.gather(say(ann, 9), say(bob, 0))
    with capture_logs(), pytest.raises((Refused, ConnectionError)):
        await ann.call("counter.act")
    await play_out(ann, bob)
    assert ann.seq == len([update async for update in ann.history()])


async def test_a_context_that_is_kept_cannot_change_the_room(host):
    kept = []
    await serve(host, doing(lambda feature, room: asyncio.sleep(0, kept.append(room))))
    ann, _ = await host.match()
    await ann.call("counter.act")
    with pytest.raises(RuntimeError, match="kept its RoomContext"):
        await kept[0].forfeit(0, "late")


async def test_a_view_that_fails_after_the_commit_fails_no_request(host):
    class Shy(Counter):
        def view(self, room, user):
            return 1 / (self.count - 1)

    await serve(host, Shy)
    ann, bob = await host.match()
    with capture_logs() as logs:
        assert await ann.call("counter.add") == 1
        eve = await (await host.client()).watch(ann.id)
    assert {each.get("feature") for each in logs if each["event"] == "fault"} == {"counter"}
    assert await bob.call("counter.add") == 2
    await eve.until(lambda: eve.features.get("counter") == 1)


def broken(method):
    class Broken(Counter):
        setting = bool

        def alarm(self):
            return 0 if method == "ring" else None

    async def ring(feature, room):
        raise ValueError

    setattr(Broken, method, ring if method == "ring" else lambda *anything: 1 / 0)
    return Broken


@pytest.mark.parametrize("method", ["moved", "attended", "restored", "alarm", "ring"])
async def test_a_feature_that_fails_by_itself_is_switched_off_and_the_match_goes_on(
    host, monkeypatch, method
):
    await serve(host, feature := broken(method))
    with capture_logs() as logs:
        ann, bob = await host.match(table={"counter": True})
        await serve(host, feature)
        await bob.until(lambda: bob.info.failed)
        await play_out(ann, bob)
    assert (ann.info.failed, ann.result.reason) == (["counter"], "goal")
    assert [each["feature"] for each in logs if each["event"] == "fault"] == ["counter"]
    assert await refusal(ann.call("counter.add")) is Code.UNAVAILABLE


async def test_a_feature_that_keeps_people_out_does_so_when_it_has_failed(host):
    class Door(broken("moved")):
        def admit(self, room, user, to_seat):
            if not to_seat:
                raise Refused(Code.FORBIDDEN, "No.")

    await serve(host, Door)
    with capture_logs():
        ann, _ = await host.match(table={"counter": True})
    assert await refusal((await host.client()).watch(ann.id)) is Code.UNAVAILABLE


class Retyped(Feature):
    name, on_demand = "counter", True

    count: str = ""

    def view(self, room, user):
        return self.count


class Migrated(Retyped):
    version = 2

    @classmethod
    def migrate(cls, fields, version):
        return {"count": "|" * fields["count"]}


@pytest.fixture
async def counted(host):
    await serve(host, Counter)
    ann, bob = await host.match()
    await ann.call("counter.add"), await ann.call("counter.add")
    return ann, bob


async def test_fields_that_no_longer_fit_park_the_room_until_they_are_migrated(host, counted):
    ann, bob = counted
    with capture_logs():
        await serve(host, Retyped)
        await ann.until(lambda: ann.info.parked)
    assert ann.info.parked.startswith("The feature 'counter' cannot read what it saved.")
    await serve(host, Migrated)
    await ann.until(lambda: ann.features["counter"] == "||")
    await serve(host, Migrated)  # It must not be migrated twice.
    await say(ann, 9)
    await serve(host, Counter)
    await bob.until(lambda: "newer release" in (bob.info.parked or ""))


async def test_a_room_whose_fields_no_longer_fit_can_be_closed(host, counted, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    with capture_logs():
        await serve(host, Retyped)
        assert await admin.close(host.store, counted[0].id)
    assert await host.store.read(counted[0].id) is None


async def test_a_close_that_fails_is_not_reported_as_done(host, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    await serve(host)
    ann, _ = await host.match()
    monkeypatch.setattr(Lots, "view", lambda game, audience: 1 / 0)
    with capture_logs():
        assert await refusal(admin.close(host.store, ann.id)) is Code.FAULT

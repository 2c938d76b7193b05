"""What plugins build on: identity, rooms opened for others, letters to features, and atomic records."""

import asyncio

import pytest
from msgspec import field
from msgspec.structs import replace

from lotcast import hookimpl
from lotcast.features import Caller, Desk, Document, Feature, Letter, Member, RoomContext
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create
from tests.support.games import GAMES
from tests.support.hosting import only
from tests.support.play import refusal


class Report(Feature):
    name = "report"
    keeps_seats = True

    to: str = ""

    def moved(self, room, move):
        if move.ends_game:
            body = {"feature": "host", "arguments": {"winners": move.result.winners}}
            room.write(Letter(0, room.record.id, self.to, body))


class Host(Feature):
    name = "host"
    on_demand = True

    results: list[list[int]] = field(default_factory=list)

    def view(self, room, user):
        return self.results

    async def seat(self, room: RoomContext, caller: Caller, *, users: list[str]) -> str:
        members = [Member(f"Player {at}", None, user) for at, user in enumerate(users)]
        return room.open_room(Create(game="lots", private=True), members, Report(room.record.id)).id

    async def pause(self, room: RoomContext, caller: Caller, *, why: str | None) -> None:
        await room.amend(paused=why)

    async def reseat(self, room: RoomContext, caller: Caller) -> None:
        await room.amend(members=room.record.members[:1])

    async def roles(self, room: RoomContext, caller: Caller) -> list[str]:
        return list(caller.roles)

    async def receive(self, room, letter):
        self.results.append(letter["winners"])
        if not letter["winners"]:
            raise Refused(Code.ILLEGAL, "That is no result.")

    calls = (seat, pause, reseat, roles)


class Counter:
    def __init__(self, server):
        self.port = server.port


async def identify(desk, session, request):
    if session.name == "Mallory":
        raise Refused(Code.FORBIDDEN, "Not you.")
    return replace(session, name=session.name.title(), roles=("player",), badge="guest")


async def port(desk: Desk) -> int:
    return desk.service(Counter).port


async def both(desk: Desk, *, expected: str) -> None:
    await desk.save(Document("x/y", "a", b"1"), Document("x/y", "b", b"2", expected=expected.encode()))


async def post(desk: Desk, *, to: str, winners: list[int]) -> None:
    await desk.save(Letter(0, "", to, {"feature": "host", "arguments": {"winners": winners}}))


class Plugin:
    @hookimpl
    def lotcast_features(self):
        return [Host, Report]

    @hookimpl
    def lotcast_identity(self):
        return [identify]

    @hookimpl
    def lotcast_services(self):
        return [Counter]

    @hookimpl
    def lotcast_calls(self):
        return [(each.__name__, each) for each in (port, both, post)]


@pytest.fixture(autouse=True)
async def started(host):
    await host.start(only(games=GAMES, seams=Plugin()))


async def test_the_identity_hook_decides_names_roles_and_who_gets_in(host):
    wire = await host.wire("ann")
    assert [wire.welcome[key] for key in ("name", "roles", "badge")] == ["Ann", ["player"], "guest"]
    assert (await wire.ask("rename", name="anne"))["value"] == "Anne"
    assert (await wire.ask("rename", name="Mallory"))["code"] == "forbidden"
    assert (await host.wire(token=wire.welcome["token"])).welcome["name"] == "Anne"
    assert (await host.wire("Mallory")).welcome["code"] == "forbidden"
    ann, _ = await host.match()
    assert (await ann.call("host.roles"), ann.info.players[1].badge) == (["player"], "guest")


async def test_a_call_finds_its_service_and_saves_all_or_nothing(host):
    client = await host.client()
    assert await client.call("port") == host.port
    assert await refusal(client.call("both", expected="other")) is Code.UNAVAILABLE
    assert await host.store.get("x/y", "ab") == [None, None]
    await client.call("both", expected="")
    assert await host.store.get("x/y", "ab") == [b"1", b"2"]


async def test_a_room_opened_for_others_keeps_their_seats_and_reports_once(host):
    organiser, ann, bob = [await host.client() for _ in range(3)]
    office = await organiser.create("lots")
    table = await office.call("host.seat", users=[ann.welcome.user, bob.welcome.user])
    await (await ann.join(table)).leave()
    first, second = await ann.join(table), await bob.join(table)
    await first.until(lambda: first.seq)
    await organiser.call("post", to=office.id, winners=[])
    await second.concede()
    await office.until(lambda: office.features["host"])
    assert (office.features["host"], await host.store.letters(0, 10)) == ([[0]], [])


async def test_a_paused_game_takes_no_answer_and_a_begun_one_keeps_its_members(host):
    ann, bob = await host.match()
    await bob.call("host.pause", why="A judge is here.")
    await ann.until(lambda: ann.prompt and ann.info.paused)
    with pytest.raises(Refused, match="A judge is here"):
        await ann.answer(ann.prompt, ann.prompt.default)
    await bob.call("host.pause", why=None)
    assert await ann.answer(ann.prompt, ann.prompt.default)
    assert await refusal(ann.call("host.reseat")) is Code.FAULT


async def test_a_match_waits_for_a_player_who_was_ready_and_has_gone(host):
    ann = await host.wire("Ann")
    room = (await ann.ask("create", game="lots"))["room"]
    await ann.ask("ready", room=room)
    await ann.socket.close()
    while room in host.server.rooms.rooms:
        await asyncio.sleep(0.01)
    bob = await (await host.client()).join(room)
    assert (bob.info.status, [each.ready for each in bob.info.players]) == ("waiting", [True, True])
    await (await host.wire(token=ann.welcome["token"])).ask("resume", room=room)
    await bob.until(lambda: bob.info.status == "playing")

import asyncio
import time
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_network

import pytest
from websockets.asyncio.client import connect
from websockets.datastructures import Headers
from websockets.exceptions import InvalidStatus

from lotcast.hosting import Limits, Settings
from lotcast.net import addresses
from lotcast.runtime import rates
from lotcast_client.load import Load, Plan
from lotcast_protocol.errors import Code, Refused
from tests.support.hosting import Time, with_tables
from tests.support.play import refusal


def test_a_rate_allows_a_periods_uses_at_once_and_then_one_at_a_time(monkeypatch):
    monkeypatch.setattr(rates, "monotonic", clock := Time())
    table = rates.Rates()

    def allowed(who):
        count = 0
        with suppress(Refused):
            while count < 100:
                table.spend("uses", who, 7)
                count += 1
        return count

    assert (allowed("ann"), allowed("bob")) == (7, 7)
    clock.seconds += 18
    table.forget_idle()
    assert allowed("ann") == 2
    clock.seconds += 1000
    assert allowed("ann") == 7


async def test_the_defaults_leave_a_busy_club_untouched(host):
    report = await Load(Plan(host.url, "lots", matches=50, spectators=1)).run()
    assert (report.finished, report.errors, report.reconnects) == (50, 0, 0)
    page = host.server.metrics.page("").body
    assert (b"lotcast_limited_total{" in page, b'code="limited"' in page) == (False, False)


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
async def test_connections_are_limited_and_counted_out_again(host, limit):
    await host.limit(**{limit: 2})
    first, _ = await host.wire("Ann"), await host.wire("Bob")
    with pytest.raises(ConnectionError):
        await host.client()
    await first.socket.close()
    while len(host.server.listener.connections) > 1:
        await asyncio.sleep(0.01)
    assert (await host.client("Cy")).welcome.name == "Cy"


async def test_behind_a_proxy_each_client_has_its_own_allowance(host):
    host.settings = Settings(proxies=[ip_network("127.0.0.1")])
    await host.limit(connections_per_address=1)

    def via(hops):
        return connect(host.url, additional_headers={"X-Forwarded-For": hops})

    async with via("192.0.2.1"), via("192.0.2.2"), via("2001:db8::1"):
        for hops in "192.0.2.99, 192.0.2.1", "::ffff:192.0.2.2", "2001:db8::2, 127.0.0.1":
            with pytest.raises(InvalidStatus, match="429"):
                await via(hops)


async def test_a_forwarded_address_is_not_believed_from_anyone_else(host):
    async with connect(host.url, additional_headers={"X-Forwarded-For": "192.0.2.1"}):
        assert [each.address for each in host.server.listener.connections] == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("origin", "host_header", "allowed"),
    [
        ("http://localhost:8765", "localhost:8765", True),
        ("http://192.168.1.4:8765", "192.168.1.4:8765", True),
        ("http://[::1]:8765", "[::1]:8765", True),
        ("http://shop.local", "shop.local", True),
        ("https://cards.example", "127.0.0.1:8765", True),
        ("https://friend.example", "cards.example", True),
        ("http://cards.example", "cards.example", False),
        ("http://localhost:3000", "localhost:8765", False),
        ("http://rebound.example:8765", "rebound.example:8765", False),
        ("null", "localhost", False),
        ("http://[", "localhost", False),
    ],
)
def test_origins(origin, host_header, allowed):
    settings = Settings(public_url=addresses.origin_of("HTTPS://Cards.example:443/"))
    settings = replace(settings, origins=["https://friend.example"])
    assert addresses.origin_allowed(Headers(Origin=origin, Host=host_header), settings) is allowed


async def test_another_sites_page_cannot_connect(host):
    with pytest.raises(InvalidStatus, match="403"):
        await connect(host.url, origin="https://other.example")


async def test_a_connection_without_a_session_is_dropped_in_time(host):
    await host.limit(handshake_seconds=1)
    ann, nameless = await host.wire("Ann"), await host.wire()
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    writer.write(b"GET /ws HTTP/1.1\r\n")
    async with asyncio.timeout(15):
        await nameless.socket.wait_closed()
        assert await reader.read() == b""
    writer.close()
    assert (await ann.ask("list"))["type"] == "rooms"


async def test_new_sessions_are_limited_but_returning_is_not(host):
    await host.limit(sessions_per_hour=1)
    token = (await host.client()).welcome.token
    assert await refusal(host.client()) is Code.LIMITED
    assert (await host.client(token=token)).welcome.token == token


async def test_the_password_guards_new_sessions_and_cannot_be_guessed_quickly(host):
    host.settings = Settings(password="swordfish")
    await host.limit(wrong_passwords_per_minute=2)
    ann, _, _ = [await host.client(password="swordfish") for _ in range(3)]
    guesses = None, "trout", "pike", "swordfish"
    codes = [await refusal(host.client(password=guess)) for guess in guesses]
    assert codes == [Code.PASSWORD] * 3 + [Code.LIMITED]
    assert (await host.client(token=await ann.pair())).welcome.user == ann.welcome.user


async def test_a_flood_is_slowed_down_and_loses_nothing(host):
    await host.limit(messages_per_second=100)
    wire, began = await host.wire("Ann"), time.monotonic()
    for _ in range(2):
        await wire.socket.send(" " * 140 * 1024)
        assert (await wire.next())["code"] == "malformed"
    assert time.monotonic() - began > 0.6


async def test_requests_are_limited_across_a_users_connections_but_moves_are_not(host):
    await host.limit(requests_per_minute=2)
    client = await host.client()
    board = await client.create("board")
    await client.documents()
    assert await refusal((await host.client(token=client.welcome.token)).documents()) is Code.LIMITED
    await board.command("note", text="still here")
    assert board.view["notes"] == {"0": ["still here"]}


@pytest.mark.parametrize("name", ["chat.say", "undo.ask", "replay.get", "replay.more"])
async def test_costly_calls_have_rates_of_their_own(host, name):
    await host.limit(with_tables(), call_rate_percent=1)
    ann, bob = await host.wire("Ann"), await host.wire("Bob")
    place = {} if name.startswith("replay") else {"room": "any"}
    codes = [(await wire.ask("call", name=name, **place))["code"] for wire in (*[ann] * 4, bob)]
    assert [codes[at] == "limited" for at in (0, 3, 4)] == [False, True, False]


async def test_unfinished_rooms_are_limited_even_for_requests_sent_together(host):
    await host.limit(rooms_per_user=2)
    ann, bob = await host.client(), await host.client()
    tries = await asyncio.gather(*(ann.create("lots") for _ in range(5)), return_exceptions=True)
    assert [each.code for each in tries[2:]] == [Code.FULL] * 3
    third = await bob.create("lots")
    assert await refusal(ann.join(third.id)) is Code.FULL
    await bob.watch(tries[0].id)
    assert await refusal(bob.watch(tries[1].id)) is Code.FULL
    await tries[0].leave()
    assert (await ann.join(third.id)).seat == 1


async def pipelined(wire, type, requests):
    """The code of each reply, or its type, when all are sent before any is read."""
    wire.validating = False
    for number, fields in enumerate(requests):
        await wire.send(type, id=number, **fields)
    replies = {}
    while len(replies) < len(requests):
        if "id" in (message := await wire.next()):
            replies[message["id"]] = message["code"] if message["type"] == "error" else message["type"]
    return [replies[number] for number in range(len(requests))]


async def test_pipelined_creates_stop_exactly_at_the_limit(host):
    host.settings = Settings(limits=Limits().without_rates())
    await host.start()
    most = host.settings.limits.rooms_per_user
    replies = await pipelined(await host.wire("Ann"), "create", [{"game": "lots"}] * (most + 5))
    assert replies == ["ok"] * most + ["full"] * 5


async def test_pipelined_saves_past_the_limit_are_refused_as_full(host):
    saves = [{"key": str(key), "value": 1} for key in (*range(105), 0)]
    assert await pipelined(await host.wire("Ann"), "save", saves) == ["result"] * 100 + ["full"] * 5 + [
        "result"
    ]

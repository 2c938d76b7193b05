import asyncio

import httpx
import pytest

from tests.support.wire import SCHEMA


async def test_pages(host):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{host.port}", verify=False) as http:
        assert (await http.get("/healthz")).text == "ok\n"
        assert (await http.get("/protocol.schema.json")).json() == SCHEMA
        assert list((await http.get("/games/lots/schemas.json")).json()["commands"]) == ["shout"]
        catalogue = await http.get("/games/lots/catalogue.json")
        assert catalogue.json()["decks"][0] == {"name": "Red"}
        for tag, status in (catalogue.headers["ETag"], 304), ('"older"', 200):
            assert (await http.get(catalogue.url, headers={"If-None-Match": tag})).status_code == status
        assert (await http.head(catalogue.url)).headers["Content-Length"] == str(len(catalogue.content))
        assert (await http.get("/games/chess/catalogue.json")).status_code == 404
        assert (await http.delete("/healthz")).status_code == 405
        assert (await http.get("/ws")).status_code == 426


async def test_a_message_may_come_in_fragments_and_nothing_is_compressed(host):
    wire = await host.wire()
    await wire.socket.send(['{"type":"hello",', '"protocol":1}'])
    assert ((await wire.next())["type"], wire.socket.protocol.extensions) == ("welcome", [])


@pytest.mark.parametrize(("frame", "code"), [(b"{}", 1003), (" " * 300_000, 1009)], ids=["binary", "huge"])
async def test_a_frame_that_cannot_be_a_message_closes_the_connection(host, frame, code):
    wire = await host.wire()
    await wire.socket.send(frame)
    await wire.socket.wait_closed()
    assert wire.socket.close_code == code


async def test_a_silent_peer_is_dropped_and_one_that_answers_pings_is_kept(host):
    wire = await host.wire("Ann")
    reader, writer = await asyncio.open_connection("127.0.0.1", host.port)
    await wire.catch_up()
    for _ in range(6):
        for each in list(host.server.listener.connections):
            each.check_alive()
        await asyncio.sleep(0.03)
    assert await reader.read() == b""
    writer.close()
    assert (await wire.ask("list"))["type"] == "rooms"


@pytest.mark.parametrize("limit", ["unsent_bytes", "total_unsent_bytes"])
async def test_a_reader_that_stalls_is_dropped_and_delays_nobody(host, limit):
    await host.limit(**{"unsent_bytes": 10**9, limit: 500_000})
    client = await host.client()
    board = await client.create("board")
    stalled = await host.wire(token=client.welcome.token)
    await stalled.ask("resume", room=board.id)
    stalled.socket.transport.pause_reading()
    await board.command("note", text="x" * 200_000)
    while len(host.server.listener.connections) == 2:
        await board.command("note", text="more")
    assert client.reconnects == 0
    assert f'lotcast_limited_total{{limit="{limit}"}} 1.0'.encode() in host.server.metrics.page("").body


async def test_requests_wait_while_their_replies_go_unread(host):
    client = await host.client()
    board = await client.create("board")
    await board.command("note", text="x" * 200_000)
    slow = await host.wire(token=client.welcome.token)
    slow.socket.transport.pause_reading()
    for _ in range(100):
        await slow.send("resume", room=board.id)
    while not any(each.lagging for each in host.server.listener.connections):
        await asyncio.sleep(0.01)
    slow.socket.transport.resume_reading()
    assert sum(['"snapshot"' in await slow.socket.recv() for _ in range(200)]) == 100


async def test_closing_a_connection_that_the_client_has_just_reset_is_quiet(host):
    wire = await host.wire("Ann")
    [connection] = host.server.listener.connections
    connection.hold(True)
    wire.socket.transport.abort()
    await wire.socket.wait_closed()
    connection.close("Goodbye.")
    while host.server.listener.connections:
        await asyncio.sleep(0.01)
    assert not connection.is_open

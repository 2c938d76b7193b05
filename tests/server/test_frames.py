"""A connection reads the same messages however TCP divides the bytes, and refuses bad frames."""

import asyncio
from collections import Counter
from functools import partial
from itertools import pairwise
from random import Random
from unittest.mock import Mock

import pytest
from websockets.frames import Frame, Opcode

from lotcast.net.connection import Connection
from lotcast.net.frames import text_frame
from lotcast.net.listener import Listener
from lotcast.plugins.guard import Guard
from lotcast.runtime.metrics import Metrics
from lotcast.runtime.settings import Limits, Settings
from lotcast.runtime.shares import Accounts

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def masked(payload, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, payload, fin).serialize(mask=True)


def read(chunks, **limits):
    """The messages that a connection makes of these reads, and whether it stays open."""
    messages = []
    settings, receiver = Settings(limits=Limits(**limits).without_rates()), Mock(receive=messages.append)
    listener = Listener(settings, Metrics(), Accounts(settings.limits), Mock(), lambda _: receiver)
    connection = Connection(listener)
    connection.connection_made(Mock(is_closing=lambda: False, get_extra_info=lambda _: ("127.0.0.1", 1)))
    for chunk in HANDSHAKE, *chunks:
        connection.get_buffer(-1)[: len(chunk)] = chunk
        connection.buffer_updated(len(chunk))
    return messages, connection.is_open


@pytest.mark.parametrize("size", [0, 1, 125, 126, 65_535, 65_536])
def test_frames_match_the_librarys(size):
    payload = Random(size).randbytes(size)
    assert text_frame(payload) == Frame(Opcode.TEXT, payload).serialize(mask=False)


def test_any_division_of_a_stream_gives_the_same_messages():
    rng = Random(1)
    for _ in range(100):
        sent = ["".join(rng.choices("aé€😀", k=rng.choice([0, 5, 50, 150]))).encode() for _ in range(8)]
        chunks = []
        for message in sent:
            fragments = masked(message[:2], fin=False), masked(message[2:], Opcode.CONT)
            for frame in rng.choice(
                [[masked(message)], [masked(b"", Opcode.PING), masked(message)], fragments]
            ):
                cut = rng.choice([0, 0, rng.randrange(len(frame))])
                chunks += filter(None, [frame[:cut], frame[cut:]])
        assert read(chunks) == (sent, True)


@pytest.mark.parametrize(
    "chunks",
    [[masked(b"", fin=False), masked(b"new")], [text_frame(b"unmasked")], [masked(b"x" * 51)]],
    ids=["amid fragments", "unmasked", "over the limit"],
)
def test_a_short_frame_that_breaks_the_rules_closes_the_connection(chunks):
    assert read(chunks, message_bytes=50) == ([], False)


@pytest.mark.parametrize(
    "payload", [b"\xff", b'{"type":"hello","name":"\xed\xa0\x80"}', b" " * 300 + b"\xc3"]
)
async def test_a_text_frame_that_is_not_utf8_closes_the_connection_with_1007(host, payload):
    socket = (await host.wire()).socket
    await socket.send(payload, text=True)
    await socket.wait_closed()
    assert socket.close_code == 1007


async def test_each_connection_is_checked_once_a_round_and_few_at_a_time(monkeypatch):
    monkeypatch.setattr("lotcast.net.listener.TICK_SECONDS", 0)
    settings = Settings()
    listener = Listener(settings, Metrics(), Accounts(settings.limits), Mock(), Mock())
    checked, ticks = [], []
    connections = [Connection(listener) for _ in range(800)]
    for number, each in enumerate(connections):
        each.check_alive = partial(checked.append, each)
        each.connection_made(Mock(get_extra_info=lambda _, n=number: (f"10.0.{n // 200}.{n % 200}", 1)))
    listener.leave(connections.pop())
    running = asyncio.create_task(listener.run())
    while len(checked) < len(connections):
        ticks.append(len(checked))
        await asyncio.sleep(0)
    running.cancel()
    assert Counter(checked) == Counter(connections)
    assert max(after - before for before, after in pairwise(ticks)) < 80


async def test_a_crowd_is_written_to_after_other_rooms_and_over_several_turns(monkeypatch):
    monkeypatch.setattr("lotcast.net.listener.CROWD_SECONDS", -1)
    settings, sent = Settings(), []
    listener = Listener(settings, Metrics(), Accounts(settings.limits), Mock(), Mock())

    async def tell(names):
        for name in names:
            listener.send_soon(Mock(send_now=lambda name=name: sent.append(name)))

    guard = Guard(Metrics())
    guard.background(tell, range(40))
    guard.background(tell, "ab")
    while not sent:
        await asyncio.sleep(0)
    assert sent[:10] == [*range(8), "a", "b"]
    assert len(sent) < 42
    for _ in range(40):
        await asyncio.sleep(0)
    assert sent[10:] == list(range(8, 40))

"""Memory over many matches, then under stalled readers and floods: python -m tests.soak.memory [MATCHES]"""

import asyncio
import json
import time
from contextlib import suppress

from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from lotcast.hosting import Limits
from lotcast_client import Client
from tests.soak.rig import Rig, main
from tests.support.play import play_out
from tests.support.wire import Wire

AT_ONCE = 25
NOTE_BYTES, SNAPSHOTS = 200_000, 60
MOST_NOTICES = 60
OUTBOX_LIMITS = ("unsent_bytes", "total_unsent_bytes", "silence")


async def play_matches(rig, count):
    """Sticks, a game of two or three moves, each with two new users, a clock and a line of chat."""
    numbers = iter(range(count))

    async def keep_playing():
        for number in numbers:
            async with Client(rig.url) as ann, Client(rig.url) as bob:
                room = await ann.create("sticks", table={"clock": {}})
                await room.call("chat.say", text="Good luck.")
                await play_out(room, await bob.join(room.id), seed=number)

    await asyncio.gather(*(keep_playing() for _ in range(AT_ONCE)))


async def start_up(rig):
    seconds = await rig.start()
    await rig.kill()
    return seconds


async def over_matches(shell, matches, start_ups=3):
    rig = Rig(shell, ["tables"], "--no-rate-limits")
    await rig.start()
    await play_matches(rig, matches // 10)
    early = rig.mebibytes()
    await play_matches(rig, matches - matches // 10)
    late, finished = rig.mebibytes(), await rig.metric("lotcast_finished_total")
    await rig.kill()
    empty = Rig(shell, ["tables"], "--data-dir", shell.folder / "empty")
    starts = [[await start_up(each) for each in (empty, rig)] for _ in range(start_ups)]
    return {
        "finished": finished,
        "MiB after a tenth": early,
        "MiB after all": late,
        "start-up seconds, empty and full": [min(each) for each in zip(*starts, strict=True)],
        "passed": finished == matches and late <= early * 1.2 and not rig.complaints(),
    }


async def deaf(rig):
    wire = await Wire.open(rig.url)
    await wire.ask("hello", protocol=1)
    wire.socket.transport.pause_reading()
    return wire


async def stall(wire, room):
    """Ask for large snapshots, and read none."""
    with suppress(ConnectionClosed):
        for _ in range(SNAPSHOTS):
            await wire.send("resume", room=room)


async def flood(wire, frame, seconds):
    transport, burst = wire.socket.transport, frame * (1 + 100_000 // len(frame))
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline and not transport.is_closing():
        if transport.get_write_buffer_size() < len(burst):
            transport.write(burst)
        await asyncio.sleep(0.01)


async def under_abuse(shell, readers, seconds):
    """With the default limits."""
    rig = Rig(shell, ["tables"])
    await rig.start()
    frames = [
        Frame(Opcode.PING, b"x" * 125),
        Frame(Opcode.TEXT, b"x"),
        Frame(Opcode.TEXT, b'{"type":"list"}'),
        Frame(Opcode.TEXT, json.dumps({"type": "save", "key": "k", "value": "x" * 250_000}).encode()),
    ]
    flooders = [(await deaf(rig), frame.serialize(mask=True)) for frame in frames * 2]
    stalled, announcer = [], await Wire.open(rig.url)
    await announcer.ask("hello", protocol=1)
    notices, desk = [(await announcer.ask("create", game="board"))["room"] for _ in range(2)]
    await announcer.ask("leave", room=notices)
    for _ in range(readers):
        wire = await Wire.open(rig.url)
        wire.validating = False
        await wire.ask("hello", protocol=1)
        room = (await wire.ask("create", game="board"))["room"]
        await wire.ask("command", room=room, name="note", arguments={"text": "x" * NOTE_BYTES})
        await wire.ask("watch", room=notices)
        wire.socket.transport.pause_reading()
        stalled.append((wire, room))
    before, finished = rig.mebibytes(), 0

    async def dropped():
        return sum([await rig.metric(f'lotcast_limited_total{{limit="{each}"}}') for each in OUTBOX_LIMITS])

    async def stall_and_announce():
        await asyncio.gather(*(stall(*each) for each in stalled))
        for _ in range(MOST_NOTICES):
            if await dropped() < readers:
                notice = {"room": notices, "text": "x" * NOTE_BYTES}
                await announcer.ask("command", room=desk, name="send", arguments=notice)

    async with Client(rig.url) as ann, Client(rig.url) as bob:
        abuse = asyncio.gather(stall_and_announce(), *(flood(*f, seconds) for f in flooders))
        while not abuse.done():
            room = await ann.create("sticks")
            await play_out(room, await bob.join(room.id))
            finished += 1
            await asyncio.sleep(0.05)
        await abuse
        undisturbed = ann.reconnects == bob.reconnects == 0
    drops = await dropped()
    peak, slowed = rig.mebibytes("VmHWM"), await rig.metric('lotcast_limited_total{limit="messages_per')
    for wire, _ in *stalled, *flooders, (announcer, None):
        wire.socket.transport.abort()
    await rig.kill()
    # Outboxes are shed in steps, and the allocator does not reuse all that is freed.
    allowed = 64 + 1.5 * min(Limits.total_unsent_bytes, readers * Limits.unsent_bytes) / 2**20
    return {
        "stalled readers": readers,
        "MiB that they asked for": readers * SNAPSHOTS * NOTE_BYTES // 2**20,
        "dropped": drops,
        "floods": len(flooders),
        "MiB before": before,
        "MiB at the peak": peak,
        "matches finished meanwhile": finished,
        "passed": peak - before < allowed
        and drops >= readers
        and slowed > 0
        and undisturbed
        and not rig.complaints(),
    }


async def soak(shell, matches):
    parts = {"matches": await over_matches(shell, matches), "abuse": await under_abuse(shell, 200, 30)}
    return {**parts, "passed": all(part["passed"] for part in parts.values())}


if __name__ == "__main__":
    main(soak, 10_000)

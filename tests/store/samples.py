"""Writes for a store, with no server."""

from msgspec.structs import replace

from lotcast.engine.records import Input
from lotcast.records import Append, JournalEntry, Member, RoomRecord


def record(room, *users, **facts):
    members = [Member(user, None, user=user) for user in users]
    plain = RoomRecord(
        id=room, game="g", created=0, options={}, seats=2, members=members, secrets=[], code=None
    )
    return replace(plain, **facts)


def append(room, seq, owner=0, entry=None, **rest):
    rest.setdefault("record", record(room) if seq == 1 else None)
    return Append(room, owner, seq, entry or JournalEntry(Input("call", None, seq), []), **rest)


async def stored(store, *batch):
    return [error is None for error in await store.write(batch)]


async def write_history(store, room, length):
    """The public hears of each third entry, and a seat that comes with entry 5 of each from then on."""
    for seq in range(1, length + 1):
        seqs, frames = [seq // 3, seq - 4], [None if seq % 3 else b"p%d" % (seq // 3), b"s%d" % (seq - 4)]
        heard = 1 if seq < 5 else 2
        await store.write(
            [append(room, seq, entry=JournalEntry(Input("call", None, seq), seqs[:heard], frames[:heard]))]
        )


def finishing(room, seq, entry=None, status="finished"):
    return append(room, seq, entry=entry, record=record(room, "ann", status=status))


async def write_match(store, room, heard):
    """A finished room with an entry for each set of audiences. Gives each of the three audiences' frames."""
    frames, appends = [[], [], []], []
    for seq, audiences in enumerate(heard, 1):
        shown = [b"%s %d %d " % (room.encode(), at, seq) * 30 if at in audiences else None for at in range(3)]
        for at in audiences:
            frames[at].append(shown[at])
        entry = JournalEntry(Input("answer", 0, seq), list(map(len, frames)), shown)
        appends.append(append(room, seq, entry=entry, state=b"state", progress=b"progress"))
    appends[-1].record = record(room, "ann", status="finished")
    for write in appends:
        assert await stored(store, write) == [True]
    return frames

"""What a replay's first page says of the whole match. It is worked out once, a page at a time, and kept."""

import asyncio
from contextlib import suppress
from weakref import WeakValueDictionary

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from lotcast.features import PUBLIC, Desk, Document
from lotcast.hosting import StoreError
from lotcast_protocol.replays import Fingerprint, Replay
from lotcast_protocol.updates import Update

UPDATES_PER_STEP = 100

_decode_update = msgspec.json.Decoder(Update).decode
_locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()
"""They only spare work: callers who come together wait for the first."""


class Summary(Struct):
    """One view's. `head` is the fingerprint of the rest of the file, in case an upgrade changes that."""

    head: str
    voided: list[tuple[int, int]]
    digest: str
    moments: list[int] | None = None
    """For each public update, how many this view has had by then. Release 0.1 did not keep them."""


async def summary_of(desk: Desk, bare: Replay, audience: int) -> Summary:
    """For a replay that has yet to be given its updates and voided runs."""
    room, head = bare.info.room, bare.fingerprint()
    owner, key = f"{room}/replay digests", str(audience)
    async with _locks.setdefault((room, audience), asyncio.Lock()):
        stored = await desk.document(owner, key)
        summary = msgspec.json.decode(stored, type=Summary) if stored else None
        if summary and summary.head == head and summary.moments is not None:
            return summary
        voided, moments = await _survey(desk, room, audience)
        summary = Summary(head, voided, await _digest(desk, replace(bare, voided=voided), audience), moments)
        with suppress(StoreError):  # A full disk should keep nobody from their replays.
            await desk.save(Document(owner, key, msgspec.json.encode(summary)))
        return summary


async def _survey(desk: Desk, room: str, audience: int) -> tuple[list[tuple[int, int]], list[int]]:
    """The view's voided runs and its moments."""
    voided, moments, count, count_after_entry = [], [], 0, [0]
    async for entry in desk.entries(room):
        if entry.void_after is not None and count_after_entry[entry.void_after] < count:
            voided.append((count_after_entry[entry.void_after] + 1, count))
        count += bool(entry.frames and entry.frames[audience])
        count_after_entry.append(count)
        if entry.frames and entry.frames[PUBLIC]:
            moments.append(count)
    return voided, moments


async def _digest(desk: Desk, replay: Replay, audience: int) -> str:
    fingerprint, after = Fingerprint(replay), 0
    while frames := await desk.updates(replay.info.room, audience, after, UPDATES_PER_STEP):
        fingerprint.add([_decode_update(frame) for frame in frames])
        after += len(frames)
    return fingerprint.hexdigest()

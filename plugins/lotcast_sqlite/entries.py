"""A stored entry. Its later frames may hold marks in place of what they share with the first."""

from msgspec import Raw, msgpack
from msgspec.structs import replace

from lotcast.records import JournalEntry

PATCH, EVENTS = b"\0", b"\1"
"""The marks. No JSON has them."""

_decode = msgpack.Decoder(JournalEntry).decode


def abridged(entry: JournalEntry) -> JournalEntry:
    """Most of a move is public, so this about halves what it writes."""
    frames = entry.frames
    if not (frames and frames[0]):
        return entry
    patch, events = _shared_by(frames[0])
    shorter = frames[:1]
    for frame in frames[1:]:
        # Each can be in only one place, and searching for a long string costs far more than comparing there.
        if frame and events and frame.startswith(events, at := frame.rfind(b'],"events":')):
            frame = frame[:at] + EVENTS + frame[at + len(events) :]
        if frame and patch and frame.startswith(patch, at := frame.find(b'"ops":')):
            frame = frame[:at] + PATCH + frame[at + len(patch) :]
        shorter.append(frame)
    return replace(entry, frames=shorter)


def entry_from(stored: bytes | Raw) -> JournalEntry:
    entry = _decode(stored)
    frames = entry.frames
    if frames and frames[0]:
        patch, events = _shared_by(frames[0])
        frames[1:] = [frame and frame.replace(PATCH, patch).replace(EVENTS, events) for frame in frames[1:]]
    return entry


def _shared_by(first: bytes) -> tuple[bytes, bytes]:
    """Its patch and its events, each without the closing bracket, since a seat's may go on.

    Stored entries depend on these bounds.
    """
    between = first.rfind(b'],"events":')
    return first[first.find(b'"ops":') : between], first[between : first.rfind(b'],"waiting":')]

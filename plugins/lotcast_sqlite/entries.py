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
    later = frames[1:]
    if patch:
        later = [frame and frame.replace(patch, PATCH, 1) for frame in later]
    if events:
        later = [frame and frame.replace(events, EVENTS, 1) for frame in later]
    return replace(entry, frames=[frames[0], *later])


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

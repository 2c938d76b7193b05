"""A stored entry. Its later frames may hold a mark in place of the patch that they share with the first."""

from msgspec import Raw, msgpack
from msgspec.structs import replace

from lotcast.records import JournalEntry

MARK = b"\0"
"""No JSON has it."""

_decode = msgpack.Decoder(JournalEntry).decode


def abridged(entry: JournalEntry) -> JournalEntry:
    """Most of a move is public, so this about halves what it writes."""
    frames = entry.frames
    if not (frames and (shared := _patch_in(frames[0]))):
        return entry
    short = frames[:1]
    for frame in frames[1:]:
        before, found, after = frame.partition(shared) if frame else (b"", b"", b"")
        short.append(before + MARK + after if found else frame)
    return replace(entry, frames=short)


def entry_from(stored: bytes | Raw) -> JournalEntry:
    entry = _decode(stored)
    frames = entry.frames
    for at, frame in enumerate(frames):
        if frame and MARK in frame:
            frames[at] = frame.replace(MARK, _patch_in(frames[0]))
    return entry


def _patch_in(frame: bytes | None) -> bytes:
    """Without its closing bracket, since a seat's patch may go on. Stored entries depend on these bounds."""
    return frame[frame.find(b'"ops":') : frame.rfind(b'],"events":')] if frame else b""

"""What is kept of a finished game, so that it can be shown without its plugins."""

from typing import Any

from lotcast.engine.runner import Runner
from lotcast.records import Ending, JournalEntry
from lotcast.rooms.features import Report
from lotcast.rooms.journal import RoomJournal
from lotcast_protocol.updates import Result

ENTRIES_PER_READ = 500


async def ending_of(
    runner: Runner, result: Result, journal: RoomJournal, last: JournalEntry, report: Report
) -> Ending:
    """From the room's stored entries, a page at a time, and the `last`, which is about to join them."""
    audiences = runner.setup.audiences
    printed: list[dict[str, Any]] = [{} for _ in audiences]
    for after in range(0, journal.seq + 1, ENTRIES_PER_READ):
        entries = (
            await journal.store.entries(runner.setup.room, after, ENTRIES_PER_READ) if journal.seq else []
        )
        entries += [last] * (len(entries) < ENTRIES_PER_READ)
        for at in range(len(audiences)):
            frames = (frame for entry in entries for frame in entry.frames[at : at + 1] if frame)
            try:
                printed[at] = _merged(printed[at], runner.kind.printed(b"\n".join(frames)))
            except Exception as error:  # Refusing the last move would leave the match with no way to end.
                report(error)
    return Ending(result, [runner.snapshot(audience) for audience in audiences], printed)


def _merged(old: Any, new: Any) -> Any:
    if isinstance(old, dict) and isinstance(new, dict):
        return old | {key: _merged(old.get(key), value) for key, value in new.items()}
    if isinstance(old, list) and isinstance(new, list) and old != new:
        return old + [each for each in new if each not in old]
    return new

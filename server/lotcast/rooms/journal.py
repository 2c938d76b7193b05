"""One room's entries in the journal, and how far they go."""

from typing import Any

from lotcast.records import Append, JournalEntry, RoomRecord, StoredRoom, Write
from lotcast.store.interface import Store
from lotcast.store.journal import Journal


class RoomJournal:
    """Its numbers are those of what is stored, never of what is about to be."""

    __slots__ = ("_journal", "_room", "checkpoint", "extra_writes", "owner", "seq", "seqs", "store", "write")

    def __init__(self, room: str, store: Store, journal: Journal) -> None:
        self._room, self.store, self._journal = room, store, journal
        self.write = journal.write
        self.owner = self.seq = 0
        self.checkpoint = 0
        """The entry that the latest saved state was stored with."""
        self.seqs: list[int] = []
        """Each audience's latest update. Empty until the game begins."""
        self.extra_writes: list[Write] = []
        """To be stored together with the next entry."""

    async def continue_from(self, stored: StoredRoom) -> None:
        self.seqs = (await self.store.entries(self._room, stored.seq - 1, 1))[0].seqs
        self.owner, self.seq, self.checkpoint = stored.owner, stored.seq, stored.checkpoint

    async def read_again(self) -> StoredRoom | None:
        """The room, if the store has it just where these numbers say, once any write under way has ended."""
        await self._journal.flushed()
        stored = await self.store.read(self._room)
        return stored if stored and (stored.owner, stored.seq) == (self.owner, self.seq) else None

    def append(self, entry: JournalEntry, record: RoomRecord | None) -> Append:
        """The next entry's write, with the extra ones. It fails if anyone else has written to the room."""
        extra, self.extra_writes = self.extra_writes, []
        return Append(self._room, self.owner, self.seq + 1, entry, record, also=extra)

    def stored(self, write: Append) -> None:
        self.seq, self.seqs = write.seq, write.entry.seqs
        if write.state is not None:
            self.checkpoint = write.seq
        if write.record is not None and write.record.ending is not None and write.progress is not None:
            self._journal.metrics.finished.inc()

    async def took_lately(self, seat: int, value: Any, within: int = 200) -> bool:
        """Whether one of the latest entries has that input from the seat."""
        entries = await self.store.entries(self._room, max(0, self.seq - within), within)
        return any((each.input.seat, each.input.value) == (seat, value) for each in entries)

    async def updates(self, audience: int, after: int, limit: int) -> list[bytes]:
        return await self.store.updates(self._room, audience, after, limit)

"""Keeps the history in step with the rooms: in the commit that ends or deletes one, and by catching up."""

import asyncio
from time import monotonic

import structlog
from msgspec import Struct, msgpack

from lotcast.features import Document, RoomRecord
from lotcast.hosting import Server, StoreError, survey
from lotcast.records import Append, Batch, Write
from lotcast_history import records

PROGRESS = "history/backfill", "progress"
POLL_SECONDS = 1
AGAIN_SECONDS, RETRY_SECONDS = 3600, 60
ROOMS_PER_READ = 20
REST = 2
"""For each second of work."""

log = structlog.get_logger()


class Progress(Struct):
    """Every match of these `games` is indexed, up to the room numbered `after`, but for the `pending`."""

    games: list[str] = []
    after: int = 0
    pending: list[str] = []


class Indexer:
    """Catching up finds what ended before the plugin came, while it was off, or on a node without it."""

    def __init__(self, server: Server) -> None:
        self._server, self._store = server, server.store
        self._games = {name: it for name, it in server.plugins.registry.games.items() if not it.drop_in}
        self._due = 0.0
        server.journal.on_write.append(self._add_to)
        server.every(POLL_SECONDS, self._catch_up_if_due)

    async def catch_up(self) -> None:
        """Each step is stored with its progress. `StoreError` if another node has got there first."""
        [stored] = await self._store.get(PROGRESS[0], [PROGRESS[1]])
        progress = msgpack.decode(stored, type=Progress) if stored else Progress()
        after = progress.after if self._games.keys() <= set(progress.games) else 0
        unfinished = [each.record.id async for each in survey(self._store, ["waiting", "playing"])]
        ended = sorted(set(progress.pending) - set(unfinished))
        while True:
            began = monotonic()
            some, ended = ended[:ROOMS_PER_READ], ended[ROOMS_PER_READ:]
            if some:
                found = [it.record for room in some if (it := await self._store.read(room))]
            elif page := await self._store.oldest("finished", after, ROOMS_PER_READ):
                found, after = [each.record for each in page], page[-1].number
            else:
                return
            value = msgpack.encode(Progress(sorted(self._games), after, unfinished + ended))
            writes = [Document(*PROGRESS, value, expected=stored or b"")]
            for record in found:
                writes += await self._missing(record)
            await self._server.journal.write(Batch(writes))
            stored = value
            await asyncio.sleep((monotonic() - began) * REST)

    async def _catch_up_if_due(self, server: Server) -> None:
        if monotonic() >= self._due:
            self._due = monotonic() + RETRY_SECONDS
            try:
                await self.catch_up()
                self._due = monotonic() + AGAIN_SECONDS
            except StoreError as error:
                log.info("history will catch up later", reason=str(error))

    async def _missing(self, record: RoomRecord) -> list[Document]:
        mark = records.mark(record.id)
        if record.status != "finished" or await self._store.get(mark.owner, [mark.key]) != [None]:
            return []
        entries = self._entries(record)
        # The condition fails if the room has been deleted since it was read.
        return [Document(mark.owner, mark.key, mark.value, expected=b""), *entries] if entries else []

    def _add_to(self, write: Write) -> None:
        if type(write) is Append and (record := write.record) is not None and record.ending is not None:
            if record.status == "closed":
                write.also += [records.mark(record.id), *records.removals(record)]
            elif write.progress is not None and (entries := self._entries(record)):  # The game's last move.
                write.also += [records.mark(record.id), *entries]

    def _entries(self, record: RoomRecord) -> list[Document]:
        try:
            return records.entries(record, self._games[record.game]) if record.game in self._games else []
        except Exception as error:  # A game's fault must not keep its match from ending.
            self._server.guard.report(error, room=record.id)
            return []

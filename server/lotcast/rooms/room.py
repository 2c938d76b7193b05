"""One room in memory. It shows only what has been stored."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from msgspec.structs import replace

from lotcast.engine.records import Input, Output
from lotcast.engine.runner import Runner
from lotcast.plugins.feature import Checkpoint, Move, RoomContext
from lotcast.records import Append, JournalEntry, Letter, RoomRecord
from lotcast.rooms import observers
from lotcast.rooms.documents import StoredShelves
from lotcast.rooms.ending import ending_of
from lotcast.rooms.feature_views import FeatureViews
from lotcast.rooms.features import Features, Report
from lotcast.rooms.followers import PUBLIC, Followers
from lotcast.rooms.journal import RoomJournal
from lotcast.rooms.seeds import new_id
from lotcast_protocol.errors import Code, Refused

log = structlog.get_logger()


class Room:
    """Only whoever has its turn, from `RoomRegistry.run`, may change it.

    A plugin may also use `id`, `now()`, `loaded`, `report(error)`, `followers.seated()`,
    `followers.audiences`, `followers.disconnect()`, `features.active`, `features.admit`, and
    `journal.extra_writes`, which are stored with the next entry.
    """

    record: RoomRecord

    def __init__(
        self,
        room_id: str,
        journal: RoomJournal,
        features: Features,
        now: Callable[[], float],
        report: Report,
        context: Callable[["Room", RoomRecord | None], RoomContext],
    ) -> None:
        self.id, self.journal, self.features, self.now, self.report = room_id, journal, features, now, report
        self.followers = Followers(room_id)
        self.views = FeatureViews(features, self.followers, report)
        self.runner: Runner | None = None
        """There is none before the game begins, after it ends, or while the room is parked or unloaded."""
        self.turn = asyncio.Lock()
        self.queued = 0
        """How many have its turn or are waiting for it."""
        self.turns = 0
        """How many have ended."""
        self.used = 0.0
        self.loaded = False
        self.restored = False
        """It came from a copy of the store."""
        self.unsure = False
        """A commit has begun and not ended, so memory may differ from the journal."""
        self.checkpoint: Checkpoint | None = None
        self._context = context

    @property
    def documents(self) -> StoredShelves:
        return StoredShelves(self.journal.store, self.id)

    def context(self, record: RoomRecord | None = None) -> RoomContext:
        """The room as its features see it."""
        return self._context(self, record)

    def live_runner(self) -> Runner:
        """The game, or `Refused` with the reason why it takes no input."""
        if self.runner is not None:
            return self.runner
        if self.record.parked:
            raise Refused(Code.UNAVAILABLE, self.record.parked)
        if self.record.status == "waiting":
            raise Refused(Code.OUT_OF_TURN, "The game has not begun.")
        raise Refused(Code.FINISHED, "The game is over.")

    def answer(self, seat: int, prompt_id: int, answer: Any) -> Awaitable[None]:
        """Answer a seat's prompt, and commit what comes of it."""
        output = self.live_runner().answer(seat, prompt_id, answer, now := self.now())
        return self.commit(Input("answer", seat, now, (prompt_id, answer)), output)

    def forfeit(self, seat: int, reason: str) -> Awaitable[None]:
        """Take a seat out of the game, and commit what comes of it."""
        output = self.live_runner().forfeit(seat, reason, now := self.now())
        return self.commit(Input("forfeit", seat, now, reason), output)

    async def command(
        self, seat: int | None, name: str, arguments: Any, letter: Letter | None = None
    ) -> None:
        """Run a seat's command or a letter, with the documents that it needs, and commit what comes of it."""
        await self.documents.load(self.live_runner(), seat, name, arguments)
        output = self.live_runner().command(seat, name, arguments, now := self.now())
        received = (
            Input("letter", None, now, letter) if letter else Input("command", seat, now, (name, arguments))
        )
        await self.commit(received, output, letter=letter.id if letter else None)

    async def commit(
        self,
        received: Input,
        output: Output,
        record: RoomRecord | None = None,
        letter: int | None = None,
        back_to: int | None = None,
    ) -> None:
        """Store what the runner made of an input, and only then show it."""
        runner, journal = self.live_runner(), self.journal
        self._begin_commit()
        void_after = back_to or (journal.checkpoint if output.rewound else None)
        entry = JournalEntry(
            received, runner.seqs, output.frames, output.rolls, output.revealed, [], void_after
        )
        for fault in output.faults:
            self.report(fault)
            entry.faults.append(repr(fault))
        result = runner.result
        if self.features.active and output.frames[PUBLIC]:
            ends = output.state is not None, result is not None
            move = Move(journal.seq + 1, entry, self.checkpoint, *ends, result)
            self.features.tell("moved", self.context(record), move)
        if runner.kind.drop_in:
            record = self._with_membership(runner, record)
        if output.writes:
            journal.extra_writes += self.documents.writes(output.writes)
        if output.observing:
            output.letters += observers.requests(record or self.record, output.observing)
        was_listed = self.record.code is None
        if output.listed not in (None, was_listed) or (output.renew_code and not was_listed):
            record = replace(record or self.record, code=None if output.listed else new_id())
        if result is not None:
            ending = await ending_of(runner, result, journal, entry, self.report)
            ending = replace(ending, staked=[each.user for each in self.record.observers])
            record = replace(record or self.record, status="finished", ending=ending)
        write = self._next_write(entry, record, output.letters, letter)
        write.state, write.progress = output.state, runner.progress()
        await journal.write(write)
        self._show(write)
        if output.state is not None and self.features.active:
            self.note_checkpoint(runner)
        if result is not None:
            self.drop_runner()
            log.info("finished", room=self.id, winners=result.winners, reason=result.reason)

    async def save(
        self,
        received: Input,
        record: RoomRecord | None = None,
        letters: observers.Letters | None = None,
        consumes: int | None = None,
    ) -> None:
        """Store and announce a change that the game has no part in."""
        self._begin_commit()
        write = self._next_write(JournalEntry(received, self.journal.seqs), record, letters or [], consumes)
        await self.journal.write(write)
        self._show(write)

    async def save_features(self, received: Input) -> None:
        """Store any change to the features, and what they have written."""
        if (
            self.journal.extra_writes
            or self.features.changes()
            or self.features.noted(self.record) is not self.record
        ):
            await self.save(received)

    async def close(self, reason: str) -> None:
        """A running game ends with no result, and keeps its replay. Any other room can no longer be found."""
        received = Input("close", None, self.now(), reason)
        if self.runner is not None:
            await self.commit(received, self.runner.abandon(reason, received.now))
        else:
            self.features.tell("closing", self.context(), reason)
            await self.save(received, replace(self.record, status="closed"))
        log.info("closed", room=self.id, reason=reason)

    def note_checkpoint(self, runner: Runner) -> None:
        table, entry = runner.saved_table, self.journal.checkpoint
        self.checkpoint = Checkpoint(
            entry, runner.state, runner.kind.version, table.counters, len(table.absent)
        )

    def drop_runner(self) -> None:
        runner, self.runner, self.checkpoint = self.runner, None, None
        try:
            if runner is not None:
                runner.release()
        except Exception as error:
            self.report(error)

    def unload(self) -> None:
        """Free its memory but keep its followers. The next piece of work loads it again."""
        self.loaded = self.unsure = False
        self.journal.extra_writes = []
        self.features.unload()
        self.drop_runner()

    def _begin_commit(self) -> None:
        unsure, self.unsure = self.unsure, True
        if unsure:
            raise RuntimeError("A room took more work while a commit was under way, or after one had failed.")

    def _next_write(
        self, entry: JournalEntry, record: RoomRecord | None, letters: observers.Letters, consumes: int | None
    ) -> Append:
        features, changes = self.features, {}
        if features.active or features.failed:
            changes, current = features.changes(), record or self.record
            record = record if (noted := features.noted(current)) is current else noted
        if record is not None and record.observers:
            record, reports = observers.settled(record, self.runner)
            letters = letters + reports
        write = self.journal.append(entry, record)
        write.letters, write.consumes, write.features = letters, consumes, changes
        return write

    def _show(self, write: Append) -> None:
        self.journal.stored(write)
        entry, record, features, changes = write.entry, write.record, self.features, write.features
        if record is not None:
            if record.code not in (None, self.record.code):
                self.followers.remove_all(PUBLIC)  # Before they could be told the new code.
            self.record = record
            self.followers.announce(record)
        if entry.frames:
            self.followers.broadcast(entry.frames)
        self.unsure = False
        if features.active:
            features.stored(changes)
            self.views.show(changes if record is None else features.active, self.context())
        if self.record.status == "closed":
            self.unload()
            self.followers.remove_all()

    def _with_membership(self, runner: Runner, changed: RoomRecord | None) -> RoomRecord | None:
        """A drop-in game says who has gone, and may change the names and options that the lobby lists."""
        record, absent = changed or self.record, runner.table.absent
        names = runner.game.changed_names()
        members = [
            replace(each, gone=at in absent, name=names.get(at, each.name))
            for at, each in enumerate(record.members)
        ]
        current = replace(
            record, members=members, options={**record.options, **runner.game.changed_options()}
        )
        return changed if current == record else current

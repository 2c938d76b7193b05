"""The `RoomContext` that features are given. `plugins/feature.py` says what each member means."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from lotcast.engine.game import GameType
from lotcast.engine.records import Input
from lotcast.plugins.feature import Checkpoint, Feature
from lotcast.plugins.registry import Registry
from lotcast.records import Append, JournalEntry, Member, RoomRecord
from lotcast.rooms import seeds
from lotcast.rooms.features import encoded, with_versions
from lotcast.rooms.opening import SeatLimit, features_of
from lotcast.rooms.room import Room
from lotcast.rooms.versions import versions_for
from lotcast_protocol.updates import Narration

F = TypeVar("F", bound=Feature)


class FeatureContext:
    """A room, for one call of its features' methods."""

    __slots__ = ("_record", "_registry", "_room", "_seats", "_turn")

    def __init__(self, registry: Registry, seats: SeatLimit, room: Room, record: RoomRecord | None) -> None:
        self._registry, self._seats, self._room, self._record = registry, seats, room, record
        self._turn = room.turns

    @property
    def record(self) -> RoomRecord:
        return self._record or self._room.record

    @property
    def game(self) -> GameType:
        return self._registry.game(self.record.game)

    @property
    def now(self) -> float:
        return self._room.now()

    @property
    def present(self) -> Collection[str]:
        return self._room.features.present

    @property
    def waiting(self) -> list[int]:
        return sorted(self._room.runner.prompts) if self._room.runner else []

    @property
    def absent(self) -> Collection[int]:
        return self._room.runner.table.absent if self._room.runner else ()

    @property
    def live(self) -> bool:
        runner = self._room.runner
        return runner is not None and runner.result is None and not runner.stalled

    @property
    def counters(self) -> Mapping[str, int]:
        return self._room.live_runner().table.counters

    def feature(self, kind: type[F]) -> F | None:
        found = self._room.features.active.get(kind.name)
        return found if isinstance(found, kind) else None

    def check_entry(self, entry: Any) -> Any:
        return self.game.check_entry(entry, self.record.options)

    async def updates(self, audience: int, after: int, limit: int) -> list[Raw]:
        return [Raw(frame) for frame in await self._room.journal.updates(audience, after, limit)]

    async def forfeit(self, seat: int, reason: str) -> None:
        await self._in_turn().forfeit(seat, reason)

    async def close(self, reason: str) -> None:
        await self._in_turn().close(reason)

    async def rewind(self, to: Checkpoint, notice: Narration) -> None:
        room, now = self._in_turn(), self.now
        output = room.live_runner().rewind(to.state, notice, now, to.version)
        await room.commit(Input("rewind", None, now), output, back_to=to.entry)

    async def require_spare_seat(self, user: str) -> None:
        async with self._seats.one_more(user):
            pass

    def open_sequel(self, members: Sequence[Member], carrying: Feature) -> RoomRecord:
        room, old = self._in_turn(), self.record
        record = RoomRecord(
            id=seeds.new_id(),
            game=old.game,
            created=self.now,
            options=old.options,
            seats=old.seats,
            members=list(members),
            secrets=[seeds.new_secret() for _ in old.secrets],
            code=old.code and seeds.new_id(),
            plugins=old.plugins,
            table=old.table,
            full_audience=old.full_audience,
        )
        features = [*features_of(record, self._registry), carrying]
        record = with_versions(replace(record, plugins=versions_for(record, self._registry)), features)
        entry = JournalEntry(Input("create", None, record.created), [])
        states = {each.name: encoded(each) for each in features}
        room.journal.extra_writes.append(Append(record.id, 0, 1, entry, record, features=states))
        return record

    def _in_turn(self) -> Room:
        if self._turn != self._room.turns:
            raise RuntimeError("A feature kept its RoomContext after the method that was given it returned.")
        return self._room

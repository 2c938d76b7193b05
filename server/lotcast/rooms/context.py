"""The `RoomContext` that features are given. `plugins/feature.py` says what each member means."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Raw
from msgspec.structs import replace

from lotcast.engine.game import Audience, GameType
from lotcast.engine.records import Input
from lotcast.plugins.feature import Checkpoint, Feature
from lotcast.plugins.registry import Registry
from lotcast.records import Document, Letter, Member, RoomRecord
from lotcast.rooms.opening import SeatLimit, new_room
from lotcast.rooms.room import Room
from lotcast_protocol.requests import Create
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
        return runner is not None and runner.result is None and not (runner.stalled or self.record.paused)

    @property
    def counters(self) -> Mapping[str, int]:
        return self._room.live_runner().table.counters

    def feature(self, kind: type[F]) -> F | None:
        found = self._room.features.active.get(kind.name)
        return found if isinstance(found, kind) else None

    def check_entry(self, entry: Any) -> Any:
        return self.game.check_entry(entry, self.record.options)

    def shown(self, seats: Audience = ()) -> Any:
        return self._room.live_runner().game.shown(seats)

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

    async def command(self, name: str, arguments: Mapping[str, Any]) -> None:
        await self._in_turn().command(None, name, arguments)

    async def amend(self, **changes: Any) -> None:
        room, record = self._in_turn(), replace(self.record, **changes)
        if changes.keys() - {"paused", "members" if record.status == "waiting" else ""}:
            raise ValueError(f"A room that is {record.status} cannot have {', '.join(changes)} amended.")
        room.features.tell("attended", room.context(record))
        await room.save(Input("amend", None, self.now), record)

    def write(self, *writes: Document | Letter) -> None:
        self._in_turn().journal.extra_writes += writes

    async def require_spare_seat(self, user: str) -> None:
        async with self._seats.one_more(user):
            pass

    def open_room(self, like: Create, members: Sequence[Member], carrying: Feature) -> RoomRecord:
        write, record = new_room(like, members, carrying, self.now, self._registry)
        self._in_turn().journal.extra_writes.append(write)
        return record

    def open_sequel(self, members: Sequence[Member], carrying: Feature) -> RoomRecord:
        old = self.record
        like = Create(
            game=old.game, options=old.options, table=old.table, seats=old.seats, private=bool(old.code)
        )
        return self.open_room(like, members, carrying)

    def _in_turn(self) -> Room:
        if self._turn != self._room.turns:
            raise RuntimeError("A feature kept its RoomContext after the method that was given it returned.")
        return self._room

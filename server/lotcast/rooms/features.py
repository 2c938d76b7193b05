"""The features of one room: their fields, what of those is stored, and which have failed."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from msgspec import msgpack
from msgspec.structs import replace

from lotcast.engine.game import Unavailable
from lotcast.plugins.feature import Feature, RoomContext
from lotcast.plugins.registry import NoSuchGame
from lotcast.records import RoomRecord
from lotcast_protocol.errors import Code, Refused

F = TypeVar("F", bound=Feature)
Report = Callable[..., None]
"""Logs an error, with keyword arguments that say what it concerns."""


def decoded(kind: type[F], state: bytes, record: RoomRecord) -> F:
    """A feature from its stored fields, or `Unavailable`."""
    version = record.feature_versions.get(kind.name, 1)
    if version > kind.version:
        raise Unavailable(f"The feature {kind.name!r} was saved by a newer release of its plugin.")
    try:
        if version < kind.version:
            state = msgpack.encode(kind.migrate(msgpack.decode(state), version))
        return msgpack.decode(state, type=kind)
    except Exception as error:
        problem = f"The feature {kind.name!r} cannot read what it saved."
        raise Unavailable(f"{problem} Its plugin needs a new `version` and a `migrate`.") from error


def encoded(feature: Feature) -> bytes:
    """Its fields. One that has been given a value of the wrong type raises now, not at the next load."""
    state = msgpack.encode(feature)
    msgpack.decode(state, type=type(feature))
    return state


def with_versions(record: RoomRecord, features: Iterable[Feature]) -> RoomRecord:
    """The record that goes with these features' fields."""
    stored = record.feature_versions
    changed = {each.name: each.version for each in features if each.version != stored.get(each.name, 1)}
    return replace(record, feature_versions=stored | changed) if changed else record


class Features:
    """A feature that fails is switched off in this room, so that the game can go on without it."""

    __slots__ = ("_kinds", "_report", "_stored", "active", "failed", "present")

    def __init__(self, kinds: Mapping[str, type[Feature]], report: Report) -> None:
        self._kinds, self._report = kinds, report
        self.active: dict[str, Feature] = {}
        self.failed: list[str] = []
        self.present: frozenset[str] = frozenset()
        """The seated users, as the features were last told."""
        self._stored: dict[str, bytes] = {}

    def load(self, states: dict[str, bytes], record: RoomRecord) -> Unavailable | None:
        """Gives the reason if any cannot be read. Its stored fields are then left as they are."""
        self._stored, self.active, self.failed, problem = states, {}, record.failed_features, None
        for name, kind in self._kinds.items():
            try:
                if name in states and name not in self.failed:
                    self.active[name] = decoded(kind, states[name], record)
            except Unavailable as error:
                problem = error
        return problem

    def unload(self) -> None:
        self.active = {}

    def revert(self, record: RoomRecord) -> None:
        """Drop the changes that are not stored."""
        self.load(self._stored, replace(record, failed_features=self.failed))

    def begin(self, kind: type[Feature]) -> Feature:
        """The feature that a call is for. It starts now if it works on demand."""
        if kind.name not in self.active:
            if kind.name in self._stored or kind.name in self.failed:
                raise Refused(Code.UNAVAILABLE, f"The feature {kind.name!r} has failed in this room.")
            if not kind.on_demand:
                raise Refused(Code.ILLEGAL, f"This table was opened without {kind.name!r}.")
            self.active = dict(sorted({**self.active, kind.name: kind()}.items()))
        return self.active[kind.name]

    def attend(self, present: frozenset[str], context: RoomContext) -> None:
        self.present = present
        for name, kind in self._kinds.items():
            try:
                if not (name in self.active or name in self._stored or name in self.failed) and kind.begins(
                    context
                ):
                    self.begin(kind)
            except Exception as error:
                self.switch_off(name, error)
        self.tell("attended", context)

    def changes(self) -> dict[str, bytes]:
        changed = {}
        for name, feature in self.active.items():
            try:
                if msgpack.encode(feature) != self._stored.get(name):
                    changed[name] = encoded(feature)
            except Exception as error:
                self.switch_off(name, error)
        return changed

    def noted(self, record: RoomRecord) -> RoomRecord:
        """The record with the features' versions and failures. The same object if it has them already."""
        record = with_versions(record, self.active.values())
        return (
            record if self.failed == record.failed_features else replace(record, failed_features=self.failed)
        )

    def stored(self, changes: dict[str, bytes]) -> None:
        self._stored |= changes

    def tell(self, event: str, *arguments: object) -> None:
        """Call that method of each."""
        for name, feature in self.active.items():
            try:
                getattr(feature, event)(*arguments)
            except Exception as error:
                self.switch_off(name, error)

    def admit(self, context: RoomContext, user: str, *, to_seat: bool) -> None:
        """Raise `Refused` to keep a newcomer out. If a feature that might do so is broken, all are."""
        record = context.record
        if record.seat_of(user) is not None:
            return
        broken = (self._kinds.get(name) for name in self._stored.keys() - self.active.keys())
        if record.table.keys() - self._kinds.keys() or any(
            it and it.admit is not Feature.admit for it in broken
        ):
            raise Refused(Code.UNAVAILABLE, "The plugin that says who may enter this room is not working.")
        for feature in self.active.values():
            feature.admit(context, user, to_seat)

    def alarms(self) -> dict[str, float]:
        """When each feature that has an alarm is to ring."""
        alarms = {}
        for name, feature in self.active.items():
            try:
                if (at := feature.alarm()) is not None:
                    alarms[name] = float(at)
            except Exception as error:
                self.switch_off(name, error)
        return alarms

    def switch_off(self, name: str, error: Exception) -> None:
        if isinstance(error, NoSuchGame):  # That is no fault of the feature's, and may not last.
            return
        self._report(error, feature=name)
        self.active = {other: each for other, each in self.active.items() if other != name}
        self.failed = [*self.failed, name]

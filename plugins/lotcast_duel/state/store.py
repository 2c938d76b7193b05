"""Keeps a game's objects, and saves only the ones that changed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Protocol, Self

import msgspec
import orjson
from msgspec import Struct
from msgspec.structs import astuple, force_setattr

derive = force_setattr
"""Set a field without noting a change."""

DERIVED: Any = msgspec.UNSET
"""The default of a field that is worked out on loading, and is neither saved nor shown. These come last."""


class _Empty(dict[str, Any]):
    """A struct would make a new plain dictionary for each object."""


EMPTY: Mapping[str, Any] = _Empty()

Row = tuple[str, Sequence[Any]]
"""The initial of an object's class, then its key and saved fields, without any last ones at their default."""


class StoreOwner(Protocol):
    """The game, as far as saving needs it."""

    store: Store


class Tracked(Struct, eq=False):
    """Its fields are saved by position. Values are replaced, never edited, so each change is seen."""

    game: StoreOwner
    reference: orjson.Fragment
    key: int

    @classmethod
    def create(cls, game: StoreOwner, **fields: Any) -> Self:
        store = game.store
        key = store.last_key = store.last_key + 1
        thing = store.objects[key] = cls(game, _written(key), key, **fields)
        store.changed[thing] = None
        return thing

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            force_setattr(self, name, value)
            self.game.store.changed[self] = None

    def reset(self, *names: str) -> None:
        """Return fields to their defaults."""
        defaults = saved_fields(type(self))
        for name in names:
            force_setattr(self, name, defaults[name])
        self.game.store.changed[self] = None


_KEY_AT = Tracked.__struct_fields__.index("key")


@cache
def saved_fields(kind: type[Tracked]) -> dict[str, Any]:
    """In the order of a row, with their defaults."""
    required: list[Any] = [msgspec.NODEFAULT] * (len(kind.__struct_fields__) - len(kind.__struct_defaults__))
    fields = list(zip(kind.__struct_fields__, astuple(kind(*required)), strict=True))
    return {name: default for name, default in fields[_KEY_AT:] if default is not DERIVED}


@cache
def _layout(kind: type[Tracked]) -> tuple[str, tuple[Any, ...]]:
    """Its initial, and the defaults of its fields up to the last that is saved."""
    return kind.__name__[0], (*[None] * _KEY_AT, *saved_fields(kind).values())


class Reference(int):
    """An object's key, as it is read from a row."""


@cache
def _written(key: int) -> orjson.Fragment:
    """No number is saved with this exponent."""
    return orjson.Fragment(b"%de0" % key)


@lru_cache(4096)
def _read(number: str) -> Reference | float:
    return Reference(number[:-2]) if number.endswith("e0") else float(number)


_decode = msgspec.json.Decoder(float_hook=_read).decode
_reference = attrgetter("reference")
_UNREVIVED = frozenset((Reference, list, dict))


class Store:
    """A game's objects by key, and which of them have yet to be saved or shown."""

    def __init__(self) -> None:
        self.last_key = 0
        self.objects: dict[int, Tracked] = {}
        self.changed: dict[Tracked, None] = {}
        self.unsaved: dict[Tracked, None] = {}
        self.unshown: dict[Tracked, None] = {}
        self.busy: Tracked
        """The one that is saved every time."""
        self._lines: dict[int, bytes] = {}

    def sort_changes(self) -> None:
        """Hand the latest changes to both of their readers."""
        if self.changed:
            self.unsaved.update(self.changed)
            self.unshown.update(self.changed)
            self.changed.clear()

    def forget(self, objects: Iterable[Tracked]) -> None:
        self.sort_changes()
        for each in objects:
            self.objects.pop(each.key, None)
            self._lines.pop(each.key, None)
            self.unsaved.pop(each, None)

    def skip_save(self) -> None:
        """Count everything as unchanged, in a game that will never be saved or shown."""
        self.changed.clear()
        self.unsaved.clear()

    def save(self) -> bytes:
        """One JSON `Row` a line. A reference to the object with the key 7 is `7e0`."""
        self.sort_changes()
        lines, dumps = self._lines, orjson.dumps
        for each in self.unsaved:
            initial, defaults = _layout(type(each))
            values, end = astuple(each), len(defaults)
            while values[end - 1] == defaults[end - 1]:
                end -= 1
            # orjson leaves each result in a 4 KiB allocation, which the concatenation trims.
            lines[each.key] = dumps((initial, values[_KEY_AT:end]), _reference) + b"\n"
        self.unsaved = {self.busy: None}
        return b"".join(lines.values())

    def load(self, game: StoreOwner, saved: bytes, classes: Iterable[type[Tracked]]) -> None:
        lines = saved.splitlines(keepends=True)
        self.fill(game, _decode(b"[%b]" % b",".join(lines)), classes)
        self._lines = dict(zip(self.objects, lines, strict=True))

    def fill(self, game: StoreOwner, rows: Sequence[Row], classes: Iterable[type[Tracked]]) -> None:
        kinds, objects = {kind.__name__[0]: kind for kind in classes}, self.objects
        for initial, values in rows:
            objects[values[0]] = kinds[initial](game, _written(values[0]), *values)
        for _, values in rows:
            thing = objects[values[0]]
            for at, value in enumerate(values, _KEY_AT):
                if type(value) in _UNREVIVED:
                    revived = objects[value] if type(value) is Reference else _revive(value, objects)
                    force_setattr(thing, thing.__struct_fields__[at], revived)
        self.last_key = max(objects)


def _revive(nested: Any, objects: dict[int, Tracked]) -> Any:
    """A list or a mapping, with objects for its references and tuples for its lists."""
    if type(nested) is dict:
        return dict(zip(nested, _revive(list(nested.values()), objects), strict=True))
    for at, value in enumerate(nested):
        if type(value) in _UNREVIVED:
            nested[at] = objects[value] if type(value) is Reference else _revive(value, objects)
    return tuple(nested)

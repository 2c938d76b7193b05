"""Keeps a game's objects, and saves only the ones that changed."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import TYPE_CHECKING, Any, Protocol

import orjson

derive = object.__setattr__
"""Set a slot: derived data, which is neither saved nor shown."""

_reference = attrgetter("reference")


class StoreOwner(Protocol):
    """The game, as far as saving needs it."""

    store: Store


class Tracked:
    """Its `__dict__` is what gets saved. Values are replaced, never edited, so each change is seen."""

    __slots__ = ("__dict__", "changed", "game", "key", "reference")
    game: StoreOwner
    key: int
    reference: orjson.Fragment
    changed: dict[Tracked, None]

    def __init__(self, game: StoreOwner, **fields: Any) -> None:
        store = game.store
        store.last_key += 1
        store.adopt(self, game, store.last_key)
        derive(self, "__dict__", fields)
        store.changed[self] = None

    if not TYPE_CHECKING:

        def __setattr__(self, name, value):
            self.__dict__[name] = value
            self.changed[self] = None

    def reset(self, *names: str) -> None:
        """Return fields to their class's defaults."""
        for name in names:
            self.__dict__.pop(name, None)
        self.changed[self] = None


class Busy(Tracked):
    """It changes at nearly every step, so its writes go unwatched. Only those in `Store.busy` may change."""

    __slots__ = ()
    if not TYPE_CHECKING:
        __setattr__ = object.__setattr__


@cache
def _fragment(key: int) -> orjson.Fragment:
    return orjson.Fragment(b'{"@":%d}' % key)


class Store:
    """A game's objects by key, and which of them have yet to be saved or shown."""

    def __init__(self) -> None:
        self.last_key = 0
        self.objects: dict[int, Tracked] = {}
        self.changed: dict[Tracked, None] = {}
        self.unsaved: dict[Tracked, None] = {}
        self.unshown: dict[Tracked, None] = {}
        self.busy: dict[Tracked, None] = {}
        """Those that are saved every time."""
        self._rows: dict[int, bytes] = {}

    def adopt(self, thing: Tracked, game: StoreOwner, key: int) -> None:
        derive(thing, "game", game)
        derive(thing, "key", key)
        derive(thing, "reference", _fragment(key))
        derive(thing, "changed", self.changed)
        self.objects[key] = thing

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
            self._rows.pop(each.key, None)
            self.unsaved.pop(each, None)

    def skip_save(self) -> None:
        """Count everything as unchanged, in a game that will never be saved or shown."""
        self.changed.clear()
        self.unsaved.clear()

    def save(self) -> bytes:
        """One JSON row a line: key, class, fields. A reference to another object is `{"@": key}`."""
        self.sort_changes()
        rows, dumps = self._rows, orjson.dumps
        for each in self.unsaved:
            # orjson leaves each result in a 4 KiB allocation, which the concatenation trims.
            rows[each.key] = dumps((each.key, type(each).__name__, each.__dict__), _reference) + b"\n"
        self.unsaved = self.busy.copy()
        return b"".join(rows.values())

    def load(self, game: StoreOwner, saved: bytes, classes: Iterable[type[Tracked]]) -> list[Tracked]:
        by_name = {kind.__name__: kind for kind in classes}
        lines = saved.splitlines(keepends=True)
        rows = orjson.loads(b"[%b]" % b",".join(lines))
        objects = self.objects
        for key, name, _ in rows:
            self.adopt(object.__new__(by_name[name]), game, key)

        def revive_list(items: list[Any]) -> tuple[Any, ...]:
            for at, item in enumerate(items):
                if type(item) is dict:
                    items[at] = objects[item["@"]] if "@" in item else revive(item)
                elif type(item) is list:
                    items[at] = revive_list(item)
            return tuple(items)

        def revive(fields: dict[str, Any]) -> dict[str, Any]:
            for name, value in fields.items():
                if type(value) is dict:
                    fields[name] = objects[value["@"]] if "@" in value else revive(value)
                elif type(value) is list:
                    fields[name] = revive_list(value)
            return fields

        for key, _, fields in rows:
            derive(objects[key], "__dict__", revive(fields))
        self._rows = dict(zip(objects, lines, strict=True))
        self.last_key = max(objects)
        return list(objects.values())

"""Typed records among the store's documents, and transactions over them."""

import asyncio
import random
from collections.abc import AsyncIterator, Awaitable, Callable
from itertools import count
from secrets import token_hex
from time import time_ns
from typing import Any, Generic, TypeVar

from msgspec import Struct, msgpack

from lotcast.hosting import Store, StoreError
from lotcast.records import Batch, Document, Write

OWNER = "accounts/records"
"""One for all, so that one read gives all that a `hello` needs."""
ATTEMPTS = 8
RECORDS_PER_READ = 200
CHANGES_KEPT = 200

T = TypeVar("T")


class Kind(Generic[T]):
    """The records of one type, which share the start of their keys."""

    def __init__(self, prefix: str, shape: type[T]) -> None:
        self.prefix = f"{prefix} "
        self.end = f"{prefix}!"
        self.decode: Callable[[bytes], T] = msgpack.Decoder(shape).decode

    def key(self, id: str) -> str:
        return self.prefix + id


class Change(Struct):
    """What a commit has made stale on open connections. Each node reads that again, so none is missed."""

    users: set[str] = set()
    addresses: set[str] = set()
    name_keys: set[str] = set()
    lobby: bool = False


CHANGES = Kind("change", Change)
"""Numbered without gaps, since each is written only if its number is free."""


def change_id(number: int) -> str:
    return f"{number:016}"


def timed_id() -> str:
    """Ids that sort by when they were made."""
    return f"{time_ns():016x}{token_hex(3)}"


class Records:
    """Reads each record once."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self._values: dict[str, bytes | None] = {}

    async def load(self, *keys: str) -> None:
        """Read these together, ahead of `get`."""
        if unread := [key for key in keys if key not in self._values]:
            self._values.update(zip(unread, await self.store.get(OWNER, unread), strict=True))

    async def get(self, kind: Kind[T], id: str) -> T | None:
        await self.load(key := kind.key(id))
        return None if (value := self._values[key]) is None else kind.decode(value)

    async def page(
        self, kind: Kind[T], limit: int, past: str | None = None, *, reverse: bool = False
    ) -> dict[str, T]:
        """Records by id, in order, from the one beyond `past`."""
        start = None if past is None else kind.key(past)
        bounds = (kind.prefix, start or kind.end) if reverse else (start or kind.prefix, kind.end)
        found = await self.store.page(OWNER, *bounds, limit, reverse)
        return {key.removeprefix(kind.prefix): kind.decode(value) for key, value in found}

    async def each(self, kind: Kind[T]) -> AsyncIterator[tuple[str, T]]:
        past = None
        while page := await self.page(kind, RECORDS_PER_READ, past):
            past = next(reversed(page))
            for item in page.items():
                yield item


class Transaction(Records):
    """Writes that are stored all or none, and only if each record that was got and then put is unchanged."""

    def __init__(self, store: Store, now: float) -> None:
        super().__init__(store)
        self.now = now
        self.writes: list[Write] = []
        self.change = Change()

    def put(self, kind: Kind[T], id: str, record: T | None) -> None:
        """None deletes it."""
        key, value = kind.key(id), None if record is None else msgpack.encode(record)
        expected = (self._values[key] or b"") if key in self._values else None
        self.writes.append(Document(OWNER, key, value, expected=expected))
        self._values[key] = value

    async def publish(self) -> None:
        latest = await self.page(CHANGES, 1, reverse=True)
        number = int(next(iter(latest), 0)) + 1
        self._values[CHANGES.key(change_id(number))] = None
        self.put(CHANGES, change_id(number), self.change)
        if number > CHANGES_KEPT:
            self.put(CHANGES, change_id(number - CHANGES_KEPT), None)


Work = Callable[[Transaction], Awaitable[T]]


async def transact(store: Store, write: Callable[[Write], Awaitable[Any]], now: float, work: Work[T]) -> T:
    """Do the work and store it. If another node got there first, the work is done again."""
    for attempt in count(1):
        value = await work(transaction := Transaction(store, now))
        if transaction.change != Change():
            await transaction.publish()
        try:
            if transaction.writes:
                await write(Batch(transaction.writes))
            break
        except StoreError:
            if attempt == ATTEMPTS:
                raise
        await asyncio.sleep(random.uniform(0, 0.01 * attempt))
    return value

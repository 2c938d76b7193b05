"""Each version of the printed data that a match has begun with, kept once in the server's store.

It is all the data, since a script may bring in any card, and so that one copy serves every match.
"""

from __future__ import annotations

import asyncio
import zlib
from hashlib import sha256
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary, WeakSet

import msgspec

from lotcast import Unavailable
from lotcast.records import Document
from lotcast_duel.data.printed import Printed

if TYPE_CHECKING:
    from lotcast.hosting import Store

OWNER = "duel/editions"


def name_of(printed: dict[str, Printed]) -> str:
    return sha256(msgspec.json.encode(printed)).hexdigest()[:16]


class Edition:
    """The data that this process has loaded."""

    def __init__(self, name: str, printed: dict[str, Printed]) -> None:
        self._name, self._printed = name, printed
        self._kept_in: WeakSet[Store] = WeakSet()
        self._locks: WeakKeyDictionary[Store, asyncio.Lock] = WeakKeyDictionary()

    async def keep(self, store: Store) -> None:
        """Returns once the store has it."""
        async with self._locks.setdefault(store, asyncio.Lock()):
            if store not in self._kept_in and await store.get(OWNER, [self._name]) == [None]:
                saved = await asyncio.to_thread(zlib.compress, msgspec.json.encode(self._printed))
                [error] = await store.write([Document(OWNER, self._name, saved)])
                if error is not None:
                    raise error
            self._kept_in.add(store)


async def fetch(store: Store, name: str) -> bytes:
    [saved] = await store.get(OWNER, [name])
    if saved is None:
        raise Unavailable("The card data that this match began with is missing from the store.")
    return saved


def read(saved: bytes) -> dict[str, Printed]:
    return msgspec.json.decode(zlib.decompress(saved), type=dict[str, Printed])

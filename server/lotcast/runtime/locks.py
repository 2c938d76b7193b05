"""A lock for each of any number of keys."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """`async with locks[key]`. A lock exists only while it is held or waited for."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: str) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())

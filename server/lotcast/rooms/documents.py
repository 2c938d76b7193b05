"""The documents that a room's game keeps beside its state, so that the state stays small."""

from collections.abc import Sequence
from typing import Any

from lotcast.engine.runner import Runner
from lotcast.records import Document
from lotcast.store.interface import Store


class StoredShelves:
    """One room's documents, by shelf and key."""

    def __init__(self, store: Store, room: str) -> None:
        self._store = store
        self._room = room

    async def get(self, shelf: str, keys: Sequence[str]) -> list[bytes | None]:
        return await self._store.get(self._owner(shelf), keys)

    async def page(
        self,
        shelf: str,
        after: str | None = None,
        before: str | None = None,
        limit: int = 100,
        reverse: bool = False,
    ) -> list[tuple[str, bytes]]:
        return await self._store.page(self._owner(shelf), after, before, limit, reverse)

    def writes(self, values: dict[tuple[str, str], bytes | None]) -> list[Document]:
        return [Document(self._owner(shelf), key, value) for (shelf, key), value in values.items()]

    async def load(self, runner: Runner, seat: int | None, name: str, arguments: Any) -> None:
        """Load what a command needs. One document may name another, so the game is asked until it has all."""
        loaded = runner.table.loaded = {}
        while missing := set(runner.needs(seat, name, arguments)) - loaded.keys():
            for shelf in {shelf for shelf, _ in missing}:
                keys = [key for each, key in missing if each == shelf]
                values = await self.get(shelf, keys)
                loaded.update({(shelf, key): value for key, value in zip(keys, values, strict=True)})

    def _owner(self, shelf: str) -> str:
        return f"{self._room}/{shelf}"

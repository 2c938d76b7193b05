"""The small documents, such as decks, that clients keep for a user."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import UNSET, Raw, json

from lotcast import hookimpl
from lotcast.records import Document
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import Value
from lotcast_protocol.requests import GetDocuments, Save

if TYPE_CHECKING:
    from lotcast.hosting import Follower, Server

MAX_DOCUMENTS = 100
MAX_DOCUMENT_BYTES = 16 * 1024


@hookimpl
def lotcast_services() -> list[Callable[[Server], object]]:
    return [UserDocuments]


class UserDocuments:
    """One user's requests are served one at a time, so that each sees what the last one did."""

    def __init__(self, server: Server) -> None:
        from lotcast.hosting import Locks

        self._store, self._journal, self._users = server.store, server.journal, Locks()
        server.handlers.update({Save: self.save, GetDocuments: self.read})

    async def save(self, follower: Follower, request: Save) -> Value:
        from lotcast.hosting import StoreError

        user, value = follower.session.user, None if request.value is None else json.encode(request.value)
        if len(value or b"") > MAX_DOCUMENT_BYTES:
            raise Refused(Code.ILLEGAL, f"A document may be at most {MAX_DOCUMENT_BYTES // 1024} KiB.")
        async with self._users[user]:
            full = value is not None and await self._store.count(user) >= MAX_DOCUMENTS
            if full and await self._store.get(user, [request.key]) == [None]:
                raise Refused(Code.FULL, f"You have {MAX_DOCUMENTS} saved documents. Delete one first.")
            expected = await self._replaceable(user, request)
            try:
                await self._journal.write(Document(user, request.key, value, MAX_DOCUMENTS, expected))
            except StoreError:
                await self._replaceable(user, request)  # Another node may have been first.
                raise
        return Value()

    async def _replaceable(self, user: str, request: Save) -> bytes | None:
        """The stored bytes that a conditional save may replace. One that is sent again succeeds again."""
        if request.expected is UNSET:
            return None
        [stored] = await self._store.get(user, [request.key])
        if (stored and json.decode(stored)) not in (request.expected, request.value):
            raise Refused(Code.LATE, "That was changed in another tab or on another device.")
        return stored or b""

    async def read(self, follower: Follower, request: GetDocuments) -> Value:
        async with self._users[follower.session.user]:
            held = await self._store.page(follower.session.user, None, None, MAX_DOCUMENTS, reverse=False)
        return Value({key: Raw(value) for key, value in held if key.startswith(request.prefix)})

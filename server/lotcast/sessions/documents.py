"""The small documents, such as decks, that clients keep for a user."""

from msgspec import Raw

from lotcast.engine.outbox import encode
from lotcast.records import Document
from lotcast.rooms.followers import Follower
from lotcast.runtime.locks import Locks
from lotcast.store.interface import Store
from lotcast.store.journal import Journal
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import GetDocuments, Save

MAX_DOCUMENTS = 100
MAX_DOCUMENT_BYTES = 16 * 1024


class UserDocuments:
    """One user's requests are served one at a time, so that each sees what the last one did."""

    def __init__(self, store: Store, journal: Journal) -> None:
        self._store, self._journal, self._users = store, journal, Locks()

    async def save(self, follower: Follower, request: Save) -> None:
        user, value = follower.session.user, None if request.value is None else encode(request.value)
        if len(value or b"") > MAX_DOCUMENT_BYTES:
            raise Refused(Code.ILLEGAL, f"A document may be at most {MAX_DOCUMENT_BYTES // 1024} KiB.")
        async with self._users[user]:
            full = value is not None and await self._store.count(user) >= MAX_DOCUMENTS
            if full and await self._store.get(user, [request.key]) == [None]:
                raise Refused(Code.FULL, f"You have {MAX_DOCUMENTS} saved documents. Delete one first.")
            await self._journal.write(Document(user, request.key, value, most=MAX_DOCUMENTS))

    async def read(self, follower: Follower, request: GetDocuments) -> dict[str, Raw]:
        async with self._users[follower.session.user]:
            held = await self._store.page(follower.session.user, None, None, MAX_DOCUMENTS, reverse=False)
        return {key: Raw(value) for key, value in held if key.startswith(request.prefix)}

"""Everything that the server asks of a database."""

from collections.abc import AsyncIterator, Sequence
from typing import Protocol

from lotcast.records import JournalEntry, Letter, Session, StoredRoom, Surveyed, Write
from lotcast_protocol.messages import RoomList
from lotcast_protocol.requests import MAX_INTEGER, ListRooms, Status

ROOMS_PER_READ = 100


class StoreError(Exception):
    """The database failed or refused. A write may or may not have been stored."""


class Store(Protocol):
    """Any method may raise `StoreError`. A read sees only what is durable."""

    async def write(self, batch: Sequence[Write]) -> Sequence[StoreError | None]:
        """Store each write whole or not at all, durably, and say how each went."""

    async def session(self, token_hash: bytes) -> Session | None: ...

    async def sessions(self, user: str) -> list[Session]:
        """All of a user's tokens, and any pairing code."""

    async def expire_sessions(self, empty_before: float, before: float) -> None:
        """Delete the sessions last seen `before` whose users have no unfinished room.

        `empty_before` is for users with no room or document at all. Documents go with a user's last session.
        """

    async def get(self, owner: str, keys: Sequence[str]) -> list[bytes | None]:
        """The values of some of an owner's documents."""

    async def page(
        self, owner: str, after: str | None, before: str | None, limit: int, reverse: bool
    ) -> list[tuple[str, bytes]]:
        """An owner's documents between two exclusive bounds, in the order of their keys' UTF-8."""

    async def count(self, owner: str) -> int:
        """How many documents an owner has."""

    async def claim(self, room: str) -> StoredRoom | None:
        """Read a room under a new owner number, which makes every earlier owner's appends fail."""

    async def read(self, room: str) -> StoredRoom | None: ...

    async def rooms(self, query: ListRooms, user: str) -> RoomList: ...

    async def open_seats(self, user: str) -> int:
        """How many unfinished rooms the user has a seat in."""

    async def records(self, statuses: Sequence[Status], before: int, limit: int) -> list[Surveyed]:
        """Rooms with numbers below `before`, private ones too, newest first."""

    async def oldest(self, status: Status, after: int, limit: int) -> list[Surveyed]:
        """The same for rooms with numbers above `after`, oldest first."""

    async def entries(self, room: str, after: int, limit: int) -> list[JournalEntry]:
        """The entries from number `after` + 1."""

    async def updates(self, room: str, audience: int, after: int, limit: int) -> list[bytes]:
        """An audience's encoded updates from its number `after` + 1."""

    async def letters(self, after: int, limit: int) -> list[Letter]:
        """Undelivered letters with ids above `after`, oldest first."""

    async def compact(self) -> None:
        """Pack the rooms that have finished and delete those that have closed, holding nothing up."""

    async def space(self) -> tuple[float, float, float]:
        """The bytes that it uses, those free for it, and its disk's size. What is unknown is infinite."""

    async def close(self) -> None: ...


async def survey(store: Store, statuses: Sequence[Status]) -> AsyncIterator[Surveyed]:
    """Every room that has one of those statuses, newest first."""
    before = MAX_INTEGER
    while page := await store.records(statuses, before, ROOMS_PER_READ):
        before = page[-1].number
        for found in page:
            yield found

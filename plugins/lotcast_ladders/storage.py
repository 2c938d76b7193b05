"""Where a season's documents are, and the one way to change them."""

from collections.abc import Awaitable, Callable
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import msgpack

from lotcast.features import Document
from lotcast.hosting import Locks, Server, Store, StoreError
from lotcast.records import Batch, Write
from lotcast_ladders.records import Match, Outcome, Player, Rivalry, Season, Team, Ticket
from lotcast_protocol.errors import Code, Refused

T = TypeVar("T")

MAX_SEASONS = 1_000
ATTEMPTS = 20
NO_SEASON = "There is no such season."


class Shelf(Generic[T]):
    """The documents of one owner, which are all of one type."""

    def __init__(self, owner: str, kind: type[T]) -> None:
        self.owner, self._kind = owner, kind

    async def get(self, store: Store, key: str) -> T | None:
        return (await self.get_all(store, [key]))[0]

    async def get_all(self, store: Store, keys: list[str]) -> list[T | None]:
        found = await store.get(self.owner, keys) if keys else []
        return [None if each is None else msgpack.decode(each, type=self._kind) for each in found]

    async def page(
        self, store: Store, limit: int, after: str | None = None, before: str | None = None
    ) -> dict[str, T]:
        found = await store.page(self.owner, after, before, limit, False)
        return {key: msgpack.decode(value, type=self._kind) for key, value in found}

    def put(self, key: str, value: T | None, **conditions: Any) -> Document:
        """The write that stores it or, for None, deletes it."""
        return Document(self.owner, key, None if value is None else msgpack.encode(value), **conditions)


SEASONS = Shelf("ladders/seasons", Season)
OUTCOMES = Shelf("ladders/outcomes", Outcome)
"""By room."""


class Shelves(NamedTuple):
    """One season's."""

    players: Shelf[Player]
    """By user, as is the `queue`."""
    queue: Shelf[Ticket]
    board: Shelf[Player]
    """Copies of the players, in the leaderboard's order."""
    spread: Shelf[dict[int, int]]
    """One document, which says how many ranked players have each rating."""
    rivalries: Shelf[Rivalry]
    matches: Shelf[Match]
    """By room."""
    histories: Shelf[str]
    """The rooms of each player's matches, the latest first."""
    teams: Shelf[Team]
    popular: Shelf[Team]
    """Copies of the teams, the most played first."""


def shelves(season: str) -> Shelves:
    owner = f"ladders/season/{season}"
    return Shelves(
        Shelf(f"{owner}/players", Player),
        Shelf(f"{owner}/queue", Ticket),
        Shelf(f"{owner}/board", Player),
        Shelf(f"{owner}/spread", dict[int, int]),
        Shelf(f"{owner}/rivalries", Rivalry),
        Shelf(f"{owner}/matches", Match),
        Shelf(f"{owner}/histories", str),
        Shelf(f"{owner}/teams", Team),
        Shelf(f"{owner}/popular", Team),
    )


def descending(number: int) -> str:
    """A part of a key that puts higher numbers first."""
    return f"{10**8 - number:09}"


def history_key(user: str, number: int) -> str:
    return f"{user}/{descending(number)}"


def rivalry_key(one: str, other: str) -> str:
    return "/".join(sorted([one, other]))


async def read_season(store: Store, season: str) -> Season:
    if (found := await SEASONS.get(store, season)) is None:
        raise Refused(Code.NOT_FOUND, NO_SEASON)
    return found


async def name_of(store: Store, user: str) -> str | None:
    """An account's present name, or None once it has been deleted."""
    return next((each.name for each in await store.sessions(user)), None)


class Change:
    """One attempt to change a season. What it adds to `writes` is stored with `season`, or not at all."""

    def __init__(self, store: Store, season: Season, now: float) -> None:
        self.store, self.season, self.now = store, season, now
        self.shelves = shelves(season.id)
        self.writes: list[Write] = []

    async def player(self, user: str) -> Player:
        return await self.shelves.players.get(self.store, user) or Player(user)


class Seasons:
    """Changes each season one step at a time, whichever node takes the step."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self.locks = Locks()
        """They only spare retries. Between nodes, the conditional write decides."""

    async def change(self, season: str, work: Callable[[Change], Awaitable[T]]) -> T:
        """`work` runs again if another node was first, and also if its own commit's outcome is unknown."""
        server = self._server
        async with self.locks[season]:
            [stored] = await server.store.get(SEASONS.owner, [season])
            for _ in range(ATTEMPTS):
                if stored is None:
                    raise Refused(Code.NOT_FOUND, NO_SEASON)
                change = Change(server.store, msgpack.decode(stored, type=Season), server.clock.now())
                value = await work(change)
                if not change.writes and msgpack.encode(change.season) == stored:
                    return value
                change.season.revision += 1
                try:
                    revised = SEASONS.put(season, change.season, expected=stored)
                    await server.journal.write(Batch([revised, *change.writes]))
                    return value
                except StoreError:
                    earlier, [stored] = stored, await server.store.get(SEASONS.owner, [season])
                    if stored == earlier:
                        raise
        raise Refused(Code.UNAVAILABLE, "That season is busy. Try again.")

"""Plays many matches at random over real connections, then checks that the server kept every answer."""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import Any, TypeVar

from lotcast_client.client import Client
from lotcast_client.entries import ready_decks
from lotcast_client.room import Room
from lotcast_protocol.errors import Code, Refused

OPENING_AT_ONCE = 64
PATIENCE_SECONDS = 60.0

T = TypeVar("T")


@dataclass
class Report:
    """What `lotcast load --json` prints."""

    matches: int
    finished: int = 0
    errors: int = 0
    decisions: int = 0
    reconnects: int = 0
    lost: int = 0
    seconds: float = 0.0


@dataclass
class Plan:
    """What to play, and where."""

    url: str
    game: str
    matches: int
    spectators: int = 0
    decks: Sequence[Any] = ()
    format: str = "open"
    pace: float = 0.0
    seed: int | None = None


@dataclass
class Seat:
    """A player's room, and how often the server acknowledged an answer to each prompt."""

    room: Room
    acknowledged: Counter[int] = field(default_factory=Counter)


class Crowd:
    """The connections of a run. They play with random answers, and can check that none was lost."""

    def __init__(self, plan: Plan, report: Report) -> None:
        self.rng = Random(plan.seed)
        self.opening = asyncio.Semaphore(OPENING_AT_ONCE)
        self._plan, self._report = plan, report
        self._clients: list[Client] = []
        self._problems: set[str] = set()

    async def decks_and_options(self) -> tuple[Sequence[Any], dict[str, Any]]:
        plan = self._plan
        async with Client(plan.url, "Load") as client:
            catalogue = await persist(partial(client.catalogue, plan.game))
        decks = plan.decks or ready_decks(catalogue, plan.format) or [None]
        return decks, {"format": plan.format} if "formats" in catalogue else {}

    async def connect(self, name: str) -> Client:
        client = await persist(Client(self._plan.url, name, patience=PATIENCE_SECONDS).__aenter__)
        self._clients.append(client)
        return client

    async def close(self) -> None:
        await asyncio.gather(*(client.__aexit__() for client in self._clients))
        self._report.reconnects = sum(client.reconnects for client in self._clients)

    async def play(self, seat: Seat) -> None:
        room = seat.room
        async for prompt in room.prompts():
            room.events.clear()
            if self._plan.pace:
                await asyncio.sleep(self._plan.pace * self.rng.uniform(0.5, 1.5))
            if await persist(partial(room.answer, prompt, prompt.random(self.rng))):
                seat.acknowledged[prompt.id] += 1
                self._report.decisions += 1

    async def audit(self, seats: list[Seat]) -> None:
        """Read each seat's history back. An answer acknowledged twice was lost once, so copies count."""
        async with self.opening:
            for seat in seats:
                try:
                    await persist(partial(self._audit, seat, counts_faults=seat is seats[0]))
                except (Refused, ConnectionError) as error:
                    self.note(error)

    def note(self, error: BaseException) -> None:
        self._report.errors += 1
        if str(error) not in self._problems:
            self._problems.add(str(error))
            print(f"A match failed: {str(error)!r}", file=sys.stderr)

    async def _audit(self, seat: Seat, *, counts_faults: bool) -> None:
        stored, faults = Counter[int | None](), 0
        await seat.room.until(lambda: seat.room.attached)
        async for update in seat.room.history():
            stored[update.answered] += 1
            faults += sum(event["type"] == "fault" for event in update.events)
        self._report.errors += faults * counts_faults
        self._report.lost += sum(max(0, n - stored[id]) for id, n in seat.acknowledged.items())


class Load:
    """Plays a plan's matches, all at once."""

    def __init__(self, plan: Plan) -> None:
        self.report = Report(plan.matches)
        self._plan, self._crowd = plan, Crowd(plan, self.report)

    async def run(self) -> Report:
        decks, options = await self._crowd.decks_and_options()
        try:
            started = time.perf_counter()
            tables = await asyncio.gather(*(self._match(decks, options) for _ in range(self._plan.matches)))
            self.report.seconds = round(time.perf_counter() - started, 3)
            await asyncio.gather(*map(self._crowd.audit, tables))
        finally:
            await self._crowd.close()
        return self.report

    async def _match(self, decks: Sequence[Any], options: dict[str, Any]) -> list[Seat]:
        crowd, seats = self._crowd, list[Seat]()
        try:
            async with crowd.opening:
                first, second = crowd.rng.sample(decks, 2) if len(decks) > 1 else (decks[0], decks[0])
                host, guest = await crowd.connect("Host"), await crowd.connect("Guest")
                room = await persist(lambda: host.create(self._plan.game, first, options=options))
                watchers = [await crowd.connect("Spectator") for _ in range(self._plan.spectators)]
                watched = [await persist(partial(each.watch, room.invitation)) for each in watchers]
                seats = [Seat(room), Seat(await persist(lambda: guest.join(room.invitation, second)))]
            async with asyncio.TaskGroup() as group:
                for seat in seats:
                    group.create_task(crowd.play(seat))
            if any([await each.finished() != room.result for each in watched]):
                raise ValueError("A spectator saw a different result.")
            self.report.finished += 1
        except* (Refused, ConnectionError, ValueError) as failures:
            crowd.note(failures.exceptions[0])
        return seats


async def persist(attempt: Callable[[], Awaitable[T]]) -> T:
    """Keep trying while the server or its store is away."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            return await attempt()
        except (ConnectionError, Refused) as error:
            lasting = isinstance(error, Refused) and error.code is not Code.UNAVAILABLE
            if lasting or time.monotonic() > deadline:
                raise
        await asyncio.sleep(0.2)

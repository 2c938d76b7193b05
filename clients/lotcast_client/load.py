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
class _Seat:
    room: Room
    acknowledged: Counter[int] = field(default_factory=Counter)


class Load:
    """Plays a plan with random answers, and checks afterwards that none was lost."""

    def __init__(self, plan: Plan) -> None:
        self.report = Report(plan.matches)
        self._plan = plan
        self._rng = Random(plan.seed)
        self._opening = asyncio.Semaphore(OPENING_AT_ONCE)
        self._clients: list[Client] = []
        self._problems: set[str] = set()

    async def run(self) -> Report:
        plan, report = self._plan, self.report
        async with Client(plan.url, "Load") as client:
            catalogue = await _persist(partial(client.catalogue, plan.game))
        decks = plan.decks or ready_decks(catalogue, plan.format) or [None]
        options = {"format": plan.format} if "formats" in catalogue else {}
        try:
            started = time.perf_counter()
            tables = await asyncio.gather(*(self._match(decks, options) for _ in range(plan.matches)))
            report.seconds = round(time.perf_counter() - started, 3)
            await asyncio.gather(*(self._audit(seats) for seats in tables))
        finally:
            await asyncio.gather(*(client.__aexit__() for client in self._clients))
        report.reconnects = sum(client.reconnects for client in self._clients)
        return report

    async def _match(self, decks: Sequence[Any], options: dict[str, Any]) -> list[_Seat]:
        seats: list[_Seat] = []
        try:
            async with self._opening:
                first, second = self._rng.sample(decks, 2) if len(decks) > 1 else (decks[0], decks[0])
                host, guest = await self._connect("Host"), await self._connect("Guest")
                room = await _persist(lambda: host.create(self._plan.game, first, options=options))
                watchers = [await self._connect("Spectator") for _ in range(self._plan.spectators)]
                watched = [await _persist(partial(each.watch, room.invitation)) for each in watchers]
                seats = [_Seat(room), _Seat(await _persist(lambda: guest.join(room.invitation, second)))]
            async with asyncio.TaskGroup() as group:
                for seat in seats:
                    group.create_task(self._play(seat))
            if any([await each.finished() != room.result for each in watched]):
                raise ValueError("A spectator saw a different result.")
            self.report.finished += 1
        except* (Refused, ConnectionError, ValueError) as failures:
            self._note(failures.exceptions[0])
        return seats

    async def _connect(self, name: str) -> Client:
        client = await _persist(Client(self._plan.url, name, patience=PATIENCE_SECONDS).__aenter__)
        self._clients.append(client)
        return client

    async def _play(self, seat: _Seat) -> None:
        room = seat.room
        async for prompt in room.prompts():
            room.events.clear()
            if self._plan.pace:
                await asyncio.sleep(self._plan.pace * self._rng.uniform(0.5, 1.5))
            if await _persist(partial(room.answer, prompt, prompt.random(self._rng))):
                seat.acknowledged[prompt.id] += 1
                self.report.decisions += 1

    async def _audit(self, seats: list[_Seat]) -> None:
        """Read each seat's history back. An answer acknowledged twice was lost once, so copies count."""
        async with self._opening:
            for seat in seats:
                stored: Counter[int | None] = Counter()
                try:
                    async for update in seat.room.history():
                        stored[update.answered] += 1
                        if seat is seats[0]:
                            self.report.errors += sum(event["type"] == "fault" for event in update.events)
                except (Refused, ConnectionError) as error:
                    self._note(error)
                self.report.lost += sum(max(0, n - stored[id]) for id, n in seat.acknowledged.items())

    def _note(self, error: BaseException) -> None:
        self.report.errors += 1
        if str(error) not in self._problems:
            self._problems.add(str(error))
            print(f"A match failed: {str(error)!r}", file=sys.stderr)


async def _persist(attempt: Callable[[], Awaitable[T]]) -> T:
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

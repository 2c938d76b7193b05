"""Plays a whole tournament over real connections, and checks its results against what its players saw."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from lotcast_client.client import Client
from lotcast_client.load import Crowd, Plan, Report, Seat, persist
from lotcast_client.room import Room
from lotcast_protocol.errors import Code, Refused

Json = dict[str, Any]


@dataclass
class EventReport(Report):
    """Each game counts as a match. `lots` is the order that breaks the last tie in `standings`."""

    swiss: list[list[Json]] = field(default_factory=list)
    standings: list[str] = field(default_factory=list)
    cut: list[list[Json]] = field(default_factory=list)
    places: list[str] = field(default_factory=list)
    lots: list[str] = field(default_factory=list)


class EventLoad:
    """An organiser opens a private event, follows it, and sends each player to their tables."""

    def __init__(self, plan: Plan, structure: str, players: int) -> None:
        self.report = EventReport(0)
        self._plan, self._crowd = plan, Crowd(plan, self.report)
        self._structure, self._count = structure, players
        self._players: dict[str, Client] = {}
        self._seen: dict[str, str | None] = {}
        """The winner at each table that has been called, as its players saw it."""

    async def run(self) -> EventReport:
        try:
            started = time.perf_counter()
            event = await self._open()
            try:
                await self._follow(event)
            except* (Refused, ConnectionError, ValueError) as failures:
                self._crowd.note(failures.exceptions[0])
            self.report.seconds = round(time.perf_counter() - started, 3)
            await self._compare(event.features["tournament"])
            self._summarise(event.features["tournament"])
        finally:
            await self._crowd.close()
        return self.report

    async def _open(self) -> Room:
        crowd, plan = self._crowd, self._plan
        decks, options = await crowd.decks_and_options()
        settings = {"title": "Load test", "game": plan.game, "options": options, "break_minutes": 0}
        settings |= {"structure": self._structure}
        organiser = await crowd.connect("Organiser")
        event = await persist(partial(organiser.create, "tournament", options=settings, private=True))
        await event.until(lambda: "tournament" in event.features)
        if self._count > (most := event.features["tournament"]["capacity"]):
            await event.call("staff.cancel")
            raise Refused(Code.FULL, f"Such an event takes at most {most} players.")

        async def enter(name: str, deck: Any) -> None:
            async with crowd.opening:
                client = await crowd.connect(name)
                room = await persist(partial(client.watch, event.watch_invitation))
                await _call(room, "entry.register", entry=deck)
                await _call(room, "entry.check_in")
                await _leave(room)
                self._players[client.welcome.user] = client

        names = [f"Player {number}" for number in range(1, self._count + 1)]
        await asyncio.gather(*(enter(name, crowd.rng.choice(decks)) for name in names))
        for _ in range(plan.spectators):
            await persist(partial((await crowd.connect("Spectator")).watch, event.watch_invitation))
        try:
            await _call(event, "staff.start")
        except Refused as refusal:
            if refusal.code is not Code.OUT_OF_TURN:  # Or else the reply to an earlier try was lost.
                raise
        return event

    async def _follow(self, event: Room) -> None:
        def uncalled() -> list[tuple[str, list[str]]]:
            games = _games(event.features["tournament"])
            return [
                (game["room"], match["players"]) for match, game in games if game["room"] not in self._seen
            ]

        async with asyncio.TaskGroup() as group:
            while not event.result:
                await event.until(lambda: uncalled() or event.result)
                for table, players in uncalled():
                    self._seen[table] = None
                    self.report.matches += 1
                    group.create_task(self._play(table, players))
        await event.until(lambda: event.features["tournament"]["phase"] != "rounds")

    async def _play(self, table: str, players: list[str]) -> None:
        async def sit(user: str) -> Seat:
            seat = Seat(await persist(partial(self._players[user].resume, table)))
            await self._crowd.play(seat)
            if seat.room.result and seat.room.result.winners == [seat.room.seat]:
                self._seen[table] = user
            return seat

        seats = await asyncio.gather(*map(sit, players))
        self.report.finished += 1
        await self._crowd.audit(seats)
        for seat in seats:
            await _leave(seat.room)

    async def _compare(self, state: Json) -> None:
        """No result may be lost or changed, and no table opened that the pairings do not name."""
        if state["phase"] != "finished":
            self._crowd.note(ValueError("The event did not finish."))
        for _, game in _games(state):
            if game.get("winner") != self._seen.get(game["room"]):
                self._crowd.note(ValueError("The event has a result that its players did not see."))

        async def seats(client: Client) -> set[str]:
            return {each.room async for each in client.rooms(mine=True)}

        for user, client in self._players.items():
            paired = {game["room"] for match, game in _games(state) if user in match["players"]}
            if await persist(partial(seats, client)) != paired:
                self._crowd.note(ValueError("A player's tables are not those in the pairings."))

    def _summarise(self, state: Json) -> None:
        report, names = self.report, {user: each["name"] for user, each in state["entrants"].items()}
        for each in _rounds(state):
            (report.cut if each.get("elimination") else report.swiss).append(
                [
                    {
                        "players": [names[user] for user in match["players"]],
                        "winner": names.get(match.get("winner")),
                    }
                    for match in each["matches"]
                ]
            )
        report.standings = [names[each["player"]] for each in state["standings"]]
        report.places, report.lots = [names[user] for user in state["places"]], list(names.values())


def _rounds(state: Json) -> list[Json]:
    latest = state["round"]
    return [*state["rounds"], latest | {"matches": list(latest["matches"].values())}] if latest else []


def _games(state: Json) -> Iterator[tuple[Json, Json]]:
    return (
        (match, game)
        for each in _rounds(state)
        for match in each["matches"]
        for game in match.get("games", ())
    )


async def _call(room: Room, name: str, /, **arguments: Any) -> None:
    """These calls are safe to repeat."""

    async def attempt() -> None:
        await room.until(lambda: room.attached)
        await room.call(name, **arguments)

    await persist(attempt)


async def _leave(room: Room) -> None:
    with suppress(Refused):  # A repeat after a reconnection finds that it has left already.
        await room.leave()

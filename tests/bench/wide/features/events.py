"""A tournament of duels, whose page every entrant follows."""

import asyncio
import json
from contextlib import AsyncExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from lotcast_client import Room
from tests.bench import duels
from tests.bench.wide.features.costs import BROWSER, SDK, Rows, cost
from tests.bench.wide.features.hosting import OPEN, served
from tests.bench.wide.features.tab import tab

PLAYERS, TIMED = 24, 5
SOCKET = "Socket"


class Entrants:
    """Bare connections that drop what they are sent, since hundreds of clients would hide the server."""

    def __init__(self, url: str, room: Room, stack: AsyncExitStack) -> None:
        self._url, self._room, self._stack, self._numbers = url, room, stack, count()

    async def enter(self) -> None:
        socket = await self._stack.enter_async_context(connect(self._url, max_size=None, ping_interval=None))
        number, decks = next(self._numbers), duels.community_decks()
        call = partial(_ask, socket, "call", room=self._room.id)
        await _ask(socket, "hello", protocol=1, name=f"Player {number}", feature_patches=True)
        await _ask(socket, "watch", room=self._room.id, code=self._room.watch_code)
        await call(name="entry.register", arguments={"entry": decks[number % len(decks)]})
        await call(name="entry.check_in")
        self._stack.callback(asyncio.create_task(_drop_all(socket)).cancel)
        self._stack.callback(socket.transport.abort)


async def _ask(socket: ClientConnection, type: str, **fields: Any) -> None:
    await socket.send(json.dumps({"type": type, "id": 1, **fields}))
    while (message := json.loads(await socket.recv())).get("id") != 1:
        pass
    assert message["type"] != "error", message


async def _drop_all(socket: ClientConnection) -> None:
    while True:
        await socket.recv(decode=False)


class Organiser:
    def __init__(self, room: Room) -> None:
        self._room, self.number = room, 0

    @property
    def _round(self) -> Any:
        return self._room.features["tournament"]["round"]

    @property
    def undecided(self) -> list[str]:
        return [table for table, match in self._round["matches"].items() if not match.get("over")]

    async def pair(self) -> None:
        await self._room.call("staff.go_on" if self.number else "staff.start")
        self.number += 1
        await self._room.until(lambda: self._round and self._round["name"] == f"Round {self.number}")

    async def decide(self) -> None:
        table = self.undecided[0]
        winner = self._round["matches"][table]["players"][0]
        await self._room.call("staff.correct", round=self.number, table=int(table), winner=winner)
        await self._room.until(lambda: table not in self.undecided)

    async def finish_round(self) -> None:
        while self.undecided:
            await self.decide()


async def measure(folder: Path, scale: int) -> Rows:
    async with served(folder) as server, AsyncExitStack() as stack:
        client, size = await server.client("Olga"), f"{PLAYERS * scale} players"
        room = await client.create("tournament", options={"options": OPEN, "break_minutes": 60}, private=True)
        entrants, organiser = Entrants(server.url, room, stack), Organiser(room)
        for _ in range(PLAYERS * scale - TIMED):
            await entrants.enter()
        yield "Entering an event and checking in", SOCKET, size, await cost(entrants.enter, TIMED)
        for _ in range(2):  # The first pairing by points loads a library.
            await organiser.pair()
            await organiser.finish_round()
        yield "Pairing its third round", SDK, size, await cost(organiser.pair, 1)
        yield "A judge's result reaches everyone", SDK, size, await cost(organiser.decide, TIMED)
        yield (
            "Its standings as CSV",
            SDK,
            size,
            await cost(partial(room.call, "export.csv", sheet="standings")),
        )
        async with tab(server.port, client.welcome.token) as own:
            standings = f"#/events/{room.id}?tab=standings"
            yield "Its standings", BROWSER, size, await own.opening(standings, ".ev-standings")
            yield "Its pairings", BROWSER, size, await own.opening(f"#/events/{room.id}", ".ev-match")
            yield (
                "A result among them",
                BROWSER,
                size,
                await cost(partial(own.after, organiser.decide), TIMED),
            )

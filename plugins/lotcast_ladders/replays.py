"""The latest replays that anyone may watch, by team. They are read from the lobby's own list."""

import asyncio
from collections import Counter
from math import inf
from typing import Annotated, Any

from msgspec import Meta, Struct

from lotcast.features import Desk
from lotcast.hosting import Server
from lotcast_ladders.listing import Contender, contenders, is_for_all
from lotcast_protocol.requests import Count, ListRooms

PAGES, ROOMS_PER_PAGE = 5, 100
ROWS = 12
FRESH_SECONDS = 5


class Replay(Struct):
    """A finished match. It `ended` with its last move."""

    room: str
    game: str
    options: dict[str, Any]
    players: list[Contender]
    winners: list[int]
    ended: float


async def replays(
    desk: Desk, *, team: Annotated[str, Meta(max_length=1_000)] | None = None, after: Count | None = None
) -> dict[str, Any]:
    recent, start = await desk.service(RecentReplays).latest(), after or 0
    played = Counter(name for each in recent for name in {it.team for it in each.players} if name)
    chosen = [each for each in recent if not team or any(it.team == team for it in each.players)]
    return {
        "items": chosen[start : start + ROWS],
        "next": start + ROWS if len(chosen) > start + ROWS else None,
        "teams": sorted(played.items(), key=lambda each: (-each[1], each[0])),
    }


class RecentReplays:
    """Remembers what it has read of each room, for as long as the room is among the latest."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._known: dict[str, Replay] = {}
        self._made, self._making = -inf, asyncio.Lock()

    async def latest(self) -> list[Replay]:
        async with self._making:
            if self._server.clock.steady() >= self._made + FRESH_SECONDS:
                self._known = {each.room: each for each in await self._read()}
                self._made = self._server.clock.steady()
        return sorted(self._known.values(), key=lambda each: -each.ended)

    async def _read(self) -> list[Replay]:
        store, games = self._server.store, self._server.plugins.registry.games
        found, before = [], None
        for _ in range(PAGES):
            page = await store.rooms(ListRooms(status="finished", before=before, limit=ROOMS_PER_PAGE), "")
            for info in page.rooms:
                result = info.result
                if result is None or not result.winners or result.trivial or not is_for_all(info, games):
                    continue
                if info.room in self._known:
                    found.append(self._known[info.room])
                elif stored := await store.read(info.room):
                    players = contenders(stored.record, games[info.game])
                    found.append(
                        Replay(info.room, info.game, info.options, players, result.winners, stored.touched)
                    )
            if (before := page.next) is None:
                break
        return found

"""The matches that are being played now. They are read from the rooms in memory, so a move costs no more."""

import asyncio
from collections.abc import Callable
from math import inf, log2
from secrets import token_hex
from typing import Annotated, Any

from msgspec import Meta, Struct, convert

from lotcast.features import PUBLIC, Desk, RoomContext, RoomRecord
from lotcast.hosting import Room, Server
from lotcast.records import Batch
from lotcast_ladders.listing import Contender, contenders, is_for_all
from lotcast_ladders.storage import Shelf
from lotcast_protocol.errors import Refused

SHOWN = 48
ROOMS_PER_SLICE = 25
FRESH_SECONDS = 2
SHARE_SECONDS, LAPSE_SECONDS = 3, 10
MAX_NODES = 200
OCCASIONS = {"event": "{title}, {round_name}", "rated": "{title}"}
"""By feature, what a match is played for, from its public view."""


class Standing(Struct):
    """How a match stands, in its game's words."""

    stage: str = ""
    unit: str = ""
    scores: list[tuple[int, int]] = []
    """By seat, how many of `unit` it has, and out of how many."""
    tension: Annotated[float, Meta(ge=0, le=1)] = 0


class LiveMatch(Struct):
    """A match that is being played, and its `occasion`: the season or event that it is in."""

    room: str
    game: str
    options: dict[str, Any]
    standing: Standing
    audience: int
    occasion: str
    interest: float
    players: list[Contender] = []


class Lineup(Struct):
    """The most interesting of `total` matches."""

    matches: list[LiveMatch] = []
    total: int = 0


NODES = Shelf("ladders/live", tuple[float, Lineup])
"""Each node's lineup, and when it was made."""


async def live(desk: Desk) -> Lineup:
    return await desk.service(LiveMatches).lineup()


class LiveMatches:
    """A lone server looks only when it is asked. A node also stores its own lineup while it has one."""

    def __init__(self, server: Server) -> None:
        self._server, self._games = server, server.plugins.registry.games
        self._standings: dict[str, Callable[..., Any]] = dict(
            pair for _, pair in server.plugins.collect("watch_standings")
        )
        self._node, self._shared = token_hex(8), False
        self._latest, self._made, self._making = Lineup(), -inf, asyncio.Lock()
        if server.is_node:
            server.every(SHARE_SECONDS, lambda _: self.share())

    async def lineup(self) -> Lineup:
        clock = self._server.clock
        async with self._making:
            if clock.steady() >= self._made + FRESH_SECONDS:
                parts = [await self._own()]
                for node, (made, theirs) in (await self._nodes()).items():
                    parts += [theirs] if node != self._node and made > clock.now() - LAPSE_SECONDS else []
                # A room that has just moved may be in two.
                matches = {each.room: each for part in reversed(parts) for each in part.matches}
                best = sorted(matches.values(), key=_order)[:SHOWN]
                self._latest, self._made = Lineup(best, sum(each.total for each in parts)), clock.steady()
        return self._latest

    async def share(self) -> None:
        own, now = await self._own(), self._server.clock.now()
        if own.total or self._shared:
            lapsed = [node for node, (made, _) in (await self._nodes()).items() if made < now - LAPSE_SECONDS]
            writes = [NODES.put(node, None) for node in lapsed]
            await self._server.journal.write(
                Batch([*writes, NODES.put(self._node, (now, own) if own.total else None)])
            )
            self._shared = own.total > 0

    async def _nodes(self) -> dict[str, tuple[float, Lineup]]:
        return await NODES.page(self._server.store, MAX_NODES) if self._server.is_node else {}

    async def _own(self) -> Lineup:
        found: list[tuple[LiveMatch, RoomRecord]] = []
        for count, room in enumerate(list(self._server.rooms.rooms.values()), 1):
            if self._is_live(room):
                found.append((self._describe(room), room.record))
            if count % ROOMS_PER_SLICE == 0:
                await asyncio.sleep(0)
        best = sorted(found, key=lambda each: _order(each[0]))[:SHOWN]
        for match, record in best:
            match.players = contenders(record, self._games[record.game])
        if found:
            await self._server.journal.flushed()  # A view may be one commit ahead of what is stored.
        return Lineup([match for match, _ in best], len(found))

    def _is_live(self, room: Room) -> bool:
        if not (room.loaded and room.runner and room.record.status == "playing" and room.followers.seated()):
            return False
        try:
            room.features.admit(room.context(), "", to_seat=False)
        except Refused:
            return False
        return is_for_all(room.record.info(), self._games)

    def _describe(self, room: Room) -> LiveMatch:
        record, context = room.record, room.context()
        players = {each.user for each in record.members}
        watching = {each.session.user for each, its in room.followers.audiences.items() if its == PUBLIC}
        audience, standing, occasion = len(watching - players), Standing(), ""
        try:
            occasion = _occasion(room, context)
            if record.game in self._standings:
                standing = convert(self._standings[record.game](context.game, context.shown()), Standing)
        except Exception as error:
            room.report(error)
        idle = not context.live or any(each and each not in context.present for each in players)
        interest = (
            log2(1 + audience) + 2 * standing.tension + bool(occasion) - 2 * (None in players) - 2 * idle
        )
        return LiveMatch(
            record.id, record.game, record.options, standing, audience, occasion, round(interest, 2)
        )


def _occasion(room: Room, context: RoomContext) -> str:
    for name, words in OCCASIONS.items():
        if feature := room.features.active.get(name):
            return words.format_map(feature.view(context, None))
    return ""


def _order(match: LiveMatch) -> tuple[float, str]:
    return -match.interest, match.room

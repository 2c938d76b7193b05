"""Rated quick match. A player keeps their ticket by asking again, so one who has gone soon has none."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from hashlib import sha256
from math import ceil
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from lotcast.features import Desk, Member, rate_limited
from lotcast.hosting import Follower, Locks, Server
from lotcast_ladders import results
from lotcast_ladders.records import Player, Rivalry, Season, Ticket
from lotcast_ladders.storage import Change, Seasons, name_of, read_season, rivalry_key, shelves
from lotcast_ladders.table import Rated, Seat
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create, Word

FIRST_REACH, REACH_PER_SECOND = 150, 10
"""In points of rating."""
TICKET_SECONDS, RENEW_SECONDS = 10, 3
CHECK_SECONDS = 0.5
MAX_TICKETS = 500
MAX_TEAM_LENGTH = 300
TABLE = {"clock": {}, "presence": {"no_result": False, "free_seats": False}}
"""Whoever walks away from a match that they are losing still loses it."""


class Search(Struct):
    """How a player's search stands. It is over once there is a `room`."""

    room: str | None = None
    waited: int = 0
    reach: int = 0
    others: int = 0
    """How many more are waiting."""
    overplayed: int = 0
    """How many of those within reach the player has met too often."""


@rate_limited(per_minute=240)
async def seek(desk: Desk, *, season: Word, entry: Any = None) -> Search:
    if "account" not in desk.follower.session.roles:
        raise Refused(Code.FORBIDDEN, "Rated matches are between accounts. Sign in, or claim your name.")
    return await desk.service(Queue).seek(desk, season, entry)


async def cancel(desk: Desk, *, season: Word) -> Search:
    return await desk.service(Queue).cancel(desk, season)


async def unfinished_table(desk: Desk, player: Player | None) -> str | None:
    """The player's rated match, if it goes on. If it has ended, it is counted first."""
    if player is None or player.table is None:
        return None
    record = await desk.record(player.table)
    if record is not None and record.status in ("waiting", "playing"):
        return player.table
    await results.settle(desk.service(Seasons), desk.store, player.table)
    return None


def reach(ticket: Ticket, now: float) -> int:
    return FIRST_REACH + REACH_PER_SECOND * int(max(0, now - ticket.since))


def nearest_first(mine: Ticket, others: list[Ticket], now: float) -> Iterator[Ticket]:
    """Those whose rating is within the reach of both."""
    for other in sorted(others, key=lambda each: (abs(each.rating - mine.rating), each.since)):
        if abs(other.rating - mine.rating) <= min(reach(mine, now), reach(other, now)):
            yield other


class Queue:
    """The tickets are in the store. Each node withdraws those whose connections to it have ended."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._seasons: Seasons = server.services[Seasons]
        self._users = Locks()
        """So that a `cancel` cannot overtake the `seek` before it."""
        self._seekers: dict[tuple[str, str], Follower] = {}
        """By season and user."""
        server.every(CHECK_SECONDS, lambda _: self.withdraw_the_gone())

    async def seek(self, desk: Desk, season: str, entry: Any) -> Search:
        async with self._users[desk.user]:
            found = await read_season(desk.store, season)
            player = await shelves(season).players.get(desk.store, desk.user)
            if room := await unfinished_table(desk, player):
                return Search(room)
            ticket = await self._ticket(desk, found, entry)
            self._seekers[season, desk.user] = desk.follower
            search = await self._seasons.change(
                season, partial(self._search, desk, ticket, player.table if player else None)
            )
        if search.room:
            with suppress(Refused):  # Another node has loaded it.
                await self._server.rooms.wake(search.room, loaded=True)  # Its wait for the players begins.
        return search

    async def cancel(self, desk: Desk, season: str) -> Search:
        async with self._users[desk.user]:
            await self._withdraw(season, desk.user)
            return Search(
                await unfinished_table(desk, await shelves(season).players.get(desk.store, desk.user))
            )

    async def withdraw_the_gone(self) -> None:
        for season, user in [each for each in self._seekers if self._has_gone(*each)]:
            async with self._users[user]:
                if self._has_gone(season, user):
                    await self._withdraw(season, user)

    def _has_gone(self, season: str, user: str) -> bool:
        follower = self._seekers.get((season, user))
        return follower is not None and not (follower.sender.is_open and follower.session.user == user)

    async def _withdraw(self, season: str, user: str) -> None:
        async def withdraw(change: Change) -> None:
            if await change.shelves.queue.get(change.store, user):
                change.writes.append(change.shelves.queue.put(user, None))

        await self._seasons.change(season, withdraw)
        self._seekers.pop((season, user), None)

    async def _ticket(self, desk: Desk, season: Season, entry: Any) -> Ticket:
        """The caller's ticket if it is for that entry and has not lapsed, or else a new one."""
        source = sha256(json.encode(entry)).digest()
        held = await shelves(season.id).queue.get(desk.store, desk.user)
        if held and held.source == source and held.renewed > desk.now - TICKET_SECONDS:
            return held
        checked = await desk.game(season.game).read_entry(entry, season.options)
        return Ticket(desk.user, 0, checked, source, since=desk.now, renewed=0)

    async def _search(self, desk: Desk, mine: Ticket, ended: str | None, change: Change) -> Search:
        kept, now, player = change.shelves, change.now, await change.player(desk.user)
        if player.table not in (None, ended):
            return Search(player.table)
        _require_eligible(change.season, player, now)
        for check in self._server.seat_checks:
            check()
        tickets = await kept.queue.page(change.store, MAX_TICKETS)
        held, others = tickets.pop(desk.user, None), []
        for other in tickets.values():
            if other.renewed <= now - TICKET_SECONDS or self._has_gone(change.season.id, other.user):
                change.writes.append(kept.queue.put(other.user, None))
            else:
                others.append(other)
        if len(others) >= MAX_TICKETS:
            raise Refused(Code.FULL, "The queue is full. Try again in a moment.")
        mine = replace(mine, rating=player.skill.rating)
        search = Search(None, int(max(0, now - mine.since)), reach(mine, now), len(others))
        for other in nearest_first(mine, others, now):
            opponent = await change.player(other.user)
            rivalry = await kept.rivalries.get(change.store, rivalry_key(mine.user, other.user)) or Rivalry()
            if not rivalry.allows(player, opponent, now):
                search.overplayed += 1
            elif room := await self._open_table(desk, change, [(opponent, other), (player, mine)]):
                return Search(room)
        if held != mine or mine.renewed <= now - RENEW_SECONDS:
            change.writes.append(kept.queue.put(mine.user, replace(mine, renewed=now)))
        return search

    async def _open_table(self, desk: Desk, change: Change, pair: list[tuple[Player, Ticket]]) -> str | None:
        """None if the caller, who is second, could not join a table of the first's, as after a block."""
        season, kept, members, seats = change.season, change.shelves, [], {}
        for _, ticket in pair:
            if (name := await name_of(change.store, ticket.user)) is None:
                return None
            members.append(Member(name, ticket.entry, user=ticket.user))
            team = desk.game(season.game).summary(ticket.entry).get("team", "")
            seats[ticket.user] = Seat(ticket.rating, team[:MAX_TEAM_LENGTH])
        suits = self._server.plugins.registry.suits
        table = {name: setting for name, setting in TABLE.items() if suits(name, season.game)}
        like = Create(game=season.game, options=season.options, table=table)
        opening, record = desk.new_room(like, members, Rated(season.id, season.title, seats))
        try:
            for check in self._server.seating.checks:
                await check(replace(record, members=members[:1]), desk.follower.session)
        except Refused as refusal:
            if refusal.code is Code.FULL:
                return None
            raise
        change.writes.append(opening)
        for player, _ in pair:
            seated = replace(player, table=record.id)
            change.writes += [kept.players.put(player.user, seated), kept.queue.put(player.user, None)]
        return record.id


def _require_eligible(season: Season, player: Player, now: float) -> None:
    if not season.is_open(now):
        raise Refused(Code.FINISHED, "This season has closed.")
    if player.removed:
        raise Refused(Code.FORBIDDEN, "An organiser has removed you from this season.")
    if (left := ceil(player.barred_until - now)) > 0:
        raise Refused(Code.OUT_OF_TURN, f"You missed your last rated match. Try again in {left} seconds.")

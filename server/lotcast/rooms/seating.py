"""Opening a room, taking and leaving seats, and starting the game."""

from collections.abc import Awaitable, Callable
from typing import Any

import structlog
from msgspec.structs import replace

from lotcast.engine.game import GameType, Unavailable
from lotcast.engine.records import Input
from lotcast.engine.runner import Runner
from lotcast.engine.table import placed
from lotcast.plugins.guard import patiently
from lotcast.plugins.registry import Registry
from lotcast.records import Member, RoomRecord, Session
from lotcast.rooms import seeds
from lotcast.rooms.followers import PUBLIC, Follower
from lotcast.rooms.following import audience_of, follow, game_knows, require_invitation, seat_for, seat_of
from lotcast.rooms.opening import SeatLimit, opened
from lotcast.rooms.room import Room
from lotcast.rooms.versions import versions_for
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.patches import same_json
from lotcast_protocol.requests import BotSeat, Create, Join, Leave, Ready, Resume

NO_SEAT = "Every seat is taken. If one is yours, sign in or pair as its player, or ask the server's host."
BROUGHT_ANOTHER = (
    "You have a seat here, and brought something else to it. To change that, leave and join again."
)

log = structlog.get_logger()


class Seating:
    """Each method is one request's work, done in the room's turn."""

    def __init__(self, registry: Registry, seats: SeatLimit) -> None:
        self._registry, self._seats = registry, seats
        self.takes_bots = False
        """Set by the plugin that plays bots' seats."""
        self.checks: list[Callable[[RoomRecord, Session], Awaitable[None]]] = []

    async def create(self, follower: Follower, request: Create, room: Room) -> None:
        kind = self._registry.game(request.game)
        seats, options = _seat_count(kind, request), kind.check_options(request.options)
        if request.bots and not self.takes_bots:
            raise Refused(Code.NOT_FOUND, "This server runs no bots.")
        members = [await _member(follower, kind, request.entry, options)]
        for number, bot in enumerate(request.bots, 1):
            members.append(await _bot(kind, bot, options, f"Bot {number}" if request.bots[1:] else "Bot"))
        request = replace(request, seats=seats, options=options)
        record, features = opened(room.id, request, members, room.now(), self._registry)
        for check in self.checks:
            await check(record, follower.session)
        received = Input("create", 0, record.created)
        async with self._seats.one_more(follower.session.user):
            room.record, room.features.active = record, {each.name: each for each in features}
            await (_start(room, kind, received, record) if kind.drop_in else room.save(received, record))
        log.info("created", room=room.id, user=follower.session.user, game=kind.name)
        await follow(room, follower, 1)

    async def join(self, follower: Follower, request: Join, room: Room) -> None:
        """Joining again is harmless, so a client that missed the reply can repeat it."""
        record, seat, code = room.record, room.record.seat_of(follower.session.user), request.code
        if seat is None:
            require_invitation(room, follower, code)
            if code and code == record.watch_code:
                raise Refused(Code.FORBIDDEN, "That invitation is for watching.")
            room.features.admit(room.context(), follower.session.user, to_seat=True)
            for check in self.checks:
                await check(record, follower.session)
            kind, gone = self._kind(room), [at for at, each in enumerate(record.members) if each.gone]
            # With its own code, a game may be giving a lost seat back, and so free the one that it replaces.
            if len(record.members) - len(gone) >= record.seats and not game_knows(room, code):
                raise Refused(Code.FULL, NO_SEAT)
            seat = gone[0] if gone and kind.reuses_seats else len(record.members)
            member = await _member(follower, kind, request.entry, record.options)
            async with self._seats.one_more(follower.session.user):
                await self._add(room, seat, member, code)
        elif seat_for(room, code):
            raise Refused(Code.ILLEGAL, "You already have a seat here, so that code has not been used.")
        elif request.entry is not None and record.status == "waiting":
            again = await _member(follower, self._kind(room), request.entry, record.options)
            if not same_json(again.entry, record.members[seat].entry):
                raise Refused(Code.ILLEGAL, BROUGHT_ANOTHER)
        await follow(room, follower, seat + 1)
        await self._start_if_agreed(room, Input("join", seat, room.now()), room.record)

    async def resume(self, follower: Follower, request: Resume, room: Room) -> None:
        if (seat := room.record.seat_of(follower.session.user)) is None:
            require_invitation(room, follower, None)
            raise Refused(Code.FORBIDDEN, "You have no seat in that room.")
        await follow(room, follower, seat + 1, request.seq)
        await self._start_if_agreed(room, Input("join", seat, room.now()), room.record)

    async def ready(self, follower: Follower, request: Ready, room: Room) -> None:
        seat, members = seat_of(room, follower), list(room.record.members)
        if members[seat].ready:
            return
        self._kind(room)
        members[seat] = replace(members[seat], ready=True, randomness=request.randomness)
        await self._start_if_agreed(
            room, Input("ready", seat, room.now()), replace(room.record, members=members)
        )

    async def leave(self, follower: Follower, request: Leave, room: Room) -> None:
        record, audience = room.record, audience_of(room, follower)
        kept = any(each.keeps_seats for each in room.features.active.values())
        if audience != PUBLIC and record.status == "waiting" and not kept:
            members = [each for each in record.members if each.user != follower.session.user]
            record = replace(record, members=members)
            if not any(each.user for each in members):
                record = replace(record, status="closed")
            await room.save(Input("leave", audience - 1, room.now()), record)
        room.followers.remove(follower)

    async def _start_if_agreed(self, room: Room, received: Input, record: RoomRecord) -> None:
        """Or else store the record, if it is new. A game waits for a player who was ready and has gone."""
        present = room.followers.seated()
        agreed = sum(each.ready and (each.user is None or each.user in present) for each in record.members)
        if record.status == "waiting" and agreed == record.seats and not record.parked:
            await _start(
                room, self._kind(room), received, replace(record, members=seeds.seating_order(record))
            )
        elif record is not room.record:
            await room.save(received, record)

    async def _add(self, room: Room, seat: int, member: Member, code: str | None) -> None:
        received, record = Input("join", seat, room.now()), room.record
        since = room.journal.seqs[seat + 1] if seat < len(record.members) else 0
        record = replace(record, members=placed(record.members, seat, replace(member, since=since)))
        record = replace(record, plugins=versions_for(record, self._registry))
        if record.status == "waiting":
            await room.save(received, record)
        else:
            secret = seeds.new_secret()
            seed, runner = seeds.seed(secret, record), room.live_runner()
            output = runner.admit(member.name, seed, member.entry, received.now, code, record.seats, seat)
            secrets = placed(record.secrets, seat + 1, secret)
            await room.commit(received, output, replace(record, secrets=secrets))

    def _kind(self, room: Room) -> GameType:
        if room.record.parked:
            raise Refused(Code.UNAVAILABLE, room.record.parked)
        if room.record.status in ("finished", "closed"):
            raise Refused(Code.FINISHED, "The game is over.")
        return self._registry.games[room.record.game]


async def _start(room: Room, kind: GameType, received: Input, record: RoomRecord) -> None:
    entries = [each.entry for each in record.members]
    kind = await kind.pin(record.edition, room.journal.store)
    try:
        room.runner, output = Runner.start(
            kind, seeds.setup_of(record), record.options, entries, received.now
        )
    except Unavailable as missing:
        raise Refused(Code.UNAVAILABLE, str(missing)) from None
    await room.commit(received, output, replace(record, status="playing", edition=kind.edition))


def _seat_count(kind: GameType, request: Create) -> int:
    usual = kind.max_seats if kind.drop_in else max(kind.min_seats, len(request.bots) + 1)
    seats = usual if request.seats is None else request.seats
    if not kind.min_seats <= seats <= kind.max_seats:
        raise Refused(Code.ILLEGAL, f"{kind.title} has from {kind.min_seats} to {kind.max_seats} seats.")
    if request.bots and (kind.drop_in or len(request.bots) >= seats):
        raise Refused(Code.ILLEGAL, "There are not enough seats for those bots.")
    return seats


async def _member(follower: Follower, kind: GameType, entry: Any, options: dict[str, Any]) -> Member:
    entry = await patiently(kind.read_entry(entry, options))
    session = follower.session
    return Member(session.name, entry, user=session.user, ready=kind.drop_in, badge=session.badge)


async def _bot(kind: GameType, bot: BotSeat, options: dict[str, Any], label: str) -> Member:
    if bot.name not in kind.bots:
        raise Refused(Code.NOT_FOUND, f"{kind.title} has no such bot. It has: {', '.join(kind.bots)}.")
    entry = await patiently(kind.read_entry(bot.entry, options))
    return Member(f"{label} ({bot.name})", entry, bot=bot.name, ready=True)

"""Who may follow a room, and how they catch up with it."""

from typing import cast

import msgspec

from lotcast.engine.outbox import encode
from lotcast.rooms.followers import PUBLIC, Follower, no_such_room
from lotcast.rooms.registry import RoomRegistry
from lotcast.rooms.room import Room
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import History, RoomInfo
from lotcast_protocol.requests import GetHistory, Look, Watch
from lotcast_protocol.updates import Snapshot, Update

MAX_MISSED_UPDATES = 200
"""Whoever has missed more gets a snapshot."""


def audience_of(room: Room, follower: Follower) -> int:
    audience = room.followers.audiences.get(follower)
    if audience is None:
        require_invitation(room, follower, None)
        raise Refused(Code.FORBIDDEN, "You are not in that room.")
    return audience


def seat_of(room: Room, follower: Follower) -> int:
    if not (audience := room.followers.audiences.get(follower)):
        audience_of(room, follower)
        raise Refused(Code.FORBIDDEN, "A spectator cannot do that.")
    return audience - 1


def require_invitation(room: Room, follower: Follower, code: str | None) -> None:
    if not room.record.invites(follower.session.user, code) and not game_knows(room, code):
        raise no_such_room()


def game_knows(room: Room, code: str | None) -> bool:
    return code is not None and room.runner is not None and room.runner.game.knows_code(code)


def seat_for(room: Room, code: str | None) -> str | None:
    return room.runner.game.seat_for(code) if code and room.runner else None


async def look(follower: Follower, request: Look, room: Room) -> RoomInfo:
    require_invitation(room, follower, request.code)
    return msgspec.structs.replace(room.record.info(), seat_for=seat_for(room, request.code))


async def watch(most_rooms: int, follower: Follower, request: Watch, room: Room) -> None:
    # Whoever watched by a code that works once would stay when it had been replaced.
    require_invitation(room, follower, None if seat_for(room, request.code) else request.code)
    room.features.admit(room.context(), follower.session.user, to_seat=False)
    if room.id not in follower.following and len(follower.following) >= most_rooms:
        raise Refused(Code.FULL, "This connection follows too many rooms. Leave one first.")
    await follow(room, follower, PUBLIC, request.seq)


async def follow(room: Room, follower: Follower, audience: int, seen: int | None = None) -> None:
    latest = room.journal.seqs[audience] if room.journal.seqs else 0
    if room.restored:
        seen = None  # The same number may stand for an update in a history that was lost.
    if room.record.parked or seen == latest:
        payloads = []
    elif seen is None or not max(_since(room, audience), latest - MAX_MISSED_UPDATES) <= seen <= latest:
        payloads = [_snapshot(room, audience)]
    else:
        payloads = await room.journal.updates(audience, seen, latest - seen)
    room.followers.add(follower, audience, room.record, payloads)
    room.views.greet(follower, room.context())


async def history(rooms: RoomRegistry, follower: Follower, request: GetHistory) -> History:
    async def find(room: Room) -> tuple[Room, int, int]:
        return room, (audience := audience_of(room, follower)), max(request.after, _since(room, audience))

    room, audience, after = await rooms.run(request.room, find)
    # It reads only what is stored, so it does so out of turn and does not hold up the room.
    frames, ending = await room.journal.updates(audience, after, request.limit), room.record.ending
    printed = ending.printed[audience] if ending and request.after == 0 else None
    return History(room.id, cast(list[Update], [msgspec.Raw(frame) for frame in frames]), printed)


def _since(room: Room, audience: int) -> int:
    return 0 if audience == PUBLIC else room.record.members[audience - 1].since


def _snapshot(room: Room, audience: int) -> bytes:
    if room.record.ending is not None:
        return room.record.ending.snapshots[audience]
    if room.runner is None:
        return encode(Snapshot(room.id, 0, {}, []))
    return room.runner.snapshot(room.runner.setup.audiences[audience])

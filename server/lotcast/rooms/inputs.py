"""What a follower does in a room: a seat's moves, and anyone's queries and calls."""

from collections.abc import Awaitable
from typing import Any

from msgspec import Raw

from lotcast.engine.arguments import checked
from lotcast.engine.outbox import encode
from lotcast.engine.records import Input
from lotcast.plugins.feature import Caller
from lotcast.plugins.guard import patiently
from lotcast.plugins.registry import Registry
from lotcast.rooms.features import encoded
from lotcast.rooms.followers import PUBLIC, Follower
from lotcast.rooms.following import audience_of, seat_of
from lotcast.rooms.room import Room
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import Ok
from lotcast_protocol.requests import Answer, Call, Cancel, Command, Concede, Query


def move(follower: Follower, request: Answer | Cancel, room: Room) -> Awaitable[Ok | None]:
    """Unless it is to be confirmed, the update is its reply."""
    seat, room.followers.mover = seat_of(room, follower), follower
    return (_confirmed if request.confirm else _move)(seat, request, room)


def _move(seat: int, request: Answer | Cancel, room: Room) -> Awaitable[None]:
    if room.record.paused and room.runner:
        raise Refused(Code.OUT_OF_TURN, room.record.paused)
    if isinstance(request, Answer):
        return room.answer(seat, request.prompt, request.answer)
    output = room.live_runner().cancel(seat, request.prompt, now := room.now())
    return room.commit(Input("cancel", seat, now, request.prompt), output)


async def _confirmed(seat: int, request: Answer | Cancel, room: Room) -> Ok | None:
    try:
        await _move(seat, request, room)
    except Refused:
        value = [request.prompt, request.answer] if isinstance(request, Answer) else request.prompt
        if not await room.journal.took_lately(seat, value):
            raise
    return None if request.id is None else Ok(room.id)


async def concede(follower: Follower, request: Concede, room: Room) -> None:
    await room.forfeit(seat_of(room, follower), "conceded")


async def command(follower: Follower, request: Command, room: Room) -> None:
    await room.command(seat_of(room, follower), request.name, request.arguments)


async def query(follower: Follower, request: Query, room: Room) -> Raw:
    audience, runner = audience_of(room, follower), room.live_runner()
    if request.name not in runner.kind.room_queries:
        raise Refused(Code.NOT_FOUND, f"{runner.kind.title} has no such query.")
    typed = checked(request.arguments, runner.kind.room_queries[request.name])
    # Encoded in the room's turn, since the answer may share parts with a state that the next move changes.
    return Raw(
        encode(await patiently(runner.game.query(runner.setup.audiences[audience], typed, room.documents)))
    )


async def call(registry: Registry, follower: Follower, request: Call, room: Room) -> Raw | None:
    audience, found = audience_of(room, follower), registry.feature_calls.get(request.name)
    if found is None or not registry.suits(found.feature.name, room.record.game):
        raise Refused(Code.NOT_FOUND, "This room takes no such call. They are named FEATURE.METHOD.")
    session, seat = follower.session, None if audience == PUBLIC else audience - 1
    caller = Caller(session.user, session.name, seat, session.roles, session.badge)
    feature = room.features.begin(found.feature)
    value = await run_feature(room, found.method.run(request.arguments, feature, room.context(), caller))
    # Whatever can still fail does so before anything is stored.
    reply, _ = None if value is None else Raw(encode(value)), encoded(feature)
    if room.loaded:
        await room.save_features(Input("call", caller.seat, room.now(), request.name))
    return reply


async def run_feature(room: Room, method: Awaitable[Any]) -> Any:
    """If it is refused, its changes to fields are dropped."""
    try:
        return await patiently(method)
    except Refused:
        room.features.revert(room.record)
        raise

"""Closes abandoned rooms, and deletes unused sessions."""

from contextlib import suppress
from functools import partial

from lotcast.features import RoomRecord
from lotcast.hosting import Room, Server, survey
from lotcast_protocol.errors import Refused

HOUR, DAY = 3600, 86_400


async def expire(server: Server) -> None:
    async for found in survey(server.store, ["waiting", "playing"]):
        if _is_abandoned(server, found.record, found.touched):
            with suppress(Refused):  # It is tried again in an hour.
                await server.rooms.run(found.record.id, partial(_close_if_abandoned, server))
    now, limits = server.clock.now(), server.settings.limits
    await server.store.expire_sessions(now - limits.empty_session_days * DAY, now - limits.session_days * DAY)


def _is_abandoned(server: Server, record: RoomRecord, touched: float) -> bool:
    game, limits = server.plugins.registry.games.get(record.game), server.settings.limits
    if game is None or not game.expires or record.parked or record.ending:
        return False
    allowed = (
        limits.waiting_room_hours * HOUR if record.status == "waiting" else limits.abandoned_room_days * DAY
    )
    return touched < server.clock.now() - allowed


async def _close_if_abandoned(server: Server, room: Room) -> None:
    """It looks again in the room's turn: a player may have come back, or loading it may have parked it."""
    stored = await server.store.read(room.id)
    if stored and not room.followers.seated() and _is_abandoned(server, stored.record, stored.touched):
        await room.close("abandoned")

"""Removes finished matches that are older than the operator wants to keep."""

from contextlib import suppress
from functools import partial

from lotcast.hosting import Room, Server
from lotcast_ops.expiry import DAY
from lotcast_protocol.errors import Refused

POLL_SECONDS = 60
ROOMS_PER_READ = 20


async def remove_old(server: Server) -> None:
    cutoff = server.clock.now() - server.settings.limits.finished_room_days * DAY
    after = 0
    while cutoff > 0 and (page := await server.store.oldest("finished", after, ROOMS_PER_READ)):
        after = page[-1].number
        for _, record, touched in page:
            game = server.plugins.registry.games.get(record.game)
            if touched < cutoff and game is not None and game.expires:
                with suppress(Refused):  # Another node holds it, or it is tried again in a minute.
                    await server.rooms.run(record.id, partial(_remove_if_old, server, cutoff))
        if all(each.record.created >= cutoff for each in page):
            return


async def _remove_if_old(server: Server, cutoff: float, room: Room) -> None:
    """It goes by the last entry, since an abandoned match ends long after its players' last input."""
    [last] = await server.store.entries(room.id, room.journal.seq - 1, 1)
    if last.input.now < cutoff and not room.followers.audiences:
        await room.close("expired")

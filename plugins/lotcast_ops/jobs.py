"""What `lotcast admin` asks of a running server.

A job goes through the store, so it needs no port or password of its own, and waits for a server that is down.
"""

from functools import partial
from time import time_ns

import structlog
from msgspec import Struct, msgpack

from lotcast.hosting import Room, Server
from lotcast.records import Document
from lotcast_protocol.errors import Code, Refused

OWNER = "server/orders"
POLL_SECONDS = 0.5
JOBS_PER_READ = 100

log = structlog.get_logger()


class CloseRoom(Struct, tag="close"):
    """End a running match, or remove any other room."""

    room: str


class Disconnect(Struct, tag="disconnect"):
    """Close a user's connections."""

    user: str


Job = CloseRoom | Disconnect


def placed(job: Job) -> Document:
    return Document(OWNER, str(time_ns()), msgpack.encode(job))


async def carry_out(server: Server) -> None:
    for key, value in await server.store.page(OWNER, None, None, JOBS_PER_READ, reverse=False):
        job, done = msgpack.decode(value, type=Job), Document(OWNER, key, None)
        if isinstance(job, Disconnect):
            server.listener.dismiss(job.user)
            log.info("disconnected by the operator", user=job.user)
        else:
            try:
                await server.rooms.run(job.room, partial(_close, Document(OWNER, key, None, expected=value)))
                continue
            except Refused as refusal:
                if refusal.code is Code.UNAVAILABLE:  # Another node holds the room, or the store is away.
                    continue
        await server.journal.write(done)


async def _close(done: Document, room: Room) -> None:
    # In one commit, since closing a second time would remove the match that the first time ended.
    room.journal.extra_writes.append(done)
    await room.close("closed")

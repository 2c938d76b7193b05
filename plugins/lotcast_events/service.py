"""What tournaments add to a running server: who may open one, and waking those that have work to do."""

from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from lotcast.hosting import Follower, Server
from lotcast_events import index, wording
from lotcast_events.entries import Entries, require_entrant
from lotcast_events.game import TournamentType
from lotcast_events.reports import Export
from lotcast_events.rounds import Rounds
from lotcast_events.staff import Staff, require_future
from lotcast_events.tournament import GAME, Tournament
from lotcast_events.typed_text import require_voice
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Create

PARTS = (Tournament, Entries, Rounds, Staff, Export)
WAKE_SECONDS = 300
"""After the start, it is only for an event that a failure of the store has put out of memory."""


def start(server: Server) -> None:
    games, create = server.plugins.registry.games, server.handlers[Create]
    kind = games[GAME]
    assert isinstance(kind, TournamentType)
    wording.supplied.update({games[name]: it for name, it in kind.wordings.items() if name in games})

    def create_event(follower: Follower, request: Create) -> Awaitable[Any]:
        if request.game == GAME:
            session = follower.session
            require_entrant(session.roles, session.badge)
            require_voice(session.roles)
            require_future(request.options.get("starts"), server.clock.now())
            # Without a plugin for identity there are no roles, and anyone may.
            if not request.private and server.plugins.registry.identity and "organiser" not in session.roles:
                raise Refused(
                    Code.FORBIDDEN, "Only an organiser can list an event. Anyone can hold one by link."
                )
            request = replace(request, table=request.table | {each.name: True for each in PARTS})
        return create(follower, request)

    server.handlers[Create] = create_event
    server.guard.background(wake, server)
    server.every(WAKE_SECONDS, wake)


async def wake(server: Server) -> None:
    """After a restart, an event must go on though nobody is looking at it."""
    after = None
    while found := await server.store.page(index.AWAKE, after, None, index.PAGE, False):
        for after, _ in found:
            with suppress(Refused):  # Another node has it.
                await server.rooms.wake(after, loaded=True)

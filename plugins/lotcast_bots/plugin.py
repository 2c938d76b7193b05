"""The entry point."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lotcast import hookimpl

if TYPE_CHECKING:
    from lotcast.hosting import Server


@hookimpl
def lotcast_services() -> list[Callable[[Server], None]]:
    return [_play]


def _play(server: Server) -> None:
    from lotcast_bots.playing import Bots

    server.seating.takes_bots = True
    bots = Bots(server.rooms, server.guard, server.accounts, server.settings.limits.workers)
    server.rooms.on_idle.append(bots.prompt)

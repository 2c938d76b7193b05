"""Runs what `lotcast.offload` is given, and bots, in worker processes."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lotcast import hookimpl

if TYPE_CHECKING:
    from lotcast.hosting import Server


@hookimpl
def lotcast_services() -> list[Callable[[Server], None]]:
    return [_provide]


def _provide(server: Server) -> None:
    from lotcast_workers.processes import Workers

    server.guard.pool = Workers(server.plugins, server.settings.limits.workers)

"""The entry point."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lotcast import hookimpl

if TYPE_CHECKING:
    from lotcast.features import Feature
    from lotcast.hosting import Server


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_hints.feature import Hint

    return [Hint]


@hookimpl
def lotcast_services() -> list[Callable[[Server], None]]:
    return [_advise]


def _advise(server: Server) -> None:
    from lotcast_hints.adviser import Adviser

    server.rooms.on_idle.append(Adviser(server).attend)

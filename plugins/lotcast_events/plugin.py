"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lotcast import GameType, Plugins, hookimpl
from lotcast_events.hooks import EventsHooks

if TYPE_CHECKING:
    from lotcast.features import Feature, Function


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [EventsHooks]


@hookimpl
def lotcast_games(plugins: Plugins) -> list[GameType]:
    from lotcast_events.game import TournamentType

    return [TournamentType(plugins)]


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_events import judging, service, table

    return [*service.PARTS, table.EventTable, judging.Judging]


@hookimpl
def lotcast_calls() -> list[tuple[str, Function]]:
    from lotcast_events import index, reports

    return [("events.mine", index.mine), ("events.log", reports.read_log)]


@hookimpl
def lotcast_services() -> list[Callable[[Any], object]]:
    from lotcast_events import service

    return [service.start]


@hookimpl(optionalhook=True)
def web_extensions() -> list[tuple[str, Path]]:
    return [("events", Path(__file__).with_name("browser"))]


@hookimpl(optionalhook=True)
def accounts_exports() -> list[tuple[str, Function]]:
    from lotcast_events import index

    return [("events", index.export)]


@hookimpl(optionalhook=True)
def accounts_deletions() -> list[Function]:
    from lotcast_events import index

    return [index.move]


@hookimpl(optionalhook=True)
def accounts_merges() -> list[Function]:
    from lotcast_events import index

    return [index.move]

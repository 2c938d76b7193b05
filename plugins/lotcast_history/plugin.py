"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_history.hooks import HistoryHooks

if TYPE_CHECKING:
    from lotcast.features import Function
    from lotcast.hosting import Server


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [HistoryHooks]


@hookimpl
def lotcast_calls(plugins: Plugins) -> list[tuple[str, Function]]:
    from lotcast_history.calls import History

    history = History([find for _, find in plugins.collect("history_finders")])
    return [("history.matches", history.matches), ("history.record", history.record)]


@hookimpl
def lotcast_services() -> list[Callable[[Server], object]]:
    from lotcast_history import indexing, ownership

    return [indexing.Indexer, lambda server: server.every(ownership.SWEEP_SECONDS, ownership.sweep)]


@hookimpl(optionalhook=True)
def web_extensions() -> list[tuple[str, Path]]:
    return [("history", Path(__file__).with_name("browser"))]


@hookimpl(optionalhook=True)
def accounts_exports() -> list[tuple[str, Function]]:
    from lotcast_history import ownership

    return [("history", ownership.export)]


@hookimpl(optionalhook=True)
def accounts_merges() -> list[Function]:
    from lotcast_history import ownership

    return [ownership.merge]


@hookimpl(optionalhook=True)
def accounts_deletions() -> list[Function]:
    from lotcast_history import ownership

    return [ownership.delete]

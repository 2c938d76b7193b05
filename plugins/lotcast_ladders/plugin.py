"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_ladders.hooks import WatchHooks

if TYPE_CHECKING:
    from lotcast.features import Feature, Function
    from lotcast.hosting import Server


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [WatchHooks]


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_ladders.table import Rated

    return [Rated]


@hookimpl
def lotcast_services() -> list[Callable[[Server], object]]:
    from lotcast_ladders import live, queue, replays, results, storage

    return [storage.Seasons, results.start, queue.Queue, live.LiveMatches, replays.RecentReplays]


@hookimpl
def lotcast_calls(plugins: Plugins) -> list[tuple[str, Function]]:
    from lotcast_ladders import live, organising, queue, replays, reports

    plugins.collect("watch_standings")  # A plugin whose hook fails can still be left out now.
    return [
        ("ladder.open", organising.open_season),
        ("ladder.close", organising.close_season),
        ("ladder.remove", organising.remove_player),
        ("ladder.seek", queue.seek),
        ("ladder.cancel", queue.cancel),
        ("ladder.seasons", reports.seasons),
        ("ladder.season", reports.season),
        ("ladder.board", reports.board),
        ("ladder.player", reports.player),
        ("ladder.matches", reports.matches),
        ("ladder.result", reports.result),
        ("ladder.teams", reports.teams),
        ("watch.live", live.live),
        ("watch.replays", replays.replays),
    ]


@hookimpl(optionalhook=True)
def web_extensions() -> list[tuple[str, Path]]:
    return [("ladders", Path(__file__).with_name("browser"))]


@hookimpl(optionalhook=True)
def accounts_exports() -> list[tuple[str, Function]]:
    from lotcast_ladders.personal import export

    return [("ladders", export)]


@hookimpl(optionalhook=True)
def accounts_deletions() -> list[Function]:
    from lotcast_ladders.personal import erase

    return [erase]

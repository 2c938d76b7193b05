"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_tables.hooks import TablesHooks

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.features import Feature, Function
    from lotcast.hosting import Server


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [TablesHooks]


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_tables import caster, chat, clock, presence, quick, replays, seats, series, spectators, undo

    return [
        *(caster.Caster, chat.Chat, clock.Clock, presence.Presence, quick.Quick),
        *(replays.Consent, seats.Seats, series.Series, spectators.NoSpectators, undo.Undo),
    ]


@hookimpl
def lotcast_calls(plugins: Plugins) -> list[tuple[str, Function]]:
    from lotcast_tables import chances, lobby, quick, replays, series

    estimators = dict(pair for _, pair in plugins.collect("tables_chances"))
    return [
        ("presence.entry", lobby.entry),
        ("quick.match", quick.Matcher().match),
        ("replay.chances", chances.Chances(estimators).graph),
        ("replay.get", replays.get),
        ("replay.more", replays.more),
        ("series.between", series.between),
    ]


@hookimpl
def lotcast_services() -> list[Callable[[Server], object]]:
    return [_open_tables]


def _open_tables(server: Server) -> object:
    from lotcast_tables.lobby import OpenTables

    return OpenTables(server)


@hookimpl(optionalhook=True)
def web_extensions() -> list[tuple[str, Path]]:
    return [("tables", Path(__file__).with_name("browser"))]


@hookimpl
def lotcast_commands(plugins: Plugins) -> list[Typer]:
    from lotcast_tables.verify import command

    return [command(plugins)]

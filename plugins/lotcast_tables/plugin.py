"""The entry point. Each hook imports what it offers when it is asked, to keep `lotcast --help` quick."""

from __future__ import annotations

from typing import TYPE_CHECKING

from lotcast import Plugins, hookimpl
from lotcast_tables.hooks import TablesHooks

if TYPE_CHECKING:
    from typer import Typer

    from lotcast.features import Feature, Function


@hookimpl
def lotcast_hookspecs() -> list[object]:
    return [TablesHooks]


@hookimpl
def lotcast_features() -> list[type[Feature]]:
    from lotcast_tables import caster, chat, clock, quick, replays, series, spectators, undo

    return [
        *(caster.Caster, chat.Chat, clock.Clock, quick.Quick),
        *(replays.Consent, series.Series, spectators.NoSpectators, undo.Undo),
    ]


@hookimpl
def lotcast_calls() -> list[tuple[str, Function]]:
    from lotcast_tables import quick, replays

    return [
        ("quick.match", quick.Matcher().match),
        ("replay.get", replays.get),
        ("replay.more", replays.more),
    ]


@hookimpl
def lotcast_commands(plugins: Plugins) -> list[Typer]:
    from lotcast_tables.verify import command

    return [command(plugins)]

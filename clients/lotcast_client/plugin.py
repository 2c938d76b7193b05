"""The entry point."""

import pluggy
import typer

from lotcast_client.commands import accounts, history, load, playing

hookimpl = pluggy.HookimplMarker("lotcast")


@hookimpl
def lotcast_commands() -> list[typer.Typer]:
    return [playing.commands, load.commands, accounts.commands, history.commands]

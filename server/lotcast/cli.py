"""The `lotcast` command. Each subcommand imports what it needs when it runs, to keep `--help` quick."""

import atexit
import gc
import inspect
import io
import sys

import typer

from lotcast.plugins.manager import Plugins
from lotcast.plugins.registry import checked, command_group


def build(plugins: Plugins) -> typer.Typer:
    """The plugins' subcommands. Groups of the same name are merged."""
    app = typer.Typer(
        name="lotcast",
        help="A multiplayer game server whose games are plugins.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # Rich's help shows each flag as if it took a value.
    )
    groups: dict[str, typer.Typer] = {}
    for _, each in checked(plugins, "lotcast_commands", command_group):
        parent, name = app, each.info.name
        if isinstance(name, str):
            if name not in groups:
                groups[name] = typer.Typer(name=name, no_args_is_help=True)
                app.add_typer(groups[name])
            parent = groups[name]
            parent.info.help = parent.info.help or each.info.help
        parent.registered_commands += each.registered_commands
        parent.registered_groups += each.registered_groups
    _keep_summaries_whole(app)
    return app


def _keep_summaries_whole(app: typer.Typer) -> None:
    """A list of commands cuts off any summary but a `short_help`."""
    for command in app.registered_commands:
        command.short_help = command.short_help or command.help or inspect.getdoc(command.callback)
    for group in app.registered_groups:
        _keep_summaries_whole(group.typer_instance or typer.Typer())


def main() -> None:
    # Loading the plugins makes many objects and almost no garbage, and the exit frees them all anyway.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that the console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    build(Plugins())()

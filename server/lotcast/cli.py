"""The `lotcast` command. Each subcommand imports what it needs when it runs, to keep `--help` quick."""

import io
import sys

import typer

from lotcast import admin_cli, serve_cli
from lotcast.options import CardsOption, DisableOption, JsonOption, print_json
from lotcast.plugins import Plugins

plugin_commands = typer.Typer(name="plugins", help="See and make plugins.")


@plugin_commands.command("list")
def list_plugins(cards: CardsOption = None, disabled: DisableOption = None, json: JsonOption = False) -> None:
    """Show each installed plugin, what it provides, and why any is left out."""
    plugins = Plugins(cards=cards, disabled=disabled or ())
    _ = plugins.games, plugins.features, plugins.calls  # This is what finds their contents and errors.
    for name, group in plugins.collect("lotcast_commands"):
        prefix = f"command {group.info.name} " if isinstance(group.info.name, str) else "command "
        plugins.info[name].provides += [
            prefix + (each.name or each.callback.__name__.replace("_", "-"))
            for each in group.registered_commands
        ]
    if json:
        print_json(list(plugins.info.values()))
        return
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table("Plugin", "Version", "Provides", box=None)
    for info in plugins.info.values():
        provides = Text(info.error, "red") if info.error else Text(", ".join(info.provides))
        table.add_row(Text(info.name), Text(info.version), provides)
    Console().print(table)


def build(plugins: Plugins) -> typer.Typer:
    """The server's subcommands and the plugins'. Groups of the same name are merged."""
    app = typer.Typer(
        name="lotcast",
        help="A multiplayer game server whose games are plugins.",
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
    )
    groups: dict[str, typer.Typer] = {}
    own = serve_cli.commands, admin_cli.commands, plugin_commands
    for each in *own, *(group for _, group in plugins.collect("lotcast_commands")):
        parent, name = app, each.info.name
        if isinstance(name, str):
            if name not in groups:
                groups[name] = typer.Typer(name=name, no_args_is_help=True)
                app.add_typer(groups[name])
            parent = groups[name]
            parent.info.help = parent.info.help or each.info.help
        parent.registered_commands += each.registered_commands
        parent.registered_groups += each.registered_groups
    return app


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):  # A name may have letters that the console lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    build(Plugins())()

"""The `lotcast plugins list` command."""

import typer

from lotcast import Plugins
from lotcast_ops.options import CardsOption, DisableOption, JsonOption, print_json

commands = typer.Typer(name="plugins", help="See and make plugins.")


@commands.command("list")
def list_plugins(cards: CardsOption = None, disabled: DisableOption = None, json: JsonOption = False) -> None:
    """Show each installed plugin, what it provides, and why any is left out."""
    plugins = Plugins(cards=cards, disabled=disabled or ())
    _ = plugins.registry  # This is what finds their contents and errors.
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

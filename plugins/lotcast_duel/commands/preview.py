"""`lotcast cards preview`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from lotcast_ops.options import CardsOption, DisableOption

app = typer.Typer(name="cards")


@app.command()
def preview(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The folder with your set's pyproject.toml.")
    ] = Path(),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8766,
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
) -> None:
    """Serve your set, its mistakes and its tests to your browser, and reload them when a file changes."""
    from lotcast_duel.preview.project import Project, ProjectError
    from lotcast_duel.preview.watching import free_port, watch

    project = Project(folder.resolve())
    try:
        project.entry_points()
    except ProjectError as error:
        raise typer.BadParameter(str(error), param_hint="DIR") from None
    try:
        port = free_port(port)
    except OSError as error:
        raise typer.BadParameter(f"{port} cannot be used: {error.strerror}.", param_hint="--port") from None
    watch(project, port, cards, disable_plugin or [])

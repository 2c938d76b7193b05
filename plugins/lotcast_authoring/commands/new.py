"""`lotcast plugins new`."""

from pathlib import Path
from typing import Annotated

import typer

from lotcast import Plugins
from lotcast_authoring.planning import require_known


def commands(plugins: Plugins) -> typer.Typer:
    """The command, whose help lists the installed templates."""
    templates = {each.kind: each for _, each in plugins.collect("authoring_templates")}
    kinds, app = sorted(templates), typer.Typer(name="plugins")

    @app.command()
    def new(
        folder: Annotated[Path, typer.Argument(metavar="DIR", help="Its name becomes the plugin's.")],
        kind: Annotated[str, typer.Option(metavar="|".join(kinds), help="What to write.")] = kinds[0],
    ) -> None:
        """Write an installable plugin with passing tests."""
        from lotcast_authoring.scaffold import CannotScaffold, scaffold

        template = templates[require_known(kind, kinds, "--kind")]
        try:
            name = scaffold(folder, template, plugins)
        except (CannotScaffold, OSError) as error:
            raise typer.BadParameter(str(error), param_hint="DIR") from None
        typer.echo(f"Wrote the plugin {name} to {folder}. Next, in that folder:\n")
        test_it = template.test_it.replace("$name", name)
        for command in "pip install -e . pytest", test_it, f"lotcast plugins check {name}", template.try_it:
            typer.echo(f"  {command}")

    return app

"""`lotcast plugins check`."""

import shlex
from typing import Annotated

import typer

from lotcast_authoring.planning import EntriesFlag, OptionsFlag, UsualFlags
from lotcast_ops.options import CardsOption, DisableOption, JsonOption, print_json

app = typer.Typer(name="plugins")


@app.command()
def check(
    name: Annotated[str, typer.Argument(help="The plugin's name, as `lotcast plugins list` shows it.")],
    games: Annotated[int | None, typer.Option(min=1, show_default="enough for what it provides")] = None,
    seed: Annotated[int, typer.Option(min=0, help="The first game's seed.")] = 0,
    options: OptionsFlag = None,
    entry: EntriesFlag = None,
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
    json: JsonOption = False,
) -> None:
    """Play random games with a plugin's games or cards, and look for mistakes."""
    from rich.console import Console
    from rich.progress import Progress

    from lotcast import Plugins
    from lotcast_authoring.checking import check_plugin, flags_of
    from lotcast_authoring.report import Check

    plugins, flags = Plugins(cards=cards, disabled=disable_plugin or ()), UsualFlags(options, entry)
    if name not in plugins.info:
        raise typer.BadParameter(f"{name} is not installed. These are: {', '.join(plugins.info)}.")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("Playing", total=games)
        report = check_plugin(Check(plugins, name, seed, games, lambda: progress.advance(task)), flags)
    if json:
        found = {"problems": report.problems, "failures": report.failures, "notes": report.notes}
        print_json(report.counts | {"games": report.games} | found | report.details)
    else:
        for line in (*report.problems, *report.notes):
            typer.echo(line)
        for failed, trace in report.failures.items():
            again = [
                "lotcast",
                "plugins",
                "check",
                name,
                *flags_of(flags),
                "--games",
                "1",
                "--seed",
                str(failed),
            ]
            typer.echo(f"{trace}Repeat it with: {shlex.join(again)}\n")
        found_counts = {"failed games": len(report.failures), "other problems": len(report.problems)}
        counts = report.counts | {"games": report.games} | found_counts
        said = (f"{count} {what.removesuffix('s') if count == 1 else what}" for what, count in counts.items())
        verdict = "It fails" if report.problems or report.failures else "It passes"
        typer.echo(f"{name}: {', '.join(said)}. {verdict}.")
    raise typer.Exit(1 if report.problems or report.failures else 0)

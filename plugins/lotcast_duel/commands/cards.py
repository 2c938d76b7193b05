"""`lotcast cards status`, `list` and `show`."""

from __future__ import annotations

from typing import Annotated

import typer

from lotcast_ops.options import CardsOption, DisableOption, JsonOption, print_json

app = typer.Typer(name="cards")

SIDE_BY_SIDE_WIDTH = 140


@app.command()
def status(
    missing: Annotated[
        str | None, typer.Option(metavar="SET", help="List this set's unplayable cards.")
    ] = None,
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
    json: JsonOption = False,
) -> None:
    """Say how many cards of each set are playable."""
    from lotcast_duel.commands.loading import open_library

    library = open_library(cards, disable_plugin)
    counts = {code: {"total": 0, "playable": 0} for code in library.sets}
    for card in library.printed.values():
        counts[card.set]["total"] += 1
        counts[card.set]["playable"] += library.playable(card.code)
        if card.set == missing and not library.playable(card.code):
            typer.echo(f"{card.code} {card.name}", err=json)
    if json:
        print_json(counts)
    elif missing is None:
        for code, count in counts.items():
            typer.echo(f"{code:<8}{count['playable']:>5} of {count['total']:<5}{library.sets[code]}")
        if real := library.data.cards:
            typer.echo(f"In the card data: {sum(map(library.playable, real)):,} of {len(real):,}")
        else:
            typer.echo("For the real cards, run `lotcast cards fetch` or name their folder with --cards.")


@app.command("list")
def list_cards(
    set_code: Annotated[str, typer.Argument(metavar="SET")],
    cards: CardsOption = None,
    disable_plugin: DisableOption = None,
) -> None:
    """List a set's cards."""
    from lotcast_duel.commands.loading import open_library

    library = open_library(cards, disable_plugin)
    if set_code not in library.sets:
        raise typer.BadParameter(f"There is no set {set_code!r}. There are: {', '.join(library.sets)}.")
    for card in (each for each in library.printed.values() if each.set == set_code):
        typer.echo(f"{card.code:<10}{card.name} ({card.color} {card.affiliation} {card.type})")


@app.command()
def show(code: str, cards: CardsOption = None, disable_plugin: DisableOption = None) -> None:
    """Put a card's printed text beside its script."""
    from rich.console import Console
    from rich.syntax import Syntax
    from rich.table import Table
    from rich.text import Text

    from lotcast_duel.commands.loading import open_library
    from lotcast_duel.commands.sources import printed_text, script_source
    from lotcast_duel.decks.names import fold

    library = open_library(cards, disable_plugin)
    titled = [each.code for each in library.printed.values() if fold(each.name) == fold(code)]
    if code not in library.printed and not titled:
        raise typer.BadParameter(f"No card has the code or title {code!r}.")
    console = Console()
    for each in [code] if code in library.printed else titled:
        text = Text(printed_text(library.printed[each]))
        source = Syntax(script_source(library, each), "python", word_wrap=True, background_color="default")
        table = Table(show_lines=True, show_header=False)
        for row in [(text, source)] if console.width >= SIDE_BY_SIDE_WIDTH else [(text,), (source,)]:
            table.add_row(*row)
        console.print(table)

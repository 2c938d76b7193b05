"""Plays the games of `lotcast deck test`, and reports on them."""

from collections.abc import Sequence
from typing import Any

import msgspec
import typer
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from lotcast_authoring.api import Installation, play_many, require_known
from lotcast_duel.authoring.planning import legal_deck
from lotcast_duel.commands.loading import open_library
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import FormatError, format_code
from lotcast_duel.decks.tournament import as_worded
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.matchups import Tally, matchup


def run(
    mine: str,
    others: Sequence[str],
    format: str,
    bot: str,
    seeds: range,
    installation: Installation,
    jobs: int,
) -> dict[str, Any]:
    """What `--json` prints. Every deck is read before any game is played."""
    try:
        library = open_library(installation.cards, installation.disabled, installation.settings)
        format = format_code(format, library.formats)
    except FormatError as error:
        raise typer.BadParameter(str(error), param_hint="--format or --format-file") from None
    require_known(bot, library.bots, "--bot")
    deck = _deck(mine, library, format, "MINE")
    rivals = [_deck(each, library, format, "OTHER") for each in others]
    plans = [matchup(deck, each, format, bot) for each in rivals]
    tallies, overall = [Tally() for _ in rivals], Tally()
    outcomes = play_many(
        DuelType(library), [(it, seed) for it in plans for seed in seeds], installation, jobs
    )
    for number, outcome in enumerate(outcomes):
        at = number // len(seeds)
        if outcome.errors and not tallies[at].errors:
            repeat = f"Repeat it against {others[at]} with --games 1 --seed {outcome.seed}"
            typer.echo(f"A game failed. {repeat}:\n{outcome.errors[0]}", err=True)
        tallies[at].add(outcome)
        overall.add(outcome)
    names = [each.name or source for each, source in zip(rivals, others, strict=True)]
    return {
        "deck": deck.name or mine,
        "bot": bot,
        "format": format,
        "matchups": [
            # Two versions of one deck often have one name.
            {"against": name if names.count(name) == 1 else source, **_figures(tally)}
            for name, source, tally in zip(names, others, tallies, strict=True)
        ],
        "overall": _figures(overall),
    }


def show(report: dict[str, Any]) -> None:
    rows = report["matchups"]
    rows = rows + [{"against": "Overall", **report["overall"]}] * (len(rows) > 1)
    counts = {"wins": "Won", "losses": "Lost"}
    counts |= {
        key: word for key, word in (("draws", "Drawn"), ("errors", "Failed")) if report["overall"][key]
    }
    numbers = (
        Column(each, justify="right", no_wrap=True) for each in (*counts.values(), "Win rate", "95% interval")
    )
    table = Table(Column("Against", overflow="fold"), *numbers, box=None, pad_edge=False)
    for row in rows:
        rate = ("-", "-")
        if row["interval"]:
            rate = f"{row['win_rate']:.0%}", "{:.0%} to {:.0%}".format(*row["interval"])
        table.add_row(Text(row["against"]), *(str(row[key]) for key in counts), *rate)
    console = Console()
    console.print(Text(f"{report['deck']}, with the {report['bot']} bot on both sides:"))
    console.print(table)


def _deck(source: str, library: Library, format: str, argument: str) -> Deck:
    try:
        return as_worded(legal_deck(source, library, format), library.formats[format], library)
    except typer.BadParameter as error:
        raise typer.BadParameter(error.message, param_hint=argument) from None


def _figures(tally: Tally) -> dict[str, Any]:
    return msgspec.structs.asdict(tally) | {"win_rate": tally.win_rate(), "interval": tally.interval()}

"""Measures Lotcast beside its peers, and prints the tables of `docs/performance.md`."""

import sys
from typing import Annotated

import typer

from tests.bench import duels, report, servers
from tests.bench.rows import CROWD, LOTCAST, ROWS

NAMES = [*ROWS, CROWD]
WITHOUT_A_SERVER = {"simulate": duels.simulate, "imagine": duels.imagining, "clone": duels.cloning}


def measure(load: str, server: str, seconds: float = 0) -> dict[str, float]:
    if load in WITHOUT_A_SERVER:
        figures = WITHOUT_A_SERVER[load]()
    else:
        decks = duels.community_decks() if load in ("duels", CROWD) else ()
        figures = servers.measure(server, load, decks=decks, seconds=seconds)
    shown = ", ".join(f"{name} {report.number(value)}" for name, value in figures.items())
    print(f"{load} on {server}: {shown}", file=sys.stderr)
    return figures


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Some of: {', '.join(NAMES)}.")] = None,
    runs: Annotated[int, typer.Option(min=1, help="How often to measure each row.")] = 5,
    minutes: Annotated[float, typer.Option(min=0.1, max=45, help="How long the 5,000 duels play.")] = 10,
) -> None:
    """Measure Lotcast, boardgame.io and Colyseus on the same work."""
    names = names or NAMES
    if unknown := set(names) - set(NAMES):
        raise typer.BadParameter(f"There is no {min(unknown)!r}. There are: {', '.join(NAMES)}.")
    if {"duels", CROWD, *WITHOUT_A_SERVER} & set(names):
        duels.cards()  # Its absence should not come to light minutes into a run.
    rows = [row for name, row in ROWS.items() if name in names]
    plan = list(dict.fromkeys((row.figure_of(server)[0], server) for row in rows for server in row.servers))
    # Every other run goes backwards, so that no server always has the same neighbour.
    measured = [{each: measure(*each) for each in plan[:: -1 if run % 2 else 1]} for run in range(runs)]
    print(report.hardware())
    if rows:
        print(f"\nRuns: {runs}. Figures are medians, and each result is followed by its range.")
        print(f"\n{report.comparison(rows, measured)}", flush=True)
    if CROWD in names:
        print(f"\n{report.crowd(measure(CROWD, LOTCAST, minutes * 60))}")


typer.run(main)

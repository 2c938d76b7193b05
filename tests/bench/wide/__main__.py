"""Times each feature at two sizes, and large inputs, for the tables of `docs/performance.md`."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import structlog
import typer

from tests.bench import duels, report, servers
from tests.bench.wide import browser, commands, histories, play, stores
from tests.bench.wide.features import (
    accounts,
    admin,
    authoring,
    chronicles,
    events,
    history,
    javascript,
    ladders,
    matches,
    sets,
    site,
    workshop,
)
from tests.bench.wide.features.costs import Cost, Rows
from tests.bench.wide.timing import Timings

FEATURES: dict[str, Callable[[Path, int], Rows]] = {
    "accounts": accounts.measure,
    "history": history.measure,
    "events": events.measure,
    "ladders": ladders.measure,
    "workshop": workshop.decks,
    "deck-test": workshop.testing,
    "matches": matches.measure,
    "hints": matches.hints,
    "overview": chronicles.measure,
    "admin": admin.measure,
    "sets": sets.measure,
    "authoring": authoring.measure,
    "javascript": javascript.measure,
    "loading": site.loading,
    "table": site.table,
}
"""Each takes an empty folder, and 1 for the usual size or 10 for ten times that."""
LARGE_INPUTS: dict[str, Callable[[], Timings]] = {
    "start": commands.start,
    "decks": commands.decks,
    "four-players": play.four_players,
    "bots": play.bots,
    "long-match": histories.long_match,
    "chronicle": histories.chronicle,
    "lobby": stores.lobby,
    "recovery": stores.recovery,
    "browser": browser.pages,
}
GROUPS = [*FEATURES, *LARGE_INPUTS]


async def features(names: list[str]) -> None:
    async def rows(name: str, scale: int) -> list[tuple[str, str, str, Cost]]:
        with servers.scratch() as folder:
            return [each async for each in FEATURES[name](folder, scale)]

    def cells(size: str, cost: Cost) -> list[str]:
        return [size, f"{report.number(cost.elapsed)} ({report.number(cost.cpu)})"]

    print(report.table(["Feature", "Interface", "Usual", "ms (CPU)", "Ten times", "ms (CPU)"], []))
    for name in names:
        for usual, large in zip(await rows(name, 1), await rows(name, 10), strict=True):
            print(report.cells([*usual[:2], *cells(*usual[2:]), *cells(*large[2:])]), flush=True)
    print()


async def large_inputs(names: list[str]) -> None:
    print(report.table(["Measure", "ms"], []))
    for name in names:
        async for title, milliseconds in LARGE_INPUTS[name]():
            print(report.cells([title, report.number(milliseconds)]), flush=True)


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Some of: {', '.join(GROUPS)}.")] = None,
) -> None:
    """Time each feature at its usual size and ten times that, and then large inputs."""
    if unknown := set(names or ()) - set(GROUPS):
        raise typer.BadParameter(f"There is no {min(unknown)!r}. There are: {', '.join(GROUPS)}.")
    duels.cards()
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    for groups, measure in (FEATURES, features), (LARGE_INPUTS, large_inputs):
        if chosen := [name for name in names or GROUPS if name in groups]:
            asyncio.run(measure(chosen))


typer.run(main)

"""Plays many games, on one core or several, with a progress bar."""

import gc
import os
import signal
import traceback
from collections.abc import Collection, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from rich.console import Console
from rich.progress import track

from lotcast import GameType, Plugins
from lotcast.testing import watchdog
from lotcast_authoring.simulation import Outcome, Plan, play

MAX_BATCH = 20
BATCHES_A_PROCESS = 16
"""So that slow games keep every process busy to the end, and the bar moving."""
YOUNG_OBJECTS = 50_000
"""A finished game frees itself, so the cycle collector has little to find."""

_worker: list[GameType] = []


@dataclass(frozen=True)
class Installation:
    """What another process needs in order to load the same plugins."""

    cards: Path | None = None
    disabled: Collection[str] = ()
    settings: Collection[object] = ()

    def plugins(self) -> Plugins:
        return Plugins(cards=self.cards, disabled=self.disabled, settings=self.settings)


def play_many(
    kind: GameType, games: Sequence[tuple[Plan, int]], installation: Installation, jobs: int = 0
) -> Iterator[Outcome]:
    """The outcome of each plan and seed, in order. `jobs` is the number of processes, or 0 for every core.

    Each error holds its traceback as text. A bar shows the progress if standard error is a terminal.
    """
    console, jobs = Console(stderr=True), min(len(games), jobs or os.cpu_count() or 1)
    size = max(1, min(MAX_BATCH, len(games) // (BATCHES_A_PROCESS * max(jobs, 1))))
    batches = [games[at : at + size] for at in range(0, len(games), size)]
    # Processes start first: one forked beside the bar's threads could inherit a lock that is held.
    with _playing(kind, batches, installation, jobs) as played:
        outcomes = chain.from_iterable(played)
        yield from track(outcomes, "Playing", len(games), console=console, disable=not console.is_terminal)


@contextmanager
def _playing(
    kind: GameType, batches: Sequence[Sequence[tuple[Plan, int]]], installation: Installation, jobs: int
) -> Iterator[Iterator[list[Outcome]]]:
    if jobs <= 1:
        _adopt(kind)
        yield map(_play_batch, batches)
        return
    pool = ProcessPoolExecutor(jobs, initializer=_load, initargs=(installation, kind.name))
    try:
        yield pool.map(_play_batch, batches)
    finally:
        pool.shutdown(cancel_futures=True)


def _load(installation: Installation, game: str) -> None:
    signal.signal(signal.SIGINT, _give_up)
    _adopt(installation.plugins().registry.games[game])


def _give_up(*_: object) -> None:
    """After Ctrl-C, the batches that this process has already been sent must fail at once too."""
    _worker.clear()
    raise KeyboardInterrupt


def _adopt(kind: GameType) -> None:
    _worker[:] = [kind]
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def _play_batch(games: Sequence[tuple[Plan, int]]) -> list[Outcome]:
    with watchdog():
        outcomes = [play(_worker[0], plan, seed) for plan, seed in games]
    for outcome in outcomes:
        outcome.errors = [Exception("".join(traceback.format_exception(error))) for error in outcome.errors]
    return outcomes

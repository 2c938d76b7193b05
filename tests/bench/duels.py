"""Real duels for the benchmarks, and what is measured of them without a server."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from time import process_time
from typing import Any

from lotcast import Plugins, Table
from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_bots.api import Imagination, Moment, play_at_random
from lotcast_duel.game_type import DuelType
from lotcast_protocol.errors import Refused
from tests.bench.servers import LOTCAST

SIMULATED_GAMES = 100
CLONED_GAMES = 40
CLONES = 10
MID_GAME_ACTIONS = 40
IMAGINED_MATCHES = 60
DEALS = 3
OPENING_ACTIONS = 10


@cache
def cards() -> Path:
    folder = Path(os.environ.get("LOTCAST_CARDS", ""))
    if not (folder / "../decks/community.jsonl").exists():
        sys.exit("Set LOTCAST_CARDS to the card data, with the community's decks in a folder beside it.")
    return folder


@cache
def duel() -> DuelType:
    kind = Plugins(cards=cards()).registry.games["duel"]
    assert isinstance(kind, DuelType)
    return kind


@cache
def community_decks() -> list[Any]:
    """Those whose every card has a script."""
    playable = []
    for line in (cards() / "../decks/community.jsonl").read_text().splitlines():
        with suppress(Refused):
            duel().check_entry(deck := json.loads(line), {"format": "open"})
            playable.append(deck)
    return playable


def begun(seed: int, seats: int = 2) -> Runner:
    decks = Random(seed).sample(community_decks(), seats)
    entries = [duel().check_entry(deck, {"format": "open"}) for deck in decks]
    audiences = [(), *((seat,) for seat in range(seats))]
    setup = Setup("bench", [f"Player {n}" for n in range(seats)], derive_seeds(str(seed), seats), audiences)
    return Runner.start(duel(), setup, {}, entries)[0]


def random_play(runner: Runner, seed: int) -> Iterator[int]:
    """Give one answer at each turn of the loop, and yield the count of actions."""
    rng = Random(seed)
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        runner.answer(seat, prompt.id, prompt.random(rng))
        yield runner.table.counters.get("actions", 0)


def simulate() -> dict[str, float]:
    library = duel().library
    sets = {card.set for code, card in library.printed.items() if library.playable(code)}
    command = [
        LOTCAST,
        "simulate",
        "--json",
        f"--games={SIMULATED_GAMES}",
        f"--sets={','.join(sorted(sets))}",
    ]
    summary = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    return {"actions": summary["actions"] / summary["cpu_seconds"]}


def imagining() -> dict[str, float]:
    """Games dealt afresh early in a match and played to their end. Dealing is part of the cost."""
    seconds, decisions = 0.0, 0
    for seed in range(IMAGINED_MATCHES):
        runner, rng = begun(seed), Random(seed)
        next(count for count in random_play(runner, seed) if count >= OPENING_ACTIONS)
        imagination = Imagination(Moment.of(runner, next(iter(runner.prompts))), rng)
        began = process_time()
        decisions += play_at_random(imagination, DEALS, rng)
        seconds += process_time() - began
    return {"decisions": decisions / seconds}


def cloning() -> dict[str, float]:
    """A save and a load at an action boundary, beside the actions of the same games."""
    kind, playing, actions, copying, clones = duel(), 0.0, 0, 0.0, 0
    for seed in range(CLONED_GAMES):
        runner, middle = begun(seed), None
        began = process_time()
        for count in random_play(runner, seed):
            if count == MID_GAME_ACTIONS:
                middle = runner.state
        playing += process_time() - began
        actions += runner.table.counters["actions"]
        if middle is not None:
            table = Table(runner.setup.names, runner.setup.seeds)
            game = kind.load(table, middle, kind.version)
            began = process_time()
            for _ in range(CLONES):
                kind.load(table, game.save(), kind.version)
            copying += process_time() - began
            clones += CLONES
    return {"actions": copying / clones / (playing / actions)}

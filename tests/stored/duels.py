"""Writes duels of the real cards as the present format saves them: `python -m tests.stored.duels NAME`.

Run it once for each format that is released, and never change a sample afterwards. A sample holds card codes,
and no printed data. LOTCAST_CARDS must name the card data.
"""

import json
import lzma
import os
import sys
from itertools import count
from pathlib import Path
from random import Random

from lotcast import Plugins
from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.vocabulary.events import Fact

SETS = ("AW", "SoR", "EaW", "TPG", "LEG", "RIV", "WotF", "AtG", "CONV", "AoN", "SoH", "CM", "TR")


def has_forced_removal(turn):
    removals = [Fact(entry) for entry in turn.facts if entry[0] == "Removed"]
    return any(each.by is not each.effect_of for each in removals)


RARE = {
    "retreat": ("01110", lambda game: None in game.turn.extras),
    "magnaguard": (
        "03003",
        lambda game: not all(card.remaining_health for card in game.by_type["character"]),
    ),
    "forced-removal": ("07147", lambda game: any(map(has_forced_removal, game.flow.turns))),
}
"""A card to build around, and a test for what its effect leaves in the state."""


def setup_of(seed, seats):
    audiences = [(), *((seat,) for seat in range(seats))]
    return Setup("room", [f"P{seat}" for seat in range(seats)], derive_seeds(str(seed), seats), audiences)


def board_of(runner):
    view = json.loads(runner.snapshot(()))["view"]
    return {part: view[part] for part in ("status", "players", "cards", "dice")}


def sample(kind, seed, seats, reached, including=()):
    """A random game as it stood when `reached` first held, or None if it never did."""
    rng = Random(seed)
    decks = [random_deck(rng, kind.library, SETS, including=including) for _ in range(seats)]
    runner, _ = Runner.start(kind, setup_of(seed, seats), {}, decks)
    moves = count()
    while runner.result is None:
        seat, prompt = next(iter(runner.prompts.items()))
        if reached(runner, prompt, next(moves)):
            saved = {"state": runner.state.decode(), "progress": runner.progress().decode()}
            return {
                "seed": seed,
                "seats": seats,
                "purpose": prompt.purpose,
                "board": board_of(runner),
                **saved,
            }
        runner.answer(seat, prompt.id, prompt.random(rng))
    return None


def main(name):
    kind, samples = DuelType(Library(Plugins(cards=Path(os.environ["LOTCAST_CARDS"])))), {}
    for seed in range(24):

        def reached(runner, prompt, moves, seed=seed):
            return moves >= seed * 6 and (prompt.purpose == "action") == (seed % 4 == 1)

        samples[f"random-{seed}"] = sample(kind, seed, 3 if seed % 6 == 0 else 2, reached)
    for title, (code, trace) in RARE.items():

        def traced(runner, prompt, moves, trace=trace):
            return trace(runner.game.game_state) and prompt.purpose == "action"

        samples[title] = next(filter(None, (sample(kind, seed, 2, traced, [code]) for seed in count())))
    found = {title: each for title, each in samples.items() if each}
    Path(__file__).with_name(f"{name}.json.xz").write_bytes(lzma.compress(json.dumps(found).encode()))


if __name__ == "__main__":
    main(sys.argv[1])

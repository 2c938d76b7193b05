"""Mirror matches between two bots, on community decks that nothing was tuned on.

`python -m tests.bots.strength [--games 400] [--bot expert] [--against standard] [--processes 1]`
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

from lotcast_duel.simulation import Plan, play
from tests.bench.duels import duel
from tests.bots.decks import for_measuring


def wilson(wins, games, z=1.96):
    middle, width = wins + z * z / 2, z * sqrt(wins * (games - wins) / games + z * z / 4)
    return (middle - width) / (games + z * z), (middle + width) / (games + z * z)


def mirror(bots, seed):
    """Each seed has a deck of its own, until all have been used."""
    decks = Random(0).sample(for_measuring(), len(for_measuring()))
    outcome = play(duel(), Plan([decks[seed % len(decks)]], bots=bots, pairing="mirror"), seed)
    return outcome.winners == [0], len(outcome.errors), outcome.cpu_seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 400, "bot": "expert", "against": "standard", "processes": 1}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    given = parser.parse_args()
    wins = errors = seconds = 0
    with ProcessPoolExecutor(given.processes) as pool:
        outcomes = pool.map(partial(mirror, (given.bot, given.against)), range(given.games))
        for games, (won, faults, spent) in enumerate(outcomes, 1):
            wins, errors, seconds = wins + won, errors + faults, seconds + spent
            if games % 20 == 0 or games == given.games:
                low, high = wilson(wins, games)
                print(
                    f"{given.bot} won {wins} of {games} ({wins / games:.1%};"
                    f" 95% interval {low:.1%} to {high:.1%}),"
                    f" with {errors} errors, at {seconds / games:.2f} CPU-seconds a game",
                    flush=True,
                )


if __name__ == "__main__":
    main()

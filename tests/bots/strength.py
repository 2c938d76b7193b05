"""Mirror matches between two bots, on community decks that nothing was tuned on.

`python -m tests.bots.strength [--games 400] [--bot expert] [--against standard] [--jobs 1]`
"""

import argparse
from random import Random

from lotcast_authoring.api import Installation, play_many
from lotcast_duel.matchups import Tally
from lotcast_duel.simulation import Plan
from tests.bench.duels import cards, duel
from tests.bots.decks import for_measuring


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in {"games": 400, "bot": "expert", "against": "standard", "jobs": 1}.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    given = parser.parse_args()
    decks, bots = Random(0).sample(for_measuring(), len(for_measuring())), (given.bot, given.against)
    games = [(Plan([decks[n % len(decks)]], bots=bots, pairing="mirror"), n) for n in range(given.games)]
    tally, seconds = Tally(), 0
    for outcome in play_many(duel(), games, Installation(cards(), ()), jobs=given.jobs):
        tally.add(outcome)
        seconds += outcome.cpu_seconds
    low, high = tally.interval()
    print(f"{given.bot} against {given.against}: {tally}")
    print(f"{tally.win_rate():.1%}, with a 95% interval of {low:.1%} to {high:.1%}")
    print(f"{seconds / tally.games:.2f} CPU-seconds a game")


if __name__ == "__main__":
    main()

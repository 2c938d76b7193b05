"""Plays the bundled decks against each other: `python tests/starter/balance.py [GAMES]`."""

import sys
from collections import Counter
from itertools import combinations

from lotcast import Plugins
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan, play


def wins_by_pairing(library, games):
    """How many of its `games` against each other deck a deck won, by (winner, loser)."""
    kind, wins = DuelType(library), Counter()
    for pair in combinations(library.bundled_decks, 2):
        plan = Plan(decks=pair, bots=("standard", "standard"), pairing="given")
        for seed in range(games):
            outcome = play(kind, plan, seed)
            assert outcome.finished and not outcome.errors, (outcome.seed, outcome.errors)
            for winner in outcome.winners:
                wins[outcome.entries[winner].name, outcome.entries[1 - winner].name] += 1
    return wins


def main(games):
    library = Library(Plugins(), host_data=False)
    names, wins = [deck.name for deck in library.bundled_decks], wins_by_pairing(library, games)
    print("| Wins against |", " | ".join(names), "| Overall |")
    print("| --- " * (len(names) + 2) + "|")
    for name in names:
        cells = ["" if other == name else f"{wins[name, other] / games:.0%}" for other in names]
        overall = sum(wins[name, other] for other in names) / (games * (len(names) - 1))
        print(f"| {name} |", " | ".join(cells), f"| {overall:.0%} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 300)

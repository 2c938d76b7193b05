"""How built decks fare, with the standard bot on both sides: `python -m tests.duel.decks.strength [GAMES]`.

It needs LOTCAST_CARDS, with the community's decks beside it.
"""

import os
import sys
from pathlib import Path
from random import Random

from lotcast import Plugins
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.random import random_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan, play
from lotcast_duel.suggestions import suggest
from tests.duel.decks.round_trips import community_decks


def main(games=200):
    cards = Path(os.environ["LOTCAST_CARDS"])
    library = Library(Plugins(cards=cards))
    kind, format = DuelType(library), library.formats["INF"]
    published = [it for it in community_decks(library, cards.parent) if check_deck(it, format, library).legal]
    for name, rival in {
        "random legal decks": lambda rng: random_deck(rng, library, format.sets),
        "published decks": lambda rng: rng.choice(published),
    }.items():
        won = errors = 0
        for seed in range(1000, 1000 + games):
            decks = [*suggest(library, format, seed, 1, None), rival(Random(seed))]
            outcome = play(kind, Plan(decks, bots=["standard"] * 2, pairing="given", format="INF"), seed)
            won += outcome.winners == [0]
            errors += len(outcome.errors)
        print(f"Against {name}: {won} of {games} won, {errors} errors")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

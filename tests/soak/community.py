"""Plays each community deck against the others: python -m tests.soak.community [GAMES]."""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from lotcast import Plugins
from lotcast.testing import watchdog
from lotcast_duel.decks.formats import OPEN
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.reading import read_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan, play

FORMATS = ("INF", "all")
"""Games alternate between the two rules for Guardian."""


def main(games=10):
    cards = Path(os.environ["LOTCAST_CARDS"])
    library = Library(Plugins(cards=cards))
    kind, decks, totals = DuelType(library), {}, Counter()
    for row in map(json.loads, (cards.parent / "decks/community.jsonl").read_text().splitlines()):
        deck = read_deck(row, library, library.formats["INF"])
        if problems := check_deck(deck, OPEN, library).problems:
            totals["unplayable"] += 1
            print(f"Deck {row['id']}: {problems[0]}")
        else:
            decks[row["id"]] = deck
    for number, deck in decks.items():
        for seed in range(number * games, (number + 1) * games):
            pair = [deck, Random(seed).choice(list(decks.values()))]
            plan = Plan(decks=pair, pairing="given", audit=100, format=FORMATS[seed % 2])
            with watchdog():
                outcome = play(kind, plan, seed)
            totals.update(games=1, finished=outcome.finished, errors=len(outcome.errors))
            for error in outcome.errors[:1]:
                print(f"Deck {number}, seed {seed}: {error!r} from {error.__cause__!r}")
    print(json.dumps({"decks": len(decks), **totals}))
    return totals["errors"] or totals["unplayable"] or totals["finished"] != totals["games"]


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))

"""Plays each community deck of official cards against the others: python -m tests.soak.community [GAMES]."""

import json
import os
import sys
from collections import Counter
from pathlib import Path
from random import Random

from lotcast import Plugins
from lotcast.testing import watchdog
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.reading import read_deck
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan, play


def official_decks(library, shared):
    sets = library.formats["FFGInf"].sets
    rows = map(json.loads, (shared / "decks" / "community.jsonl").read_text().splitlines())
    return {
        row["id"]: read_deck(row, library)
        for row in rows
        if all(library.printed[code].set in sets for code in row["slots"])
    }


def main(games=20):
    cards = Path(os.environ["LOTCAST_CARDS"])
    library = Library(Plugins(cards=cards))
    kind, decks, totals = DuelType(library), official_decks(library, cards.parent), Counter()
    for number, deck in decks.items():
        verdict = check_deck(deck, library.formats["FFGInf"], library)
        totals["illegal"] += not verdict.legal
        for problem in verdict.problems:
            print(f"Deck {number}: {problem}")
        for seed in range(number * games, (number + 1) * games):
            plan = Plan(decks=[deck, Random(seed).choice(list(decks.values()))], pairing="given", audit=100)
            with watchdog():
                outcome = play(kind, plan, seed)
            totals.update(games=1, finished=outcome.finished, errors=len(outcome.errors))
            for error in outcome.errors[:1]:
                print(f"Deck {number}, seed {seed}: {error!r} from {error.__cause__!r}")
    print(json.dumps({"decks": len(decks), **totals}))
    return totals["errors"] or totals["finished"] != totals["games"]


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))

"""Sends decks out in every form and reads them back: `python -m tests.duel.decks.round_trips`.

It needs LOTCAST_CARDS, with the community's decks beside it.
"""

import os
import sys
from pathlib import Path
from random import Random
from time import process_time
from typing import get_args

from msgspec import to_builtins
from msgspec.structs import replace

from lotcast import Plugins
from lotcast_duel.decks.exporting import Form, export
from lotcast_duel.decks.legality import may_start
from lotcast_duel.decks.outside import place_outside
from lotcast_duel.decks.random import random_deck
from lotcast_duel.decks.reading import read, read_deck
from lotcast_duel.decks.slots import Entry, assemble
from lotcast_duel.library import Library

FORMS = get_args(Form)
NAMES = [
    *("", "Hero", "Force", "Sets: all", "Name: mine", "OUTSIDE", "Events", "-----", "???", "# 1", "// x"),
    *('{"slots": {}}', "<3 Vader", "- dashed", '"Quoted", he said;', "2x Lightsaber (Awakenings #59)"),
    *(
        "eRey/Finn",
        "Moth Court",
        "🔥🔥",
        "デッキ",
        "دسته",
        "Padmé\u00a0&\u00a0co",
        "100% a=b&c #/decks/shared?v=1",
    ),
    *("https://swdestinydb.com/decklist/view/1", "```", "=1+1", "Outside the deck", "../..\\x", "x" * 100),
]


def differences(deck, pool, forms=FORMS):
    """Each form that does not come back the same, without a question."""
    for form in forms:
        text = export(deck, form, None, pool).text
        reading = read("https://example.org/" * (form == "link") + text, pool)
        if reading.deck != deck or reading.questions:
            yield form, text, reading


def community_decks(pool, shared):
    return [read_deck(line, pool) for line in (shared / "decks/community.jsonl").read_text().splitlines()]


def legal_decks(pool, seeds):
    """Half are built round a card with a rule or a doubt of its own."""
    awkward = [
        code
        for code, card in pool.printed.items()
        if any(rule.brings or rule.extra_battlefields or rule.extra_plots for rule in pool.build_rules(code))
        or (len(card.points) > 1 and (not card.unique or card.type == "plot" or not card.sides))
        or len(card.points) > 2
    ]
    for seed in seeds:
        rng = Random(seed)
        deck = random_deck(rng, pool, None, including=[rng.choice(awkward)] * (seed % 2))
        yield replace(deck, name=NAMES[seed % len(NAMES)])


def unfinished_decks(pool, seeds):
    """Whatever a builder can hold: any cards, in any numbers, and a name of any characters."""
    cards = [card for card in pool.printed.values() if may_start(card)]
    awkward = [card for card in cards if pool.build_rules(card.code) or len(card.points) > 1]
    for seed in seeds:
        rng = Random(seed)
        team = [card for card in rng.choices(awkward, k=2) if card.points for _ in range(rng.randint(1, 2))]
        others = [card for card in rng.choices(cards, k=rng.randint(3, 30)) if not card.points]
        fields = [card for card in others if card.type == "battlefield"]
        entries = [Entry(card, dice=rng.randint(1, len(card.points))) for card in team]
        entries += [Entry(card, rng.randint(1, 3)) for card in others if card not in fields]
        entries += [Entry(card) for card in fields[:2]]
        entries += [Entry(rng.choice(cards), rng.randint(1, 2), outside=True) for _ in range(seed % 3)]
        name = "".join(
            rng.choices(['"', *"{}[]<#/\\:;,-*x2 e\t\n\u00a0\ufeff\u202eé🔥"], k=rng.randint(0, 8))
        )
        deck = assemble(name, entries or [Entry(cards[0])])
        deck = place_outside(deck, pool.formats["all"], pool, {}, listed=True).deck
        yield read_deck(to_builtins(deck), pool)


def every_card(pool):
    """Each alone at each price, and outside a deck."""
    for card in filter(may_start, pool.printed.values()):
        for dice in range(1, len(card.points or [0]) + 1):
            deck = assemble("One", [Entry(card, dice=dice), Entry(card, outside=True)])
            yield place_outside(deck, pool.formats["all"], pool, {}).deck


def main():
    cards = Path(os.environ["LOTCAST_CARDS"])
    pool, failed = Library(Plugins(cards=cards)), 0
    for name, decks in {
        "The community's": community_decks(pool, cards.parent),
        "Random and legal": list(legal_decks(pool, range(1000))),
        "Random and unfinished": list(unfinished_decks(pool, range(1000))),
        "Of one card": list(every_card(pool)),
    }.items():
        began = process_time()
        wrong = [each for deck in decks for each in differences(deck, pool)]
        cost = 1000 * (process_time() - began) / len(decks) / len(FORMS)
        print(f"{name}: {len(decks)} decks, {len(wrong)} differences, {cost:.2f} ms out and back")
        for form, text, reading in wrong[:3]:
            print(form, text[:1500], reading, sep="\n")
        failed += len(wrong)
    sys.exit(bool(failed))


if __name__ == "__main__":
    main()

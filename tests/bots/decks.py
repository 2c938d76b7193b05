"""The community's decks, split once and for all into those for fitting and those for measuring."""

from collections import Counter
from functools import cache
from hashlib import sha256

from lotcast_duel.decks.reading import read_deck
from tests.bench.duels import community_decks, duel


@cache
def split():
    """By a hash of the team, so that no team is on both sides, however its cards differ."""
    halves = {}, {}
    for entry in community_decks():
        deck = read_deck(entry, duel().library)
        team = sorted(Counter(duel().library.printed[it.code].name for it in deck.characters).items())
        halves[sha256(repr(team).encode()).digest()[0] % 2][entry["id"]] = deck
    return [[half[number] for number in sorted(half)] for half in halves]


def for_fitting():
    return split()[0]


def for_measuring():
    return split()[1]

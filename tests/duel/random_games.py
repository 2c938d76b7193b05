"""Seeded games on a bare runner."""

from lotcast.testing import Runner, Setup, derive_seeds
from lotcast_duel.decks.random import random_deck


def decks_of(library, rng, count):
    """Random legal decks if there are real cards, and otherwise the bundled ones."""
    if library.data.cards:
        return [random_deck(rng, library, None) for _ in range(count)]
    return rng.sample(library.bundled_decks, count)


def start(kind, decks, seed):
    seats = range(len(decks))
    audiences = [(), *((seat,) for seat in seats)]
    setup = Setup("room", [f"P{seat}" for seat in seats], derive_seeds(str(seed), len(decks)), audiences)
    return Runner.start(kind, setup, {}, decks)

"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("11027", deck_limit=2),  # the data says 6, but its text allows no extra copies
]

"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("02033", unique=True),  # as its reprint, 09086
    Correction("02085", respell=("opponenet", "opponent")),
]

"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("14021", name="Bala-Tik"),  # or he could join his own earlier card
]

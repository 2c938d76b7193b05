"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("01048", name="Padmé Amidala"),  # without the accent she could join her own later card
    Correction("01089", respell=("Exaust", "Exhaust")),
]

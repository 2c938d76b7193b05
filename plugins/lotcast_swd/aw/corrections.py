"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("01089", respell=("Exaust", "Exhaust")),
]

"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [Correction(code, unique=True) for code in ("17082", "20082")]  # as 09086, the same card

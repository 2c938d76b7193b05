"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("16039B", points=()),  # a back that no team may start with; the data prices it at 0
]

"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("13004B", points=()),  # a back that no team may start with; SWDestinyDB gives it a price
    Correction("13006B", type="downgrade"),  # typed as a plot, though its text calls it a downgrade
]

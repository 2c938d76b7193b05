"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("25009", respell=("heal 1 ", "heal ")),  # it also gives the amount as a count
    Correction("25010", respell=("indrect", "indirect")),
    Correction("25013", name="Slave I"),  # as the other cards of that title
    Correction("25013", respell=("chartacter", "character")),
    Correction("25014", respell=("oppponent", "opponent")),
    Correction("25023", name="Saw Gerrera"),  # or he could join his own earlier card
    Correction("25026", respell=("indrect", "indirect")),
]

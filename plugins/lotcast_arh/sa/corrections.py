"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("21015", respell=("one this", "one of this")),
    Correction("21033", respell=("bountyhunter", "bounty hunter")),
    Correction("21047", respell=("1\n", "1.\n")),
    Correction("21049", respell=("1\n", "1.\n")),
    Correction("21066", respell=("Chose ", "Choose ")),
    Correction("21098", respell=("%", "")),
]

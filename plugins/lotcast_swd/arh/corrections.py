"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

CORRECTIONS = [
    Correction("15076", health=0),  # an upgrade
    Correction("22016", keep_lines=2),  # flavour text follows the rules text
    Correction("24005", keep_lines=2),  # likewise
]

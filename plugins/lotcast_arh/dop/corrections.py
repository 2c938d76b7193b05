"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

_ONE_LINE = "22064 22066 22083"

CORRECTIONS = [
    Correction("22056", respell=("(LEG", "([LEG]")),
    Correction("22116", respell=("(RIV", "([RIV]")),
    # Flavour text follows the rules text.
    *(Correction(code, keep_lines=1) for code in _ONE_LINE.split()),
    Correction("22016", keep_lines=2),
]

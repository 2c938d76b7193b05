"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

_ONE_LINE = "24002 24025 24032 24049 24051 24054 24063 24107 24111 24114"
_TWO_LINES = "24004 24005 24011 24050 24064 24093 24098"

CORRECTIONS = [
    Correction("24011", respell=(".After", ".\nAfter")),
    Correction("24017", respell=("?", "'")),
    Correction("24026", respell=(".Redeploy", ".\nRedeploy")),
    # Flavour text follows the rules text.
    *(Correction(code, keep_lines=1) for code in _ONE_LINE.split()),
    *(Correction(code, keep_lines=2) for code in _TWO_LINES.split()),
]

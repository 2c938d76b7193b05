"""Mistakes in the community's data for these cards."""

from lotcast_duel.api import Correction

_ONE_LINE = "18002 18003 18019 18026 18028 18030 18040 18045 18048 18052 18062 18063 18075 18076 18106"

CORRECTIONS = [
    Correction("18083", respell=(". [special]", ".\n[special]")),
    # Flavour text follows the rules text.
    *(Correction(code, keep_lines=1) for code in _ONE_LINE.split()),
]

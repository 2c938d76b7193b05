"""The kit's checks of a team, in short: `team` lists codes, with `e` before an elite one."""

from collections import Counter

from lotcast_duel.testing import Scenarios, card


def _team(codes):
    return [card(code.removeprefix("e"), elite=code.startswith("e")) for code in codes.split()]


def problems(library, team, cards=(), outside=(), about=""):
    """Those whose sentence contains `about`."""
    cards, outside = (list(Counter(each).elements()) for each in (cards, outside))
    found = Scenarios(library).problems(*_team(team), cards=cards, outside=outside)
    return [each for each in found if about in each]


def points(library, team):
    return Scenarios(library).points(*_team(team))

"""What a position in mid-round cannot show: setup."""

from lotcast_duel.testing import NO, dummy


def started(duel, *team, first=(), outside=()):
    """Up to the "after setup" abilities, with A holding the battlefield. `first` precedes the deal."""
    high_roller = dummy("High Roller", sides="9R")
    a, b = duel.new_game(duel.deck(*team, high_roller, outside=outside), duel.deck(dummy(sides="-")))
    a.choose(*first, NO)
    b.choose(NO)
    a.choose("A/Empty Field")
    return a, b

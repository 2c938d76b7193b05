"""One deck against another: how their games are set up, and the win rate that comes of them."""

from math import sqrt

from msgspec import Struct

from lotcast_duel.decks.deck import Deck
from lotcast_duel.simulation import Outcome, Plan

Z_95 = 1.96


def matchup(deck: Deck, other: Deck, format: str, bot: str) -> Plan:
    """One bot plays both decks, which change seats with each seed."""
    return Plan([deck, other], pairing="given", format=format, bots=(bot, bot), rotating=True)


class Tally(Struct):
    """The first deck's results. A game in which a card failed counts only among `games` and `errors`."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    errors: int = 0

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        if outcome.errors:
            self.errors += 1
        elif outcome.winners == [0]:
            self.wins += 1
        elif outcome.winners == [1]:
            self.losses += 1
        else:
            self.draws += 1

    def win_rate(self) -> float | None:
        """A draw is half a win."""
        counted = self.games - self.errors
        return (self.wins + self.draws / 2) / counted if counted else None

    def interval(self) -> tuple[float, float] | None:
        """Wilson's 95% interval for the win rate, which also holds near 0 and 1."""
        if (rate := self.win_rate()) is None:
            return None
        prior = Z_95**2 / (self.games - self.errors)
        middle, reach = rate + prior / 2, sqrt(prior * (rate * (1 - rate) + prior / 4))
        return max(0, (middle - reach) / (1 + prior)), min(1, (middle + reach) / (1 + prior))

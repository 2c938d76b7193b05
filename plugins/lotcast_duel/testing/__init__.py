"""The test kit: state a position by card names, force rolls, act as a player would, assert the results."""

from lotcast_duel.testing.position import card, dummy, lasting, side
from lotcast_duel.testing.scenario import Scenario, Scenarios
from lotcast_duel.testing.seat import NO, YES, Seat, pick

__all__ = ["NO", "YES", "Scenario", "Scenarios", "Seat", "card", "dummy", "lasting", "pick", "side"]

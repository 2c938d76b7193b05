"""Each side's chance of winning, from what a spectator sees."""

from lotcast_duel.bots.expert.evaluation import fitted
from lotcast_duel.bots.expert.teams import teams_in_view
from lotcast_duel.state.designs import CardLibrary
from lotcast_duel.view.schema import DuelView


def chances(library: CardLibrary, view: DuelView) -> list[float]:
    """By seat, summing to 1. It runs no rules and reads nothing private, so any audience's view will do."""
    return fitted().chances(teams_in_view(library, view))

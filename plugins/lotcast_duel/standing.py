"""How a duel stands, for the Watch page: its round, each team's health, and how close it is."""

from typing import Any

from lotcast_duel.game_type import DuelType
from lotcast_duel.view.schema import DuelView


def standing(game: DuelType, view: DuelView) -> dict[str, Any]:
    """It is tense when even the healthiest team is near defeat."""
    scores = [[0, 0] for _ in view["players"]]
    for card in view["cards"].values():
        if health := card.get("health"):
            score = scores[card["controller"]]
            score[0] += max(0, health - card.get("damage", 0))
            score[1] += health
        elif card.get("defeated") and (printed := game.library.printed.get(card["code"])):
            scores[card["owner"]][1] += printed.health
    status = view["status"]
    return {
        "stage": "Setup" if status["phase"] == "setup" else f"Round {status['round']}",
        "unit": "health",
        "scores": scores,
        "tension": 1 - max((left / whole for left, whole in scores if whole), default=1),
    }

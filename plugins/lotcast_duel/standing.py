"""How a duel stands in its public view, for the Watch page and for a replay's graph of chances."""

from typing import Any

from lotcast_duel.bots.chances import chances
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


def chances_between_actions(game: DuelType, view: DuelView) -> list[float] | None:
    """None while something is half done, and if the server no longer has a card that is on the table."""
    settled = view["status"]["phase"] == "action" and not any(view["queue"].values())
    known = all(card["code"] in game.library.printed for card in view["cards"].values())
    return chances(game.library, view) if settled and known else None

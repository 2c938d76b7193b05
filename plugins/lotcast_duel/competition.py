"""What the duel supplies to tournaments: a deck and a hand as text. `rules/overtime.py` decides at time."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from lotcast import hookimpl

if TYPE_CHECKING:
    from lotcast_duel.game_type import DuelType


@hookimpl(optionalhook=True)
def events_game_wordings() -> list[tuple[str, dict[str, Callable[..., list[str]]]]]:
    return [("duel", {"list_lines": list_lines, "hand_lines": hand_lines})]


def list_lines(duel: DuelType, entry: dict[str, Any]) -> list[str]:
    """In a form that can be imported again."""
    team = [*entry["characters"], *entry["plots"]]
    sections = {
        "Team": [f"{'e' * (each['dice'] == 2)}{_named(duel, each['code'])}" for each in team],
        "Battlefield": [_named(duel, code) for code in entry["battlefields"]],
        "Deck": [f"{copies}x {_named(duel, code)}" for code, copies in entry["cards"].items()],
        "Outside": [f"{copies}x {_named(duel, code)}" for code, copies in entry["outside"].items()],
    }
    return [line for heading, lines in sections.items() if lines for line in (f"{heading}:", *lines)]


def hand_lines(duel: DuelType, public: Any, private: Any, seat: int) -> list[str]:
    held = private["secrets"][str(seat)]["hand"].values()
    return sorted(_named(duel, each["code"]) + " (face down)" * ("under" in each) for each in held)


def _named(duel: DuelType, code: str) -> str:
    card = duel.library.printed.get(code)
    return f"{card.name} ({card.set} {card.position})" if card else code

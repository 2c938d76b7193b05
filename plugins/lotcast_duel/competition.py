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
    from msgspec import convert

    from lotcast_duel.decks.deck import Deck
    from lotcast_duel.decks.exporting import Unexportable, export

    try:
        return export(convert(entry, Deck), "text", None, duel.library).text.splitlines()
    except Unexportable as problem:  # One deck whose cards have gone must not spoil an event's export.
        return [str(problem)]


def hand_lines(duel: DuelType, public: Any, private: Any, seat: int) -> list[str]:
    held = private["secrets"][str(seat)]["hand"].values()
    return sorted(_named(duel, each["code"]) + " (face down)" * ("under" in each) for each in held)


def _named(duel: DuelType, code: str) -> str:
    card = duel.library.printed.get(code)
    return f"{card.name} ({card.set} {card.position})" if card else code

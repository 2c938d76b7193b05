"""Cards that count as characters for one purpose, such as "you may spot this as if it were a character"."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card
from lotcast_duel.state.store import derive
from lotcast_duel.vocabulary.stats import STAND_INS, Role, StandIns

_POSED = ("printed", "type", "promoted", "dice")


def stand_ins(game: GameState[Any], role: Role) -> StandIns:
    """An upgrade's own text counts wherever it is."""
    return game.stat(STAND_INS, role, {}, role[1] if isinstance(role[1], Card) else None)


@contextmanager
def posing(cards: StandIns) -> Iterator[None]:
    """Within the block they read as characters, so any selector judges them. It must not pause."""
    real = [(card, name, getattr(card, name)) for card in cards for name in _POSED]
    for card, traits in cards.items():
        printed = dict(traits)
        if not printed.pop("elite", True):
            derive(card, "promoted", False)
            derive(card, "dice", card.dice[:1])
        derive(card, "printed", replace(card.printed, **printed))
        derive(card, "type", "character")
    try:
        yield
    finally:
        for card, name, value in real:
            derive(card, name, value)

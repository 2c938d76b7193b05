"""What deck code needs to know about the installed cards."""

from collections.abc import Mapping
from typing import Protocol

from lotcast_duel.decks.build import BuildPool
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import Format


class CardPool(BuildPool, Protocol):
    """Indexes are cached by pool, so a pool is hashable and does not change once it is in use."""

    @property
    def sets(self) -> Mapping[str, str]: ...

    @property
    def formats(self) -> Mapping[str, Format]: ...

    @property
    def ready_decks(self) -> Mapping[str, Deck]: ...

    def playable(self, code: str) -> bool: ...

    def __hash__(self) -> int: ...

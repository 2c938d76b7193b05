"""What came of an effect."""

from collections.abc import Iterable
from typing import TypeVar

from lotcast_duel.state.store import Tracked

T = TypeVar("T", bound=Tracked)


class Done(list[T]):
    """What an effect acted on. It is true only if done in full, which is what "then" and "to" need."""

    __slots__ = ("amount", "full")

    def __init__(self, items: Iterable[T] = (), full: bool = False, amount: int = 0) -> None:
        self.extend(items)
        self.full = full
        self.amount = amount
        """The dice's combined value, the cards' combined cost, or the tokens involved."""

    def __bool__(self) -> bool:
        return self.full

    @property
    def one(self) -> T:
        return self[0]

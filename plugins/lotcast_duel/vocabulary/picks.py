"""How many of the described objects an effect takes, and who chooses them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, Literal, Self, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from lotcast_duel.state.objects import Player
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary.context import Group, Selector, with_stand_ins
from lotcast_duel.vocabulary.stats import StandIns

T = TypeVar("T", bound=Tracked)
MANY = 1_000
ALL = 1_000_000
"""As an amount to lose, remove, heal or move: all that there is."""


class Pick(Struct, Generic[T]):
    """A choice among some objects."""

    group: Selector[T] | Sequence[T]
    least: int
    most: int
    needed: int
    """How many it takes for the effect to count as done in full."""
    way: Literal["choice", "exact", "random", "top", "itself"] = "choice"
    chooser: Group[Player] = None
    grouping: tuple[bool, Callable[[T], Hashable]] | None = None
    weighing: tuple[Callable[[T], int], int | None, int | None] | None = None

    def by(self, chooser: Group[Player]) -> Self:
        return replace(self, chooser=chooser)

    def same(self, key: Callable[[T], Hashable]) -> Self:
        return replace(self, grouping=(True, key))

    def different(self, key: Callable[[T], Hashable]) -> Self:
        return replace(self, grouping=(False, key))

    def totalling(
        self, key: Callable[[T], int], *, at_least: int | None = None, at_most: int | None = None
    ) -> Self:
        """With `at_least`, picking nothing is allowed but does not count as done."""
        return replace(self, weighing=(key, at_least, at_most), needed=self.needed or int(bool(at_least)))


Target: TypeAlias = Pick[T] | Selector[T] | Sequence[T] | T | None
"""A bare selector or list means all of them, at once."""


def or_standing_in(target: Target[T], cards: StandIns, candidates: Sequence[T] | None = None) -> Target[T]:
    """A choice among characters may fall on a card that stands in for one. "Each character" leaves it out."""
    if cards and isinstance(target, Pick) and isinstance(target.group, Selector) and target.way != "random":
        return replace(target, group=with_stand_ins(target.group, cards, candidates))
    return target


def one(group: Selector[T] | Sequence[T]) -> Pick[T]:
    return Pick(group, 1, 1, 1)


def maybe(group: Selector[T] | Sequence[T]) -> Pick[T]:
    """One or none, for "you may". Declining does not count as done."""
    return Pick(group, 0, 1, 1)


def several(count: int, group: Selector[T] | Sequence[T]) -> Pick[T]:
    """That many, or as many as there are."""
    return Pick(group, count, count, count)


def exactly(count: int, group: Selector[T] | Sequence[T]) -> Pick[T]:
    """That many or, if there are too few, none: the form for a cost."""
    return Pick(group, count, count, count, "exact")


def up_to(count: int, group: Selector[T] | Sequence[T]) -> Pick[T]:
    return Pick(group, 0, count, 0)


def any_number(group: Selector[T] | Sequence[T]) -> Pick[T]:
    return Pick(group, 0, MANY, 0)


def at_random(count: int, group: Selector[T] | Sequence[T]) -> Pick[T]:
    return Pick(group, count, count, count, "random")


def top(count: int, deck: Selector[T]) -> Pick[T]:
    return Pick(deck, count, count, count, "top")

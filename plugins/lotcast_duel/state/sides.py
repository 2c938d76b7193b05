"""The sides of dice, written as in the card data: `+2RD`, `3MD1`, `Sp`, `-`."""

import re
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

MELEE, RANGED, INDIRECT = "MD", "RD", "ID"
SHIELD, RESOURCE, DISRUPT, DISCARD, FOCUS = "Sh", "R", "Dr", "Dc", "F"
SPECIAL, BLANK, WILD = "Sp", "-", "*"
DAMAGE = (MELEE, RANGED, INDIRECT)
VALUELESS = (SPECIAL, BLANK)


class Side(NamedTuple):
    """One of the six sides of a die."""

    symbol: str
    value: int = 0
    cost: int = 0
    """In resources."""
    modifier: bool = False
    variable: bool = False
    """Printed as X."""
    toll: tuple[str, int] | None = None
    """A cost of a kind that a plugin defines, and its size."""
    against: str = ""
    """The title of the only card that it can be resolved against."""

    @property
    def total_cost(self) -> int:
        """Of every kind (FDIE-4)."""
        return self.cost + (self.toll[1] if self.toll else 0)

    def cheaper(self, amount: int) -> "Side":
        """With its cost, of whichever kind, decreased."""
        toll = self.toll and (self.toll[0], self.toll[1] - amount)
        return self._replace(cost=max(0, self.cost - amount), toll=toll if toll and toll[1] > 0 else None)

    @lru_cache(4096)  # noqa: B019 (a side is a small value, and every prompt names several)
    def __str__(self) -> str:
        value = "" if self.symbol in VALUELESS else self.value
        toll = "{}{}".format(*self.toll) if self.toll else ""
        return f"{'+' if self.modifier else ''}{value}{self.symbol}{self.cost or ''}{toll}"


@dataclass(frozen=True)
class Symbol:
    """What a side can show, and what resolving it does."""

    code: str
    """As written on sides: letters, the first a capital."""
    name: str
    resolve: Callable[[Any, Any], Awaitable[object]] | None
    """Takes the `Effect` and the `Resolution`, and may give a `Done`. None if it cannot be resolved."""


@dataclass(frozen=True)
class DieCost:
    """A cost other than resources, written after a side's symbol as a letter and a number: `3MDi1`."""

    letter: str
    name: str
    payable: Callable[[Any, int], bool]
    """Takes a `Context` and the number."""
    pay: Callable[[Any, int], Awaitable[object]]
    """Takes an `Effect` and the number."""


def parse_side(text: str, symbols: Collection[str], tolls: Collection[str]) -> Side | None:
    """None if no installed symbol and kind of cost spell it."""
    if match := re.fullmatch(r"(\+?)(\d+|X|)(\D+)(\d*)", text):
        plus, value, letters, cost = match.groups()
        side = Side(letters, int(value) if value.isdigit() else 0, int(cost or 0), bool(plus), value == "X")
        if letters in symbols:
            return side
        if cost and letters[:-1] in symbols and letters[-1] in tolls:
            return side._replace(symbol=letters[:-1], cost=0, toll=(letters[-1], int(cost)))
    return None


def name_side(side: Side, symbols: Mapping[str, str], tolls: Mapping[str, str]) -> str:
    """In words, given the names of the symbols and of the kinds of cost."""
    name = symbols[side.symbol]
    if side.symbol not in VALUELESS:
        name = f"{'+' if side.modifier else ''}{side.value} {name}"
    if side.against:
        name += f" against {side.against}"
    toll = f" (costs {side.toll[1]} {tolls[side.toll[0]]})" if side.toll else ""
    return f"{name} (costs {side.cost}){toll}" if side.cost else name + toll

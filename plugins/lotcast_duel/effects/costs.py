"""The X of "do X to do Y". Either all the parts of a cost are paid, or none is."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from lotcast_duel.effects.choosing import enough
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.piles import can_move
from lotcast_duel.effects.removing import can_remove_in_full
from lotcast_duel.state.objects import ASIDE, Card, Die
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import token_count
from lotcast_duel.vocabulary.picks import Target, one
from lotcast_duel.vocabulary.selectors import Cards, Dice


@dataclass(frozen=True, slots=True)
class Cost:
    """One part of a cost."""

    payable: Callable[[Context, bool], bool]
    """With True, it judges by public information alone, so that skipping a prompt betrays nothing."""
    pay: Callable[[Effect], Awaitable[Done[Any]]]
    label: str
    resources: int = 0
    loses_card: bool = False
    times: Callable[[Context], int] = lambda do: 1
    """How often it could be paid in a row, if it can be paid at all."""

    def __or__(self, other: Cost) -> Cost:
        """Either one. Where both can be paid the player chooses, unless they say the same."""

        async def pay(do: Effect) -> Done[Any]:
            ways = {each.label: each for each in (other, self) if each.payable(do, False)}
            labels = list(reversed(ways))
            return await ways[labels[await do.which(*labels, secret=True)]].pay(do)

        return Cost(
            lambda do, public: self.payable(do, public) or other.payable(do, public),
            pay,
            self.label,
            loses_card=self.loses_card or other.loses_card,
        )


def _taking(target: Target[Any], able: Callable[[Context, Any], object], verb: str) -> Cost:
    return Cost(
        lambda do, public: enough(do, target, partial(able, do), public),
        lambda do: getattr(do, verb)(target),
        verb.replace("_", " ").capitalize(),
        loses_card=verb in ("discard", "set_aside"),
    )


def exhaust(cards: Target[Card]) -> Cost:
    return _taking(cards, Context.can_exhaust, "exhaust")


def discard(cards: Target[Card]) -> Cost:
    return _taking(cards, Context.can_discard, "discard")


def set_aside(cards: Target[Card]) -> Cost:
    return _taking(cards, partial(can_move, to=ASIDE), "set_aside")


def remove(dice: Target[Die]) -> Cost:
    return Cost(lambda do, public: can_remove_in_full(do, dice), lambda do: do.remove(dice), "Remove")


def spend(amount: int) -> Cost:
    return Cost(
        lambda do, public: do.you.resources >= amount, lambda do: do.spend(amount), f"Spend {amount}", amount
    )


def remove_tokens(amount: int, token: str, cards: Cards) -> Cost:
    holders = cards.having(amount, token)
    return Cost(
        lambda do, public: do.any(holders),
        lambda do: do.remove_tokens(amount, token, one(holders)),
        f"Remove {token_count(amount, token)}",
        times=lambda do: sum(card.count(token) // max(1, amount) for card in do.find(holders)),
    )


def spot(things: Cards | Dice, count: int = 1) -> Cost:
    async def pay(do: Effect) -> Done[Any]:
        return Done((), True)

    return Cost(lambda do, public: do.spot(things, count), pay, "Spot")

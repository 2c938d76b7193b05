"""What each symbol does (SYM-1 to SYM-9)."""

from __future__ import annotations

from copy import copy
from typing import Any

from lotcast_duel.effects.effect import Effect
from lotcast_duel.state import sides
from lotcast_duel.state.objects import Card
from lotcast_duel.state.sides import Symbol
from lotcast_duel.vocabulary import nouns, stats
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Resolution
from lotcast_duel.vocabulary.picks import Target, at_random, one, or_standing_in, up_to
from lotcast_duel.vocabulary.stand_ins import stand_ins


async def _targets(do: Effect, plan: Resolution) -> Target[Card]:
    """Modifiers have no say in what a die can be resolved against (DICE-19)."""
    unmodified = plan if len(plan.dice) == 1 else copy(plan).having(dice=plan.dice[:1])
    usual, others = do.game.by_type["character"], stand_ins(do.game, ("damage", plan.symbol))
    if others and plan.symbol in sides.DAMAGE:
        usual = [*usual, *others]
    allowed = do.game.stat(stats.TARGETS, unmodified, usual, plan.subject)
    if plan.against is None:
        return one(allowed)
    against: Target[Card] = or_standing_in(plan.against, others)
    do.chosen_opponent = plan.origin.chosen_opponent
    chosen = await do.choose(
        against, "resolve it against", lambda card: card in allowed, purpose="damage", amount=plan.amount
    )
    plan.origin.chosen_opponent = do.chosen_opponent
    plan.targets = list(chosen)
    return plan.targets


async def _damage(do: Effect, plan: Resolution) -> Done[Any]:
    return await do.deal(plan.amount, await _targets(do, plan), kind=plan.symbol)


async def _indirect(do: Effect, plan: Resolution) -> Done[Any]:
    return await do.deal_indirect(plan.amount)


async def _shield(do: Effect, plan: Resolution) -> Done[Any]:
    return await (
        do.distribute_shields(plan.amount) if plan.split else do.shield(plan.amount, await _targets(do, plan))
    )


async def _resource(do: Effect, plan: Resolution) -> Done[Any]:
    return await do.gain(plan.amount)


async def _disrupt(do: Effect, plan: Resolution) -> Done[Any]:
    return await do.lose(plan.amount, nouns.opponent)


async def _discard(do: Effect, plan: Resolution) -> Done[Any]:
    discarded = await do.discard(at_random(plan.amount, nouns.their_hand))
    discarded.amount = len(discarded)
    return discarded


async def _focus(do: Effect, plan: Resolution) -> Done[Any]:
    return await do.turn(
        up_to(plan.amount, [die for die in do.you.pool if plan.keep or die not in plan.dice])
    )


async def _special(do: Effect, plan: Resolution) -> None:
    await do.use(plan.subject, "special")


STANDARD_SYMBOLS = (
    Symbol(sides.MELEE, "melee", _damage),
    Symbol(sides.RANGED, "ranged", _damage),
    Symbol(sides.INDIRECT, "indirect", _indirect),
    Symbol(sides.SHIELD, "shield", _shield),
    Symbol(sides.RESOURCE, "resource", _resource),
    Symbol(sides.DISRUPT, "disrupt", _disrupt),
    Symbol(sides.DISCARD, "discard", _discard),
    Symbol(sides.FOCUS, "focus", _focus),
    Symbol(sides.SPECIAL, "special", _special),
    Symbol(sides.BLANK, "blank", None),
    Symbol(sides.WILD, "any", None),
)

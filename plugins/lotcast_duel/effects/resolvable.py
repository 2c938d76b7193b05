"""Which dice can be resolved, as what, and on what terms (DICE-4 to DICE-11)."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypedDict, Unpack

from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import VALUELESS, WILD, Side
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import Resolution
from lotcast_duel.vocabulary.picks import ALL, Target
from lotcast_protocol.prompts import Option

ResolvableSide = tuple[Die, Side]
"""A die, and what it would be resolved as."""
_RESOLUTION_STATS = frozenset((Resolution, stats.TERMS))


class ResolveOptions(TypedDict, total=False):
    """What an effect changes about resolving a die."""

    bonus: int | Callable[[Die], int]
    value: int
    """In place of its own."""
    symbol: str
    """In place of its own."""
    other_symbol: bool
    """As any symbol but its own, of the resolver's choice."""
    unmodified: bool
    """A modifier side resolves as if it had no plus."""
    again: bool
    """Even if this action has resolved it already, which RESOLVE-3 forbids."""
    free: bool
    discount: int
    unblockable: bool
    keep: bool | Callable[[Die], bool]
    """It stays in the pool."""
    reroll: bool
    """It is rerolled instead of leaving the pool."""
    against: Target[Card]
    effect: Callable[[Any, Resolution], Awaitable[object]]
    """In place of its symbol's."""
    by: Player
    """Who resolves it, if not you."""


@contextmanager
def borrowing(game: GameState[Context], player: Player, dice: Sequence[Die]) -> Iterator[None]:
    """Within the block, these dice count as in the player's pool (DICE-11)."""
    outer = game.borrowed
    game.borrowed = outer | dict.fromkeys(dice, player)
    try:
        yield
    finally:
        game.borrowed = outer


def can_resolve(do: Context, die: Die, **how: Unpack[ResolveOptions]) -> bool:
    return bool(sides_to_resolve(do, die, how))


def can_resolve_all(do: Context, dice: Sequence[Die]) -> bool:
    """Whether you could resolve every one, alone or as a modifier of another, and pay for them all."""
    leads = {die: sides[0] for die in dice if (sides := sides_to_resolve(do, die, {}, dice))}
    groups = {lead: [lead] for lead in leads}
    for die in [each for each in dice if each not in leads]:
        joined = [lead for lead, side in leads.items() if can_join(do, die, (lead, side), {})]
        if not joined:
            return False
        groups[joined[0]].append(die)
    plans = [plan_for(do, group, leads[lead], {}) for lead, group in groups.items()]
    discount = max((min(plan.cost, do.stat(stats.DISCOUNT, plan, 0)) for plan in plans), default=0)
    return sum(plan.cost for plan in plans) <= do.you.resources + discount


def sides_to_resolve(do: Context, die: Die, how: ResolveOptions, others: Sequence[Die] = ()) -> list[Side]:
    """The sides that the die could be resolved as now: alone, or made affordable by one of the others."""
    if die.pool is None or (die in do.game.spent and not how.get("again")):
        return []
    player = how.get("by") or do.you
    if die.pool is not player and die.controller is not player:
        with borrowing(do.game, player, [die]):
            return sides_to_resolve(do, die, how, others)
    side = die.side
    if "symbol" in how:
        sides = [side._replace(symbol=how["symbol"])]
    elif "other_symbol" in how:
        sides = _with_other_symbols(do.game, die, side)
    else:
        sides = _ways(do.game, die, player, side)
    able = []
    for each in sides:
        if payable(do, [die], each, how) or (each.cost and _any_joins(do, others, (die, each), how)):
            able.append(each)
    return able


def _with_other_symbols(game: GameState[Context], die: Die, side: Side) -> list[Side]:
    symbols = game.symbols_in_use() - {side.symbol, *(() if die.script.specials else VALUELESS)}
    return [side._replace(symbol=code) for code in game.library.symbols if code in symbols]


def _any_joins(do: Context, dice: Sequence[Die], way: ResolvableSide, how: ResolveOptions) -> bool:
    return any(can_join(do, die, way, how) for die in dice)


def can_join(do: Context, die: Die, way: ResolvableSide, how: ResolveOptions) -> bool:
    (lead, side), player = way, how.get("by") or do.you
    if die.controller is not player or lead.controller is not player:
        with borrowing(do.game, player, [die, lead]):
            return can_join(do, die, way, how)
    own = _as_modifier(do.game, die, player)
    if not own.modifier or die in do.game.spent or side.symbol in VALUELESS:
        return False
    matching = "symbol" in how or any(
        each.symbol == side.symbol and each.against in ("", side.against)
        for each in _ways(do.game, die, player, own)
    )
    joins = do.game.stat(stats.JOINS, (die, lead), matching and own.symbol != WILD, die)
    return joins and payable(do, [lead, die], side, how)


def _as_modifier(game: GameState[Context], die: Die, player: Player) -> Side:
    """Its side or, if that is no modifier, any that it may be resolved as."""
    side = die.side
    if not side.modifier:
        for way in _ways(game, die, player, side):
            if way.modifier:
                return way
    return side


def _ways(game: GameState[Context], die: Die, player: Player, side: Side) -> list[Side]:
    """That side, and any other that the player may resolve it as."""
    if stats.WAYS in game.modifiers or die.gained_from or die.card.script.inherent:
        return game.stat(stats.WAYS, (die, player), [side], die, player)
    return [side]


def payable(do: Context, dice: list[Die], side: Side, how: ResolveOptions) -> bool:
    """Whether these dice can be resolved together as that side."""
    game = do.game
    if (side.modifier and "unmodified" not in how) or game.library.symbols[side.symbol].resolve is None:
        return False
    return is_plain(game, dice, side) or plan_is_legal(plan_for(do, dice, side, how))


def is_plain(game: GameState[Context], dice: list[Die], side: Side) -> bool:
    """A fast path: most dice have no cost and no prohibition. The audit compares it with `plan_is_legal`."""
    return len(dice) == 1 and not (side.cost or side.toll) and _RESOLUTION_STATS.isdisjoint(game.modifiers)


def plan_is_legal(plan: Resolution) -> bool:
    game = plan.origin.game
    tolls = all(game.library.die_costs[kind].payable(plan.origin, size) for kind, size in plan.tolls)
    return tolls and plan.cost <= plan.by.resources + game.stat(stats.DISCOUNT, plan, 0) and game.allows(plan)


def plan_for(do: Context, dice: list[Die], side: Side, how: ResolveOptions) -> Resolution:
    game, lead, player = do.game, dice[0], how.get("by") or do.you
    for die in dice:
        if die.controller is not player:
            with borrowing(game, player, dice):
                return plan_for(do, dice, side, how)
    plan = Resolution(do, lead, side.value)
    plan.dice, plan.side, plan.symbol, plan.cost = dice, side, side.symbol, side.cost
    sides = [side]
    for die in dice[1:]:
        sides.append(_as_modifier(game, die, player))
        plan.amount += sides[-1].value
        plan.cost += sides[-1].cost
    plan.tolls = [each.toll for each in sides if each.toll]
    if how:
        bonus = how.get("bonus", 0)
        plan.amount = how.get("value", plan.amount) + sum(
            bonus(die) if callable(bonus) else bonus for die in dice
        )
        plan.by, plan.against, plan.effect = player, how.get("against"), how.get("effect")
        plan.fixed, keep = "value" in how, how.get("keep", False)
        plan.keep, plan.unblockable = (
            keep(lead) if callable(keep) else keep,
            how.get("unblockable", False),
        )
        if how.get("reroll"):
            plan.rerolled = dice
        plan.decrease_cost(ALL if how.get("free") else how.get("discount", 0))
    for die in dice:
        if die.script.inherent:
            game.own_stat(stats.TERMS, plan, plan, die, player)
    return game.stat(stats.TERMS, plan, plan)


def side_option(do: Context, way: ResolvableSide) -> Option:
    die, side = way
    return {
        "kind": "resolve",
        "label": f"{die.card.lettered}: {do.game.side_name(side)}",
        "object": die.id,
        "detail": str(side),
    }

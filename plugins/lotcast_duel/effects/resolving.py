"""Resolving dice (DICE-9)."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from copy import copy
from typing import Any, Unpack

from lotcast_duel.effects.asking import ask_pick, opponent, options_for, pick_one
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.pipeline import before, happen
from lotcast_duel.effects.resolvable import (
    ResolvableSide,
    ResolveOptions,
    borrowing,
    can_join,
    payable,
    plan_for,
    side_option,
    sides_to_resolve,
)
from lotcast_duel.effects.resources import spend
from lotcast_duel.effects.rolling import SideTest, can_reroll, fits, reroll, spare_dice
from lotcast_duel.effects.running import resolve_now
from lotcast_duel.state import board
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import Card, Die
from lotcast_duel.state.sides import VALUELESS, Side
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Finishing, Resolution
from lotcast_duel.vocabulary.picks import MANY, Target, maybe
from lotcast_duel.vocabulary.selectors import Dice
from lotcast_protocol.prompts import Option


async def resolve(do: Context, target: Target[Die], **how: Unpack[ResolveOptions]) -> Done[Die]:
    """One die at a time, with no modifiers. The result's `amount` is the value resolved."""
    dice = await choose(
        do, target, "resolve", lambda die: bool(sides_to_resolve(do, die, how)), purpose="resolve"
    )
    done: list[Resolution] = []
    for die in dice:
        if sides := sides_to_resolve(do, die, how):
            at = 0
            if len(sides) > 1:
                options = [side_option(do, (die, side)) for side in sides]
                at = await pick_one(
                    do, how.get("by") or do.you, "Resolve it as which side?", options, "resolve"
                )
            done += await _carry_out(do, plan_for(do, [die], sides[at], how))
    return _summary(do, done, dice.full and len(done) == len(dice))


async def resolve_many(
    do: Context,
    dice: Dice | Sequence[Die],
    most: int = MANY,
    *,
    least: int = 0,
    same_symbol: bool = False,
    **how: Unpack[ResolveOptions],
) -> Done[Die]:
    """In the order of the resolver's choice, with modifiers, which count toward `most` (DICE-10)."""
    if isinstance(dice, Dice) and dice.needs_opponent:
        await opponent(do)
    done: list[Resolution] = []
    spent: list[Die] = []
    while len(spent) < most:
        left = [die for die in do.find(dice) if die not in spent]
        symbol = done[0].symbol if same_symbol and done else None
        way = await next_side(do, left, symbol, how, required=len(spent) < least)
        if way is None:
            break
        leads = sum(not die.side.modifier for die in left if die is not way[0])
        fewest = least - len(spent) - 1 - leads
        resolution = await resolve_with_modifiers(do, way, left, how, most - len(spent) - 1, fewest)
        done.append(resolution)
        spent += resolution.dice
    return _summary(do, done, len(spent) >= least)


async def resolve_side(
    do: Context, of: Card | Die, which: SideTest = None, **how: Unpack[ResolveOptions]
) -> Done[Die]:
    """A side of your choice of a card's die, or another side of a die, without rolling or turning it."""
    card = of.card if isinstance(of, Die) else of
    if not (isinstance(of, Die) or card.has_die):
        return Done()
    die = spare_dice(do, of)[0]
    sides: dict[Side, int] = {}
    with borrowing(do.game, do.you, [die]):
        shown = die.sides
    for at, side in enumerate(shown):
        die.up = at
        if fits(side, which) and not (isinstance(of, Die) and at == of.up) and payable(do, [die], side, how):
            sides.setdefault(side, at)
    if not sides:
        return Done()
    options: list[Option] = [
        {"label": do.game.side_name(side), "code": card.code, "detail": str(side)} for side in sides
    ]
    side, die.up = list(sides.items())[await pick_one(do, do.you, "Resolve which side?", options, "resolve")]
    done = await _carry_out(do, plan_for(do, [die], side, how))
    if done and isinstance(of, Die) and of.pool is not None and not done[0].keep:
        board.unpool(of)  # DICE-9: the copy stood in for it
    return _summary(do, done, bool(done))


def reroll_instead(do: Context) -> None:
    """In a special or a before ability: the die is rerolled instead of leaving the pool."""
    plan = do.resolution or (do.event.plan if isinstance(do.event, Finishing) else do.event)
    if isinstance(plan, Resolution):
        plan.rerolled = [*plan.rerolled, do.die if do.die and do.die in plan.dice else plan.subject]


def keep_die(do: Context) -> None:
    """In a special: the die being resolved stays in the pool."""
    if do.resolution:
        do.resolution.keep = True


async def pay_cost_of(do: Context, die: Die) -> bool:
    """All that its side shows or, if you cannot, none of it. The die is not resolved."""
    side, kinds = die.side, do.game.library.die_costs
    tolls = [side.toll] if side.toll else []
    paid = all(kinds[kind].payable(do, size) for kind, size in tolls) and bool(await spend(do, side.cost))
    if paid:
        await _pay_tolls(do, tolls)
    return paid


async def next_side(
    do: Context,
    dice: Sequence[Die],
    symbol: str | None,
    how: ResolveOptions,
    required: bool = False,
    purpose: str = "resolve",
) -> ResolvableSide | None:
    ways = [
        (die, side)
        for die in dice
        for side in sides_to_resolve(do, die, how, dice)
        if symbol in (None, side.symbol)
    ]
    if not ways:
        return None
    player, options = how.get("by") or do.you, [side_option(do, way) for way in ways]
    if required:
        return ways[await pick_one(do, player, "Choose a die to resolve.", options, "resolve")]
    picked = await ask_pick(do, player, "You may choose a die to resolve.", options, purpose, 0, 1)
    return ways[picked[0]] if picked else None


async def resolve_with_modifiers(
    do: Context,
    way: ResolvableSide,
    others: Sequence[Die],
    how: ResolveOptions,
    most: int = MANY,
    fewest: int = 0,
) -> Resolution:
    """Resolve a die, with the modifiers that its player adds from among the others.

    They must add the `fewest`, as far as they can pay for them.
    """
    lead, side = way
    player, dice = how.get("by") or do.you, [lead]
    joining = (
        [die for die in others if die.pool and die is not lead and can_join(do, die, way, how)]
        if most
        else []
    )
    entangled = bool(joining) and _is_entangled(do, way, joining, how)
    while entangled and joining and len(dice) <= most:
        # Each die changes which others may follow, so they are added one at a time.
        added = await choose(do, maybe(joining).by(player), "add as a modifier", purpose="modifiers")
        dice += added
        joining = [
            die for die in joining if added and die not in dice and payable(do, [*dice, die], side, how)
        ]
    if joining and len(dice) == 1:
        options = options_for(do, joining, player)
        alone = plan_for(do, dice, side, how)
        for die, option in zip(joining, options, strict=True):
            option["weight"] = plan_for(do, [lead, die], side, how).cost - alone.cost
        budget = player.resources + do.game.stat(stats.DISCOUNT, alone, 0) - alone.cost
        free = [at for at, option in enumerate(options) if option["weight"] <= min(0, budget)][:most]
        cheapest = sorted(range(len(options)), key=lambda at: options[at]["weight"])[
            : max(0, min(fewest, most))
        ]
        while cheapest and sum(options[at]["weight"] for at in cheapest) > budget:
            cheapest.pop()
        limits: dict[str, Any] = {"max_weight": budget, "default": max(free, cheapest, key=len)}
        picked = await ask_pick(
            do,
            player,
            "Add any modifiers.",
            options,
            "modifiers",
            max(int(budget < 0), len(cheapest)),
            min(most, len(joining)),
            **limits,
        )
        dice += [joining[at] for at in picked]
    resolution = plan_for(do, dice, side, how)
    await _carry_out(do, resolution)
    return resolution


def _is_entangled(do: Context, way: ResolvableSide, joining: Sequence[Die], how: ResolveOptions) -> bool:
    """Whether a prohibition or a discount depends on the whole set of modifiers."""
    (lead, side), game = way, do.game
    if stats.DISCOUNT not in game.modifiers and Resolution not in game.modifiers:
        return False
    alone, together = (plan_for(do, dice, side, how) for dice in ([lead], [lead, *joining]))
    cheaper = game.stat(stats.DISCOUNT, together, 0) > game.stat(stats.DISCOUNT, alone, 0) > 0
    return cheaper or (len(joining) > 1 and not game.allows(together))


async def _carry_out(do: Context, plan: Resolution) -> list[Resolution]:
    effect = do.game.effect(plan.by, plan.subject.card, _RESOLVE)
    effect.die, effect.resolution, effect.cause = plan.subject, plan, "die"
    game = do.game
    game.spent += plan.dice
    foreign = [die for die in plan.dice if die.controller is not plan.by]
    with borrowing(game, plan.by, foreign) if foreign else nullcontext():
        await resolve_now(effect)
    if not game.resolving_dice:
        game.spent = [die for die in game.spent if die not in plan.dice]
    return [plan] if plan.entry else []


def _summary(do: Context, done: Sequence[Resolution], full: bool) -> Done[Die]:
    do.resolved = done
    do.game.detailed.append(do)
    return Done([die for each in done for die in each.dice], full, sum(each.amount for each in done))


async def _resolve(do: Context) -> None:
    plan = do.resolution
    assert plan is not None

    async def change(events: Sequence[Resolution]) -> Sequence[Resolution]:
        if plan.cost and plan.cost > do.you.resources:
            return ()
        await _take_effect(do, plan)
        return events

    async def leave_pool(events: Sequence[Resolution]) -> None:
        plan.rerolled = [die for die in plan.dice if die in plan.rerolled and can_reroll(do, die)]  # DICE-20
        for die in plan.dice:
            if die.pool is not None and not plan.keep and die not in plan.rerolled:
                board.unpool(die)

    if await happen(do, [plan], change, leave_pool) and plan.rerolled:
        await reroll(do, plan.rerolled)


async def _pay_tolls(do: Context, tolls: Sequence[tuple[str, int]]) -> None:
    """Each kind in one sum. A cost is no part of the dice's effect, so their terms do not reach it."""
    payer = copy(do)
    payer.resolution = None
    for kind in dict(tolls):
        await do.game.library.die_costs[kind].pay(payer, sum(size for each, size in tolls if each == kind))


async def _pay_for(do: Context, plan: Resolution) -> None:
    """The cost comes first (DICE-9), so a value that it changes is changed for the effect."""
    shown = [(die, die.up, die.value) for die in plan.dice if die.pool is not None]
    if plan.cost:
        await spend(do, plan.cost)
    if plan.tolls:
        await _pay_tolls(do, plan.tolls)
    if not plan.fixed and plan.symbol not in VALUELESS:
        change = sum(die.value - value for die, up, value in shown if die.pool is not None and die.up == up)
        plan.amount = max(0, plan.amount + change)


async def _take_effect(do: Context, plan: Resolution) -> None:
    game, player = do.game, plan.by
    plan.amount = 0 if plan.symbol in VALUELESS else max(0, plan.amount)
    side = game.side_name(Side(plan.symbol, plan.amount))
    fields = {
        "seat": player.seat,
        "dice": [die.id for die in plan.dice if die.id],
        "symbol": plan.symbol,
        "amount": plan.amount,
    }
    game.tell("resolved", f"{player.name} resolves {plan.subject.card.lettered} for {side}.", fields)
    if plan.cost or plan.tolls:
        await _pay_for(do, plan)
    plan.record()
    carry_out = plan.effect or game.library.symbols[plan.symbol].resolve
    if carry_out and isinstance(result := await carry_out(do, plan), Done):
        plan.affected, plan.outcome = list(result), result.amount
    if Finishing in game.queue.interrupting:
        await before(do, [Finishing(do, plan)])


_RESOLVE = Ability(id="rules:resolve", kind="die", label="Resolving", body=_resolve)

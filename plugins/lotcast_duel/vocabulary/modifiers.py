"""What ongoing abilities say, such as `has_keyword(host, "Guardian")`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar, Unpack

from lotcast_duel.state.abilities import AbilityKind, Modifier
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import VALUELESS, WILD, Side
from lotcast_duel.state.stat import Stat
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.actions import Action
from lotcast_duel.vocabulary.context import Amount, Context, Selector
from lotcast_duel.vocabulary.events import Play, PlayOptions, Resolution
from lotcast_duel.vocabulary.nouns import host, this, this_die
from lotcast_duel.vocabulary.patterns import Pattern
from lotcast_duel.vocabulary.selectors import Cards, Dice, Players

S = TypeVar("S")
T = TypeVar("T", bound=Tracked)
V = TypeVar("V")

LAST = 9
"""The layer for losing and forbidding, which beat gaining and allowing."""


def modify(
    stat: Stat[S, V],
    subjects: Selector[Any] | Pattern[Any] | None,
    change: Callable[[Context, S, V], V],
    layer: int = 0,
) -> Modifier:
    """The general form: `change(do, subject, value)` gives the new value for each subject that fits."""
    if subjects is None:
        return Modifier(stat, lambda subject, do: True, change, layer)
    if isinstance(subjects, Pattern):
        return Modifier(stat, subjects.covers, change, layer)
    applies = subjects.matches if subjects.tests else subjects.member
    return Modifier(stat, applies, change, layer, subjects=subjects)


def increase(stat: Stat[T, int], subjects: Selector[T], amount: Amount) -> Modifier:
    return _noting_constancy(
        modify(stat, subjects, lambda do, subject, value: value + do.amount(amount)), amount
    )


def decrease(stat: Stat[T, int], subjects: Selector[T], amount: Amount, minimum: int = 0) -> Modifier:
    lowered = modify(
        stat, subjects, lambda do, subject, value: max(min(value, minimum), value - do.amount(amount)), 1
    )
    return _noting_constancy(lowered, amount)


def fix(stat: Stat[T, V], subjects: Selector[T], value: V) -> Modifier:
    return _noting_constancy(modify(stat, subjects, lambda do, subject, old: value))


def has_keyword(cards: Cards, *keywords: str, number: int | None = None) -> Modifier:
    """Of several numbers for one keyword, the highest counts."""
    granted = _noting_constancy(modify(stats.KEYWORDS, cards, lambda do, card, old: old.union(keywords)))
    if number is None:
        return granted
    numbered = modify(
        stats.KEYWORD_NUMBERS,
        cards,
        lambda do, card, old: {**old, **{name: max(number, old.get(name, 0)) for name in keywords}},
    )
    return replace(granted, also=(numbered,))


def has_color(cards: Cards, *colors: str) -> Modifier:
    """As well as their own (FCARD-3)."""
    return modify(stats.COLORS, cards, lambda do, card, old: old.union(colors))


def loses_keyword(cards: Cards, *keywords: str) -> Modifier:
    return modify(stats.KEYWORDS, cards, lambda do, card, old: old.difference(keywords), LAST)


def has_subtype(cards: Cards, *subtypes: str) -> Modifier:
    return modify(stats.SUBTYPES, cards, lambda do, card, old: old.union(subtypes))


def cannot(pattern: Pattern[Any]) -> Modifier:
    """Forbid events. What cannot be done to an object makes it no valid target."""
    return Modifier(pattern.kind, pattern.matches, lambda do, event, allowed: event.inevitable, LAST)


def costs_more(plays: Pattern[Play], amount: Amount) -> Modifier:
    return modify(stats.COST, plays, lambda do, play, cost: cost + do.amount(amount))


def costs_less(plays: Pattern[Play], amount: Amount) -> Modifier:
    return modify(
        stats.COST, plays, lambda do, play, cost: cost - (0 if play.fixed_cost else do.amount(amount))
    )


def cost_cannot_be_decreased(plays: Pattern[Play]) -> Modifier:
    return modify(stats.FIXED_COST, plays, lambda do, play, fixed: True)


def may_play(cards: Cards, **how: Unpack[PlayOptions]) -> Modifier:
    """You may play these cards, which are outside your hand, as the ordinary action and on these terms."""
    return Modifier(
        stats.PLAYABLE,
        lambda player, do: player is do.you,
        lambda do, player, offered: {**offered, **dict.fromkeys(do.find(cards), how)},
        subjects=cards,
    )


def ignores_restrictions(plays: Pattern[Play]) -> Modifier:
    return modify(stats.RESTRICTED, plays, lambda do, play, restricted: False)


def change_sides(dice: Dice, change: Callable[[Context, Side], Side]) -> Modifier:
    """The selector must not itself ask what the dice show."""
    return modify(stats.SIDE, dice, lambda do, die, side: change(do, side))


def x_equals(amount: Amount) -> Modifier:
    def define(do: Context, die: Die, side: Side) -> Side:
        return side._replace(value=do.amount(amount)) if side.variable else side

    return modify(stats.SIDE, this_die, define, -1)


def values_increased(dice: Dice, amount: Amount, showing: tuple[str, ...] = ()) -> Modifier:
    """Of every side or, given symbols, only of a side that is up in a pool and has one of them."""

    def change(do: Context, die: Die, side: Side) -> Side:
        is_up = die.pool is not None and die.asked == die.up
        applies = is_up and side.symbol in showing if showing else side.symbol not in VALUELESS
        return side._replace(value=side.value + do.amount(amount)) if applies else side

    return modify(stats.SIDE, dice, change)


def may_resolve_as(dice: Dice, symbol: str, value: int | None = None, *, against: bool = False) -> Modifier:
    """With `against`, only against this card."""

    def add(do: Context, use: tuple[Die, Player], ways: list[Side]) -> list[Side]:
        die = use[0]
        way = die.side._replace(symbol=symbol, value=die.value if value is None else value)
        way = way._replace(against=do.this.name) if against else way
        return ways if way in ways else [*ways, way]

    aimed = modify(
        stats.TARGETS,
        Pattern(Resolution).test(lambda plan, do: plan.by is do.you and plan.side.against == do.this.name),
        lambda do, plan, usual: [*(card for card in usual if card.is_copy_of(do.this)), do.this],
        LAST,
    )
    return Modifier(
        stats.WAYS,
        lambda use, do: use[1] is do.you and dice.matches(use[0], do),
        add,
        also=(aimed,) if against else (),
    )


def modifies_any_symbol(on: Dice) -> Modifier:
    """This die's `*` sides may join these dice."""
    return Modifier(
        stats.JOINS,
        lambda pair, do: pair[0].card is do.card and pair[0].symbol == WILD and on.matches(pair[1], do),
        lambda do, pair, joins: True,
    )


def resolves(
    dice: Dice, *, unblockable: bool = False, split: bool = False, as_modifier: bool = True
) -> Modifier:
    """How these dice resolve, with their modifiers. If `as_modifier`, so does a die that they modify."""

    def change(do: Context, resolution: Resolution, _: Resolution) -> Resolution:
        resolution.unblockable |= unblockable
        resolution.split |= split
        return resolution

    pattern = Pattern(Resolution, dice)
    if not as_modifier:
        pattern = pattern.test(lambda resolution, do: dice.matches(resolution.subject, do))
    return modify(stats.TERMS, pattern, change)


def spotted_as_character(cards: Cards, **traits: Any) -> Modifier:
    """`traits` are what they then seem to have printed, such as `color` or `unique`."""
    return _standing_in(cards, lambda role, do: role[0] == "spot", traits)


def hosts_as_character(cards: Cards, upgrades: Cards, **traits: Any) -> Modifier:
    """These upgrades may be played or moved to or from these cards, with play restrictions and Redeploy."""
    return _standing_in(cards, lambda role, do: role[0] == "host" and upgrades.matches(role[1], do), traits)


def damaged_as_character(*kinds: str, health: int = 0) -> Modifier:
    """This card may be picked for damage of these kinds, or any. With no `health`, it takes any amount."""
    target = _standing_in(this, lambda role, do: role[0] == "damage" and (not kinds or role[1] in kinds), {})
    return replace(target, also=(fix(stats.HEALTH, this, health),) if health else ())


def _standing_in(cards: Cards, wanted: Callable[[Any, Context], object], traits: dict[str, Any]) -> Modifier:
    def add(do: Context, role: stats.Role, found: stats.StandIns) -> stats.StandIns:
        return {**found, **{card: traits for card in do.find(cards) if card.type != "character"}}

    return Modifier(stats.STAND_INS, wanted, add)


def must_take(who: Players, wanted: Callable[[Context, Action], object]) -> Modifier:
    """If any action that fits is possible, no other is offered. Passing is no action."""

    def narrow(do: Context, player: Player, actions: list[Action]) -> list[Action]:
        fitting = [action for action in actions if action.kind != "pass" and wanted(do, action)]
        return [*fitting, *(action for action in actions if action.kind == "pass")] if fitting else actions

    return modify(stats.ACTIONS, who, narrow, LAST + 1)


def cannot_take(who: Players, barred: Callable[[Context, Action], object]) -> Modifier:
    def narrow(do: Context, player: Player, actions: list[Action]) -> list[Action]:
        return [action for action in actions if action.kind == "pass" or not barred(do, action)]

    return modify(stats.ACTIONS, who, narrow, LAST)


def loses_abilities(cards: Cards, *, keeping: tuple[AbilityKind, ...] = ()) -> Modifier:
    """`keeping` lists kinds of ability, such as `special`."""
    return modify(
        stats.ABILITIES, cards, lambda do, card, old: tuple(a for a in old if a.kind in keeping), LAST
    )


def has_abilities_of(cards: Cards, lenders: Cards) -> Modifier:
    def borrow(do: Context, card: Card, old: tuple[Any, ...]) -> tuple[Any, ...]:
        # Each lender's ability has its own id, and so its own use each round.
        lent = ((lender, each) for lender in do.find(lenders) for each in lender.design.script.abilities)
        return old + tuple(
            replace(each, id=f"{lender.key}/{each.id}") if each.limit else each for lender, each in lent
        )

    return modify(stats.ABILITIES, cards, borrow)


def _noting_constancy(modifier: Modifier, amount: Amount = 0) -> Modifier:
    return replace(modifier, constant=modifier.subjects in (this, host) and isinstance(amount, int))

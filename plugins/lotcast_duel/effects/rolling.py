"""Rolling and turning dice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from lotcast_duel.effects.asking import pick_one
from lotcast_duel.effects.choosing import outcome
from lotcast_duel.effects.doers import as_player, choose_to_do
from lotcast_duel.effects.pipeline import happen
from lotcast_duel.state import board
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import Side
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Pooled, Rolled, Turned, permits
from lotcast_duel.vocabulary.picks import Target
from lotcast_protocol.prompts import Option

SideTest = str | tuple[str, ...] | Callable[[Side], object] | None
"""A symbol, any of several symbols, or a test. None is any side."""


async def reroll(do: Context, target: Target[Die]) -> Done[Die]:
    """The result's `amount` is the combined value that the dice now show."""
    do, dice = await choose_to_do(do, target, "reroll", can_reroll, "reroll")
    events = [Rolled(do, die) for die in dice]
    for event in events:
        event.reason = "reroll"
    return outcome(dice, await happen(do, events), _value_of)


async def roll(do: Context, target: Target[Die], into: Player | None = None) -> Done[Die]:
    """Into your pool, from a card or from `do.spare_dice`."""
    doer, dice = await choose_to_do(do, target, "roll into the pool", _can_roll, "roll")
    return outcome(dice, await happen(do, roll_events(doer, dice, into or do.you)), _value_of)


async def put_in_pool(do: Context, target: Target[Die], showing: SideTest) -> Done[Die]:
    """Into your pool with the first such side up, without rolling it."""

    def able(do: Context, die: Die) -> bool:
        return _is_free(die) and any(fits(side, showing) for side in die.sides)

    do, dice = await choose_to_do(do, target, "put in your pool", able, "roll")
    events = [
        Pooled(do, die).having(up=[fits(side, showing) for side in die.sides].index(True)) for die in dice
    ]
    return outcome(dice, await happen(do, events), _value_of)


def spare_dice(do: Context, of: str | Card | Die, count: int = 1) -> list[Die]:
    """Copies of a die, or dice of a card or card code, to roll. They are set aside on leaving the pool."""
    if isinstance(of, Die):
        return [
            Die.create(do.game, card=of.card, owner=of.owner, gained_from=of.gained_from)
            for _ in range(count)
        ]
    card = board.outsider(do.game, of, do.you) if isinstance(of, str) else of
    return [Die.create(do.game, card=card, owner=card.owner) for _ in range(count if card.has_die else 0)]


async def turn(
    do: Context,
    target: Target[Die],
    to: SideTest = None,
    *,
    by: Player | None = None,
    different: Callable[[Side], Hashable] | None = None,
) -> Done[Die]:
    """To a different side (DICE-13). Only a die that has such a side is a valid target.

    With `different`, no two of the new sides may share that trait.
    """

    def turner(picker: Context) -> Context:
        return as_player(picker, by) if by else picker

    do, dice = await choose_to_do(
        do, target, "turn", lambda picker, die: can_turn(turner(picker), die, to), "turn"
    )
    do, events = turner(do), []
    taken: set[Hashable] = set()
    for die in dice:
        sides = [
            each for each in _other_sides(die, to).items() if not different or different(each[0]) not in taken
        ]
        if sides:
            options: list[Option] = [
                {"label": do.game.side_name(side), "object": die.id, "detail": str(side)} for side, _ in sides
            ]
            events.append(event := Turned(do, die))
            side, event.up = sides[
                await pick_one(do, do.you, f"Turn {die.name}'s die to which side?", options, "side")
            ]
            if different:
                taken.add(different(side))
    return outcome(dice, await happen(do, events), _value_of)


def hold(do: Context, die: Die, holder: Card) -> None:
    """Keep a die that is out of the pools on another card, until that card leaves play."""
    if die.id and die.pool is None and holder.in_play:
        die.held_by = holder


def roll_events(do: Context, dice: Sequence[Die], into: Player) -> list[Rolled]:
    events = [Rolled(do, die) for die in dice if _can_roll(do, die)]
    for event in events:
        event.into = into
    return events


def can_turn(do: Context, die: Die, to: SideTest = None) -> bool:
    if die.pool is None or do.you.out:
        return False
    return permits(do, Turned, die) and (to is None or bool(_other_sides(die, to)))


def can_reroll(do: Context, die: Die) -> bool:
    return die.pool is not None and permits(do, Rolled, die, {"reason": "reroll"})


def _can_roll(do: Context, die: Die) -> bool:
    return _is_free(die) and permits(do, Rolled, die)


def _is_free(die: Die) -> bool:
    """It is on its own card, or a spare."""
    return die.pool is None and die.held_by is None and (die.home is None or die in die.home.dice)


def fits(side: Side, test: SideTest) -> bool:
    if test is None or isinstance(test, str):
        return test is None or side.symbol == test
    return side.symbol in test if isinstance(test, tuple) else bool(test(side))


def _other_sides(die: Die, test: SideTest) -> dict[Side, int]:
    """Sides that look alike are one choice."""
    sides: dict[Side, int] = {}
    for at, side in enumerate(die.sides):
        if at != die.up and fits(side, test):
            sides.setdefault(side, at)
    return sides


def _value_of(die: Die) -> int:
    return die.value

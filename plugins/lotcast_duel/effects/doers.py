"""Who does what an effect makes a player do (EFFECT-10)."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy
from functools import partial
from typing import TypeVar

from lotcast_duel.effects.choosing import choose, chooser_of
from lotcast_duel.state.objects import Player
from lotcast_duel.state.store import Tracked
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.picks import Pick, Target

C = TypeVar("C", bound=Context)
T = TypeVar("T", bound=Tracked)


def as_player(do: C, player: Player) -> C:
    """This ability with another player as its "you", who does what follows. It stays your effect."""
    other = copy(do)
    if player is not do.you:
        other.you, other.chosen_opponent = player, do.you
    return other


def as_controllers(do: C) -> C:
    """This ability with each card or die acted on by its own controller, all at once."""
    other = copy(do)
    other.by_controllers = True
    return other


async def choose_to_do(
    do: Context,
    target: Target[T],
    to: str,
    able: Callable[[Context, T], object],
    purpose: str,
    amount: int = 0,
) -> tuple[Context, Done[T]]:
    """A verb's targets, and the `do` of the player who picks them, since that player does it."""
    doer = do
    if type(target) is Pick and target.chooser is not None:
        doer = as_player(do, await chooser_of(do, target))
        target = target.by(doer.you)
    return doer, await choose(do, target, to, partial(able, doer), purpose=purpose, amount=amount)

"""Removing dice."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product

from lotcast_duel.effects.asking import opponent
from lotcast_duel.effects.choosing import choose, chooser_of, enough
from lotcast_duel.effects.doers import as_player, choose_to_do
from lotcast_duel.effects.pipeline import happen
from lotcast_duel.state.objects import Card, Die
from lotcast_duel.vocabulary.context import Context, Selector
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Removed
from lotcast_duel.vocabulary.picks import Pick, Target, one


async def remove(do: Context, target: Target[Die]) -> Done[Die]:
    """The result's `amount` is the combined value that the dice showed."""
    spared: Sequence[Die] = ()
    if type(target) is Pick and _needs_several(target) and not do.you.out:
        remover = do
        if target.chooser is not None:
            remover = as_player(do, await chooser_of(do, target))
            target = target.by(remover.you)
        if isinstance(target.group, Selector) and target.group.needs_opponent:
            await opponent(do)
        spared = await _Removal(do, remover, target).choose_spared(target)
    do, dice = await choose_to_do(
        do, target, "remove", lambda doer, die: doer.can_remove(die) and die not in spared, "remove"
    )
    events = [Removed(do, die) for die in dice]
    for event in events:
        side = event.subject.side
        event.amount, event.symbol = side.value, side.symbol
    gone = await happen(do, events)
    return Done(
        [each.subject for each in gone], dice.full and len(gone) == len(dice), sum(e.amount for e in gone)
    )


def can_remove_in_full(do: Context, target: Target[Die]) -> bool:
    """Whether it can be paid as a cost (EFFECT-8)."""
    return bool(_Removal(do, do, target).ways())


def _needs_several(pick: Pick[Die]) -> bool:
    return pick.way in ("choice", "exact") and (pick.needed > 1 or bool(pick.weighing and pick.weighing[1]))


class _Removal:
    """The dice that an effect describes, in the groups from which a keyword lets only one be removed."""

    def __init__(self, do: Context, remover: Context, target: Target[Die]) -> None:
        self._do, self._remover, self._target = do, remover, target
        limits = do.game.library.removal_limits
        groups: dict[Card, list[Die]] = {}
        for die in do.find(target.group if isinstance(target, Pick) else target):
            limited = any(limits[keyword](do, die) for keyword in limits.keys() & die.keywords)
            if limited and remover.can_remove(die):
                groups.setdefault(die.card, []).append(die)
        self._groups = [group for group in groups.values() if len(group) > 1]

    def ways(self) -> list[tuple[Die, ...]]:
        """Each choice of one die a group with which the removal can be done in full."""
        return [way for way in product(*self._groups) if self._suffices(self._all_but(way))]

    async def choose_spared(self, pick: Pick[Die]) -> list[Die]:
        """The remover first says which die of each group counts, so that all they then pick can go."""
        if not self._groups:
            return []
        if not (ways := self.ways()):
            ways = list(product(*self._groups))
            if pick.way == "exact" or pick.weighing:
                return self._all_but(ways[0])
        for at in range(len(self._groups)):
            possible = one(list(dict.fromkeys(way[at] for way in ways)))
            counted = await choose(self._remover, possible, "count, as only one can go", purpose="remove")
            ways = [way for way in ways if way[at] in counted] or ways
        return self._all_but(ways[0])

    def _suffices(self, spared: list[Die]) -> bool:
        return enough(
            self._do, self._target, lambda die: self._remover.can_remove(die) and die not in spared, False
        )

    def _all_but(self, counted: Sequence[Die]) -> list[Die]:
        return [die for group in self._groups for die in group if die not in counted]

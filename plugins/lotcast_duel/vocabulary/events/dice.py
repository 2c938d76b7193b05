"""What happens to dice."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from lotcast_duel.state import board
from lotcast_duel.state.objects import Die, Player
from lotcast_duel.state.sides import Side
from lotcast_duel.vocabulary.events.base import DieEvent, Origin


class Rolled(DieEvent):
    """Its `reason` is `reroll` for a die that was already in a pool."""

    into: Player | None = None

    def apply(self) -> None:
        die, game = self.subject, self.origin.game
        die.up = game.roll(die)
        if self.into is not None:
            board.pool(game, die, self.into)
            self.pool = self.into
        side = game.side_name(die.side)
        self.tell(
            "rolled",
            f"{die.card.label} {'rerolls' if self.reason else 'rolls'} {side}.",
            die=die.id,
            up=die.up,
        )


class Turned(DieEvent):
    """A die in a pool is turned to its side number `up`."""

    up = 0

    def apply(self) -> None:
        die = self.subject
        die.up = self.up
        self.record()
        self.tell(
            "turned",
            f"{die.card.label}'s die is turned to {self.origin.game.side_name(die.side)}.",
            die=die.id,
            up=die.up,
        )


class Pooled(DieEvent):
    """A die goes into the pool of `by` showing its side number `up`. It is neither rolled nor turned."""

    up = 0

    def apply(self) -> None:
        die, game = self.subject, self.origin.game
        die.up = self.up
        board.pool(game, die, self.by)
        text = f"{die.card.label}'s die enters {self.by.name}'s pool showing {game.side_name(die.side)}."
        self.tell("pooled", text, die=die.id, up=die.up)


class Removed(DieEvent):
    """`amount` and `symbol` are what it showed."""

    def apply(self) -> None:
        die = self.subject
        side = Side(self.symbol, self.amount)
        self.record()
        self.tell("removed", f"{die.card.label}'s {self.origin.game.side_name(side)} is removed.", die=die.id)
        if die.pool is not None:
            board.unpool(die)


class Resolution(DieEvent):
    """A die with its modifiers. `amount` is their value, which before abilities may change."""

    commits = "after"
    told_as = "resolved"
    dice: Sequence[Die] = ()
    side: Side
    cost = 0
    tolls: Sequence[tuple[str, int]] = ()
    fixed = False
    """An effect has set its value, whatever the dice show."""
    unblockable = False
    split = False
    """Its shields may be shared out."""
    keep = False
    rerolled: Sequence[Die] = ()
    """Those that are rerolled instead of leaving the pool."""
    against: Any = None
    """A target that takes the place of the usual choice."""
    targets: Sequence[Any] = ()
    """What was chosen from `against`, even if the effect came to nothing or went elsewhere."""
    effect: Callable[[Any, Any], Awaitable[object]] | None = None
    """Takes the place of its symbol's effect. It is given `do` and this event."""
    affected: Sequence[Any] = ()
    """What it was resolved against."""
    outcome = 0
    """How much its symbol achieved, such as the resources that were really lost."""

    @property
    def subjects(self) -> Sequence[Die]:
        return self.dice

    def possible(self) -> bool:
        return self.pool is None or self.subject.pool is not None

    def decrease_cost(self, amount: int) -> None:
        """Resources first, and then any other kind (FDIE-4)."""
        amount, self.cost = max(0, amount - self.cost), max(0, self.cost - amount)
        tolls = []
        for kind, size in self.tolls:
            if size > amount:
                tolls.append((kind, size - amount))
            amount = max(0, amount - size)
        self.tolls = tolls


class Finishing(DieEvent):
    """Dice have had their effect, and are about to leave the pool."""

    def __init__(self, origin: Origin, plan: Resolution) -> None:
        super().__init__(origin, plan.subject, plan.amount)
        self.plan, self.symbol = plan, plan.symbol

    @property
    def subjects(self) -> Sequence[Die]:
        return self.plan.dice

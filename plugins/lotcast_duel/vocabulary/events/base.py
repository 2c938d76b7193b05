"""What all events share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Literal, Protocol, Self

from lotcast import Event
from lotcast_duel.state.abilities import Ability, UsableKind
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.vocabulary.actions import ActionKind

Cause = Literal["card", "die", "rule"]
"""A card effect, a die or its special, or anything else."""
RuleReason = Literal[
    "block",
    "claim",
    "damage",
    "defeat",
    "detect",
    "effect",
    "host",
    "limit",
    "move",
    "replace",
    "reroll",
    "take",
    "type",
    "unique",
    "upkeep",
]
Reason = RuleReason | ActionKind | UsableKind | Literal[""]
"""Why an event happens, where that matters. Each kind of event says which it can have."""
Stage = Literal["before", "change", "after"]


class Origin(Protocol):
    """The ability or rule that an event comes from."""

    game: GameState[Any]
    you: Player
    effect_of: Player
    by_controllers: bool
    card: Card | None
    ability: Ability | None
    cause: Cause
    chosen_opponent: Player | None

    @property
    def resolution(self) -> DuelEvent | None: ...


class DuelEvent(Event):
    """A plugin adds a kind of event by subclassing this and passing it to `do.happen`."""

    subject: Any
    amount = 0
    host: Card | None = None
    symbol = ""
    zone = ""
    """Where a card came from."""
    left = 0
    """How many cards stayed behind in that hand or deck."""
    reason: Reason = ""
    detected = False
    """Its card was detected as it left a hand."""
    skipping = ""
    """A keyword that it does not trigger."""
    pool: Player | None = None
    entry: tuple[Any, ...] | None = None
    replaced_by: tuple[tuple[Ability | None, Card | None], ...] = ()
    """The abilities that have replaced it, none of which gets a second go (DEFEAT-6)."""
    told_as: ClassVar[str] = ""
    """For one that can be an action, and is told only once its before abilities are over: the type told."""
    commits: ClassVar[Stage | None] = "before"
    """The stage of the pipeline from which the action cannot be cancelled. None if it only pays for one."""

    def __init__(self, origin: Origin, subject: Any = None, amount: int = 0) -> None:
        self.origin = origin
        self.by: Player = origin.you
        """Who does it, even if another player's effect makes them (EFFECT-10)."""
        self.effect_of: Player = origin.effect_of
        self.source: Card | None = origin.card
        self.cause = origin.cause
        self.subject = subject
        self.amount = amount

    @property
    def subjects(self) -> Sequence[Any]:
        return (self.subject,)

    @property
    def siblings(self) -> Sequence[DuelEvent]:
        """The events that happen at the same time, where there are several."""
        groups: Sequence[Any] = self.origin.game.simultaneous
        return next((group for group in reversed(groups) if self in group), ())

    def having(self, **fields: object) -> Self:
        """Set these fields."""
        vars(self).update(fields)
        return self

    def possible(self) -> bool:
        """False once an interrupting ability has taken its subject away."""
        return True

    @property
    def inevitable(self) -> bool:
        """Nothing can forbid it."""
        return False

    def record(self) -> None:
        """Keep it for `do.history`, until the round ends."""
        self.entry = (
            type(self).__name__,
            self.subjects,
            self.by,
            self.source,
            self.host,
            self.amount,
            self.symbol,
            self.reason,
            self.zone,
            self.cause,
            self.left,
            self.pool,
            self.effect_of,
        )
        self.origin.game.turn.facts += (self.entry,)

    def tell(self, kind: str, text: str, **fields: Any) -> None:
        self.origin.game.tell(kind, text, fields)


class Fact(DuelEvent):
    """A recorded event."""

    siblings: Sequence[DuelEvent] = ()

    def __init__(self, entry: tuple[Any, ...]) -> None:
        self.entry = entry
        _, self._subjects, self.by, self.source, *details = entry
        (
            self.host,
            self.amount,
            self.symbol,
            self.reason,
            self.zone,
            self.cause,
            self.left,
            self.pool,
            self.effect_of,
        ) = details
        self.subject = self._subjects[0]

    @property
    def subjects(self) -> Sequence[Any]:
        return list(self._subjects)


class CardEvent(DuelEvent):
    """Something happens to a card."""

    subject: Card

    def __init__(self, origin: Origin, subject: Card, amount: int = 0) -> None:
        DuelEvent.__init__(self, origin, subject, amount)
        self.controller = subject.controller
        """The card's, as the event began."""
        self._life = subject.life
        if origin.by_controllers:
            self.by = subject.controller

    def possible(self) -> bool:
        return self.subject.life == self._life

    def retarget(self, card: Card) -> None:
        """It happens to this card instead."""
        self.subject, self.controller, self._life = card, card.controller, card.life


class DieEvent(DuelEvent):
    """Something happens to a die."""

    subject: Die

    def __init__(self, origin: Origin, subject: Die, amount: int = 0) -> None:
        DuelEvent.__init__(self, origin, subject, amount)
        self.pool = subject.pool
        """Whose pool it was in as the event began."""
        if origin.by_controllers:
            self.by = subject.controller

    def possible(self) -> bool:
        return self.subject.pool is self.pool


class PlayerEvent(DuelEvent):
    """Something happens to a player."""

    subject: Player


def permits(
    origin: Origin, kind: type[DuelEvent], subject: object, fields: Mapping[str, object] = {}
) -> bool:
    """Whether nothing forbids this ability to make that happen."""
    if kind not in origin.game.modifiers:
        return True
    return origin.game.allows(kind(origin, subject).having(**fields))


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 or noun == "damage" else f"{count} {noun}s"


def token_noun(token: str, many: bool = True) -> str:
    """A set's name for a token may have any plural or none, so the word "token" takes the "s"."""
    noun = token if token in ("damage", "shield", "resource") else f"{token} token"
    return f"{noun}s" if many and token != "damage" else noun


def token_count(count: int, token: str) -> str:
    """Such as "2 shields" or "3 honey tokens"."""
    return f"{count} {token_noun(token, count != 1)}"

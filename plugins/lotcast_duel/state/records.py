"""The rest of the state: whose turn it is, what has happened this round, and effects that last."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Literal

from msgspec import Struct

from lotcast_duel.state.abilities import Until
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.store import DERIVED, EMPTY, Tracked

Phase = Literal[
    "deal",
    "mulligan",
    "battlefield",
    "setup_end",
    "round",
    "action",
    "turn_end",
    "action_end",
    "upkeep",
    "draw",
    "round_end",
]
"""The step that comes next."""


class Turn(Tracked):
    """One turn of this round, or the time between turns if it has no player. Only the latest ever changes."""

    if not TYPE_CHECKING:
        # It changes at nearly every step, so the latest is always saved, and its writes go unwatched.
        __setattr__ = Struct.__setattr__

    player: Player | None = None
    facts: tuple[tuple[Any, ...], ...] = ()
    """Events, as `DuelEvent.record` writes them."""
    acted: bool = False
    """The turn's own action has been taken, so any further one is an extra."""
    eventful: bool = False
    """Something changed, so the turn is no pass."""
    earlier_facts: int = 0
    """How many of the facts belong to actions before the present one."""
    prepared: bool = False
    """Abilities that come before an action have had their chance."""
    committed: bool = False
    """One of them was used, so an action must follow."""
    ended: bool = False
    """Abilities that come at its end have had their chance."""
    extras: tuple[Player | None, ...] = ()
    """Who has an extra action to take, in order. The action phase ends on reaching a None."""
    excused: tuple[Player, ...] = ()
    """Who may take one of them although they have claimed."""
    seen: tuple[tuple[int | None, str, str, int], ...] = ()
    """Hidden cards shown: to which seat (None for all), then code, zone and owner."""

    @property
    def extra_actions(self) -> list[Player]:
        return [each for each in self.extras if each is not None]


class Lasting(Tracked):
    """A delayed or lasting effect."""

    ability: str
    card: Card
    code: str
    you: Player
    until: Until
    begun: bool
    """False while it waits for a later action, turn or round."""
    marked: tuple[tuple[Card | Die | Player, int], ...] = ()
    """What it tracks, each with the `life` that it had."""
    notes: Mapping[str, Any] = EMPTY

    @property
    def still_marked(self) -> list[Card | Die | Player]:
        """Without the cards that have moved since, and so are new objects."""
        return [each for each, life in self.marked if getattr(each, "life", 0) == life]

    @property
    def concerns(self) -> Player:
        """Whose next action or turn it waits for."""
        return next((each for each, _ in self.marked if isinstance(each, Player)), self.you)


class Flow(Tracked):
    """Where the game stands. A change to it is no change to the board."""

    phase: Phase = "deal"
    round: int = 0
    passers: tuple[Player, ...] = ()
    """Those who have passed since anything last happened."""
    time_called: bool = False
    """An event's time has run out, so the game ends with this round."""

    turns: tuple[Turn, ...] = DERIVED
    """This round's."""


class State(Tracked):
    """The players, what is in play, and the effects that last."""

    players: tuple[Player, ...] = ()
    in_play: tuple[Card, ...] = ()
    battlefield: Card | None = None
    claimers: tuple[Player, ...] = ()
    lasting: tuple[Lasting, ...] = ()
    outside: tuple[Card, ...] = ()
    """Cards outside the game that lend it their dice."""
    arh_rules: bool = False
    """The format that the match began in has every card follow A Renewed Hope's rules (FKEY-10)."""
    mends: tuple[str, ...] = ()
    """Agreed changes to the board, as JSON, that wait for the open action to end."""

"""Moments of the game, and what happens to players."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

from lotcast_duel.state import board, lasting
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import DISCARD_PILE, OUTSIDE, Card
from lotcast_duel.vocabulary.actions import Action
from lotcast_duel.vocabulary.events.base import DuelEvent, PlayerEvent, plural

_FORFEITS = {"conceded": "concedes", "time": "runs out of time"}


class HandsDrawn(DuelEvent):
    """The starting hands are drawn (SETUP-2)."""


class BattlefieldRoll(DuelEvent):
    """The players roll for the battlefield (SETUP-5)."""


class SetupEnded(DuelEvent):
    """Setup is over (SETUP-8)."""


class ActionPhaseBegan(DuelEvent):
    """A round's action phase begins."""


class ActionPhaseEnded(DuelEvent):
    """A round's action phase ends."""


class UpkeepBegan(DuelEvent):
    """A round's upkeep phase begins."""


class RoundEnded(DuelEvent):
    """A round ends (UPKEEP-4)."""


class ActionPhaseCut(DuelEvent):
    """An effect ends the action phase, once the current action has finished."""

    def apply(self) -> None:
        self.origin.game.flow.phase = "action_end"


class LastingStarted(DuelEvent):
    """A delayed or lasting effect begins. Its subject is the card that it comes from."""

    ability: Ability
    marked: Sequence[Any] = ()
    notes: Mapping[str, Any] = {}

    def apply(self) -> None:
        lasting.start(self.origin.game, self.ability, self.subject, self.by, self.marked, self.notes)


class Eliminated(PlayerEvent):
    """A player leaves a game that goes on, and so do their cards and dice (FFA-5)."""

    def apply(self) -> None:
        game, player = self.origin.game, self.subject
        player.out = True
        game.seat_players()
        self.announce()
        for die in player.pool:
            board.unpool(die)
        for card in game.state.in_play:
            if card.in_play and card.controller is player and card.type != "battlefield":
                for each in (*card.attachments, card):
                    board.move(game, each, OUTSIDE if each.owner.out else DISCARD_PILE)
        for card in (*player.deck, *player.hand, *player.under, *player.discard, *player.aside):
            board.move(game, card, OUTSIDE)
        game.rules.reindex()

    def announce(self) -> None:
        player = self.subject
        reason = self.origin.game.table.absent.get(player.seat)
        how = "is out of the game" if reason is None else _FORFEITS.get(reason, "forfeits")
        self.tell("eliminated", f"{player.name} {how}.", seat=player.seat)


class TurnEnded(PlayerEvent):
    """A player's turn ends, even one that they passed or had to."""


class ActionTaken(PlayerEvent):
    """Its `reason` is the kind of action, and its `amount` 1 if it was an extra.

    Before abilities come before the action is chosen.
    """

    commits = "after"
    action: Action


class ActionGained(PlayerEvent):
    """A player gains an extra action (EXTRA-1)."""

    as_of: DuelEvent | None = None
    """A recorded event of this turn. The action goes ahead of any gained since."""
    despite_claim = False

    def apply(self) -> None:
        turn = self.origin.game.turn
        at = len(turn.extras)
        if self.as_of is not None:
            recorded = self.as_of.entry
            since = takewhile(lambda fact: fact is not recorded, reversed(turn.facts))
            at = max(0, len(turn.extra_actions) - sum(fact[0] == ActionGained.__name__ for fact in since))
        turn.extras = (*turn.extras[:at], self.subject, *turn.extras[at:])
        if self.despite_claim:
            turn.excused += (self.subject,)
        self.record()
        self.tell("extra_action", f"{self.subject.name} gains an action.", seat=self.subject.seat)


class Claimed(PlayerEvent):
    """A player claims the battlefield (CLAIM-1)."""

    commits = "change"


class ResourcesGained(PlayerEvent):
    """Its `reason` is `upkeep` for income."""

    def apply(self) -> None:
        player = self.subject
        player.resources += self.amount
        self.tell(
            "resources",
            f"{player.name} gains {plural(self.amount, 'resource')}.",
            seat=player.seat,
            amount=self.amount,
        )


class ResourcesLost(PlayerEvent):
    """Once it has happened, `amount` is what was really lost. Its `reason` is `take` for TERM-14."""

    verb = "loses"

    def apply(self) -> None:
        player = self.subject
        self.amount = min(self.amount, player.resources)
        player.resources -= self.amount
        text = f"{player.name} {self.verb} {plural(self.amount, 'resource')}."
        self.tell("resources", text, seat=player.seat, amount=-self.amount)


class ResourcesSpent(ResourcesLost):
    """A player pays a cost."""

    verb = "spends"
    commits = None


class Drawn(PlayerEvent):
    """A player draws `amount` cards, which are then in `cards`."""

    cards: Sequence[Card] = ()

    def apply(self) -> None:
        player = self.subject
        self.cards = player.deck[: self.amount]
        self.amount = len(self.cards)
        game = self.origin.game
        game.table.reveal()
        for card in self.cards:
            board.move(game, card, "hand")
        self.tell(
            "drew",
            f"{player.name} draws {plural(self.amount, 'card')}.",
            seat=player.seat,
            amount=self.amount,
        )

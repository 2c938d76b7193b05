"""Damage, tokens and defeat."""

from __future__ import annotations

from collections.abc import Sequence

from lotcast_duel.state import board
from lotcast_duel.state.objects import Card
from lotcast_duel.vocabulary.events.base import CardEvent, token_count


class Dealt(CardEvent):
    """Damage before any is blocked. `symbol` is its kind, if it has one."""

    unblockable = False

    def possible(self) -> bool:
        return self.subject.in_play and self.amount > 0


class Taken(CardEvent):
    """Damage being blocked (before), or the part that was placed (after)."""

    excess = 0
    blocked = 0
    shields_used = 0
    lethal = False


class Landing(CardEvent):
    """Damage that nothing has blocked is about to be placed."""


class Healed(CardEvent):
    """Once it has happened, `amount` is the damage that was removed."""

    def apply(self) -> None:
        card = self.subject
        self.amount = min(self.amount, card.damage)
        board.add_tokens(self.origin.game, card, "damage", -self.amount)
        self.tell("healed", f"{card.label} heals {self.amount} damage.", card=card.id, amount=self.amount)


class TokensPlaced(CardEvent):
    """`symbol` names the token. Placed damage is neither dealt nor taken."""

    sign = 1

    def apply(self) -> None:
        card = self.subject
        self.amount = abs(board.add_tokens(self.origin.game, card, self.symbol, self.sign * self.amount))
        if self.amount:
            verb = "gains" if self.sign > 0 else "loses"
            text = f"{card.label} {verb} {token_count(self.amount, self.symbol)}."
            self.tell("tokens", text, card=card.id, token=self.symbol, amount=self.sign * self.amount)


class TokensRemoved(TokensPlaced):
    """Its `reason` is `block` for shields that stop damage."""

    sign = -1


class ShieldsGained(TokensPlaced):
    """Its `reason` is `move` for shields that come from another card."""

    symbol = "shield"


class Defeated(CardEvent):
    """Its `reason` is `damage` or `effect`."""

    carried: Sequence[Card] = ()
    """What was attached to it as it fell."""
    dice: Sequence[str] = ()
    """For each die that it had then, the code of the card that lists its sides."""
    elite = False
    """Whether it was, then."""

    def apply(self) -> None:
        card = self.subject
        self.carried, self.elite = card.attachments, card.elite
        self.dice = [die.design.printed.code for die in card.dice]

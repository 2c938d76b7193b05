"""Cards being played, moved and used."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, Literal, TypedDict

from lotcast_duel.state import board
from lotcast_duel.state.objects import DISCARD_PILE, HIDDEN, PLAY, Card, Die, Player
from lotcast_duel.state.sides import Side
from lotcast_duel.vocabulary.events.base import CardEvent


class Moved(CardEvent):
    """A card goes to a hand, a deck or the set-aside zone, or face down under `host`."""

    to = ""
    bottom = False

    def apply(self) -> None:
        card, game = self.subject, self.origin.game
        self.detected = card in card.owner.detected
        hidden = card.zone in HIDDEN and not self.detected
        secret = hidden and self.to in HIDDEN
        old_id, name = "" if hidden else card.id, card.label if card.zone == PLAY else card.name
        board.move(game, card, self.to, bottom=self.bottom, host=self.host)
        self.left = len(getattr(card.owner, self.zone)) if self.zone in HIDDEN else 0
        fields: dict[str, Any] = {"seat": card.owner.seat, "from": self.zone, "to": self.to}
        if not secret:
            fields |= {"card": old_id or card.id, "code": card.code}
        game.tell("moved", self._sentence("A card" if secret else name), fields)

    def _sentence(self, name: str) -> str:
        owner = self.subject.owner.name
        end = "bottom" if self.bottom else "top"
        places = {"hand": f"goes to {owner}'s hand", "deck": f"goes to the {end} of {owner}'s deck"}
        places |= {
            "aside": "is set aside",
            "under": "is put face down",
            "discard": f"goes to {owner}'s discard pile",
        }
        return f"{name} {places[self.to]}."


class Discarded(Moved):
    """Its `reason` is `defeat`, `host`, `type`, `replace`, `limit`, `unique`, `reroll`, `upkeep` or none."""

    to = DISCARD_PILE
    chosen = False
    """Its owner picked it."""

    @property
    def inevitable(self) -> bool:
        """An attachment cannot stay without its host (FTEXT-12)."""
        return self.reason in ("defeat", "host", "type")

    def apply(self) -> None:
        super().apply()
        self.record()

    def _sentence(self, name: str) -> str:
        place = "play" if self.zone == PLAY else f"{self.subject.owner.name}'s {self.zone}"
        return (
            f"{name} is discarded from {place}."
            if self.zone in (PLAY, "hand", "deck")
            else f"{name} is discarded."
        )


class Revealed(CardEvent):
    """A hidden card is shown to everyone or, from their hand, to an opponent (TERM-11, FTEXT-14).

    Its `reason` is `detect` if it stays in sight (FKEY-2).
    """

    def apply(self) -> None:
        if self.reason == "detect":
            board.detect(self.origin.game, self.subject)


class Undetected(CardEvent):
    """A detected card is hidden in its hand again."""

    def apply(self) -> None:
        card = self.subject
        self.tell("undetected", f"{card.name} is no longer detected.", card=card.id, seat=card.owner.seat)
        board.undetect(self.origin.game, card)


class PlayOptions(TypedDict, total=False):
    """What an effect changes about playing a card."""

    cost: int
    """In place of the printed one."""
    discount: int | Callable[[Card], int]
    free: bool
    fixed_cost: bool
    """Its cost cannot be decreased."""
    on: Any
    """A selector or some cards, to which its hosts are limited."""
    granting: str
    """A keyword that it has as it is played."""
    unrestricted: bool
    then: Literal["discard", "aside"]
    """Where an event goes afterwards."""
    by: Player
    spotting: Player
    """Whose cards an event may spot as if they were its player's."""
    as_in_hand: bool
    """For `may_play`: it counts as played from your hand, and effects that play from there find it."""


_AS_PRINTED: PlayOptions = {}


class Play(CardEvent):
    """A card is played. `amount` is its cost as played."""

    commits = "after"
    replacing: Card | None = None
    fixed_cost = False
    """Its cost cannot be decreased."""
    unresolved = False
    """It was paid for, and then went elsewhere instead of resolving."""
    options: PlayOptions = _AS_PRINTED

    def possible(self) -> bool:
        return self.host is None or self.host.in_play

    @property
    def cost(self) -> int:
        return self.amount

    def decrease_cost(self, amount: int) -> None:
        if not self.fixed_cost:
            self.amount = max(0, self.amount - amount)


class EventResolving(CardEvent):
    """A played event's effects are about to resolve. Replacing this cancels them."""

    commits = None


class Entered(CardEvent):
    """A card enters play, whether played or not."""

    exhausted = False
    as_type = ""
    dice = 0
    """For a character that joins a team, how many dice it comes with and is priced for."""

    def apply(self) -> None:
        if self.dice:
            self.subject.paid = self.dice
        if self.as_type:
            self.subject.type = self.as_type
        board.enter(self.origin.game, self.subject, self.by, self.host)
        if self.exhausted:
            self.subject.exhausted = True


class Attached(CardEvent):
    """A card in play moves onto `host`."""

    def apply(self) -> None:
        assert self.host is not None
        board.attach(self.origin.game, self.subject, self.host)
        self.tell(
            "attached",
            f"{self.subject.label} moves to {self.host.label}.",
            card=self.subject.id,
            host=self.host.id,
        )


class ControlTaken(CardEvent):
    """`by` is the new controller."""

    def apply(self) -> None:
        board.hand_over(self.origin.game, self.subject, self.by)
        self.tell(
            "control",
            f"{self.by.name} takes control of {self.subject.label}.",
            card=self.subject.id,
            seat=self.by.seat,
        )


class Linked(CardEvent):
    """The subject's link named `link` now leads to `host`."""

    link = ""

    def apply(self) -> None:
        assert self.host is not None
        self.subject.links = {**self.subject.links, self.link: self.host}
        self.tell(
            "linked",
            f"{self.subject.label} is {self.link} {self.host.label}.",
            card=self.subject.id,
            host=self.host.id,
        )


class Retyped(CardEvent):
    """A card in play becomes one of type `to`, attached to any `host` (CARD-9)."""

    to = ""
    keeps_dice = False

    def apply(self) -> None:
        card = self.subject
        board.retype(self.origin.game, card, self.to, self.host, self.keeps_dice)
        self.tell(
            "became", f"{card.label} becomes {'an' if self.to == 'upgrade' else 'a'} {self.to}.", card=card.id
        )


class Flipped(CardEvent):
    """A card turns to the face with the code `to`, attached to any `host` (FLIP-2)."""

    to = ""

    def apply(self) -> None:
        card, name = self.subject, self.subject.label
        board.flip(self.origin.game, card, self.to, self.host)
        self.tell("flipped", f"{name} flips to {card.name}.", card=card.id, code=card.code)


class Promoted(CardEvent):
    """A card becomes elite (CHAR-4, FDIE-5)."""

    def apply(self) -> None:
        board.make_elite(self.origin.game, self.subject)
        self.tell("promoted", f"{self.subject.label} becomes elite.", card=self.subject.id)


class DieGained(CardEvent):
    """A card gains a die, or a new die of the card with that code (FDIE-8)."""

    die: Die | str

    def apply(self) -> None:
        card = self.subject
        board.gain_die(self.origin.game, card, self.die)
        die = card.dice[-1]
        text = f"{card.label} gains a die of {die.design.printed.name}."
        self.tell("die_gained", text, card=card.id, die=die.id)


class Exhausted(CardEvent):
    """A card is exhausted, by an effect or, with the `reason` `activate`, by being activated."""

    commits = None

    def apply(self) -> None:
        self.subject.exhausted = True
        self.tell("exhausted", f"{self.subject.label} is exhausted.", card=self.subject.id)


class Readied(CardEvent):
    """Its `reason` is `upkeep` when the rules do it."""

    def apply(self) -> None:
        self.subject.exhausted = False
        if self.reason != "upkeep":
            self.tell("readied", f"{self.subject.label} is readied.", card=self.subject.id)


class Activated(CardEvent):
    """`by` is the card's controller, whoever's effect it was."""

    commits = "change"
    told_as = "activated"
    sides: Mapping[Die, Side] = {}
    """What each die rolled."""

    @property
    def dice(self) -> list[Die]:
        return list(self.sides)


class AbilityUsed(CardEvent):
    """An action, power action or claim ability, which `reason` says."""

"""The changes that a mend can make. Cards and dice go by their ids in the view."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

MAX_CHANGES = 20
MAX_AMOUNT = 99

Id = Annotated[str, Meta(max_length=20)]
Seat = Annotated[int, Meta(ge=0, le=3)]
Amount = Annotated[int, Meta(ge=-MAX_AMOUNT, le=MAX_AMOUNT)]
Pile = Literal["hand", "deck_top", "deck_bottom", "discard", "aside"]


class _Change(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind", tag=str.lower):
    pass


class Tokens(_Change, frozen=True):
    """Adds to a card's `damage`, `shield`, `resource` or other tokens. A negative amount takes away."""

    card: Id
    token: Annotated[str, Meta(max_length=40)]
    amount: Amount


class Resources(_Change, frozen=True):
    """Adds to a player's resources. A negative amount takes away."""

    seat: Seat
    amount: Amount


class Ready(_Change, frozen=True):
    """Readies a card in play."""

    card: Id


class Exhaust(_Change, frozen=True):
    """Exhausts a card in play."""

    card: Id


class Turn(_Change, frozen=True):
    """Shows side number `up`, from 0. A die that is on its card goes into the pool."""

    die: Id
    up: Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]


class Roll(_Change, frozen=True):
    """Rolls a die into its controller's pool, or rerolls one that is in a pool."""

    die: Id


class Remove(_Change, frozen=True):
    """Takes a die out of its pool."""

    die: Id


class Move(_Change, frozen=True):
    """Moves a card that the asker can see. An upgrade or downgrade in play needs a `host`."""

    card: Id
    to: Pile | Literal["play"]
    host: Id | None = None


class Take(_Change, frozen=True):
    """Moves a card unseen: one end of that seat's deck, or a random card of its hand."""

    seat: Seat
    source: Literal["hand", "deck_top", "deck_bottom"]
    to: Pile


class Shuffle(_Change, frozen=True):
    """Shuffles that seat's deck."""

    seat: Seat


Change = Tokens | Resources | Ready | Exhaust | Turn | Roll | Remove | Move | Take | Shuffle
Changes = Annotated[list[Change], Meta(min_length=1, max_length=MAX_CHANGES)]


class Mend(Struct, frozen=True, forbid_unknown_fields=True):
    """The letter `mend`. Whoever sends it has seen to any consent."""

    changes: Changes
    by: Annotated[str, Meta(min_length=1, max_length=200)]
    """Who mends the board, for the log."""
    seat: Seat | None = None
    """The seat whose own hidden cards the changes may name."""

    @property
    def audience(self) -> tuple[int, ...]:
        return () if self.seat is None else (self.seat,)

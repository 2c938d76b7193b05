"""The words in which a test describes a position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from lotcast_duel.data.printed import Printed
from lotcast_duel.state.objects import ASIDE, DECK, DISCARD_PILE, HAND, UNDER

DUMMY_SIDES = ("1MD", "2MD", "3MD", "1RD", "2RD", "3RD", "1ID", "1Sh", "1R", "2R", "1Dr", "1Dc", "1F", "-")


@dataclass(frozen=True)
class Placed:
    """A card in a position, with its state."""

    name: str | Printed
    attached: Sequence[Spec] = ()
    pool: str = ""
    damage: int = 0
    shields: int = 0
    exhausted: bool | None = None
    elite: bool = False
    dice: int = 0
    tokens: Mapping[str, int] = field(default_factory=dict)
    promoted: bool = False
    used: Sequence[str] = ()
    notes: Mapping[str, Any] = field(default_factory=dict)
    links: Mapping[str, str] = field(default_factory=dict)
    under: Sequence[Spec] = ()
    as_type: str = ""
    controller: int | None = None
    owner: int | None = None


Spec = str | Placed
Specs = Spec | Sequence[Spec]


def card(name: str, *attached: Spec, **state: Any) -> Placed:
    """A card by title, "Title 01038" or code, with what is attached to it.

    `pool="2RD -"` puts its dice in the pool, which exhausts a character or support; two make it elite,
    unless another card gives it the second die.
    `Placed` has the other fields, such as `damage`, `shields`, `exhausted` and `elite`.
    """
    return Placed(name, attached, **state)


def dummy(name: str = "Dummy", *attached: Spec, type: str = "character", **traits: Any) -> Placed:
    """A made-up card with no text, whose die has every common side, blank last.

    It takes `card`'s fields, and `color`, `affiliation`, `subtypes`, `unique`, `cost`, `health`, `points`
    and `sides`. Given a `code`, it has that code's script.
    """
    state = {key: traits.pop(key) for key in Placed.__dataclass_fields__ if key in traits}
    has_die = type in ("character", "upgrade", "support") or "pool" in state
    shown = [each for each in state.get("pool", "").split() if each != "-"]
    sides = traits.pop("sides", " ".join(dict.fromkeys((*shown, *DUMMY_SIDES))) if has_die else "")
    usual = {"color": "gray", "affiliation": "neutral", "health": 20 if type == "character" else 0}
    subtypes = traits.pop("subtypes", ())
    fields: dict[str, Any] = usual | traits | {"name": name, "type": type, "sides": tuple(sides.split())}
    fields["subtypes"] = tuple(subtypes.split() if isinstance(subtypes, str) else subtypes)
    fields.setdefault("code", "kit-" + sha256(repr(sorted(fields.items())).encode()).hexdigest()[:10])
    return Placed(Printed(set="KIT", position=0, **fields), attached, **state)


FILLER = dummy("Filler", type="event")
EMPTY_FIELD = dummy("Empty Field", type="battlefield")


@dataclass(frozen=True)
class Lasting:
    """A delayed or lasting effect in a position."""

    ability: str
    source: str
    on: Sequence[str | int]
    begun: bool
    notes: Mapping[str, Any]


def lasting(
    ability: str,
    source: str,
    *on: str | int,
    begun: bool = True,
    notes: Mapping[str, Any] | None = None,
) -> Lasting:
    """An effect by its id, `CODE:function`, with the card that began it and the cards or seats that it marks.

    It has not `begun` while it waits for a later action, turn or round.
    """
    return Lasting(ability, source, on, begun, notes or {})


@dataclass(frozen=True)
class Side:
    """One player's part of a position."""

    in_play: Sequence[Spec]
    resources: int
    piles: Mapping[str, Sequence[Spec]]
    fallen: Sequence[Spec]
    detected: Sequence[Spec]
    replaced: bool
    out: bool
    effects: Sequence[Lasting]
    spare: Sequence[Placed]


def side(
    *in_play: Spec,
    pool: str = "",
    resources: int = 0,
    hand: Specs | int = (),
    deck: Specs | int = 10,
    discard: Specs | int = (),
    aside: Specs = (),
    face_down: Specs = (),
    fallen: Specs = (),
    detected: Specs | int = (),
    replaced: bool = False,
    out: bool = False,
    effects: Sequence[Lasting] = (),
    spare: Sequence[Placed] = (),
) -> Side:
    """One player's cards. A number is that many Fillers, and a deck is listed top first.

    `pool` adds a Dummy character with those dice. So does listing no character. The `detected`
    cards are in the hand, besides those of `hand`.
    """
    piles = {HAND: hand, DECK: deck, DISCARD_PILE: discard, ASIDE: aside, UNDER: face_down}
    cards = (*in_play, dummy(pool=pool)) if pool else in_play
    return Side(
        cards,
        resources,
        {zone: _listed(specs) for zone, specs in piles.items()},
        _listed(fallen),
        _listed(detected),
        replaced,
        out,
        effects,
        spare,
    )


def _listed(specs: Specs | int) -> Sequence[Spec]:
    if isinstance(specs, int):
        return [FILLER] * specs
    return [specs] if isinstance(specs, str | Placed) else specs

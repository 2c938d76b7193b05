"""Describes a position, and lays it out without triggering anything."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.names import fold
from lotcast_duel.library import Library
from lotcast_duel.rules.checks import dice_due
from lotcast_duel.state import board
from lotcast_duel.state.objects import ASIDE, DECK, DISCARD_PILE, HAND, UNDER, Card, Player
from lotcast_duel.testing.staged import StagedState, side_index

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


Spec = str | Placed
Specs = Spec | Sequence[Spec]


def card(name: str, *attached: Spec, **state: Any) -> Placed:
    """A card by title, "Title 01038" or code, with what is attached to it.

    `pool="2RD -"` puts its dice in the pool, which exhausts a character or support; two make it elite,
    unless another card gives it the second die.
    The other fields are `damage`, `shields`, `exhausted`, `elite`, `dice` (as paid for) and `tokens`.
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
class Side:
    """One player's part of a position."""

    in_play: Sequence[Spec]
    resources: int
    piles: Mapping[str, Sequence[Spec]]
    fallen: Sequence[Spec]
    detected: Sequence[Spec]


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
    )


def lay_out(game: StagedState, sides: Sequence[Side], battlefield: Spec, control: int) -> None:
    laid: list[tuple[Card, Placed]] = []
    for player, described in zip(game.state.players, sides, strict=True):
        for spec in described.in_play:
            laid += _put_in_play(game, spec, player, None)
        if not player.characters:
            laid += _put_in_play(game, dummy(), player, None)
        player.resources = described.resources
        for zone, specs in described.piles.items():
            for spec in specs:
                board.move(game, _create(game, spec, player), zone, bottom=True)
        for spec in described.detected:
            board.move(game, held := _create(game, spec, player), HAND)
            board.detect(game, held)
        for spec in described.fallen:
            board.move(game, character := _create(game, spec, player), ASIDE)
            character.defeated = True
    arena = _put_in_play(game, battlefield, game.state.players[control], None)
    game.state.battlefield = arena[0][0]
    for made, placed in laid + arena:
        _set_dice(game, made, placed.pool.split())
    game.rules.reindex()


def find_code(library: Library, name: str | Printed) -> str:
    """Of several cards with one title, the first printed."""
    if isinstance(name, Printed):
        library.printed.setdefault(name.code, name)
        return name.code
    if name == "Filler":
        return find_code(library, FILLER.name)
    title, _, code = name.rpartition(" ")
    if code in library.printed:
        if title and fold(title) != fold(library.printed[code].name):
            raise LookupError(f"{code} is {library.printed[code].name}, not {title}.")
        return code
    folded = fold(name)
    codes = [
        code for code, each in library.printed.items() if each.set != "KIT" and fold(each.name) == folded
    ]
    if not codes:
        raise LookupError(" ".join((f"No card is called {name!r}.", *library.left_out())))
    return min(codes)


def _listed(specs: Specs | int) -> Sequence[Spec]:
    if isinstance(specs, int):
        return [FILLER] * specs
    return [specs] if isinstance(specs, str | Placed) else specs


def _create(game: StagedState, spec: Spec, owner: Player) -> Card:
    placed = Placed(spec) if isinstance(spec, str) else spec
    return board.create(
        game, find_code(game.staging.library, placed.name), owner, paid=placed.dice or 1 + placed.elite
    )


def _put_in_play(
    game: StagedState, spec: Spec, player: Player, host: Card | None
) -> list[tuple[Card, Placed]]:
    """Gives the card, and then all that is attached to it."""
    placed = Placed(spec) if isinstance(spec, str) else spec
    name = placed.name
    if game.staging.library.printed[find_code(game.staging.library, name)].type == "downgrade":
        player = player.opponents[0]
    made = _create(game, placed, player)
    board.enter(game, made, player, host)
    if made.attaches and host is None:
        raise ValueError(f"Put {made.name} on a card: card('Host', '{made.name}').")
    rolled = bool(placed.pool) and made.type in ("character", "support")
    made.exhausted = rolled if placed.exhausted is None else placed.exhausted
    made.damage, made.shields, made.tokens = placed.damage, placed.shields, dict(placed.tokens)
    return [
        (made, placed),
        *(pair for each in placed.attached for pair in _put_in_play(game, each, player, made)),
    ]


def _set_dice(game: StagedState, made: Card, shown: Sequence[str]) -> None:
    """A card has the dice that cards in play give it. Only if more are shown is it elite by itself."""
    if made.has_die:
        if made.type == "character" and len(shown) > dice_due(game, made):
            made.paid = len(shown)
        elif made.type not in ("character", "plot") and (made.paid > 1 or len(shown) > dice_due(game, made)):
            made.paid, made.promoted = 1, True
        board.add_dice(game, made, dice_due(game, made) - len(made.dice))
    for die, face in zip(made.dice, shown, strict=False):
        die.up = side_index(die, face)
        board.pool(game, die, made.controller)


def deck(
    library: Library,
    team: Sequence[Spec],
    cards: Sequence[Spec],
    battlefield: Spec | None,
    outside: Sequence[Spec],
) -> Deck:
    def code(spec: Spec) -> str:
        return find_code(library, spec if isinstance(spec, str) else spec.name)

    members = [
        Member(code(spec), getattr(spec, "dice", 0) or 1 + getattr(spec, "elite", False)) for spec in team
    ]
    return Deck(
        characters=tuple(each for each in members if library.printed[each.code].type == "character"),
        plots=tuple(each for each in members if library.printed[each.code].type == "plot"),
        battlefields=(code(battlefield),) if battlefield else (),
        cards=dict(Counter(map(code, cards))),
        outside=dict(Counter(map(code, outside))),
    )

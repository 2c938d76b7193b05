"""Lays a described position out, without triggering anything."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, cast
from weakref import WeakKeyDictionary

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck, Member
from lotcast_duel.decks.names import fold
from lotcast_duel.library import Library
from lotcast_duel.rules.checks import dice_due
from lotcast_duel.state import board, lasting
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import ASIDE, HAND, UNDER, Card, Die, Player
from lotcast_duel.testing.position import FILLER, Lasting, Placed, Side, Spec, dummy
from lotcast_duel.testing.staged import StagedState, side_index

_FOUND: WeakKeyDictionary[Library, dict[str, str]] = WeakKeyDictionary()
"""Codes by folded title, since finding one goes through every card."""


def lay_out(game: StagedState, sides: Sequence[Side], battlefield: Spec, control: int) -> None:
    laid: list[tuple[Card, Placed]] = []
    seated = list(zip(game.state.players, sides, strict=True))
    for player in (player for player, described in seated if described.out):
        player.out = True
        game.seat_players()
    for player, described in (pair for pair in seated if not pair[0].out):
        for spec in described.in_play:
            laid += _put_in_play(game, spec, player, None)
        if not player.characters:
            laid += _put_in_play(game, dummy(), player, None)
        player.resources, player.has_replaced = described.resources, described.replaced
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
    for player, described in seated:
        for effect in described.effects:
            _start(game, player, effect)
    for made, placed in laid + arena:
        _set_dice(game, made, placed.pool.split())
        for label in placed.used:
            made.use_up(_limited_ability(made, label))
        made.links = {name: _referred(game, made.controller, it) for name, it in placed.links.items()}
        made.notes = _notes(game, made.controller, placed.notes)
    for player, described in seated:
        for placed in described.spare:
            _add_spare_dice(game, player, placed)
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
    if library not in _FOUND:
        cards = sorted(library.printed.items(), reverse=True)
        _FOUND[library] = {fold(it.name): code for code, it in cards if it.set != "KIT"}
    if (found := _FOUND[library].get(fold(name))) is None:
        raise LookupError(" ".join((f"No card is called {name!r}.", *library.left_out())))
    return found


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
    library, players = game.staging.library, game.state.players
    kind = placed.as_type or library.printed[find_code(library, placed.name)].type
    if placed.controller is not None:
        player = players[placed.controller]
    elif kind == "downgrade":
        player = player.opponents[0]
    made = _create(game, placed, player if placed.owner is None else players[placed.owner])
    made.type = kind
    board.enter(game, made, player, host)
    if made.attaches and host is None:
        raise ValueError(f"Put {made.name} on a card: card('Host', '{made.name}').")
    rolled = bool(placed.pool) and made.type in ("character", "support")
    made.exhausted = rolled if placed.exhausted is None else placed.exhausted
    made.damage, made.shields, made.tokens = placed.damage, placed.shields, dict(placed.tokens)
    made.promoted = placed.promoted
    for each in placed.under:
        board.move(game, _create(game, each, made.owner), UNDER, host=made)
    return [
        (made, placed),
        *(pair for each in placed.attached for pair in _put_in_play(game, each, player, made)),
    ]


def _limited_ability(made: Card, label: str) -> Ability:
    for ability in made.script.abilities:
        if ability.limit and label.casefold() in ability.label.casefold():
            return ability
    raise LookupError(f"{made.name} has no ability called {label!r} that can be used up.")


def _start(game: StagedState, player: Player, effect: Lasting) -> None:
    players = game.state.players
    marked = [players[it] if isinstance(it, int) else _referred(game, player, it) for it in effect.on]
    ability, source = game.library.ability(effect.ability), _referred(game, player, effect.source)
    lasting.start(game, ability, source, player, marked, _notes(game, player, effect.notes))
    game.state.lasting[-1].begun = effect.begun
    game.rules.reindex()


def _notes(game: StagedState, player: Player, notes: Mapping[str, Any]) -> dict[str, Any]:
    """A `card("Title")` among them stands for that card."""
    return {
        key: _referred(game, player, str(note.name)) if isinstance(note, Placed) else note
        for key, note in notes.items()
    }


def _referred(game: StagedState, player: Player, name: str) -> Card:
    """By "Title", "B/Title" for another player's, or "Title #2" for the second of `copies`."""
    holder, title, number = cast(
        re.Match[str], re.fullmatch(r"(?:([A-D])/)?(.*?)(?: #(\d+))?", name)
    ).groups()
    player = next((each for each in game.state.players if each.name == holder), player)
    made_up = (card.code for card in game.state.in_play if card.printed.set == "KIT" and card.name == title)
    found = copies(game, player, next(made_up, "") or find_code(game.staging.library, title))
    if len(found) < int(number or 1):
        raise LookupError(f"The position has no {name} for {player.name}.")
    return found[int(number or 1) - 1]


def copies(game: GameState[Any], player: Player, code: str) -> list[Card]:
    """The player's cards of that code: those in play as a position lists them, and then the others."""
    hosts = sorted((it for it in game.state.in_play if it.host is None), key=lambda it: it.controller.seat)
    in_play = [card for host in hosts for card in (host, *host.attachments)]
    cards = (*in_play, *player.discard, *player.aside, *player.hand, *player.under, *player.deck)
    return [card for card in cards if card.code == code and card.controller is player]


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


def _add_spare_dice(game: StagedState, player: Player, placed: Placed) -> None:
    code = find_code(game.staging.library, placed.name)
    source = next((each for each in game.state.in_play if each.code == code), None)
    for face in placed.pool.split():
        die = Die.create(game, card=source or board.outsider(game, code, player), owner=player)
        die.up = side_index(die, face)
        board.pool(game, die, player)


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

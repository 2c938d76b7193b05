"""Replaces all that one seat has not seen of a duel, so that the game can be imagined from that seat."""

from functools import lru_cache
from operator import attrgetter
from random import Random
from typing import Any

from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.legality import may_start
from lotcast_duel.state import board
from lotcast_duel.state.designs import CardLibrary
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Player

SECRET_NOTES = ("secret", "back")
"""A note on a card whose name begins like this is known only to the card's controller."""

_code, _code_and_key = attrgetter("code"), attrgetter("code", "key")


def redeal(game: GameState[Any], seat: int, rng: Random) -> None:
    """Every deck is shuffled, and the others' hidden cards become any that their teams could have brought.

    Cards change in place, since the open action may be holding some of them.
    """
    eventful, seen = game.board_changed(), _seen(game, seat)
    for player in game.state.players:
        if player.seat != seat:
            _guess_cards(game, player, seen, rng)
        player.deck = tuple(rng.sample(sorted(player.deck, key=_code_and_key), len(player.deck)))
    for card in game.state.in_play:
        if card.notes and card.controller.seat != seat:
            card.notes = {
                name: note for name, note in card.notes.items() if not name.startswith(SECRET_NOTES)
            }
    if game.roamers or game.remembered:
        cards = [each for each in game.store.objects.values() if type(each) is Card]
        game.roamers = [card for card in cards if card.design.script.roams]
        game.remembered = frozenset(kind for card in cards for kind in card.design.script.remembers)
        game.rules.reindex()
    if not eventful:
        game.store.skip_save()


def _seen(game: GameState[Any], seat: int) -> set[Card]:
    """The hidden cards that the seat can name: detected, shown in this action, or lending a rolled die."""
    seen = {card for viewer, card, life in game.shown if viewer in (None, seat) and card.life == life}
    for player in game.state.players:
        seen.update(player.detected, [die.card for die in player.pool])
    return seen


def _guess_cards(game: GameState[Any], player: Player, seen: set[Card], rng: Random) -> None:
    team = [card.printed for card in (*player.characters, *player.aside) if card.type == "character"]
    stock = _stock(game.library, frozenset(trait for it in team for trait in (it.affiliation, it.color)))
    unknown = [card for card in (*player.hand, *player.under, *player.deck) if card not in seen]
    for card, (code, kind) in zip(unknown, rng.choices(stock, k=len(unknown)), strict=True):
        card.code, card.type = code, kind
        board.bind(game, card)
    player.hand = tuple(sorted(player.hand, key=lambda card: (card not in player.detected, card.code)))
    if player.under:
        player.under = tuple(sorted(player.under, key=_code))


@lru_cache(maxsize=256)
def _stock(library: CardLibrary, traits: frozenset[str]) -> list[tuple[str, str]]:
    """The code and type of each card that a team with these affiliations and colors may hold."""
    allowed, cards = traits | {"neutral", "gray"}, _candidates(library)
    fitting = [it for it in cards if allowed.issuperset((it.affiliation, it.color))]
    return [(it.code, it.type) for it in fitting or cards]


@lru_cache(maxsize=16)
def _candidates(library: CardLibrary) -> list[Printed]:
    """None works from a hidden zone, or reads the history that the real cards have had recorded."""
    cards = [library.printed[code] for code in sorted(library.providers) if library.playable(code)]
    designs = [library.design(it.code) for it in cards if it.type in DECK_TYPES and may_start(it)]
    return [it.printed for it in designs if not (it.script.roams or it.script.remembers)]

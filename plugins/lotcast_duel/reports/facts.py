"""Says all that a saved game holds, a sentence a fact, so that two games can be compared."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import OUTSIDE, PILES, Card, Die, Player
from lotcast_duel.state.store import Tracked, saved_fields

_PLACES = {"deck": "deck", "hand": "hand", "discard": "discard pile", "aside": "set-aside zone"}
_CARD_FIELDS = {"code", "type", "owner", "controller", "zone", "host", "attachments", "dice"}
_BOOKKEEPING = {"key", "id", "life", "twin", "seat", "suspected", "facts", "earlier_facts", "seen"}
"""These differ between two games that play alike, but for `facts`, which are summed up."""


def differences(match: GameState[Any], test: GameState[Any]) -> Counter[str]:
    """All but the order of the decks, which a position keeps and a shuffle does not."""
    real, staged = Counter(_facts(match)), Counter(_facts(test))
    extra = Counter({f"In the test alone: {fact}": count for fact, count in (staged - real).items()})
    return real - staged + extra


def _facts(game: GameState[Any]) -> Iterator[str]:
    state = game.state
    yield from _fields("The round", game.flow, set())
    yield from _fields("The turn", game.turn, set())
    yield from _fields("The game", state, {"players", "in_play", "lasting", "outside"})
    for record in (each for each in state.lasting if not each.you.out):
        effect = f"{record.you.name}'s effect {record.ability} ({game.library.ability(record.ability).label})"
        yield f"There is {effect}" + "".join(f", on {_name(each)}" for each in record.still_marked)
        yield from _fields(effect, record, {"ability", "card", "code", "you", "marked"})
    for player in state.players:
        yield from [f"{player.name} is out"] if player.out else _fields(player.name, player, {*PILES, "pool"})
    for each in game.store.objects.values():
        if type(each) is Card and each.zone != OUTSIDE:
            owner = "" if each.owner is each.controller else f", which {each.owner.name} owns"
            yield f"There is {_name(each)}, the {each.type} {each.code}{owner}"
            yield from _fields(_name(each), each, _CARD_FIELDS)
        elif type(each) is Die and each.id:
            yield _die(each)


def _fields(subject: str, thing: Tracked, said: set[str]) -> Iterator[str]:
    """Every field is covered unless it is listed, so one that a later release adds is too."""
    for name, default in saved_fields(type(thing)).items():
        if name not in said | _BOOKKEEPING and (value := getattr(thing, name)) != default:
            yield f"{subject} has {name} = {_shown(value)}"


def _die(die: Die) -> str:
    origin = f" ({die.design.printed.name}'s)" if die.gained_from else ""
    whose = f"A die{origin} of {_name(die.home)}" if die.home else f"A spare die of {die.name}"
    if die.pool is not None:
        return f"{whose} shows {die.design.printed.sides[die.up]} in {die.pool.name}'s pool"
    return f"{whose} is on {_name(die.held_by) if die.held_by else 'its card'}"


def _name(thing: Card | Die | Player) -> str:
    if not isinstance(thing, Card):
        return thing.name if isinstance(thing, Player) else f"a die of {thing.name}"
    name = f"{thing.controller.name}'s {thing.name}"
    if thing.zone == "under":
        return f"{name} face down" + (f" under {thing.host.name}" if thing.host else "")
    place = f" in the {_PLACES[thing.zone]}" if thing.zone in _PLACES else ""
    return name + (f" on {_name(thing.host)}" if thing.host else place)


def _shown(value: Any) -> str:
    if isinstance(value, Mapping):
        return ", ".join(f"{key}: {_shown(each)}" for key, each in sorted(value.items()))
    if isinstance(value, tuple):
        return ", ".join(sorted(map(_shown, value)))
    return _name(value) if isinstance(value, Card | Die | Player) else str(value)

"""Begins a game's saved objects, or brings them back from this or an earlier format."""

import json
from typing import Any

from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.records import Flow, Lasting, State, Turn
from lotcast_duel.state.store import Reference, Row, derive, saved_fields

VERSION = 3
CLASSES = {kind.__name__: kind for kind in (State, Flow, Turn, Lasting, Player, Card, Die)}


def begin(game: GameState[Any]) -> None:
    game.state, game.flow = State.create(game), Flow.create(game, turns=())
    game.state.players = tuple(Player.create(game, seat=seat) for seat in range(len(game.table.names)))
    game.new_turn(None)
    game.seat_players()
    game.rules.reindex()


def load(game: GameState[Any], saved: bytes, version: int) -> None:
    store, turns = game.store, []
    if version == VERSION:
        store.load(game, saved, CLASSES.values())
    else:
        store.fill(game, [_migrate(game, line, version) for line in saved.splitlines()], CLASSES.values())
        store.unsaved = dict.fromkeys(store.objects.values())
    for each in store.objects.values():
        if type(each) is Card:
            board.bind(game, each)
        elif type(each) is Turn:
            turns.append(each)
        elif type(each) is State:
            game.state = each
        elif type(each) is Flow:
            game.flow = each
    derive(game.flow, "turns", tuple(turns))
    game.turn = store.busy = turns[-1]
    store.unsaved[game.turn] = None
    game.seat_players()
    game.rules.reindex()


def _migrate(game: GameState[Any], line: bytes, version: int) -> Row:
    """Formats 1 and 2 named the class and its fields, and wrote a reference as `{"@": key}`."""
    key, kind, fields = json.loads(line, object_hook=lambda it: Reference(it["@"]) if "@" in it else it)
    if version < 2 and kind == "Turn":
        # The number of extra actions that the phase had left.
        if (left := fields.get("actions_left")) is not None:
            fields.setdefault("extras", []).insert(left, None)
        fields["facts"] = list(map(_with_effect_of, fields.get("facts", ())))
    # An effect that had no end takes any that its ability now has.
    if version < 2 and kind == "Lasting" and fields["until"] == "game":
        fields["until"] = game.library.ability(fields["ability"]).until or "game"
    fields["key"] = key
    return kind[0], [fields.get(name, default) for name, default in saved_fields(CLASSES[kind]).items()]


def _with_effect_of(fact: list[Any]) -> list[Any]:
    """Format 1 had the effect's player as `by`, and last whoever picked a removed die."""
    kind, subjects, by, *details, remover = fact
    return [kind, subjects, remover or by, *details, by]

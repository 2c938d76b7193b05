"""Begins a game's saved objects, or brings them back from this or an earlier format."""

from typing import Any

from lotcast_duel.state import board
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.records import Flow, Lasting, State, Turn

VERSION = 2


def begin(game: GameState[Any]) -> None:
    game.state, game.flow = State(game), Flow(game)
    game.state.players = tuple(Player(game, seat=seat) for seat in range(len(game.table.names)))
    game.new_turn(None)
    game.seat_players()
    game.rules.reindex()


def load(game: GameState[Any], saved: bytes, version: int) -> None:
    for each in game.store.load(game, saved, (State, Flow, Turn, Lasting, Player, Card, Die)):
        if type(each) is Card:
            board.bind(game, each)
        elif type(each) is State:
            game.state = each
        elif type(each) is Flow:
            game.flow = each
    game.turn = game.flow.turns[-1]
    game.store.busy = {game.flow: None, game.turn: None}
    game.store.unsaved |= game.store.busy
    if version < 2:
        _migrate_from_1(game)
    game.seat_players()
    game.rules.reindex()


def _migrate_from_1(game: GameState[Any]) -> None:
    for turn in game.flow.turns:
        # The number of extra actions that the phase had left.
        if (left := getattr(turn, "actions_left", None)) is not None:
            turn.extras = (*turn.extras[:left], None, *turn.extras[left:])
        turn.facts = tuple(map(_with_effect_of, turn.facts))
        turn.reset("actions_left")  # Even if it has none, since this has the turn saved again.
    for record in game.state.lasting:
        # An effect that had no end takes any that its ability now has.
        if record.until == "game":
            record.until = game.library.ability(record.ability).until or "game"
    for card in game.state.in_play:
        if hasattr(card, "spared"):
            card.reset("spared")


def _with_effect_of(fact: tuple[Any, ...]) -> tuple[Any, ...]:
    """Format 1 had the effect's player as `by`, and last whoever picked a removed die."""
    kind, subjects, by, *details, remover = fact
    return (kind, subjects, remover or by, *details, by)

"""Going to time: once an event has called time, the game ends with its round."""

from __future__ import annotations

from collections.abc import Awaitable
from typing import NoReturn

from msgspec import Struct

from lotcast_duel.rules import rounds
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.updates import Result


class CallTime(Struct, forbid_unknown_fields=True):
    """From an event. A judge who adds time takes the call back."""

    called: bool = True


def begin_round(game: GameState[Context]) -> Awaitable[None]:
    """TOUR-18. A game that was still being set up gets its first round."""
    if game.flow.time_called and game.flow.round:
        _decide(game)
    return rounds.begin_round(game)


def _decide(game: GameState[Context]) -> NoReturn:
    """TOUR-19."""
    players = game.around(game.leader)
    damage = {each: _damage(game, each) for each in players}
    cards = {each: len(each.hand) + len(each.deck) for each in players}
    # The sort is stable, and the battlefield's controller comes first.
    first, second, *_ = sorted(players, key=lambda each: (damage[each], -cards[each]))
    if damage[first] != damage[second]:
        why = f"with less damage, {damage[first]} to {damage[second]}"
    elif cards[first] != cards[second]:
        why = f"with more cards left, {cards[first]} to {cards[second]}"
    else:
        why = "by controlling the battlefield"
    game.tell("won", f"{first.name} wins at time, {why}.", {"seats": [first.seat]})
    game.table.finish(Result([first.seat], "at_time"))


def _damage(game: GameState[Context], player: Player) -> int:
    """TOUR-20."""
    standing = sum(each.damage for each in game.by_type["character"] if each.controller is player)
    return standing + sum(each.printed.health for each in player.aside if each.defeated)

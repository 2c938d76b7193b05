"""Eliminating players, and the end of the game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NoReturn

from lotcast_duel.effects.pipeline import apply
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import Eliminated
from lotcast_protocol.updates import Result


def win(do: Context) -> None:
    eliminate(do.game, do.you.opponents, "card")


def lose_game(do: Context, who: Player | None = None) -> None:
    eliminate(do.game, [who or do.you], "card")


def check_teams(game: GameState[Context]) -> None:
    """WIN-1."""
    standing = {card.controller for card in game.by_type["character"]}.union(game.undecided)
    eliminate(
        game, [each for each in game.state.players if not each.out and each not in standing], "defeated"
    )


def eliminate(game: GameState[Context], losers: Sequence[Player], reason: str) -> None:
    """If that leaves nobody, the battlefield's controller wins (WIN-2, WIN-4, FFA-5, FFA-7)."""
    if not losers:
        return
    present = [each for each in players_present(game) if each not in losers]
    if len(present) <= 1:
        tied = [each for each in game.around(game.leader) if each.seat not in game.table.absent]
        end_game(game, present or tied[:1], reason)
    for player in losers:
        apply(Eliminated(game.effect(player), player))


def players_present(game: GameState[Context]) -> list[Player]:
    """Those who are neither out nor about to be for having left the table."""
    return [each for each in game.state.players if not each.out and each.seat not in game.table.absent]


def end_game(game: GameState[Context], winners: Sequence[Player], reason: str) -> NoReturn:
    game.queue.waiting.clear()
    for player in game.state.players:
        if player.seat in game.table.absent and not player.out:
            Eliminated(game.effect(player), player).announce()
    seats = [each.seat for each in winners]
    game.tell("won", f"{winners[0].name} wins." if winners else "The game ends.", {"seats": seats})
    trivial = reason not in ("defeated", "out_of_cards", "card") and game.flow.round < 2
    game.table.finish(Result(seats, reason, trivial))

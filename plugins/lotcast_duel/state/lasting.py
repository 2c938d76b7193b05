"""Starts and ends the records of delayed and lasting effects."""

from collections.abc import Mapping, Sequence
from typing import Any

from lotcast_duel.state.abilities import Ability, Until
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Player
from lotcast_duel.state.records import Lasting


def start(
    game: GameState[Any],
    ability: Ability,
    card: Card,
    you: Player,
    marked: Sequence[Any],
    notes: Mapping[str, Any],
) -> None:
    tracked = tuple((each, getattr(each, "life", 0)) for each in marked)
    until = ability.until
    begun = until not in ("next_action", "next_turn", "next_round")
    record = Lasting.create(
        game, ability=ability.id, card=card, code=card.code, you=you, until=until, begun=begun
    )
    record.marked, record.notes = tracked, dict(notes)
    game.state.lasting += (record,)
    game.rules.reindex()


def end(game: GameState[Any], records: Sequence[Lasting]) -> None:
    if records:
        game.state.lasting = tuple(each for each in game.state.lasting if each not in records)
        game.store.forget(records)
        game.rules.reindex()


def begin(game: GameState[Any], until: Until, player: Player | None = None) -> None:
    """The period that these effects were waiting for has come."""
    due = [each for each in game.state.lasting if each.until == until and player in (None, each.concerns)]
    for record in due:
        record.begun = True
    if due:
        game.rules.reindex()


def expire(game: GameState[Any], *periods: Until, concerning: Player | None = None) -> None:
    due = (each for each in game.state.lasting if each.begun and each.until in periods)
    end(game, [each for each in due if concerning in (None, each.concerns)])

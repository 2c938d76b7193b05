"""The rules as the lower layers call on them, and the steps that a game is played in."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from functools import partial

from lotcast import Runaway
from lotcast_duel.effects.effect import Effect
from lotcast_duel.effects.winning import eliminate
from lotcast_duel.rules import checks, ordering, overtime, rounds, setup
from lotcast_duel.rules.index import Index
from lotcast_duel.state.game import GameState, Queued
from lotcast_duel.state.objects import Player
from lotcast_duel.state.records import Phase
from lotcast_duel.vocabulary.context import Context

Step = Callable[[GameState[Context]], Awaitable[None]]
STEPS: dict[Phase, Step] = {
    "deal": setup.deal,
    "mulligan": setup.mulligan,
    "battlefield": setup.choose_battlefield,
    "setup_end": setup.end_setup,
    "round": overtime.begin_round,
    "action": rounds.act,
    "turn_end": rounds.end_turn,
    "action_end": rounds.end_action_phase,
    "upkeep": rounds.refresh,
    "draw": rounds.redraw,
    "round_end": rounds.end_round,
}


class Referee:
    """The `Rules` of one game."""

    def __init__(self, game: GameState[Context]) -> None:
        self._game = game
        self._index = Index(game)
        self.effect = partial(Effect, game)

    def reindex(self) -> None:
        self._index.rebuild()

    def settle(self, player: Player) -> Awaitable[None]:
        return checks.settle(self._game, player, self._index)

    def order(self, found: list[Queued[Context]]) -> Awaitable[list[Queued[Context]]]:
        return ordering.order(self._game, found)


async def step(game: GameState[Context], first: Step | None = None) -> None:
    """Play one action, or one step of setup or upkeep, unless another step must come `first`."""
    game.queue.resolutions, game.latest, game.simultaneous, game.shown = 0, None, [], []
    if game.detailed:
        game.drop_details()
    game.opening, game.asked = (game.turn.extras, game.turn.excused), first is not None
    players, absent = game.state.players, game.table.absent
    if absent and (leaving := [players[seat] for seat in absent if not players[seat].out]):
        eliminate(game, leaving, absent[leaving[0].seat])
        return
    try:
        await (first or STEPS[game.flow.phase])(game)
    except Runaway as error:
        if game.latest is None:
            raise
        ability, card = game.latest
        raise ability.fault(card.name) from error

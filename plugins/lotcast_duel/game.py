"""One game of the duel, as the server drives it."""

from collections.abc import Callable, Coroutine, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from msgspec import Struct

from lotcast import Audience, Game, Shelves
from lotcast_duel.effects.winning import end_game, players_present
from lotcast_duel.mending import applying
from lotcast_duel.mending.changes import Mend
from lotcast_duel.redealing import redeal
from lotcast_duel.rules import referee
from lotcast_duel.rules.overtime import CallTime
from lotcast_duel.state.game import GameState
from lotcast_duel.view.render import View
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.patches import Op


class Duel(Game):
    """Joins a game's state to its rules and its view."""

    letters: ClassVar[Mapping[str, type[Struct]]] = {"mend": Mend, "call_time": CallTime}

    def __init__(self, game_state: GameState[Context], printed: Callable[[], Any] = dict) -> None:
        super().__init__(game_state.table)
        self.game_state = game_state
        self._view = View(game_state)
        self._printed = printed

    def step(self) -> Coroutine[Any, Any, None]:
        game = self.game_state
        return referee.step(game, applying.mend_board if game.state.mends else None)

    async def command(self, seat: int | None, command: Mend | CallTime) -> None:
        if isinstance(command, CallTime):
            self.game_state.flow.time_called = command.called
        else:
            applying.receive(self.game_state, command)

    def save(self) -> bytes:
        return self.game_state.store.save()

    def skip_save(self) -> None:
        self.game_state.store.skip_save()

    def redeal(self, seat: int, rng: Random) -> None:
        redeal(self.game_state, seat, rng)

    async def query(self, audience: Audience, query: Any, shelves: Shelves) -> Any:
        return self._printed()

    def release(self) -> None:
        self.game_state.release()
        vars(self).clear()

    def view(self, audience: Audience) -> Any:
        return View(self.game_state).shown(audience)

    def shown(self, audience: Audience) -> Any:
        return self._view.shown(audience)

    def patches(self, audiences: Sequence[Audience]) -> list[list[Op]]:
        return self._view.patches(audiences)

    def forfeit(self, seat: int, reason: str) -> None:
        """With several players left, the seat is eliminated once the current action has finished."""
        staying = players_present(self.game_state)
        if len(staying) <= 1:
            end_game(self.game_state, staying, reason)

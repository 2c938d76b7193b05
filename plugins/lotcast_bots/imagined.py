"""A game that is only thought about: it has no views, frames or journal, and is never saved."""

from collections.abc import Callable, Coroutine, Sequence
from copy import copy
from random import Random
from typing import Any, TypeVar

from lotcast import Game, Table
from lotcast.testing import GameOver
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Result

T = TypeVar("T")
Policy = Callable[[Prompt], Any]
"""Gives a legal answer for any seat. Nothing checks it."""

MAX_STEPS = 20_000


class Unimaginable(Exception):
    """The game has no `redeal`, cannot be led to the prompt again, or failed as it was imagined."""


class Luck:
    """The rolls of every game that is imagined for one decision.

    The nth roll of one thing is the same throughout a deal, so that alternatives are compared on equal luck.
    Six deals in a row, from 0, give that roll of a die each of its six results.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._results: dict[tuple[str, int, int, int], list[int]] = {}

    def roll(self, deal: int, size: int, what: str, nth: int) -> int:
        results = self._results.setdefault((what, nth, size, deal // size), [])
        while len(results) <= deal % size:
            if (result := self._rng.randrange(size)) not in results:
                results.append(result)
        return results[deal % size]


class ImaginedTable(Table):
    """It repeats the match's chance until it is told to `forget` the seeds."""

    def __init__(self, names: Sequence[str], seeds: Sequence[bytes]) -> None:
        super().__init__(names, seeds)
        self.rolled: dict[str, int] = {}
        """How often each thing has been rolled in imagination."""
        self._chance: tuple[Luck, int, Random] | None = None

    def forget(self, luck: Luck, deal: int, rng: Random) -> None:
        self._seeds, self.events, self.rolls = [], [], []
        self._chance = luck, deal, rng

    def roll(self, size: int, what: str = "") -> int:
        if self._chance is None:
            return super().roll(size, what)
        luck, deal, _ = self._chance
        self.declaring = None
        nth = self.rolled[what] = self.rolled.get(what, 0) + 1
        return luck.roll(deal, size, what, nth)

    def sample(self, seat: int, items: Sequence[T], count: int | None = None) -> list[T]:
        if self._chance is None:
            return super().sample(seat, items, count)
        self.reveal()
        return self._chance[2].sample(items, len(items) if count is None else min(count, len(items)))


class ImaginedGame:
    """Plays a `Game` an action at a time. As a context manager, it frees the game afterwards."""

    def __init__(self, game: Game, table: ImaginedTable) -> None:
        self.game, self.table = game, table
        self.result: Result | None = None
        self.prompts: Sequence[Prompt] = ()
        """What the open action is asking. There are none between actions."""
        self.settled: dict[int, Any] = {}
        """By seat, answers to those prompts that no policy is asked for."""
        self.answers = 0
        self.actions = 0
        self.can_cancel = True
        self._action: Coroutine[Sequence[Prompt], Any, None] | None = None

    def answer(self, seat: int, answer: Any) -> None:
        """Settle that seat's open prompt. It takes effect as the game is played on."""
        self.settled[seat] = copy(answer)

    def act(self, policy: Policy) -> None:
        """Finish the open action or, if there is none, play the next."""
        if self._action is None:
            self.begin()
        absent = self.table.absent
        while prompts := self.prompts:
            if self.settled or absent:
                given = {each.seat: each.default for each in prompts if each.seat in absent} | self.settled
                self.settled = {}
                self.send([given[each.seat] if each.seat in given else policy(each) for each in prompts])
            else:
                self.send(list(map(policy, prompts)))

    def play_out(self, policy: Policy) -> Result:
        """Play to the end of the game."""
        while self.result is None:
            self.act(policy)
        return self.result

    def begin(self) -> None:
        """Open the next action, and run it up to its first prompts."""
        self.actions += 1
        self.can_cancel = True
        self.table.events.clear()
        self.game.skip_save()
        self._action = self.game.step()
        self.send(None)

    def send(self, answers: list[Any] | None) -> None:
        """Answer all the open prompts."""
        assert self._action is not None
        table = self.table
        if answers is not None:
            self.answers += len(answers)
        if self.answers + self.actions > MAX_STEPS:
            raise Unimaginable("The imagined game does not end.")
        try:
            prompts = self.prompts = self._action.send(answers)
        except StopIteration:
            self._end_action()
        except GameOver as over:
            self.result = over.result
            self._end_action()
        except Exception as error:
            raise Unimaginable("The imagined game failed.") from error
        else:
            # A game may ask more of a seat that can still cancel, so this follows a real match.
            if table.declaring is not None and not (
                self.can_cancel and len(prompts) == 1 and prompts[0].seat == table.declaring
            ):
                table.declaring = None
            if answers is not None and table.declaring is None:
                self.can_cancel = False

    def close(self) -> None:
        """Free the game."""
        if self._action is not None:
            self._action.close()
        self.game.release()

    def __enter__(self) -> "ImaginedGame":
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def _end_action(self) -> None:
        self._action = self.table.declaring = None
        self.prompts = ()

"""Bots that look ahead, and how any bot is asked."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random
from time import time
from typing import Any

import msgspec

from lotcast import Bot, GameType
from lotcast.testing import Runner
from lotcast_bots.imagination import Imagination, Moment
from lotcast_bots.imagined import Unimaginable
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Snapshot


@dataclass(frozen=True)
class Effort:
    """How hard a bot may think. It counts steps, so that a seeded game repeats unless a deadline cuts in."""

    share: float = 1.0
    """The part of its usual steps that it may take. A busy server gives less."""
    deadline: float = inf
    """When it should have answered, in seconds since the epoch."""

    @property
    def overdue(self) -> bool:
        return time() > self.deadline


FULL_EFFORT = Effort()


class Searcher(ABC):
    """A `Bot` that looks ahead wherever it is given the means."""

    @abstractmethod
    def search(self, imagination: Imagination, view: Callable[[], Any], rng: Random, effort: Effort) -> Any:
        """Answer `imagination.prompt`."""

    def __call__(self, prompt: Prompt, view: Callable[[], Any], rng: Random) -> Any:
        """Answer without looking ahead, as it must where the game cannot be imagined."""
        return prompt.random(rng)

    def consult(
        self, moment: Moment, view: Callable[[], Any], rng: Random, effort: Effort = FULL_EFFORT
    ) -> Any:
        """Search if the moment can be imagined, and otherwise answer as a plain bot."""
        try:
            return self.search(Imagination(moment, rng), view, rng, effort)
        except Unimaginable:
            return self(moment.prompt, view, rng)


def bot_answer(bot: Bot, runner: Runner, seat: int, rng: Random) -> Any:
    """What any bot, searching or not, answers to that seat's open prompt. It thinks in this process."""

    def view() -> Any:
        return runner.game.shown((seat,))

    # An abstract class's `isinstance` would cost more than a random answer does.
    if hasattr(bot, "consult"):
        return bot.consult(Moment.of(runner, seat), view, rng)
    return bot(runner.prompts[seat], view, rng)


def bot_job(runner: Runner, name: str, seat: int, effort: Effort = FULL_EFFORT) -> Callable[[], Any]:
    """The same as a job for a worker process, by the bot's name. The answer is checked."""
    moment = Moment.of(runner, seat) if isinstance(runner.kind.bots[name], Searcher) else None
    return partial(_think, runner.kind, name, runner.snapshot((seat,)), moment, effort)


def _think(kind: GameType, name: str, encoded: bytes, moment: Moment | None, effort: Effort) -> Any:
    bot, snapshot = kind.bots[name], msgspec.json.decode(encoded, type=Snapshot)
    assert snapshot.prompt is not None
    if moment is not None and isinstance(bot, Searcher):
        return snapshot.prompt.check(bot.consult(moment, lambda: snapshot.view, Random(), effort))
    return snapshot.prompt.check(bot(snapshot.prompt, lambda: snapshot.view, Random()))

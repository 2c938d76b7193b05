"""A bot for any game that can be imagined. It knows nothing but who won."""

from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any

from lotcast_bots.imagination import Imagination
from lotcast_bots.searching import Effort, Searcher
from lotcast_protocol.prompts import Prompt

_DRAWS = 64
_MOST_ANSWERS = 16


class PlayoutBot(Searcher):
    """It plays each answer to the end of many deals at random, and gives the one that won most often."""

    def __init__(self, steps: int = 10_000) -> None:
        """`steps` is how many answers it may imagine for one decision."""
        self._steps = steps

    def search(self, imagination: Imagination, view: Callable[[], Any], rng: Random, effort: Effort) -> Any:
        prompt = imagination.prompt
        answers = _some_answers(prompt, rng)
        wins, steps = [0.0] * len(answers), 0
        for deal in count():
            if len(answers) == 1 or steps >= self._steps * effort.share or effort.overdue:
                break
            for at, answer in enumerate(answers):
                with imagination.deal(deal) as imagined:
                    imagined.answer(prompt.seat, answer)
                    winners = imagined.play_out(lambda asked: asked.random(rng)).winners
                    wins[at] += (prompt.seat in winners) / len(winners) if winners else 0.5
                    steps += imagined.answers
        return answers[wins.index(max(wins))]


def _some_answers(prompt: Prompt, rng: Random) -> list[Any]:
    answers = [prompt.default]
    for _ in range(_DRAWS):
        if len(answers) < _MOST_ANSWERS and (answer := prompt.random(rng)) not in answers:
            answers.append(answer)
    return answers

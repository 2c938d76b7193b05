"""The `expert` bot."""

from collections.abc import Callable
from random import Random
from typing import Any

from lotcast_bots.api import Effort, Imagination, Searcher
from lotcast_duel.bots.answers import answer
from lotcast_duel.bots.expert.evaluation import fitted
from lotcast_duel.bots.expert.search import Search
from lotcast_duel.bots.handbook import Handbook
from lotcast_protocol.prompts import Prompt


class Expert(Searcher):
    """It keeps no state, so one serves every room. Where it cannot imagine, it plays as `standard` does."""

    def __init__(self, handbook: Handbook) -> None:
        self._handbook = handbook

    def search(self, imagination: Imagination, view: Callable[[], Any], rng: Random, effort: Effort) -> Any:
        return Search(imagination, self._handbook, fitted(), effort).best()

    def __call__(self, prompt: Prompt, view: Callable[[], Any], rng: Random) -> Any:
        return answer(self._handbook, prompt, view, rng)

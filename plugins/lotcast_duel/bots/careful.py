"""Keeps a bot that does not look ahead from losing the game by its own hand."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from msgspec.structs import replace

from lotcast import Bot
from lotcast_bots.api import FULL_EFFORT, Effort, Imagination, ImaginedGame, Moment, Searcher, Unimaginable
from lotcast_duel.view.schema import DuelView
from lotcast_protocol.prompts import Pick, Prompt

_FRAIL = 4
"""With no more health than this, a card's small price can be fatal."""
_ROLLS = 6
_MOST_TRIES = 8


class Careful(Searcher):
    """Near defeat, it imagines the bot's answer to the end of the action, and asks again if that loses."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot

    def __call__(self, prompt: Prompt, view: Callable[[], Any], rng: Random) -> Any:
        return self._bot(prompt, view, rng)

    def consult(
        self, moment: Moment, view: Callable[[], Any], rng: Random, effort: Effort = FULL_EFFORT
    ) -> Any:
        answer = self(moment.prompt, view, rng)
        if not _is_risky(moment.prompt, answer, view()):
            return answer
        try:
            return self._first_safe(Imagination(moment, rng), answer, view, rng)
        except Unimaginable:
            return answer

    def search(self, imagination: Imagination, view: Callable[[], Any], rng: Random, effort: Effort) -> Any:
        return self._first_safe(imagination, self(imagination.prompt, view, rng), view, rng)

    def _first_safe(self, imagination: Imagination, wanted: Any, view: Callable[[], Any], rng: Random) -> Any:
        answers = zip(range(_MOST_TRIES), self._answers(imagination.prompt, wanted, view, rng), strict=False)
        return next((each for _, each in answers if not self._may_lose(imagination, each, rng)), wanted)

    def _answers(self, prompt: Prompt, wanted: Any, view: Callable[[], Any], rng: Random) -> Iterator[Any]:
        """In the bot's order of preference, as far as it has one."""
        yield wanted
        if isinstance(prompt, Pick) and prompt.purpose == "action":
            left = [at for at in range(len(prompt.options)) if at != wanted[0]]
            while left:
                [at] = self(replace(prompt, options=[prompt.options[at] for at in left]), view, rng)
                yield [left.pop(at)]
        else:
            yield prompt.default
            while True:
                yield prompt.random(rng)

    def _may_lose(self, imagination: Imagination, answer: Any, rng: Random) -> bool:
        seat = imagination.prompt.seat
        for deal in range(_ROLLS):
            with imagination.deal(deal) as imagined:
                imagined.answer(seat, answer)
                imagined.act(lambda asked: self._in_imagination(imagined, asked, rng))
                if imagined.result is not None:
                    if seat not in imagined.result.winners:
                        return True
                elif imagined.game.view(())["players"][str(seat)].get("out"):
                    return True
                if not imagined.table.rolled:
                    break
        return False

    def _in_imagination(self, imagined: ImaginedGame, prompt: Prompt, rng: Random) -> Any:
        return self(prompt, lambda: imagined.game.view((prompt.seat,)), rng)


def _is_risky(prompt: Prompt, answer: Any, view: DuelView) -> bool:
    """Imagining costs far more than the rest of a decision, so it is kept for when it may matter."""
    by_card = prompt.source is not None
    if isinstance(prompt, Pick) and prompt.purpose == "action":
        by_card = prompt.options[answer[0]]["kind"] in ("play", "use")
    left = [
        card.get("health", 0) - card.get("damage", 0)
        for card in view["cards"].values()
        if card["zone"] == "play" and card["type"] == "character" and card["controller"] == prompt.seat
    ]
    return bool(left) and (sum(left) <= _FRAIL or (by_card and (len(left) == 1 or max(left) <= _FRAIL)))

"""Finds a good answer: it tries whole actions with their targets, and plays out the best few."""

from __future__ import annotations

from collections.abc import Container
from copy import copy
from dataclasses import dataclass, field
from math import exp, log, sqrt, tanh
from typing import Any

from lotcast_bots.api import Effort, Imagination, ImaginedGame, Unimaginable
from lotcast_duel.bots.expert.alternatives import alternatives
from lotcast_duel.bots.expert.evaluation import Evaluation
from lotcast_duel.bots.expert.habits import habit
from lotcast_duel.bots.expert.merits import keeping
from lotcast_duel.bots.expert.teams import teams_in_game
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.game import Duel
from lotcast_duel.state.game import GameState
from lotcast_protocol.prompts import Pick, Prompt

STEPS = 600
"""The imagined answers after which it starts no further deal for an action. Other prompts get half."""
DEAL_STEPS = 8
"""What a fresh deal costs, in answers."""
LINES, LINES_IN_DANGER = 4, 12
"""How many are played out, and how many once the best has lost a play-out."""
FORKS, BRANCHES = 3, 4
"""How many of an action's later prompts are varied, and how many answers each gets."""
HORIZON = 40
"""The most actions in a play-out."""

# A value is the log of the odds of winning, bent to stay within `LIMIT` so that no play-out swamps the rest.
LIMIT, WIN = 4.0, 5.0
TRUST_IN_HABIT = 0.04
"""Another line must gain this much, which also ends a combination that gains nothing."""
PATIENCE = 0.06
"""The value of keeping an event while there are dice to come."""
GLANCE_WEIGHT = 1.5
"""A glance counts as this many play-outs."""
SPREAD = 0.25
"""The usual difference that luck makes between two lines in one deal."""


@dataclass
class Line:
    """One way to finish the open action."""

    first: Any
    later: tuple[tuple[Prompt, Any], ...] = ()
    """Answers to the prompts that follow. Habit answers any other."""
    bonus: float = 0
    glance: float = 0
    """The value straight after the action."""
    forks: list[tuple[Prompt, list[Any]]] = field(default_factory=list)
    """The seat's prompts beyond `later` that come before any roll, each with its answers, habit's first."""
    outcomes: list[float] = field(default_factory=list)
    """By deal, the value at the end of the round."""

    @property
    def value(self) -> float:
        total = GLANCE_WEIGHT * self.glance + sum(self.outcomes)
        return self.bonus + total / (GLANCE_WEIGHT + len(self.outcomes))

    def is_close_to(self, best: Line) -> bool:
        """Within a standard error, over the deals that both have played."""
        gaps = [ahead - behind for ahead, behind in zip(best.outcomes, self.outcomes, strict=True)]
        mean = sum(gaps) / len(gaps)
        return best.value - self.value < sqrt(SPREAD**2 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)


class Search:
    """For one prompt."""

    def __init__(
        self, imagination: Imagination, handbook: Handbook, evaluation: Evaluation, effort: Effort
    ) -> None:
        self._imagination, self._handbook, self._evaluation = imagination, handbook, evaluation
        self._prompt, self._effort = imagination.prompt, effort
        self._steps_left = STEPS * effort.share * (1 if self._prompt.purpose == "action" else 0.5)
        self._patience = 0.0

    def best(self) -> Any:
        """The answer to give."""
        with self._imagination.deal(0) as imagined:
            answers = alternatives(_state(imagined), self._handbook, self._prompt)
            if len(answers) == 1:
                return answers[0]
            self._patience = PATIENCE * sqrt(_share_unrolled(_state(imagined)))
        lines: list[Line] = []
        for answer in answers:
            # However late it is, it looks on until it has an answer that does not lose at once.
            if self._effort.overdue and any(line.glance > -WIN for line in lines):
                break
            lines.append(self._refine(self._glance(Line(answer, bonus=0 if lines else TRUST_IN_HABIT))))
        usual, *others = lines
        return self._race([usual, *sorted(others, key=lambda line: -line.value)]).first

    def _refine(self, line: Line) -> Line:
        """Vary a card's later answers one at a time, and keep the best of each."""
        if not _may_begin_a_card(self._prompt, line.first):
            return line
        for _ in range(FORKS):
            if not line.forks or self._effort.overdue or self._steps_left < -STEPS:
                break
            (asked, answers), *rest = line.forks
            kept, *tried = (Line(line.first, (*line.later, (asked, each)), line.bonus) for each in answers)
            kept.glance, kept.forks = line.glance, rest
            line = max([kept, *map(self._glance, tried)], key=lambda each: each.glance)
        return line

    def _race(self, ranked: list[Line]) -> Line:
        """Play the first few out on the same deals, and drop each as it falls clearly behind."""
        lines = ranked[:LINES]
        if self._effort.overdue:
            return _best(lines)
        self._play_out(lines)
        if _best(lines).outcomes[0] < -LIMIT and not self._effort.overdue:
            self._play_out(ranked[LINES:LINES_IN_DANGER])
            lines = ranked[:LINES_IN_DANGER]
        while True:
            best = _best(lines)
            lines = [each for each in lines if each.is_close_to(best)]
            if len(lines) == 1 or self._steps_left <= 0 or self._effort.overdue:
                return best
            self._play_out(lines)

    def _glance(self, line: Line) -> Line:
        """Play just the action, and note where it could have gone otherwise."""
        with self._imagination.deal(0) as imagined:
            try:
                kept = self._follow(line, imagined, line.forks)
                line.glance = self._value(imagined, kept, just_rolled=imagined.table.rolled)
            except Unimaginable:
                line.glance = -WIN  # The match would take a faulty card's action back, and ask again.
            self._steps_left -= imagined.answers + DEAL_STEPS
        return line

    def _play_out(self, lines: list[Line]) -> None:
        """Give each its next deal."""
        for line in lines:
            with self._imagination.deal(len(line.outcomes)) as imagined:
                try:
                    line.outcomes.append(self._finish_round(imagined, self._follow(line, imagined, None)))
                except Unimaginable:
                    line.outcomes.append(line.glance)  # The fault may be a guessed card's.
                self._steps_left -= imagined.answers + DEAL_STEPS

    def _follow(
        self, line: Line, imagined: ImaginedGame, forks: list[tuple[Prompt, list[Any]]] | None
    ) -> float:
        """Finish the open action. Gives the value of the events left in hand, which no play-out plays."""
        seat, handbook, game, planned = self._prompt.seat, self._handbook, _state(imagined), list(line.later)

        def policy(prompt: Prompt) -> Any:
            if planned and planned[0][0] == prompt:
                return copy(planned.pop(0)[1])
            if forks is not None and len(forks) < FORKS and prompt.seat == seat and not imagined.table.rolled:
                answers = alternatives(game, handbook, prompt)[:BRANCHES]
                if len(answers) > 1:
                    forks.append((prompt, answers))
            return habit(game, handbook, prompt)

        imagined.answer(seat, line.first)
        imagined.act(policy)
        hand = game.state.players[seat].hand
        return self._patience * sum([keeping(handbook, card) for card in hand if card.type == "event"])

    def _finish_round(self, imagined: ImaginedGame, kept: float) -> float:
        game, handbook, began = _state(imagined), self._handbook, imagined.actions
        while imagined.result is None and not _is_round_over(game) and imagined.actions < began + HORIZON:
            imagined.act(lambda prompt: habit(game, handbook, prompt))
        return self._value(imagined, kept, delay=(imagined.actions - began) / HORIZON / 2)

    def _value(
        self, imagined: ImaginedGame, kept: float, just_rolled: Container[str] = (), delay: float = 0
    ) -> float:
        """A win is better sooner, and a loss later."""
        seat = self._prompt.seat
        if imagined.result is not None:
            winners = imagined.result.winners
            return 0 if not winners else WIN - delay if seat in winners else delay - WIN
        scores = self._evaluation.scores(teams_in_game(_state(imagined), just_rolled))
        if (mine := scores.pop(seat)) is None:
            return delay - WIN
        rivals = [each for each in scores if each is not None]
        best = max(rivals, default=mine)
        odds = mine - best - log(sum([exp(each - best) for each in rivals]) or 1)
        return LIMIT * tanh((odds + kept) / LIMIT)


def _best(lines: list[Line]) -> Line:
    return max(lines, key=lambda line: line.value)


def _state(imagined: ImaginedGame) -> GameState[Any]:
    assert isinstance(imagined.game, Duel)
    return imagined.game.game_state


def _may_begin_a_card(prompt: Prompt, answer: Any) -> bool:
    """Habit aims dice well enough to judge an action by, but it does not know what a card wants."""
    if isinstance(prompt, Pick) and prompt.purpose == "action":
        return prompt.options[answer[0]]["kind"] in ("play", "use")
    return prompt.purpose in ("may", "mode")


def _share_unrolled(game: GameState[Any]) -> float:
    teams = teams_in_game(game)
    power = sum(die.mean for team in teams for die in team.dice)
    return sum(team.unrolled for team in teams if not team.claimed) / (power + 0.1)


def _is_round_over(game: GameState[Any]) -> bool:
    """But for drawing, unless a player has no cards and so may be about to lose."""
    if game.flow.phase == "draw":
        return all(each.deck or each.hand or each.out for each in game.state.players)
    return game.flow.phase == "round"

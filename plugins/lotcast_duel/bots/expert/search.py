"""Finds a good answer: it tries whole actions with their targets, and plays out the best few."""

from __future__ import annotations

from collections.abc import Sequence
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
"""The imagined answers that an action may take at full effort. Any other prompt gets half."""
LINES = 4
"""How many are played out."""
TRUST_IN_HABIT = 0.04
PATIENCE = 0.06
GLANCE_WEIGHT = 1.5
"""In play-outs."""
SPREAD = 0.25
"""The usual difference that luck makes between two lines in one deal."""
HORIZON = 40
"""In actions."""
WIN = 5.0
"""Above any evaluation, which is the log of the odds bent to stay within `_BEND`."""
_BEND = 4.0
_DEAL_STEPS = 8
"""What a fresh deal costs, in answers."""
_MOST_DEALS = 48
_FORKS, _BRANCHES = 3, 4
"""How many of an action's later prompts are varied, and how many answers each gets."""

Answers = tuple[tuple[Prompt, Any], ...]


@dataclass
class Line:
    """One way to finish the open action."""

    first: Any
    later: Answers = ()
    """For the prompts that follow. Habit answers any other."""
    glance: float = 0
    """The value straight after the action."""
    bonus: float = 0
    outcomes: list[float] = field(default_factory=list)
    """By deal, the value at the end of the round."""
    forks: list[tuple[Prompt, list[Any]]] = field(default_factory=list)
    """The seat's prompts beyond `later` that come before any roll, each with its answers, habit's first."""

    @property
    def value(self) -> float:
        weight = GLANCE_WEIGHT
        return self.bonus + (weight * self.glance + sum(self.outcomes)) / (weight + len(self.outcomes))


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
        with self._imagination.deal(0) as imagined:
            game = _state(imagined)
            answers = alternatives(game, self._handbook, self._prompt)
            if len(answers) == 1:
                return answers[0]
            teams = teams_in_game(game)
            power = sum(die.mean for team in teams for die in team.dice)
            self._patience = PATIENCE * sqrt(
                sum(it.unrolled for it in teams if not it.claimed) / (power + 0.1)
            )
        lines: list[Line] = []
        for each in answers:
            # However late it is, it looks on until it has an answer that does not lose at once.
            if self._effort.overdue and any(line.glance > -WIN for line in lines):
                break
            lines.append(self._glance(Line(each)))
        usual, *others = lines
        usual.bonus = TRUST_IN_HABIT
        if max(each.glance for each in lines) < WIN:
            usual, *others = [self._refine(each) for each in lines]
        others.sort(key=lambda line: -line.value)
        return self._race([usual, *others[: LINES - 1]]).first

    def _refine(self, line: Line) -> Line:
        """Vary its later answers one at a time, and keep the best of each."""
        prompt = self._prompt
        if isinstance(prompt, Pick) and prompt.purpose == "action":
            if prompt.options[line.first[0]]["kind"] not in ("play", "use"):
                return line
        elif prompt.purpose not in ("may", "mode"):
            return line
        for _ in range(_FORKS):
            if not line.forks or self._effort.overdue:
                break
            (asked, (usual, *others)), *rest = line.forks
            kept = Line(line.first, (*line.later, (asked, usual)), line.glance, line.bonus, forks=rest)
            tried = [Line(line.first, (*line.later, (asked, each)), bonus=line.bonus) for each in others]
            line = max([kept, *map(self._glance, tried)], key=lambda each: each.glance)
        return line

    def _race(self, lines: list[Line]) -> Line:
        """Play the lines out on the same deals, and drop each as it falls clearly behind."""
        for deal in range(_MOST_DEALS):
            best = max(lines, key=lambda line: line.value)
            lines = [each for each in lines if each is best or _is_close(each, best)]
            if len(lines) == 1 or self._steps_left <= 0 or self._effort.overdue:
                break
            for line in lines:
                line.outcomes.append(self._play(line, deal, to_round_end=True))
        return max(lines, key=lambda line: line.value)

    def _glance(self, line: Line) -> Line:
        line.glance = self._play(line, 0, to_round_end=False)
        return line

    def _play(self, line: Line, deal: int, *, to_round_end: bool) -> float:
        seat, handbook = self._prompt.seat, self._handbook
        with self._imagination.deal(deal) as imagined:
            game, planned = _state(imagined), list(line.later)
            imagined.answer(seat, line.first)

            def by_habit(prompt: Prompt) -> Any:
                return habit(game, handbook, prompt)

            def by_plan(prompt: Prompt) -> Any:
                if prompt.seat != seat:
                    return by_habit(prompt)
                if planned and planned[0][0] == prompt:
                    return copy(planned.pop(0)[1])
                if not (to_round_end or imagined.table.rolled) and len(line.forks) < _FORKS:
                    answers = alternatives(game, handbook, prompt)[:_BRANCHES]
                    if len(answers) > 1:
                        line.forks.append((prompt, answers))
                return by_habit(prompt)

            try:
                imagined.act(by_plan)
                kept = self._kept(game) if imagined.result is None else 0
                began = imagined.actions
                if to_round_end:
                    while (
                        imagined.result is None
                        and not _is_last_stop(game)
                        and imagined.actions - began < HORIZON
                    ):
                        imagined.act(by_habit)
                just_rolled = () if to_round_end else imagined.table.rolled
                return self._value(imagined, just_rolled, imagined.actions - began, kept)
            except Unimaginable:
                # The match would roll a faulty card back. In a play-out it may be only a guessed one.
                return line.glance if to_round_end else -WIN
            finally:
                self._steps_left -= imagined.answers + _DEAL_STEPS

    def _kept(self, game: GameState[Any]) -> float:
        """Play-outs play no events, so those in hand are credited for as long as dice are still to come."""
        hand = game.state.players[self._prompt.seat].hand
        return self._patience * sum([keeping(self._handbook, card) for card in hand if card.type == "event"])

    def _value(self, imagined: ImaginedGame, just_rolled: Any, actions: int, kept: float) -> float:
        seat, delay = self._prompt.seat, min(0.5, actions / 40)
        if imagined.result is not None:
            winners = imagined.result.winners
            return 0 if not winners else WIN - delay if seat in winners else delay - WIN
        scores = self._evaluation.scores(teams_in_game(_state(imagined), just_rolled))
        if (mine := scores.pop(seat)) is None:
            return delay - WIN
        rivals = [each for each in scores if each is not None]
        best = max(rivals, default=mine)
        odds = mine - best - log(sum([exp(each - best) for each in rivals]) or 1)
        return _BEND * tanh((odds + kept) / _BEND)


def _state(imagined: ImaginedGame) -> GameState[Any]:
    assert isinstance(imagined.game, Duel)
    return imagined.game.game_state


def _is_last_stop(game: GameState[Any]) -> bool:
    """Upkeep is over but for drawing. With a deck nearly gone, the round's end may still decide the game."""
    phase = game.flow.phase
    if phase == "draw":
        return all(len(each.deck) + len(each.hand) > 0 or each.out for each in game.state.players)
    return phase == "round"


def _is_close(line: Line, best: Line) -> bool:
    if abs(line.glance) >= WIN or best.glance >= WIN:
        return line.glance == best.glance and not line.outcomes[2:]
    gaps: Sequence[float] = [a - b for a, b in zip(best.outcomes, line.outcomes, strict=True)]
    if not gaps:
        return best.value - line.value < 3 * SPREAD
    mean = sum(gaps) / len(gaps)
    variance = (SPREAD**2 + sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)
    return best.value - line.value < sqrt(variance / len(gaps))

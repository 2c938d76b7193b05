"""Checks one plugin's cards: their data, their scripts, and random games with them."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from lotcast.testing import watchdog
from lotcast_duel.authoring.lint import card_label, plugin_problems
from lotcast_duel.coverage import Coverage
from lotcast_duel.decks.random import NoLegalDeck
from lotcast_duel.game_type import DuelType
from lotcast_duel.library import Library
from lotcast_duel.simulation import Plan, play

AUDITED_SHARE = 20
"""One game in this many is audited, which is ten times slower."""
EXTRA_ROUNDS = 40
MAX_FAILURES = 3


@dataclass
class Report:
    """What checking a plugin found."""

    cards: int = 0
    games: int = 0
    problems: list[str] = field(default_factory=list)
    failures: dict[int, str] = field(default_factory=dict)
    """Tracebacks by seed."""
    never_resolved: list[str] = field(default_factory=list)


def check(library: Library, plugin: str, seed: int, games: int | None, advance: Callable[[], None]) -> Report:
    """By default each card leads a few games, and more of them while an ability of its has not resolved."""
    codes = [code for code, provider in library.providers.items() if provider == plugin]
    report = Report(len(library.printed.keys() & codes), problems=list(plugin_problems(library, plugin)))
    playable = [code for code in codes if library.playable(code)]
    if not playable:
        return report
    sets = frozenset(library.printed[code].set for code in playable) | library.bundled_sets
    kind, coverage = DuelType(library), Coverage()
    coverage.watch(library)

    def run(seeds: Iterator[int] | range) -> None:
        for each in seeds:
            if len(report.failures) >= MAX_FAILURES:
                return
            lead = playable[each % len(playable)]
            try:
                errors = _play_with(
                    kind, Plan(sets=sets, including=[lead], audit=each % AUDITED_SHARE == 0), each
                )
            except NoLegalDeck as error:
                report.problems += {f"{card_label(library, lead)}: {error}"}.difference(report.problems)
                continue
            report.games += 1
            if errors:
                report.failures[each] = "".join(traceback.format_exception(errors[0].__cause__ or errors[0]))
            advance()

    with watchdog():
        run(range(seed, seed + (games or max(60, len(playable)))))
        for lap in range(EXTRA_ROUNDS if games is None else 0):
            idle = {library.abilities[each].code for each in coverage.idle(library, plugin)}
            first = (seed + 1_000 + lap) * len(playable)
            run(first + at for at, code in enumerate(playable) if code in idle)
    report.never_resolved = coverage.idle(library, plugin)
    return report


def _play_with(kind: DuelType, plan: Plan, seed: int) -> list[Exception]:
    """A card that needs one of another set is played among all of them."""
    try:
        return play(kind, plan, seed).errors
    except NoLegalDeck:
        return play(kind, replace(plan, sets=frozenset(kind.library.sets)), seed).errors

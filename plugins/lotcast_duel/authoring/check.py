"""Checks one plugin's cards: their data, their scripts, and random games with them."""

import traceback
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from lotcast.testing import watchdog
from lotcast_duel.authoring.lint import misspelt_keywords, problems_with
from lotcast_duel.coverage import Coverage
from lotcast_duel.data.strictness import suggestion
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.legality import check_deck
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
    report = Report(
        len(library.printed.keys() & codes), problems=list(_static_problems(library, plugin, codes))
    )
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
                report.problems += {f"{_name(library, lead)}: {error}"}.difference(report.problems)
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


def _static_problems(library: Library, plugin: str, codes: list[str]) -> Iterator[str]:
    info = library.plugins.info[plugin]
    if info.error:
        yield info.error
    own = [library.printed[code] for code in codes if code in library.printed]
    missing = [code for code in codes if code not in library.printed]
    if missing and not own:
        yield "None of its cards is in the card data. For the real cards, run `lotcast cards fetch`."
    for code in missing if own else ():
        yield f"No card has the code {code}.{suggestion(code, (card.code for card in own))}"
    for path in sorted({each.source[0] for each in library.abilities.values() if each.plugin == plugin}):
        yield from misspelt_keywords(path, library)
    for card in own:
        for problem in problems_with(card, library):
            yield f"{_name(library, card.code)}: {problem}."
        third_party = card.code not in library.data.cards and card.set not in library.bundled_sets
        if third_party and not card.code.casefold().startswith(plugin.casefold()):
            yield f"{_name(library, card.code)}: start its code with {plugin}, so that it cannot collide."
    for name, deck in library.ready_decks.items():
        if library.deck_providers.get(name) == plugin:
            yield from (f"The deck {name}: {each}" for each in check_deck(deck, ALL, library).problems)


def _name(library: Library, code: str) -> str:
    return f"{library.printed[code].name} ({code})"

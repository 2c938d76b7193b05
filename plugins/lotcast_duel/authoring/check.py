"""Checks one plugin's cards: their data, their scripts, and random games with them."""

from collections.abc import Iterable
from dataclasses import replace

from lotcast_authoring.api import Check, Outcome, play
from lotcast_duel.authoring.lint import card_label, plugin_problems
from lotcast_duel.coverage import Coverage
from lotcast_duel.decks.random import NoLegalDeck
from lotcast_duel.game_type import DuelType
from lotcast_duel.simulation import Plan

AUDITED_SHARE = 20
"""One game in this many is audited, which is ten times slower."""
EXTRA_ROUNDS = 40


def check_cards(check: Check) -> None:
    if not isinstance(kind := check.plugins.registry.games.get(DuelType.name), DuelType):
        reason = check.plugins.info["duel"].error
        if not check.report.games and check.plugin != "duel":
            check.report.notes.append(f"No cards can be checked without the duel. {reason}")
        return
    library, plugin, report = kind.library, check.plugin, check.report
    codes = [code for code, provider in library.providers.items() if provider == plugin]
    cards, decks = len(library.printed.keys() & codes), list(library.deck_providers.values()).count(plugin)
    report.problems += [each for each in plugin_problems(library, plugin) if each not in report.problems]
    report.counts |= {"cards": cards} if cards else {"decks": decks} if decks else {}
    playable = [code for code in codes if library.playable(code)]
    idle = _play_cards(check, kind, playable) if playable else []
    report.details |= {"cards": cards, "never_resolved": idle}
    report.notes += ["Never resolved in these games: " + ", ".join(idle)] if idle else []


def _play_cards(check: Check, kind: DuelType, playable: list[str]) -> list[str]:
    """Gives the abilities that never resolved.

    By default each card leads a few games, and more of them while an ability of its has not resolved.
    """
    library, problems, coverage = kind.library, check.report.problems, Coverage()
    sets = frozenset(library.printed[code].set for code in playable) | library.bundled_sets
    coverage.watch(library)

    def run(seeds: Iterable[int]) -> None:
        for each in seeds:
            if check.given_up:
                return
            lead = playable[each % len(playable)]
            plan = Plan(sets=sets, including=[lead], audit=each % AUDITED_SHARE == 0)
            try:
                check.record(_play_with(kind, plan, each))
            except NoLegalDeck as error:
                problems.extend({f"{card_label(library, lead)}: {error}"}.difference(problems))

    run(range(check.seed, check.seed + (check.games or max(60, len(playable)))))
    for lap in range(EXTRA_ROUNDS if check.games is None else 0):
        idle = {library.abilities[each].code for each in coverage.idle(library, check.plugin)}
        first = (check.seed + 1_000 + lap) * len(playable)
        run(first + at for at, code in enumerate(playable) if code in idle)
    return coverage.idle(library, check.plugin)


def _play_with(kind: DuelType, plan: Plan, seed: int) -> Outcome:
    """A card that needs one of another set is played among all of them."""
    try:
        return play(kind, plan, seed)
    except NoLegalDeck:
        return play(kind, replace(plan, sets=frozenset(kind.library.sets)), seed)

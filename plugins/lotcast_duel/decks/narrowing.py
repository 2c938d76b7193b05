"""Finds which meanings of a draft's doubts make the deck legal, with a bounded amount of work."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from math import prod
from typing import NamedTuple

from lotcast_duel.decks.build import Build
from lotcast_duel.decks.building import team_problems
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.draft import Meaning
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.legality import MAX_CHARACTERS, check_deck
from lotcast_duel.decks.outside import place_outside
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, assemble
from lotcast_duel.decks.tournament import format_problems

MAX_TEAMS = 64
MAX_DECKS = 24
"""The most that are judged in one format. With more, the player is asked, and each answer leaves fewer."""

_Choice = tuple[Meaning, ...]


class Narrowed(NamedTuple):
    """The meanings that are left for each doubt, and the format that left them."""

    meanings: list[list[Meaning]]
    format: Format
    illegal: bool = False
    """Whether they were seen to make no legal deck."""


def narrow(
    entries: list[Entry], doubts: list[list[Meaning]], format: Format | None, pool: CardPool
) -> Narrowed:
    """With no format, or one that has no deck building, a meaning is kept if it is legal in any format."""
    if format and format.checks_building:
        return _narrow(entries, doubts, format, pool)
    others = (each for each in _possible_formats(entries, doubts, pool) if each != ALL)
    found = [_narrow(entries, doubts, each, pool) for each in (ALL, *others)]
    hopeful = [each for each in found if not each.illegal] or found[:1]
    united = [_unique(chain(*(each.meanings[at] for each in hopeful))) for at in range(len(doubts))]
    return hopeful[0]._replace(meanings=united)


def allowed(meanings: list[Meaning], format: Format, pool: CardPool) -> list[Meaning]:
    """Those whose card the format takes and that has a script; failing that, all of them."""
    kept = [
        each
        for each in meanings
        if pool.playable((card := each.entries[0].card).code)
        and not any(format_problems([card], format, pool))
    ]
    return kept or meanings


def _possible_formats(entries: list[Entry], doubts: list[list[Meaning]], pool: CardPool) -> Iterator[Format]:
    cards = [each.card for each in entries]
    size = sum(each.copies for each in chain(entries, *(meanings[0].entries for meanings in doubts)))
    for format in pool.formats.values():
        if (
            format.checks_building
            and size > format.deck_size
            and not any(format_problems(cards, format, pool))
        ):
            yield format


def _narrow(entries: list[Entry], doubts: list[list[Meaning]], format: Format, pool: CardPool) -> Narrowed:
    doubts = [allowed(each, format, pool) for each in doubts]
    of_team = [all(each.entries[0].card.points for each in meanings) for meanings in doubts]
    for_team = [meanings for meanings, team in zip(doubts, of_team, strict=True) if team]
    others = [meanings for meanings, team in zip(doubts, of_team, strict=True) if not team]
    members = [each for each in entries if each.card.points]
    largest = len(members) + sum(max(len(each.entries) for each in meanings) for meanings in for_team)
    if prod(map(len, for_team)) > MAX_TEAMS or largest > MAX_CHARACTERS:
        return Narrowed(doubts, format)

    # A team is far quicker to judge than a deck, and most doubts are about teammates.
    def wrong_with_team(choice: _Choice) -> Iterable[str]:
        return team_problems(Build(_deck(members, choice), format, pool))

    def wrong_with_deck(choice: _Choice) -> Iterable[str]:
        return check_deck(place_outside(_deck(entries, choice), format, pool, {}).deck, format, pool).problems

    teams, legal = _best(product(*for_team), wrong_with_team)
    choices = list(islice((team + rest for team in teams for rest in product(*others)), MAX_DECKS + 1))
    if len(choices) <= MAX_DECKS:
        choices, legal = _best(choices, wrong_with_deck)
        left = _columns(choices)
    else:
        left = _columns(teams) + others
    team_left, others_left = iter(left[: len(for_team)]), iter(left[len(for_team) :])
    return Narrowed([next(team_left if team else others_left) for team in of_team], format, not legal)


def _best(
    choices: Iterable[_Choice], judge: Callable[[_Choice], Iterable[str]]
) -> tuple[list[_Choice], bool]:
    """The legal choices, and True; or else those that add no problem to another's, and False."""
    judged = [(choice, frozenset(judge(choice))) for choice in choices]
    faults = {problems for _, problems in judged}
    least = {problems for problems in faults if not any(other < problems for other in faults)}
    return [choice for choice, problems in judged if problems in least], frozenset() in faults


def _columns(choices: Sequence[_Choice]) -> list[list[Meaning]]:
    """The meanings that each doubt has among the choices. The first of each make up the first choice."""
    return [_unique(column) for column in zip(*choices, strict=True)]


def _unique(meanings: Iterable[Meaning]) -> list[Meaning]:
    return list({each.id: each for each in meanings}.values())


def _deck(entries: list[Entry], choice: _Choice) -> Deck:
    return assemble("", chain(entries, *(each.entries for each in choice)))

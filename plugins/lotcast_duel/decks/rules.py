"""Deck-building rules that read like card text (BUILD-9). Keyword arguments are `kinds.Traits`."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Literal, Unpack

from lotcast_duel.decks.build import Allowance, Build, BuildRule, Source, Teammate
from lotcast_duel.decks.kinds import Kind, Traits, label

__all__ = [
    "Build",
    "BuildRule",
    "bring_battlefields",
    "cannot_include",
    "characters_share_color",
    "choose_sets",
    "copy_limit",
    "costs_less_with",
    "deck_rule",
    "discount",
    "each_character",
    "extra_cards",
    "extra_copies",
    "extra_plots",
    "max_copies",
    "may_bring",
    "may_include",
    "may_join",
    "mixed_team",
    "must_bring",
    "needs_character",
    "no_character",
    "only_if_admitted",
    "only_in_format",
    "team_up",
]

Restriction = Literal["color", "affiliation"]


def may_include(
    *,
    up_to: int | None = None,
    different: bool = False,
    ignoring: Restriction | tuple[Restriction, ...] = (),
    **traits: Unpack[Traits],
) -> BuildRule:
    """Lets such cards into the deck. It lifts only a restriction that it names or is `ignoring`."""
    named = {"color", "affiliation"} & traits.keys()
    lifts = named.union([ignoring] if isinstance(ignoring, str) else ignoring)
    return BuildRule(allows=Allowance(Kind(**traits), up_to, different, frozenset(lifts)))


def cannot_include(**traits: Unpack[Traits]) -> BuildRule:
    """The deck may hold no such card, whatever else allows it."""
    return BuildRule(forbids=Kind(**traits))


def copy_limit(copies: int) -> BuildRule:
    """The deck may hold this many copies of this card."""
    return BuildRule(own_copies=copies)


def max_copies(copies: int) -> BuildRule:
    """The deck may hold no more than this many copies of any card."""
    return BuildRule(max_copies=copies)


def extra_copies(titles: int) -> BuildRule:
    """One additional copy of up to this many different cards."""
    return BuildRule(extra_copies=titles)


def extra_cards(cards: int) -> BuildRule:
    return BuildRule(extra_cards=cards)


def extra_plots(plots: int) -> BuildRule:
    return BuildRule(extra_plots=plots)


def bring_battlefields(battlefields: int) -> BuildRule:
    """This many battlefields in all."""
    return BuildRule(extra_battlefields=battlefields - 1)


def may_bring(up_to: int | None = None, *, different: bool = False, **traits: Unpack[Traits]) -> BuildRule:
    """Cards in `Deck.outside`, free of color, affiliation and copy limits."""
    return BuildRule(brings=Allowance(Kind(**traits), up_to, different))


def must_bring(code: str) -> BuildRule:
    """One copy of this card in `Deck.outside`. The sites cannot list it, so reading a list adds it."""
    return BuildRule(brings=Allowance(Kind(code=code), 1), must_bring=code)


def choose_sets(sets: int) -> BuildRule:
    """The other cards of the team and the deck come from at most this many sets."""
    return BuildRule(max_sets=sets)


def needs_character(
    *, at_least: int = 1, min_points: int | None = None, **traits: Unpack[Traits]
) -> BuildRule:
    """Include only if the team has such characters."""
    kind = Kind(**traits)

    def holds(build: Build) -> bool:
        return at_least <= sum(
            kind.matches(each.card) and (min_points is None or build.points_of(each) >= min_points)
            for each in build.characters
        )

    who = (
        f"one {kind.describe('character')}" if at_least == 1 else f"{at_least} {kind.describe('characters')}"
    )
    price = "" if min_points is None else f" of {min_points} or more points"
    return _team_must(f"needs at least {who}{price} on the team", holds)


def each_character(**traits: Unpack[Traits]) -> BuildRule:
    """Include only if every character on the team is like this."""
    kind = Kind(**traits)
    return _team_must(
        f"needs the whole team to be {kind.describe('characters')}",
        lambda build: all(kind.matches(each.card) for each in build.characters),
    )


def no_character(**traits: Unpack[Traits]) -> BuildRule:
    """Include only if the team has no such character."""
    kind = Kind(**traits)
    return _team_must(
        f"allows no {kind.describe('character')} on the team",
        lambda build: not any(kind.matches(each.card) for each in build.characters),
    )


def characters_share_color(at_least: int | None = None) -> BuildRule:
    """Include only if this many characters have one color; by default, all of them."""

    def holds(build: Build) -> bool:
        largest = max(Counter(each.card.color for each in build.characters).values(), default=0)
        return largest >= (at_least or len(build.characters))

    who = f"{at_least} or more characters" if at_least else "all characters"
    return _team_must(f"needs {who} on the team to share a color", holds)


def only_in_format(word: str) -> BuildRule:
    """Only in formats with this word in their name, and in those that take every set."""
    return _team_must(
        f"is for the {word} format only",
        lambda build: build.format.sets is None or word.casefold() in build.format.name.casefold(),
    )


def only_if_admitted(code: str) -> BuildRule:
    """For a card that belongs to a variant of the game: only in a format whose `admitted` lists it."""
    return _team_must("is only for a format that admits it", lambda build: code in build.format.admitted)


def mixed_team() -> BuildRule:
    """The team may mix heroes and villains."""
    return BuildRule(ignores_affiliation=lambda build, source, teammate: True)


def may_join(**traits: Unpack[Traits]) -> BuildRule:
    """This character may be on a team with such a character, whatever their affiliations."""
    kind = Kind(**traits)
    return BuildRule(
        ignores_affiliation=lambda build, source, teammate: _is_with(kind, build, source, teammate)
    )


def discount(points: int, **traits: Unpack[Traits]) -> BuildRule:
    """Each such character costs less."""
    traits.setdefault("type", "character")
    kind = Kind(**traits)
    return BuildRule(discount=lambda build, source, teammate: points * kind.matches(teammate.card))


def costs_less_with(points: int, **traits: Unpack[Traits]) -> BuildRule:
    """This card costs less if the team has another character like this."""
    kind = Kind(**traits)
    return BuildRule(
        discount=lambda build, source, teammate: points * _is_with(kind, build, source, teammate)
    )


def team_up(points: int, *names: str, other: bool = False, **traits: Unpack[Traits]) -> BuildRule:
    """KEY-12: the named cards, and each (`other`) character with the traits, cost less."""
    kinds = [Kind(name=names)] if names else []
    if traits:
        traits.setdefault("type", "character")
        kinds.append(Kind(**traits))
    if not kinds:
        raise TypeError("team_up needs names or traits to say who costs less.")

    def saving(build: Build, source: Source, teammate: Teammate) -> int:
        listed = any(kind.matches(teammate.card) for kind in kinds)
        return points if listed and not (other and teammate is source.teammate) else 0

    return BuildRule(discount=saving)


def deck_rule(problems: Callable[[Build], Iterable[str]]) -> BuildRule:
    """Any other requirement: `problems` yields a sentence for each thing that is wrong."""
    return BuildRule(deck_check=lambda build, source: problems(build))


def _team_must(demand: str, holds: Callable[[Build], bool]) -> BuildRule:
    def problems(build: Build, source: Source) -> Iterator[str]:
        if not holds(build):
            yield f"{label(source.card) if source.card else 'This server'} {demand}."

    return BuildRule(team_check=problems)


def _is_with(kind: Kind, build: Build, source: Source, teammate: Teammate) -> bool:
    """Whether the teammate is the rule's own card, and another character is of the kind."""
    others = (each for each in build.characters if each is not teammate)
    return teammate is source.teammate and any(kind.matches(each.card) for each in others)

"""The rules of team and deck building, BUILD-1 to BUILD-9."""

from collections import Counter
from collections.abc import Iterator

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.allowances import left_over
from lotcast_duel.decks.build import Allowance, Build, Source
from lotcast_duel.decks.kinds import label, title


def team_problems(build: Build) -> Iterator[str]:
    if (points := build.points) > build.format.team_points:
        yield f"The team costs {points} points; the limit is {build.format.team_points}."
    if len(build.plots) > (plots := 1 + sum(rule.extra_plots for _, rule in build.rules)):
        yield f"The team has {len(build.plots)} plots; the limit is {plots}."
    exemptions = [
        (source, rule.ignores_affiliation) for source, rule in build.rules if rule.ignores_affiliation
    ]
    bound = [each for each in build.characters if not any(free(build, by, each) for by, free in exemptions)]
    if {"hero", "villain"} <= {each.card.affiliation for each in bound}:
        yield "The team mixes heroes and villains."
    titles = [title(each.card) for each in build.characters]
    for key, card in {title(each.card): each.card for each in build.characters if each.card.unique}.items():
        if titles.count(key) > 1:
            yield f"The team has more than one {card.name}, who is unique."
    for card in (*(each.card for each in build.plots), *build.battlefields):
        if build.lacks(card):
            yield _needs(build, card)
    yield from unmet_conditions(build)


def unmet_conditions(build: Build) -> Iterator[str]:
    """What cards ask of the team that it does not give."""
    for source, rule in build.rules:
        if rule.team_check:
            yield from rule.team_check(build, source)


def deck_problems(build: Build, size: int, battlefields: int) -> Iterator[str]:
    """`size` and `battlefields` count unknown cards too, so that one bad code is one problem."""
    if size and size != build.deck_size:
        yield f"The deck has {_count(size, 'card')}; it needs exactly {build.deck_size}."
    if battlefields and battlefields != build.battlefield_count:
        yield f"The deck must come with {_count(build.battlefield_count, 'battlefield')}, not {battlefields}."
    yield from _copy_problems(build)
    yield from _inclusion_problems(build)
    yield from _outside_problems(build)
    for source, rule in build.rules:
        if rule.forbids:
            for card, _ in build.cards:
                if rule.forbids.matches(card):
                    yield f"{_name(source)} allows no {rule.forbids.describe()}, such as {label(card)}."
        if rule.max_sets:
            cards = [each.card for each in build.team] + [card for card, _ in build.cards]
            sets = sorted({card.set for card in cards if card is not source.card})
            if len(sets) > rule.max_sets:
                yield f"{_name(source)} allows {_count(rule.max_sets, 'set')}, not {', '.join(sets)}."
        if rule.deck_check:
            yield from rule.deck_check(build, source)


def admits(build: Build, allowance: Allowance, card: Printed) -> bool:
    return allowance.kind.matches(card) and build.lacks(card) <= allowance.lifts


def offers_outside(build: Build) -> list[str]:
    """What each card allows outside the deck, in words."""
    return [f"{_name(source)} allows {_room(rule.brings)}" for source, rule in build.rules if rule.brings]


def missing_outside(build: Build) -> list[tuple[Source, str]]:
    """The code of each card that must be brought outside the deck and is not, after who asks for it."""
    brought = {"", *(code for card, _ in build.outside for code in (card.code, first_printing(card)))}
    return [(source, rule.must_bring) for source, rule in build.rules if rule.must_bring not in brought]


def _copy_problems(build: Build) -> Iterator[str]:
    copies: Counter[str] = Counter()
    examples: dict[str, Printed] = {}
    for card, count in build.cards:
        copies[title(card)] += count
        examples.setdefault(title(card), card)
    spare = sum(rule.extra_copies for _, rule in build.rules)
    caps = [(source, rule.max_copies) for source, rule in build.rules if rule.max_copies]
    for key, count in copies.items():
        has = f"The deck has {count} copies of {examples[key].name}"
        limit = build.copy_limit(examples[key])
        if broken := [(source, cap) for source, cap in caps if count > cap]:
            yield f"{has}; {_name(broken[0][0])} allows {broken[0][1]}."
        elif count == limit + 1 and spare:
            spare -= 1
        elif count > limit:
            yield f"{has}; the limit is {limit}."


def _inclusion_problems(build: Build) -> Iterator[str]:
    needy = [(card, copies) for card, copies in build.cards if build.lacks(card)]
    offers = [(source, rule.allows) for source, rule in build.rules if rule.allows]
    for card in left_over(
        needy, [offer for _, offer in offers], lambda offer, card: admits(build, offer, card)
    ):
        full = [
            f"{_name(source)} allows {_room(offer)}" for source, offer in offers if admits(build, offer, card)
        ]
        if full:
            yield f"There is no room for {label(card)}: {'; '.join(full)}."
        else:
            yield _needs(build, card)


def _outside_problems(build: Build) -> Iterator[str]:
    offers = [rule.brings for _, rule in build.rules if rule.brings]
    for card in left_over(build.outside, offers, lambda offer, card: offer.kind.matches(card)):
        reason = "; ".join(offers_outside(build)) or "no card allows it"
        yield f"{label(card)} cannot be brought outside the deck: {reason}."
    for source, code in missing_outside(build):
        wanted = build.pool.printed.get(code)
        yield f"{_name(source)} needs {label(wanted) if wanted else code} outside the deck."


def _needs(build: Build, card: Printed) -> str:
    words = {"color": card.color.title(), "affiliation": card.affiliation}
    wanted = " and ".join(
        f"a {word} character" for trait, word in words.items() if trait in build.lacks(card)
    )
    return f"{label(card)} needs {wanted} on the team."


def _room(allowance: Allowance) -> str:
    cap = "any" if allowance.up_to is None else f"up to {allowance.up_to}"
    return f"{cap} ({allowance.kind.describe()}{', each different' if allowance.different else ''})"


def _name(source: Source) -> str:
    return label(source.card) if source.card else "This server"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

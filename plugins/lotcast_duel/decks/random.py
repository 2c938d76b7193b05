"""Random legal decks, for simulation and for trying out plugins."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.printed import DECK_TYPES, Printed
from lotcast_duel.decks.build import Build, BuildPool
from lotcast_duel.decks.building import admits, team_problems, unmet_conditions
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.legality import MAX_CHARACTERS, MAX_OUTSIDE, check_deck, may_start
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, assemble

T = TypeVar("T")

_ATTEMPTS = 100
_RECRUITS_TRIED = 12
_PLOT_CHANCE = 0.3
_BROUGHT = 3
"""For a card that allows any number outside the deck."""


class NoLegalDeck(ValueError):
    """The playable cards do not make a legal deck."""


class _Stock(NamedTuple):
    characters: list[Entry]
    plots: list[Entry]
    battlefields: list[Printed]
    cards: list[Printed]


def random_deck(
    rng: Random, pool: CardPool, sets: Collection[str] | None, *, including: Sequence[str] = ()
) -> Deck:
    """A playable deck that is legal in `all`. It holds and admits those in `including`, of any set."""
    stock = _stock(pool, None if sets is None else frozenset(sets))
    wanted = [_starting_face(code, pool) for code in dict.fromkeys(including)]
    format = replace(ALL, admitted=frozenset(map(first_printing, wanted)))
    problems: list[str] = []
    for _ in range(_ATTEMPTS):
        entries = [Entry(card, dice=rng.randint(1, len(card.points) or 1)) for card in wanted]
        if stock.plots and all(card.type != "plot" for card in wanted) and rng.random() < _PLOT_CHANCE:
            entries.append(rng.choice(stock.plots))
        build = _build(entries, format, pool)
        usable = _within_set_limit(rng, build, stock)
        _recruit(rng, build, usable, entries)
        entries += _fill(rng, _build(entries, format, pool), usable)
        entries += islice(_bring(rng, _build(entries, format, pool), usable), MAX_OUTSIDE)
        deck = assemble("Random deck", entries)
        if not (problems := check_deck(deck, format, pool).problems):
            return deck
    scope = "the installed sets" if sets is None else ", ".join(sorted(sets))
    raise NoLegalDeck(f"Found no legal deck in the playable cards of {scope}. {' '.join(problems[:3])}")


@lru_cache(maxsize=16)
def _stock(pool: CardPool, sets: frozenset[str] | None) -> _Stock:
    cards = [
        card
        for _, card in sorted(pool.printed.items())
        if (sets is None or card.set in sets)
        and may_start(card)
        and all(pool.playable(code) for code in (card.code, *card.other_faces))
    ]
    team = [Entry(card, dice=dice + 1) for card in cards for dice in range(len(card.points))]
    return _Stock(
        [entry for entry in team if entry.card.type == "character"],
        [entry for entry in team if entry.card.type == "plot"],
        [card for card in cards if card.type == "battlefield"],
        [card for card in cards if card.type in DECK_TYPES],
    )


def _starting_face(code: str, pool: CardPool) -> Printed:
    if code not in pool.printed:
        raise NoLegalDeck(f"No installed card has the code {code!r}.")
    card = pool.printed[code]
    faces = [card, *(pool.printed[face] for face in card.other_faces)]
    return next(filter(may_start, faces), card)


def _build(entries: list[Entry], format: Format, pool: BuildPool) -> Build:
    return Build(assemble("", entries), format, pool)


def _within_set_limit(rng: Random, build: Build, stock: _Stock) -> _Stock:
    limit = min((rule.max_sets for _, rule in build.rules if rule.max_sets), default=0)
    if not limit:
        return stock
    available = sorted({card.set for card in stock.cards})
    in_use = [each.card.set for each in build.characters] + [card.set for card, _ in build.cards]
    sets = list(dict.fromkeys([*in_use, *_shuffled(rng, available)]))[:limit]
    return stock._replace(
        characters=[entry for entry in stock.characters if entry.card.set in sets],
        cards=[card for card in stock.cards if card.set in sets],
    )


def _shortfall(build: Build) -> int:
    """How far the team is from being legal and from allowing the cards chosen so far."""
    cards = [*build.battlefields, *(card for card, _ in build.cards)]
    lacking = {(trait, getattr(card, trait)) for card in cards for trait in build.lacks(card)}
    return (not build.characters) + len(lacking) + len(list(team_problems(build)))


def _recruit(rng: Random, build: Build, stock: _Stock, entries: list[Entry]) -> None:
    """Adds characters: first ones that meet a need, then any that fit."""
    shortfall, spare = _shortfall(build), ALL.team_points - build.points
    unmet, optional_tries = set(unmet_conditions(build)), 0
    for recruit in _shuffled(rng, stock.characters):
        if recruit.card.points[recruit.dice - 1] > spare:
            continue
        optional_tries += not shortfall
        trial = _build([*entries, recruit], build.format, build.pool)
        if optional_tries > _RECRUITS_TRIED or len(trial.characters) > MAX_CHARACTERS:
            return
        if (remaining := _shortfall(trial)) < max(shortfall, 1) and unmet >= set(unmet_conditions(trial)):
            entries.append(recruit)
            shortfall, spare = remaining, ALL.team_points - trial.points


def _fill(rng: Random, build: Build, stock: _Stock) -> Iterator[Entry]:
    """The battlefields and the rest of the deck."""
    missing = build.battlefield_count - len(build.battlefields)
    fields = [card for card in stock.battlefields if not build.lacks(card)]
    yield from map(Entry, rng.sample(fields, max(0, min(missing, len(fields)))))
    rules = [rule for _, rule in build.rules]
    allowances = [rule.allows for rule in rules if rule.allows and not rule.allows.different]
    room = [build.deck_size if each.up_to is None else each.up_to for each in allowances]
    forbidden = [rule.forbids for rule in rules if rule.forbids]
    cap = min((rule.max_copies for rule in rules if rule.max_copies), default=build.deck_size)
    held = Counter(title(card) for card, _ in build.cards)
    missing = build.deck_size - held.total()
    # One or two copies of each at first; if the cards run out, a second pass tops them up.
    for most in (None, cap):
        for card in _shuffled(rng, stock.cards):
            if missing <= 0:
                return
            copies = min(most or rng.randint(1, 2), missing, min(cap, card.deck_limit) - held[title(card)])
            if copies <= 0 or any(kind.matches(card) for kind in forbidden):
                continue
            if build.lacks(card):
                offers = (
                    i for i, each in enumerate(allowances) if room[i] >= copies and admits(build, each, card)
                )
                if (offer := next(offers, None)) is None:
                    continue
                room[offer] -= copies
            held[title(card)] += copies
            missing -= copies
            yield Entry(card, copies)


def _bring(rng: Random, build: Build, stock: _Stock) -> Iterator[Entry]:
    """The cards outside the deck."""
    for _, rule in build.rules:
        if rule.must_bring in build.pool.printed:
            yield Entry(build.pool.printed[rule.must_bring], outside=True)
        elif rule.brings:
            cards = (*stock.cards, *stock.battlefields, *(entry.card for entry in stock.characters))
            options = {title(card): card for card in cards if rule.brings.kind.matches(card)}
            for card in rng.sample(list(options.values()), min(rule.brings.up_to or _BROUGHT, len(options))):
                yield Entry(card, outside=True)


def _shuffled(rng: Random, items: Sequence[T]) -> Iterator[T]:
    """Shuffles lazily, since most callers stop after a few of a thousand items."""
    remaining = list(items)
    while remaining:
        index = rng.randrange(len(remaining))
        remaining[index], remaining[-1] = remaining[-1], remaining[index]
        yield remaining.pop()

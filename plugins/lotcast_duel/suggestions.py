"""Legal decks for a player who has none, and for a bot."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, islice
from random import Random

from msgspec.structs import replace

from lotcast_duel.bots.deck_building import DeckBuilder
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.fitting import cards_of
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.library import Library

_SPARE_BUILDS = 5
"""For those that turn out to repeat a team."""


def suggest(library: Library, format: Format, seed: int, count: int, against: Deck | None) -> list[Deck]:
    """Up to `count`, each with another team. The host's real cards and the plugins' own are kept apart."""
    rng = Random(seed)
    ready = legal_ready_decks(library, format.code)
    decks = [replace(library.ready_decks[name], name=name) for name in rng.sample(ready, len(ready))]
    real = bool(library.data.cards) if against is None else _is_real(against, library)
    size = format.deck_size if against is None else sum(against.cards.values())
    alike = [
        deck
        for deck in decks
        if _is_real(deck, library) == real and (not real or sum(deck.cards.values()) == size)
    ]
    built = (deck for kind in (real, not real) for deck in _built(rng, library, format, kind, count))
    teams = {_team(against, library)} if against else set()

    def different(deck: Deck) -> bool:
        fresh = (team := _team(deck, library)) not in teams
        teams.add(team)
        return fresh

    return list(islice(filter(different, chain(alike, built, decks)), count))


@lru_cache(maxsize=32)
def legal_ready_decks(library: Library, code: str) -> tuple[str, ...]:
    """Kept, since each seat that is taken with no deck asks on the event loop."""
    format, decks = library.formats[code], library.ready_decks
    return tuple(name for name, deck in decks.items() if check_deck(deck, format, library).legal)


def _built(rng: Random, library: Library, format: Format, real: bool, count: int) -> Iterator[Deck]:
    builder = _builder(library, format.code, real)
    for _ in range(count + _SPARE_BUILDS):
        if not (deck := builder.build(rng)):
            return
        yield deck


@lru_cache(maxsize=16)
def _builder(library: Library, code: str, real: bool) -> DeckBuilder:
    format = library.formats[code]
    cards = [card for card in cards_of(code, library) if (card.code in library.data.cards) == real]
    return DeckBuilder(cards, format, library, Handbook(library.printed, library.symbols, library.die_costs))


def _is_real(deck: Deck, library: Library) -> bool:
    return any(each.code in library.data.cards for each in deck.characters)


def _team(deck: Deck, library: Library) -> frozenset[str]:
    return frozenset(title(library.printed[it.code]) for it in deck.characters if it.code in library.printed)

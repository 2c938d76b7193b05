"""The duel's own hooks. Each returns an iterable, once, at start-up."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from lotcast import hookspec

if TYPE_CHECKING:
    from lotcast import Bot
    from lotcast_duel.data.corrections import Correction
    from lotcast_duel.data.pictures import Icon
    from lotcast_duel.decks.build import BuildRule
    from lotcast_duel.decks.formats import Format
    from lotcast_duel.library import Library
    from lotcast_duel.state.sides import DieCost, Symbol
    from lotcast_duel.vocabulary.card_set import CardSet
    from lotcast_duel.vocabulary.keywords import Keyword


class DuelHooks:
    """What a card set, keyword or format plugs into. Each returns an iterable."""

    @hookspec
    def duel_card_files(self) -> Iterable[Path]:
        """JSON files of the plugin's own printed cards, in SWDestinyDB's format."""
        raise NotImplementedError

    @hookspec
    def duel_card_sets(self) -> Iterable[CardSet]:
        """Scripts, for the plugin's own cards or for those in the host's card data."""
        raise NotImplementedError

    @hookspec
    def duel_corrections(self) -> Iterable[Correction]:
        """Mends mistakes in the host's card data."""
        raise NotImplementedError

    @hookspec
    def duel_decks(self) -> Iterable[Path]:
        """Files of ready decks, in any form that players can import."""
        raise NotImplementedError

    @hookspec
    def duel_icons(self) -> Iterable[Icon]:
        """Pictures for the plugin's tokens and die symbols."""
        raise NotImplementedError

    @hookspec
    def duel_keywords(self) -> Iterable[Keyword]:
        raise NotImplementedError

    @hookspec
    def duel_symbols(self) -> Iterable[Symbol]:
        raise NotImplementedError

    @hookspec
    def duel_die_costs(self) -> Iterable[DieCost]:
        raise NotImplementedError

    @hookspec
    def duel_formats(self) -> Iterable[Format]:
        raise NotImplementedError

    @hookspec
    def duel_build_rules(self) -> Iterable[BuildRule]:
        """Deck-building rules for every deck."""
        raise NotImplementedError

    @hookspec
    def duel_bots(self, library: Library) -> Iterable[tuple[str, Bot]]:
        raise NotImplementedError

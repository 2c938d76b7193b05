"""The duel as the server sees it: options, decks, starting, loading and the catalogue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from lotcast import GameType, Table, Unavailable, offload
from lotcast_duel import editions
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.legality import check_deck, could_hold
from lotcast_duel.decks.reading import UnreadableDeck, read_deck
from lotcast_duel.decks.tournament import adjusted_points, as_worded
from lotcast_duel.game import Duel
from lotcast_duel.library import Library
from lotcast_duel.queries import QUERIES, BuilderQuery, DeckQuery, DeckReport, answer, deck_report, judge_deck
from lotcast_duel.rules.referee import Referee
from lotcast_duel.rules.setup import lay_out
from lotcast_duel.state import saving
from lotcast_duel.state.game import GameState
from lotcast_duel.suggestions import legal_ready_decks, suggest
from lotcast_duel.view.schema import DuelNarration, DuelView
from lotcast_duel.vocabulary.context import Context
from lotcast_protocol.errors import Code, Refused

if TYPE_CHECKING:
    from lotcast.hosting import Store


class Options(msgspec.Struct, forbid_unknown_fields=True):
    """A table's options."""

    format: str | msgspec.UnsetType = msgspec.UNSET
    """Left out, it is the host's default."""


class PrintedQuery(msgspec.Struct, forbid_unknown_fields=True):
    """Asks for the catalogue's `edition`, `cards` and `titles` as this match has them."""


class DuelType(GameType):
    """The duel, over one library of cards."""

    name = "duel"
    title = "Duel"
    version = saving.VERSION
    max_seats = 4
    letters = Duel.letters
    browser_view = Path(__file__).with_name("browser")

    def __init__(self, library: Library, edition: str = "") -> None:
        self.library = library
        self.bots = library.bots
        self.queries = QUERIES
        self.room_queries = {"printed": PrintedQuery}
        self.revisions = library.revisions
        self.edition = edition or editions.name_of(library.printed)
        self._present = editions.Edition(self.edition, library.printed)
        self._earlier: dict[str, DuelType] = {}

    async def pin(self, edition: str, store: Store) -> DuelType:
        if edition in ("", self.edition):
            await self._present.keep(store)
            return self
        if edition not in self._earlier:
            saved = await editions.fetch(store, edition)
            if edition not in self._earlier:  # Its other rooms may have been waiting for it too.
                self._earlier[edition] = DuelType(self.library.with_printed(editions.read(saved)), edition)
        return self._earlier[edition]

    def check_options(self, options: Mapping[str, Any]) -> dict[str, Any]:
        try:
            chosen = msgspec.convert({"format": self.library.default_format, **options}, Options)
        except msgspec.ValidationError as error:
            raise Refused(Code.MALFORMED, f"The options are wrong: {error}.") from None
        if chosen.format not in self.library.formats:
            raise Refused(
                Code.ILLEGAL, f"There is no such format. There are: {', '.join(self.library.formats)}."
            )
        return {"format": chosen.format}

    def check_entry(self, entry: Any, options: Mapping[str, Any]) -> Any:
        """With no entry, the first ready deck that the format allows, or else one built for it."""
        library, rules = self.library, self.library.formats[self.check_options(options)["format"]]
        if entry is None:
            offers = legal_ready_decks(library, rules.code) or msgspec.to_builtins(
                suggest(library, rules, 0, 1, None)
            )
            entry = next(iter(offers), None)
        if not isinstance(entry, str | dict):
            raise Refused(
                Code.ILLEGAL, "Bring a deck: a ready deck's name, a deck list, or a deck site's JSON."
            )
        try:
            deck = read_deck(entry, library, rules)
        except UnreadableDeck as error:
            raise Refused(Code.ILLEGAL, str(error)) from None
        if not (verdict := check_deck(deck, rules, library)).legal:
            raise Refused(Code.ILLEGAL, " ".join(verdict.problems))
        return msgspec.to_builtins(as_worded(deck, rules, library))

    async def read_entry(self, entry: Any, options: Mapping[str, Any]) -> Any:
        if entry is None:
            entry = next(iter(legal_ready_decks(self.library, self.check_options(options)["format"])), None)
        if isinstance(entry, str) and entry in self.library.ready_decks:
            return self.check_entry(entry, options)
        return await offload(self.check_entry, entry, options)

    async def query(self, query: DeckQuery | BuilderQuery) -> Any:
        if (format := getattr(query, "format", None)) is not None:
            self.check_options({"format": format})
        if isinstance(query, DeckQuery):
            return await judge_deck(query, lambda query: offload(self.report, query))
        return await offload(self.answer, query)

    def report(self, query: DeckQuery) -> DeckReport:
        return deck_report(query, self.library)

    def answer(self, query: BuilderQuery) -> Any:
        return answer(query, self.library)

    def start(self, table: Table, options: Mapping[str, Any], entries: Sequence[Any]) -> Duel:
        library, decks = self.library, [_deck(entry) for entry in entries]
        if (rules := library.formats.get(options.get("format", "all"))) is None:
            raise Unavailable(f"This server no longer has the format {options['format']}.")
        game = self.new_state(table)
        saving.begin(game)
        if rules.arh_rules:
            game.state.arh_rules = True
        for player, deck in zip(game.state.players, decks, strict=True):
            if library.hand_triggers and (codes := could_hold(deck, library.hand_triggers, rules, library)):
                player.suspected = codes
        lay_out(game, decks)
        return Duel(game, lambda: self._all_printed)

    def load(self, table: Table, state: bytes, version: int) -> Duel:
        if version > self.version:
            raise Unavailable("This match was saved by a newer release of the duel.")
        game = self.new_state(table)
        saving.load(game, state, version)
        return Duel(game, lambda: self._all_printed)

    def new_state(self, table: Table) -> GameState[Context]:
        return GameState(table, self.library, Referee)

    def summary(self, entry: Any) -> dict[str, str]:
        """As players write a team: "eRey, 2x Rebel Trooper"."""
        deck, printed = _deck(entry), self.library.printed
        team = sorted(
            (printed[it.code].name if it.code in printed else it.code, it.dice) for it in deck.characters
        )
        copies = Counter("e" * (dice > 1) + name for name, dice in team)
        words = (name if count == 1 else f"{count}x {name}" for name, count in copies.items())
        return {"name": deck.name, "team": ", ".join(words)}

    def plugins_used(self, entries: Sequence[Any]) -> set[str]:
        library, used = self.library, set[str]()
        for deck in map(_deck, entries):
            for code in (
                *(each.code for each in (*deck.characters, *deck.plots)),
                *deck.battlefields,
                *deck.cards,
                *deck.outside,
            ):
                original = library.design(code).printed.reprint_of
                used.update(library.providers[each] for each in (code, original) if each in library.providers)
        return used | {ability.plugin for ability in library.keyword_abilities}

    def catalogue(self) -> dict[str, Any]:
        library = self.library
        legal = {code: legal_ready_decks(library, code) for code in library.formats}
        return {
            **self._cards(),
            "sets": library.sets,
            "art": {code: each.address for code, each in library.art.items()},
            "icons": {name: each.address for name, each in library.icons.items()},
            "formats": [self._format(rules) for rules in library.formats.values()],
            "default_format": library.default_format,
            "decks": [
                {
                    **msgspec.to_builtins(deck),
                    "name": name,
                    "formats": [code for code in legal if name in legal[code]],
                }
                for name, deck in library.ready_decks.items()
            ],
            **self._vocabulary(),
        }

    def printed(self, output: bytes) -> dict[str, Any]:
        cards = self.library.printed
        codes = sorted(cards.keys() & set(output.decode().split('"')))
        return {
            "cards": {code: self._entry(cards[code]) for code in codes},
            "change_dice": self.library.changing_dice(codes),
            **self._vocabulary(),
        }

    def schemas(self) -> dict[str, Any]:
        shapes = {"view": DuelView, "event": DuelNarration, "options": Options, "entry": str | Deck}
        return {name: msgspec.json.schema(shape) for name, shape in shapes.items()}

    def _cards(self) -> dict[str, Any]:
        library = self.library
        cards = {code: self._entry(card) for code, card in library.printed.items()}
        return {"edition": self.edition, "cards": cards, "titles": list(library.titles.values())}

    @cached_property
    def _all_printed(self) -> msgspec.Raw:
        """Every card, so that it says nothing of the decks. It is large, and so encoded once."""
        return msgspec.Raw(msgspec.json.encode(self._cards()))

    def _format(self, rules: Format) -> dict[str, Any]:
        """It counts as playable if most of its cards are."""
        library = self.library
        entry = {
            name: getattr(rules, name)
            for name in ("code", "name", "deck_size", "team_points", "checks_building")
        }
        entry["points"] = adjusted_points(rules, library)
        if rules.sets is None:
            return entry | {"playable": True}
        scripted = [
            library.playable(code) for code, card in library.printed.items() if card.set in rules.sets
        ]
        return entry | {"sets": sorted(rules.sets), "playable": 2 * sum(scripted) > len(scripted)}

    def _entry(self, card: Printed) -> dict[str, Any]:
        fields = {
            name: value for name, value in msgspec.structs.asdict(card).items() if value or name == "cost"
        }
        return fields | {"playable": self.library.playable(card.code)}

    def _vocabulary(self) -> dict[str, Any]:
        library = self.library
        return {
            "keywords": {name: each.reminder for name, each in library.keywords.items()},
            "symbols": {code: each.name for code, each in library.symbols.items()},
            "die_costs": {letter: each.name for letter, each in library.die_costs.items()},
        }


def _deck(entry: Any) -> Deck:
    return entry if isinstance(entry, Deck) else msgspec.convert(entry, Deck)

"""Everything that plugins and the host's card data have given the duel."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import cache, cached_property
from pathlib import Path

from msgspec.structs import replace

from lotcast import Bot, Plugins, Unavailable, random_bot
from lotcast_duel.contributions import Contribution, gather
from lotcast_duel.data.corrections import corrected
from lotcast_duel.data.loader import CardData, load_folder
from lotcast_duel.data.location import default_folder
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import BuildRule
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.format_files import with_format_files
from lotcast_duel.decks.formats import OPEN, format_code, formats_of
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.names import fold
from lotcast_duel.decks.reading import UnreadableDeck, read_deck
from lotcast_duel.decks.starters import starter_decks
from lotcast_duel.rules.hand_triggers import is_secret
from lotcast_duel.rules.symbols import STANDARD_SYMBOLS
from lotcast_duel.settings import DuelSettings
from lotcast_duel.state.abilities import Ability, Script
from lotcast_duel.state.designs import Design
from lotcast_duel.state.objects import HAND, SIDE
from lotcast_duel.state.sides import Side, name_side, parse_side

_NO_SCRIPT = Script()


class Library:
    """The installed cards, keywords, symbols, formats and decks."""

    def __init__(self, plugins: Plugins, *, host_data: bool = True) -> None:
        self.plugins = plugins
        self.data = _host_data(plugins.cards) if host_data else CardData({}, {}, [], [])
        self.sets = dict(self.data.sets)
        self.formats = formats_of(self.data)
        self.symbols = {each.code: each for each in STANDARD_SYMBOLS}
        self.standard_symbols = frozenset(self.symbols)
        self.providers: dict[str, str] = {}
        """Which plugin scripts or prints each code."""
        self.side_name: Callable[[Side], str] = cache(self._side_name)
        self._designs: dict[str, Design] = {}
        self.ready_decks: dict[str, Deck] = {}
        self.bundled_decks: list[Deck] = []
        self.deck_providers: dict[str, str] = {}

        parts = gather(plugins, self.data.cards.keys(), self.symbols.keys(), self.formats.keys())
        self.contributions = {part.plugin: part for part in parts}
        self.printed = corrected(self.data.cards, (each for part in parts for each in part.corrections))
        self.keywords = {each.name: each for part in parts for each in part.keywords}
        self.removal_limits: dict[str, Callable[..., bool]] = {
            name: each.removal_limit for name, each in self.keywords.items() if each.removal_limit
        }
        self.symbols |= {each.code: each for part in parts for each in part.symbols}
        self.die_costs = {each.letter: each for part in parts for each in part.die_costs}
        self.formats |= {each.code: each for part in parts for each in part.formats}
        self.art = {code: each for part in parts for code, each in part.art.items()}
        self.icons = {name: each for part in parts[::-1] for name, each in part.icon_pictures.items()}
        """Two sets may have tokens of one name. The icon is then the first's."""
        self.pictures = {each.name: each for each in (*self.art.values(), *self.icons.values())}
        self.general_rules = [each for part in parts for each in part.build_rules]
        self.scripts = {code: Script(abilities) for part in parts for code, abilities in part.scripts.items()}
        self.keyword_abilities = [each for part in parts for each in part.keyword_abilities]
        self.keyword_script = Script(self.keyword_abilities)
        self.abilities = {each.id: each for part in parts for each in part.abilities()}
        self.revisions = {part.plugin: f"+{part.revision()}" for part in parts}
        self.bundled_sets = frozenset(
            card.set for part in parts if part.bundled for card in part.cards.values()
        )
        for part in parts:
            self.printed |= part.cards
            self.sets |= {card.set: card.set for card in part.cards.values() if card.set not in self.sets}
            self.providers |= dict.fromkeys((*part.cards, *part.scripts), part.plugin)
        for card in [each for each in self.printed.values() if each.parallel_die and not each.sides]:
            if lender := self.printed.get(card.parallel_die):
                self.printed[card.code] = replace(card, sides=lender.sides)
        settings = plugins.setting(DuelSettings)
        self.formats = with_format_files(settings.format_files or (), self)
        self.default_format = format_code(settings.default_format, self.formats)
        for part in parts:
            self._add_decks(part)
        starters = (deck for pack in self.data.packs for deck in starter_decks(pack, self.printed))
        self.ready_decks |= {deck.name: deck for deck in starters if check_deck(deck, OPEN, self).legal}

    @cached_property
    def bots(self) -> dict[str, Bot]:
        return {
            "random": random_bot,
            **dict(bot for _, bot in self.plugins.collect("duel_bots", library=self)),
        }

    @cached_property
    def titles(self) -> dict[str, str]:
        """Every card's title, by its folded form."""
        return {fold(name): name for name in sorted({card.name for card in self.printed.values()})}

    @cached_property
    def hand_triggers(self) -> dict[str, list[Ability]]:
        """The abilities that trigger in a hand and must not betray it, by the code of their card."""
        found: dict[str, list[Ability]] = {}
        for code, script in self.scripts.items():
            for ability in script.passives if script.roams else ():
                if ability.zone == HAND and is_secret(ability):
                    found.setdefault(code, []).append(ability)
        return found

    @cached_property
    def character_subtypes(self) -> list[str]:
        characters = (
            card for card in self.printed.values() if card.type == "character" and self.playable(card.code)
        )
        return sorted({subtype for card in characters for subtype in card.subtypes})

    def with_printed(self, printed: dict[str, Printed]) -> Library:
        """The same scripts over other printed data. A newer script may need a card that it lacks."""
        other = copy(self)
        other.printed, other._designs = printed, {}
        for name in "titles", "character_subtypes":  # Worked out afresh, from that data alone.
            vars(other).pop(name, None)
            getattr(other, name)
        other.printed = self.printed | printed
        return other

    def changing_dice(self, codes: Iterable[str]) -> list[str]:
        """Those of the cards, and any keyword's abilities, that can change what a side counts as."""

        def changes(ability: Ability) -> bool:
            return any(modifier.stat is SIDE for modifier in ability.modifiers)

        cards = [code for code in codes if any(map(changes, (self.script(code) or _NO_SCRIPT).abilities))]
        return cards + [each.id for each in self.keyword_abilities if changes(each)]

    def left_out(self) -> list[str]:
        """Why each plugin that should have loaded did not."""
        broken = (
            each for each in self.plugins.info.values() if each.error and each.error != "It is turned off."
        )
        return [f"The plugin {each.name} has a problem. {each.error}" for each in broken]

    def script(self, code: str) -> Script | None:
        """A reprint shares its original's."""
        return self.scripts.get(code) or self.scripts.get(self.printed[code].reprint_of)

    def playable(self, code: str) -> bool:
        """It and its other faces have a script wherever they have text, and dice that can be read."""
        card = self.printed.get(code)
        faces = [] if card is None else [card, *(self.printed[each] for each in card.other_faces)]
        return bool(faces) and all(
            (self.script(face.code) is not None or not face.text) and None not in map(self.side, face.sides)
            for face in faces
        )

    def build_rules(self, code: str) -> Sequence[BuildRule]:
        script = self.script(code) or _NO_SCRIPT
        return [ability.build_rule for ability in script.abilities if ability.build_rule]

    def design(self, code: str) -> Design:
        if code not in self._designs:
            if not self.playable(code):
                name = (
                    f"{self.printed[code].name} ({code}) has no script"
                    if code in self.printed
                    else f"{code} is not installed"
                )
                raise Unavailable(f"The card {name}.")
            card = self.printed[code]
            sides = tuple(side for side in map(self.side, card.sides) if side)
            die = card.parallel_die if card.parallel_die and card.other_faces else code
            script = self.script(code) or _NO_SCRIPT
            self._designs[code] = Design(card, script, sides, frozenset(card.subtypes), fold(card.name), die)
        return self._designs[code]

    def ability(self, ability_id: str) -> Ability:
        if ability_id not in self.abilities:
            raise Unavailable(f"The ability {ability_id} is not installed.")
        return self.abilities[ability_id]

    def rewrite_abilities(self, rewrite: Callable[[Ability], Ability]) -> None:
        """Games that start from now on play with what this makes of each ability."""
        new = {id(each): rewrite(each) for each in self.abilities.values()}
        self.abilities = {each.id: each for each in new.values()}
        self.keyword_abilities = [new[id(each)] for each in self.keyword_abilities]
        self.keyword_script = Script(self.keyword_abilities)
        self.scripts = {
            code: Script(new.get(id(each), each) for each in script.abilities)
            for code, script in self.scripts.items()
        }
        self._designs.clear()

    def side(self, text: str) -> Side | None:
        if text not in self._sides:
            self._sides[text] = parse_side(text, self.symbols, self.die_costs)
        return self._sides[text]

    @cached_property
    def _sides(self) -> dict[str, Side | None]:
        return {}

    def _side_name(self, side: Side) -> str:
        symbols = {code: each.name for code, each in self.symbols.items()}
        return name_side(side, symbols, {letter: each.name for letter, each in self.die_costs.items()})

    def _add_decks(self, part: Contribution) -> None:
        for path in part.decks:
            try:
                deck = read_deck(path.read_text("utf-8-sig"), self)
            except (OSError, UnicodeError, UnreadableDeck) as error:
                self.plugins.info[part.plugin].error = f"Its deck {path.name} was left out: {error}"
            else:
                self.ready_decks.setdefault(deck.name or path.stem, deck)
                self.deck_providers.setdefault(deck.name or path.stem, part.plugin)
                self.bundled_decks += [deck] * part.bundled


def _host_data(folder: Path | None) -> CardData:
    if folder is None and not default_folder().is_dir():
        return CardData({}, {}, [], [])
    return load_folder(folder or default_folder())

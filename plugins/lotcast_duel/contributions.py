"""Collects what each plugin gives the duel, and leaves out a plugin that is broken or clashes."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sized
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import Path

from lotcast import Plugins
from lotcast_duel.awaits import await_mistakes
from lotcast_duel.data.card_file import CardFile
from lotcast_duel.data.corrections import Correction
from lotcast_duel.data.loader import DataError, read_cards
from lotcast_duel.data.pictures import Icon, Picture, card_picture, picture
from lotcast_duel.data.printed import Printed
from lotcast_duel.data.strictness import check_strictly, suggestion
from lotcast_duel.decks.build import BuildRule
from lotcast_duel.decks.formats import Format
from lotcast_duel.rules.symbols import STANDARD_SYMBOLS
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.sides import VALUELESS, WILD, DieCost, Symbol, parse_side
from lotcast_duel.vocabulary.card_set import CardSet
from lotcast_duel.vocabulary.keywords import Keyword, implied_abilities, own_abilities

_HOOKS = {
    "card_files": Path,
    "card_sets": CardSet,
    "corrections": Correction,
    "decks": Path,
    "icons": Icon,
    "keywords": Keyword,
    "symbols": Symbol,
    "die_costs": DieCost,
    "formats": Format,
    "build_rules": BuildRule,
}


class Unfit(Exception):
    """Why a plugin cannot be used."""


@dataclass
class Contribution:
    """All that one plugin gives the duel."""

    plugin: str
    bundled: bool
    """It ships with Lotcast."""
    card_files: list[Path] = field(default_factory=list)
    card_sets: list[CardSet] = field(default_factory=list)
    corrections: list[Correction] = field(default_factory=list)
    decks: list[Path] = field(default_factory=list)
    icons: list[Icon] = field(default_factory=list)
    keywords: list[Keyword] = field(default_factory=list)
    symbols: list[Symbol] = field(default_factory=list)
    die_costs: list[DieCost] = field(default_factory=list)
    formats: list[Format] = field(default_factory=list)
    build_rules: list[BuildRule] = field(default_factory=list)
    cards: dict[str, Printed] = field(default_factory=dict)
    scripts: dict[str, list[Ability]] = field(default_factory=dict)
    files: list[CardFile] = field(default_factory=list)
    art: dict[str, Picture] = field(default_factory=dict)
    """By card code."""
    icon_pictures: dict[str, Picture] = field(default_factory=dict)

    @property
    def keyword_abilities(self) -> list[Ability]:
        return [ability for keyword in self.keywords for ability in own_abilities(keyword)]

    @property
    def source_files(self) -> set[str]:
        return {ability.source[0] for ability in self.abilities() if not ability.implied}

    def revision(self) -> str:
        """A digest of its scripts' files, and of the helpers beside them in a package."""
        files = {path for path in map(Path, self.source_files) if path.is_file()}
        packages = {path.parent for path in files if path.with_name("__init__.py").is_file()}
        files.update(path for package in packages for path in package.glob("*.py"))
        return sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()[:12]

    def abilities(self) -> Iterator[Ability]:
        yield from self.keyword_abilities
        for abilities in self.scripts.values():
            yield from abilities

    def names(self) -> Iterator[tuple[str, str]]:
        """All that must be unique on a server."""
        yield from (("card code", code) for code in self.cards)
        yield from (("script for", code) for code in self.scripts)
        yield from (("keyword", each.name) for each in self.keywords)
        yield from (("symbol", each.code) for each in self.symbols)
        yield from (("die cost", each.letter) for each in self.die_costs)
        yield from (("format", each.code) for each in self.formats)

    def summary(self) -> list[str]:
        counts: dict[str, Sized] = {
            "cards": self.cards,
            "card scripts": self.scripts,
            "pictures": self.art,
            "icons": self.icons,
            "corrections": self.corrections,
            "decks": self.decks,
            "deck rules": self.build_rules,
        }
        named = [f"{kind} {name}" for kind, name in self.names() if kind not in ("card code", "script for")]
        return [f"{len(items)} {noun}" for noun, items in counts.items() if items] + named


def gather(
    plugins: Plugins, codes: Collection[str], symbols: Collection[str], formats: Collection[str]
) -> list[Contribution]:
    """The names given are taken. In a clash, Lotcast's own plugin wins, and then the first by name."""
    bundled = distribution("lotcast").entry_points.names
    found: dict[str, Contribution] = {}
    for hook, kind in _HOOKS.items():
        for plugin, item in plugins.collect(f"duel_{hook}"):
            if not isinstance(item, kind):
                plugins.reject(
                    plugin, f"Its duel_{hook} hook gave a {type(item).__name__}, not a {kind.__name__}."
                )
            getattr(found.setdefault(plugin, Contribution(plugin, plugin in bundled)), hook).append(item)
    taken = {("card code", code): "the host's card data" for code in codes}
    taken |= {
        (kind, name): "the duel"
        for kind, names in (("symbol", symbols), ("format", formats))
        for name in names
    }
    parts = []
    for plugin in sorted(found, key=lambda name: (name not in bundled, name)):
        try:
            if plugins.info[plugin].error is None:
                _read(found[plugin])
                _claim_names(found[plugin], taken)
                parts.append(found[plugin])
        except (DataError, Unfit) as error:
            plugins.reject(plugin, str(error))
    parts = _self_sufficient(plugins, parts, symbols)
    for part in parts:
        _name_abilities(part)
        plugins.info[part.plugin].provides = part.summary()
    return parts


def _read(part: Contribution) -> None:
    part.files = [CardFile(path) for path in part.card_files]
    for file in part.files:
        check_strictly(file)
    part.cards = read_cards(part.files)
    part.art = {code: each for file in part.files for code, each in _art(file).items()}
    part.icon_pictures = {icon.name: _icon_picture(icon) for icon in part.icons}
    for card_set in part.card_sets:
        for ability in card_set.abilities:
            part.scripts.setdefault(ability.code, []).append(ability)
    for source in () if part.bundled else sorted(part.source_files):
        for mistake in await_mistakes(source):
            raise Unfit(mistake)


def _art(file: CardFile) -> dict[str, Picture]:
    art, problems = {}, []
    for at, record in enumerate(file.records):
        try:
            if record.image is not None:
                art[record.code] = card_picture(file.path.parent, record.image)
        except ValueError as error:
            problems.append((at, "image", f"`image`: {error}"))
    file.report(problems)
    return art


def _icon_picture(icon: Icon) -> Picture:
    if icon.name in ("damage", *(each.name for each in STANDARD_SYMBOLS)):
        raise Unfit(f"Its icon {icon.name} would replace one of the duel's own.")
    try:
        return picture(Path(icon.file))
    except ValueError as error:
        raise Unfit(f"Its icon {icon.name} cannot be used: {error}") from None


def _claim_names(part: Contribution, taken: dict[tuple[str, str], str]) -> None:
    for kind, name in part.names():
        if (kind, name) in taken:
            raise Unfit(f"Its {kind} {name} clashes with one from {taken[kind, name]}.")
    taken |= dict.fromkeys(part.names(), f"the plugin {part.plugin}")


def _self_sufficient(
    plugins: Plugins, parts: list[Contribution], standard: Collection[str]
) -> list[Contribution]:
    """A card is never played without its keywords and symbols. Printed keywords may add abilities."""
    keywords = {each.name: each for part in parts for each in part.keywords}
    symbols = [*standard, *(each.code for part in parts for each in part.symbols)]
    tolls = [each.letter for part in parts for each in part.die_costs]
    implied: list[tuple[list[Ability], list[Ability]]] = []
    for part in parts:
        try:
            for file in part.files:
                _check_sides(file, symbols, tolls)
            implied += [(own, _implied(code, own, keywords)) for code, own in part.scripts.items()]
        except (DataError, Unfit) as error:
            plugins.reject(part.plugin, str(error))
            return _self_sufficient(plugins, [each for each in parts if each is not part], standard)
    for own, added in implied:
        own += added
    return parts


def _check_sides(file: CardFile, symbols: Collection[str], tolls: Collection[str]) -> None:
    sides = [(at, text) for at, record in enumerate(file.records) for text in record.sides or ()]
    problems = [(at, text, _side_problem(text, symbols, tolls)) for at, text in sides]
    file.report([(at, "sides", f"the side {text} {problem}") for at, text, problem in problems if problem])


def _side_problem(text: str, symbols: Collection[str], tolls: Collection[str]) -> str:
    if (side := parse_side(text, symbols, tolls)) is None:
        return f"is not a value and a symbol, as in 2RD. The symbols are {' '.join(symbols)}."
    valued = not text.lstrip("+").startswith(side.symbol)
    if side.symbol in VALUELESS:
        return "cannot have a value." if valued else ""
    standard = side.symbol != WILD and any(each.code == side.symbol for each in STANDARD_SYMBOLS)
    return f"needs a value, as in 1{side.symbol}." if standard and not valued else ""


def _implied(code: str, abilities: list[Ability], keywords: dict[str, Keyword]) -> list[Ability]:
    added: list[Ability] = []
    for name, argument in (pair for each in abilities for pair in each.keywords.items()):
        if name not in keywords:
            hint = suggestion(name, keywords)
            raise Unfit(f"It uses the keyword {name}, which no plugin provides, on {code}.{hint}")
        try:
            added += implied_abilities(keywords[name], code, argument)
        except Exception as error:
            raise Unfit(f"The keyword {name} failed on its card {code}: {error!r}") from error
    return added


def _name_abilities(part: Contribution) -> None:
    """Number a card's abilities that share a name, in the order written."""
    counts: dict[str, int] = {}
    for ability in part.abilities():
        name = ability.family
        counts[name] = counts.get(name, 0) + 1
        ability.id, ability.plugin = name if counts[name] == 1 else f"{name}#{counts[name]}", part.plugin

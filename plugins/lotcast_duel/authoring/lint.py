"""Compares a card's printed text with its script, as far as that can be done without playing it."""

import ast
import re
from collections import Counter
from collections.abc import Iterator

from lotcast_duel.awaits import parse
from lotcast_duel.data.pictures import Icon
from lotcast_duel.data.printed import Printed
from lotcast_duel.data.strictness import suggestion
from lotcast_duel.decks.formats import ALL, Format
from lotcast_duel.decks.legality import check_deck
from lotcast_duel.decks.names import fold
from lotcast_duel.library import Library
from lotcast_duel.state.abilities import TIMINGS, Script
from lotcast_duel.vocabulary import stats

_LABELS = {
    "action": ("an Action", r"action\s*[-:\u2013\u2014]"),
    "power": ("a Power Action", r"power action\s*[-:\u2013\u2014]"),
    "claim": ("a Claim", r"claim\s*[-:\u2013\u2014]"),
    "special": ("a special", r"\[special\]\s*[-:\u2013\u2014]"),
}


def plugin_problems(library: Library, plugin: str) -> Iterator[str]:
    """All that is wrong with a plugin's cards and decks that shows without a game."""
    codes = [code for code, provider in library.providers.items() if provider == plugin]
    info = library.plugins.info[plugin]
    if info.error:
        yield info.error
    own = [library.printed[code] for code in codes if code in library.printed]
    missing = [code for code in codes if code not in library.printed]
    if missing and not own:
        yield "None of its cards is in the card data. For the real cards, run `lotcast cards fetch`."
    for code in missing if own else ():
        yield f"No card has the code {code}.{suggestion(code, (card.code for card in own))}"
    for path in sorted({each.source[0] for each in library.abilities.values() if each.plugin == plugin}):
        yield from misspelt_keywords(path, library)
    usual = {fold(code): code for code, _ in Counter(card.set for card in own).most_common()[::-1]}
    for card in own:
        label = card_label(library, card.code)
        if card.set != usual[fold(card.set)]:
            yield f"{label}: its `set_code` is {card.set!r}, and other cards have {usual[fold(card.set)]!r}."
        for problem in problems_with(card, library):
            yield f"{label}: {problem}."
        third_party = card.code not in library.data.cards and card.set not in library.bundled_sets
        if third_party and not card.code.casefold().startswith(plugin.casefold()):
            yield f"{label}: start its code with {plugin}, so that it cannot collide."
    for name, deck in library.ready_decks.items():
        if library.deck_providers.get(name) == plugin:
            yield from (f"The deck {name}: {each}" for each in check_deck(deck, ALL, library).problems)
    if part := library.contributions.get(plugin):
        for format in part.formats:
            yield from (f"The format {format.code}: {each}" for each in _format_problems(format, library))
        for icon in part.icons:
            yield from _icon_problems(icon, own, library)


def _icon_problems(icon: Icon, cards: list[Printed], library: Library) -> Iterator[str]:
    """One that is named by a symbol's code, or in other letter case, would never be drawn."""
    names = {name: name for card in cards for name in re.findall(r"\[([^][]+)\]", card.text)}
    names |= {key: each.name for each in library.symbols.values() for key in (each.code, each.name)}
    meant = sorted({name for key, name in names.items() if fold(key) == fold(icon.name)})
    if meant and icon.name not in meant:
        yield f"Nothing shows the icon {icon.name}. Name it {meant[0]}."


def _format_problems(format: Format, library: Library) -> Iterator[str]:
    """A ban on a misspelt code would ban nothing."""
    paired = (code for pair in format.pairs for code in pair)
    codes = {*format.banned, *format.restricted, *format.balance, *format.admitted, *paired}
    for code in sorted(codes - library.printed.keys()):
        yield f"no installed card has the code {code}.{suggestion(code, library.printed)}"
    for code in sorted(set(format.sets or ()) - library.sets.keys()):
        yield f"no installed set has the code {code}.{suggestion(code, library.sets)}"


def card_label(library: Library, code: str) -> str:
    return f"{library.printed[code].name} ({code})"


def problems_with(card: Printed, library: Library) -> Iterator[str]:
    script = library.script(card.code)
    if script is None:
        if card.text:
            yield "it has text and no script"
        return
    lines = [re.sub(r"\([^)]*\)", "", line).strip() for line in card.text.splitlines()]
    yield from _missing_abilities(card, script, lines)
    yield from _keyword_problems(script, lines, library)


def misspelt_keywords(path: str, library: Library) -> Iterator[str]:
    """Those that a script grants, takes away or looks for."""
    for node in ast.walk(parse(path)):
        if isinstance(node, ast.Call):
            called = getattr(node.func, "attr", getattr(node.func, "id", ""))
            named = [each.value for each in node.keywords if each.arg == "granting"]
            if called in ("has_keyword", "loses_keyword", "give_keyword") or (
                called in ("keyword", "number") and len(node.args) == 1
            ):
                named += node.args
            for name in (each.value for each in named if isinstance(each, ast.Constant)):
                if isinstance(name, str) and name not in library.keywords:
                    hint = suggestion(name, library.keywords)
                    yield f"{path}:{node.lineno}: no plugin provides the keyword {name}.{hint}"


def _missing_abilities(card: Printed, script: Script, lines: list[str]) -> Iterator[str]:
    kinds: list[str] = [ability.kind for ability in script.abilities if not ability.until]
    for kind, (name, label) in _LABELS.items():
        if sum(bool(re.match(label, line, re.IGNORECASE)) for line in lines) > kinds.count(kind):
            yield f"its text has {name} with nothing behind it"
    if card.type == "event":
        if card.text and "event" not in kinds and "keyword" not in kinds:
            yield "it is an event with no effect"
    elif any(_is_trigger(line, script) for line in lines) and not {*TIMINGS, "enters"} & {*kinds}:
        yield "its text has a triggered ability with nothing behind it"
    if any(side.startswith("Sp") for side in card.sides) and "special" not in kinds:
        yield "its die has a special side, and its script no special"
    if any("X" in side or "*" in side for side in card.sides) and "inherent" not in kinds:
        yield "its die has an X or * side that its script does not define"


def _is_trigger(line: str, script: Script) -> bool:
    """A card's change to its own cost is inherent, however it is worded, so that legality counts on it."""
    own_cost = line.startswith("Before you play this") and stats.COST in script.inherent
    return line.startswith(("After ", "Before ")) and not own_cost


def _keyword_problems(script: Script, lines: list[str], library: Library) -> Iterator[str]:
    sentences = [each.strip() for line in lines for each in re.split(r"[.:]", line) if each.strip()]
    printed = {
        name
        for name in library.keywords
        if any(re.match(rf"{re.escape(name)}\b", s, re.I) for s in sentences)
    }
    for name in sorted(printed - script.keywords):
        yield f"its text has the keyword {name} with nothing behind it"
    for name in sorted(script.keywords - printed):
        yield f"its script has the keyword {name}, and its text does not"
    for name in sorted(printed & script.keywords):
        written = (re.fullmatch(rf"{re.escape(name)} (\d+)", each, re.I) for each in sentences)
        number = next((int(each[1]) for each in written if each), None)
        # An argument of another kind, such as Team Up's rule, holds the number itself.
        given = next(each.keywords[name] for each in script.abilities if name in each.keywords)
        if isinstance(given, int | None) and number not in (None, given):
            yield f'its text has {name} {number}, so its script needs keyword(code, "{name}", {number})'
    alone = [line.removesuffix(".") for line in lines if re.fullmatch(r"[A-Z][a-z]+\.?", line)]
    for name in dict.fromkeys(alone):
        if name not in library.keywords:
            yield f"it uses the keyword {name}, which no plugin provides"

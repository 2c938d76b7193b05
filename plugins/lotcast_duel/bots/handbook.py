"""Printed cards, digested once each. It knows nothing of scripts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache

from lotcast_duel.bots.reading import Clause, read
from lotcast_duel.data.printed import Printed
from lotcast_duel.state.sides import BLANK, Side, parse_side

Text = tuple[Clause, ...]
USUAL_X = 2


@dataclass(frozen=True, slots=True)
class Entry:
    """What the bot has made of one printed card."""

    printed: Printed
    sides: tuple[Side, ...]
    traits: frozenset[str]
    """The words that other cards may call it by."""
    whole: Text
    actions: tuple[Text, ...]
    power_actions: tuple[Text, ...]
    specials: tuple[Text, ...]
    offers: tuple[Text, ...]
    """What its controller may choose to do: claims, and whatever follows "you may"."""
    has_ambush: bool


class Handbook:
    """The printed cards, each read when the bot first meets it."""

    def __init__(
        self, printed: Mapping[str, Printed], symbols: Collection[str], tolls: Collection[str]
    ) -> None:
        self._printed, self._symbols, self._tolls = printed, symbols, tolls
        self.entry = cache(self._entry)
        self.side = cache(self._side)

    def _side(self, text: str) -> Side:
        side = parse_side(text, self._symbols, self._tolls) or Side(BLANK)
        return side._replace(value=USUAL_X) if side.variable else side

    def _entry(self, code: str) -> Entry:
        card = self._printed[code]
        lines = card.text.splitlines()

        def labelled(label: str) -> tuple[Text, ...]:
            return tuple(read(line.removeprefix(label)) for line in lines if line.startswith(label))

        choices = [line[line.casefold().index("you may") :] for line in lines if "you may" in line.casefold()]
        uniqueness = "unique" if card.unique else "non-unique"
        return Entry(
            printed=card,
            sides=tuple(map(self.side, card.sides)),
            traits=frozenset((card.color, card.type, uniqueness, *card.subtypes)),
            whole=read(card.text),
            actions=labelled("Action - "),
            power_actions=labelled("Power Action - "),
            specials=labelled("[special] - "),
            offers=labelled("Claim - ") or tuple(map(read, choices)),
            has_ambush=card.text.startswith("Ambush"),
        )

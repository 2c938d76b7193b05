"""What a reader makes of a source before its doubts are settled, and what it then tells the player."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from msgspec import Struct

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.names import full_name
from lotcast_duel.decks.slots import Entry


class UnreadableDeck(ValueError):
    """Input that cannot be understood as a deck. The message is written for the player."""


class Option(Struct, frozen=True):
    """One answer to a question."""

    id: str
    label: str


class Question(Struct, frozen=True):
    """A place where the source can mean several things."""

    id: str
    text: str
    options: list[Option]
    taken: str | None = None
    """The id of the option in force. While it is None, there is no deck."""


class Reading(Struct, frozen=True):
    """A source as it was understood."""

    deck: Deck | None
    """None if there are problems."""
    problems: list[str] = []
    notes: list[str] = []
    """Each guess, and each line that gave no card."""
    questions: list[Question] = []

    def remarks(self) -> list[str]:
        """The notes and the options in force, for a player who cannot be asked."""
        taken = ((q, each) for q in self.questions for each in q.options if each.id == q.taken)
        return [*self.notes, *(f"{question.text} Taken as: {each.label}." for question, each in taken)]


class Meaning(NamedTuple):
    """One thing that a part of the source may stand for: copies of a card, or else the deck's name."""

    id: str
    label: str
    entries: tuple[Entry, ...] = ()
    name: str = ""


class Remark(NamedTuple):
    """A sentence, with its line so that it can be put in order."""

    line: int
    text: str


@dataclass(frozen=True)
class Doubt:
    """A part of the source with several meanings.

    In an `export` the first is the usual one. An `ambiguous` name may be settled by what is legal. Only the
    player settles a `misspelt` one.
    """

    id: str
    kind: Literal["export", "ambiguous", "misspelt"]
    subject: Remark
    meanings: list[Meaning]


@dataclass
class Draft:
    """The certain parts of a deck, and its doubts."""

    name: str = ""
    entries: list[Entry] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    lists_outside: bool = False
    """The source has a place for cards outside the deck, even if that is empty."""

    def add(self, doubt: Doubt) -> None:
        """One that has a single meaning is no doubt, unless it is misspelt."""
        if len(doubt.meanings) > 1 or doubt.kind == "misspelt":
            self.doubts.append(doubt)
        else:
            self.entries += doubt.meanings[0].entries


def team_meaning(card: Printed, dice: tuple[int, ...]) -> Meaning:
    """`dice` has a number for each copy of the character or plot. The label can be pasted into a list."""
    lines = (
        f"{copies} " * (len(dice) > 1) + {1: "", 2: "elite "}.get(each, f"{each}x ") + full_name(card)
        for each, copies in Counter(dice).items()
    )
    suffix = "" if dice == (1,) else ":" + "+".join(map(str, dice))
    return Meaning(card.code + suffix, " + ".join(lines), tuple(Entry(card, dice=each) for each in dice))

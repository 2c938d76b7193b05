"""The deck sites have no place for cards outside the deck, so imported lists need them worked out."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.build import Allowance, Build
from lotcast_duel.decks.building import missing_outside
from lotcast_duel.decks.deck import Deck
from lotcast_duel.decks.draft import Option, Question
from lotcast_duel.decks.formats import Format
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.legality import MAX_CHARACTERS, MAX_OUTSIDE
from lotcast_duel.decks.names import full_name
from lotcast_duel.decks.pool import CardPool


class Placed(NamedTuple):
    """A deck with its outside cards, and what to tell the player about them."""

    deck: Deck
    notes: list[str]
    questions: list[Question]


def place_outside(
    deck: Deck, format: Format, pool: CardPool, answers: Mapping[str, str], *, listed: bool = False
) -> Placed:
    """Adds cards that must be brought. Moves an oversized deck's surplus to where a card has room for it.

    `listed` says that the source has a place for cards outside the deck, so the rest are meant to be in it.
    """
    if len(deck.characters) + len(deck.plots) > MAX_CHARACTERS:
        return Placed(deck, [], [])
    build = Build(deck, format, pool)
    cards, outside = Counter(deck.cards), Counter(deck.outside)
    missing = {code for _, code in missing_outside(build)}
    notes: list[str] = []
    questions: list[Question] = []
    for source, rule in build.rules:
        giver = source.card.name if source.card else "This server"
        if rule.must_bring in missing:
            outside[rule.must_bring] = 1
            card = pool.printed.get(rule.must_bring)
            notes.append(
                f"{full_name(card) if card else rule.must_bring} was added outside the deck, for {giver}."
            )
        elif rule.brings and not rule.must_bring and not (listed or deck.outside):
            places = min(cards.total() - build.deck_size, rule.brings.up_to or MAX_OUTSIDE)
            moved: list[Printed] = []
            for place in range(places):
                options, forced = _movable(build, cards, rule.brings, moved, places - place)
                if not options:
                    break
                card = options[0]
                if forced:
                    notes.append(f"{full_name(card)} was put outside the deck, for {giver}.")
                else:
                    asked = f"outside{len(questions) + 1}"
                    card = next((each for each in options if each.code == answers.get(asked)), card)
                    text = f"{giver} puts a listed card outside the deck ({place + 1} of {places})."
                    choices = [Option(each.code, full_name(each)) for each in options]
                    questions.append(Question(asked, text, choices, card.code))
                moved.append(card)
                cards[card.code] -= 1
                outside[card.code] += 1
            if not moved and rule.brings.up_to is None:
                notes.append(
                    f"{giver} fetches cards from outside the deck, and none is listed. "
                    f"To bring any ({rule.brings.kind.describe()}), list them under `Outside`."
                )
    return Placed(replace(deck, cards=dict(+cards), outside=dict(outside)), notes, questions)


def _movable(
    build: Build, cards: Counter[str], room: Allowance, moved: list[Printed], places: int
) -> tuple[list[Printed], bool]:
    """The cards that could go next, and whether the first must. Those that cannot be in the deck go first."""
    used = {title(card) for card in moved if room.different}
    options = [
        card
        for card, _ in build.cards
        if cards[card.code] and room.kind.matches(card) and title(card) not in used
    ]
    misfits = [card for card in options if build.lacks(card) or cards[card.code] > build.copy_limit(card)]
    if misfits:
        return misfits, len(misfits) <= places
    return options, len(options) <= (places if room.different else 1)

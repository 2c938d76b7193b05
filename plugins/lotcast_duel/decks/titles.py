"""Tells a deck's name from a card that is misspelt or shortened. A deck can be legal without a teammate."""

from collections.abc import Sequence

from lotcast_duel.data.packs import MAX_COPIES
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.draft import Draft
from lotcast_duel.decks.formats import ALL
from lotcast_duel.decks.kinds import title
from lotcast_duel.decks.mentions import Mention
from lotcast_duel.decks.names import Names
from lotcast_duel.decks.slots import Entry
from lotcast_duel.decks.spelling import NEARLY, spelling_of, words_of

_LONGEST_TITLE = 5
"""In words."""


def looks_like_a_card(mention: Mention, names: Names) -> bool:
    """It has a card's numbers, or nearly a card's name."""
    if mention.numbered or (mention.copies is not None and mention.copies <= MAX_COPIES):
        return True
    if mention.dice is not None or mention.points is not None:
        return True
    spelling, key = spelling_of(names), mention.key
    slipped = any(card.points for card in spelling.one_slip_from(key))
    return bool(slipped or spelling.nicknamed(key) or spelling.similar(key)[1] >= NEARLY)


def missing_teammates(text: str, draft: Draft, names: Names) -> list[Printed]:
    """The characters and plots that the text hints at, that the list lacks and that the team could afford."""
    doubtful = [min((each.entries for each in doubt.meanings), key=_price) for doubt in draft.doubts]
    team = [each for entries in (draft.entries, *doubtful) for each in entries if each.card.points]
    hinted = _hinted(words_of(text), names)
    listed = {title(each.card) for each in team if each.card.unique or each.card.type == "plot"}
    if any(title(card) in listed for card in hinted):
        return []
    room, has_plot = ALL.team_points - _price(team), any(each.card.type == "plot" for each in team)
    return [card for card in hinted if card.points[0] <= room and not (has_plot and card.type == "plot")]


def _hinted(words: list[str], names: Names) -> list[Printed]:
    spelling = spelling_of(names)
    phrases = (
        "".join(words[at : at + length])
        for at in range(len(words))
        for length in range(1, _LONGEST_TITLE + 1)
    )
    cards = [card for phrase in dict.fromkeys(phrases) for card in names.named.get(phrase, ())]
    cards += [card for word in words for card in spelling.nicknamed(word) if card.unique]
    if len(words) == 1:
        cards += spelling.starting_as(words[0])
    return [card for card in cards if card.points]


def _price(entries: Sequence[Entry]) -> int:
    return sum(
        each.copies * each.card.points[min(each.dice, len(each.card.points)) - 1]
        for each in entries
        if each.card.points and not each.outside
    )

"""Works out the copies and dice that a mention's numbers can stand for."""

from lotcast_duel.data.faces import first_printing
from lotcast_duel.data.packs import MAX_COPIES
from lotcast_duel.data.printed import Printed
from lotcast_duel.decks.draft import Meaning, team_meaning
from lotcast_duel.decks.legality import MAX_CHARACTERS
from lotcast_duel.decks.mentions import Mention
from lotcast_duel.decks.names import full_name
from lotcast_duel.decks.pool import CardPool
from lotcast_duel.decks.slots import Entry, counts_dice, spread

Dice = tuple[int, ...]
"""A number for each copy of a character or plot."""


def meanings(
    mention: Mention, card: Printed, pool: CardPool, *, outside: bool, repeated: bool
) -> list[Meaning]:
    """Empty if the numbers do not fit the card. `repeated` says that another line names the card too."""
    if (mention.copies or 0) > MAX_COPIES:
        return []
    if outside or card.type not in ("character", "plot"):
        return _card_meanings(mention, card, outside)
    found = (
        dice
        for each in _unbracketed(mention, card)
        for dice in (_dice_of_one(each, card) if counts_dice(card) else _dice_of_copies(each, card, repeated))
        if each.points is None or _costs(each.points, card, dice, pool)
    )
    return [team_meaning(card, dice) for dice in dict.fromkeys(found)]


def _card_meanings(mention: Mention, card: Printed, outside: bool) -> list[Meaning]:
    counts = {mention.copies, mention.bracketed} - {None}
    copies = min((each for each in counts if each is not None), default=1)
    dice = copies if card.sides else 0
    if len(counts) > 1 or copies < 1 or mention.dice not in (None, dice, min(dice, 1)):
        return []
    if mention.points is not None and mention.points not in card.points:
        return []
    label = f"{copies} " * (copies > 1) + full_name(card)
    return [Meaning(card.code, label, (Entry(card, copies, outside=outside),))]


def _unbracketed(mention: Mention, card: Printed) -> list[Mention]:
    """ "Name (2)" counts copies or dice, and "Name (13)" gives a price."""
    number = mention.bracketed
    if number is None:
        return [mention]
    most = len(card.points) if counts_dice(card) else 4
    counted = 1 <= number <= most and mention.copies in (None, number)
    priced = mention.points in (None, number)
    return [mention._replace(copies=number)] * counted + [mention._replace(points=number)] * priced


def _dice_of_one(mention: Mention, card: Printed) -> list[Dice]:
    least = max(mention.copies or 1, 1 + mention.elite)
    if mention.dice is not None:
        dice = mention.dice if card.sides or mention.dice else 1
        return [(dice,)] if dice >= least and mention.copies in (None, 1, dice) else []
    # An export gives a plot no count, so it does not say whether the plot is elite.
    unsaid = mention.points is not None or (
        mention.numbered and mention.copies is None and card.type == "plot"
    )
    return (
        [(dice,) for dice in range(1, len(card.points) + 1)]
        if unsaid and least == 1 and card.points
        else [(least,)]
    )


def _dice_of_copies(mention: Mention, card: Printed, repeated: bool) -> list[Dice]:
    copies, dice, most = mention.copies or 1, mention.dice, max(len(card.points), 1)
    if copies > MAX_CHARACTERS:  # No format takes it, however it is read.
        return [(1,) * copies]
    if mention.elite:
        return [(2,) * copies] if dice in (None, 2, 2 * copies) else []
    if dice == 0:
        return [] if card.sides else [(1,) * copies]
    if dice is not None and mention.copies is None:
        return _shares(dice, most)
    if dice is not None:  # in all, or for each copy
        return [spread(copies, dice)] * (copies <= dice <= copies * most) + [(dice,) * copies] * (
            dice <= most
        )
    if mention.points is not None:
        return [spread(copies, total) for total in range(copies, copies * most + 1)]
    if mention.numbered and most > 1:  # An export counts dice: SWDestinyDB's for each copy, ARH's for all.
        return [(copies,)] if repeated else _shares(copies, most)
    return [(1,) * copies]


def _shares(dice: int, most: int) -> list[Dice]:
    """Each way for copies to have these dice between them, most copies first."""
    fewest = dice if dice > MAX_CHARACTERS else -(-dice // most)
    return [spread(copies, dice) for copies in range(dice, fewest - 1, -1)]


def _costs(points: int, card: Printed, dice: Dice, pool: CardPool) -> bool:
    """In all or for each copy, as printed or in any format."""
    codes = (card.code, first_printing(card))
    adjusted = (
        each.balance[code] for each in pool.formats.values() for code in codes if code in each.balance
    )
    for prices in (card.points, *adjusted):
        if max(dice) <= len(prices):
            paid = [prices[each - 1] for each in dice]
            if sum(paid) == points or set(paid) == {points}:
                return True
    return False

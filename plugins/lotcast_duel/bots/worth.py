"""What dice and cards are worth. The unit is one point of damage."""

from collections.abc import Collection

from lotcast_duel.bots.handbook import Entry
from lotcast_duel.bots.sight import SeenCard, SeenDie, Sight
from lotcast_duel.state import sides
from lotcast_duel.state.sides import Side

RESOURCE = 0.8
SPARE_RESOURCE = 0.3
CARD = 0.45
SHIELD = 0.7
SPECIAL = 1.8
SHIELD_LIMIT = 3
UPGRADE_LIMIT = 3

_PER_POINT = {
    sides.MELEE: 1.0,
    sides.RANGED: 1.0,
    sides.INDIRECT: 0.8,
    sides.SHIELD: SHIELD,
    sides.RESOURCE: RESOURCE,
    sides.DISRUPT: 0.5,
    sides.DISCARD: CARD,
    sides.FOCUS: 0.6,
    sides.BLANK: 0.0,
}
_UNFAMILIAR_SYMBOL = 0.7
_ALWAYS_HANDY = frozenset(("deal", "remove", "heal", "give", "gain", "turn"))


def printed_worth(side: Side) -> float:
    """On an ordinary table."""
    if side.symbol == sides.SPECIAL:
        return SPECIAL - side.total_cost * 0.5
    return side.value * _PER_POINT.get(side.symbol, _UNFAMILIAR_SYMBOL) - side.total_cost * 0.5


def die_strength(entry: Entry) -> float:
    """An average roll, on an ordinary table."""
    return sum(map(printed_worth, entry.sides)) / len(entry.sides) if entry.sides else 0


def side_worth(sight: Sight, die: SeenDie, side: Side) -> float:
    """To the die's own player, if it showed this side now."""
    if side.cost > sight.resources(die.seat):
        return 0
    if side.modifier and not _has_base(sight, die, side):
        return 0.1
    if die.mine:
        side = side._replace(value=min(side.value, _useful_points(sight, side.symbol)))
        if side.symbol == sides.RESOURCE:
            return side.value * resource_worth(sight)
    return max(0, printed_worth(side))


def showing_worth(sight: Sight, die: SeenDie) -> float:
    """With the modifiers that would be stranded without it."""
    worth = side_worth(sight, die, die.side)
    if worth and not die.side.modifier and not _has_base(sight, die, die.side):
        worth += sum(max(0, printed_worth(each.side)) for each in modifiers_for(sight, die))
    return worth


def modifiers_for(sight: Sight, die: SeenDie) -> list[SeenDie]:
    return [
        each
        for each in sight.pooled
        if each.seat == die.seat and each.side.modifier and each.side.symbol == die.side.symbol
    ]


def reroll_gain(sight: Sight, die: SeenDie) -> float:
    """To me, whoever's die it is."""
    average = sum(side_worth(sight, die, side) for side in die.entry.sides) / len(die.entry.sides)
    change = average - showing_worth(sight, die)
    return change if die.mine else -change


def turn_gain(sight: Sight, die: SeenDie, symbols: Collection[str] = ()) -> float:
    """To me, from the side that suits me best among those with these symbols, or among all."""
    now = showing_worth(sight, die)
    changes = [
        side_worth(sight, die, side) - now
        for side in die.entry.sides
        if not symbols or side.symbol in symbols
    ]
    return max(changes, default=0) if die.mine else -min(changes, default=0)


def resource_worth(sight: Sight) -> float:
    """Little, once everything in hand is paid for."""
    wanted = sum(card.cost for card in sight.hand.values())
    return RESOURCE if sight.me["resources"] < wanted else SPARE_RESOURCE


def card_worth(sight: Sight, card: SeenCard) -> float:
    """For choosing which to keep, fetch or destroy."""
    printed = card.entry.printed
    if card.type == "character":
        return 5 + card.toughness / 2
    if card.type == "event":
        return 1 if any(clause.verb in _ALWAYS_HANDY for clause in card.entry.whole) else 0.4
    if card.zone == "hand":
        if printed.unique and any(
            each.mine and each.entry.printed.name == printed.name for each in sight.in_play
        ):
            return 0.1
        if card.cost > sight.me["resources"] + 3:
            return 0.6
    return 1 + card.cost * 0.3 + die_strength(card.entry)


def is_outclassed(sight: Sight, old: SeenCard, new: SeenCard) -> bool:
    """Whether replacing this upgrade would be a step up that wastes no rolled die."""
    return old.cost < new.cost and not any(die.card == old.id for die in sight.pooled)


def menace(sight: Sight, character: SeenCard) -> float:
    """The strength of all the dice that it rolls."""
    cards = {character.id, *(each.id for each in sight.attached_to(character, "upgrade"))}
    return sum(
        die_strength(sight.handbook.entry(die["code"]))
        for die in sight.view["dice"].values()
        if die.get("card") in cards
    )


def _has_base(sight: Sight, die: SeenDie, side: Side) -> bool:
    """Whether another die in its pool could carry a modifier of this symbol."""
    return any(
        each.seat == die.seat
        and each.id != die.id
        and not each.side.modifier
        and (each.side.symbol == side.symbol or (side.symbol == sides.WILD and each.side.value > 0))
        for each in sight.pooled
    )


def _useful_points(sight: Sight, symbol: str) -> int:
    if symbol == sides.DISRUPT:
        return max((rival["resources"] for rival in sight.rivals), default=0)
    if symbol == sides.DISCARD:
        return max((rival["hand"] for rival in sight.rivals), default=0)
    if symbol == sides.SHIELD:
        return max((max(0, SHIELD_LIMIT - ally.shields) for ally in sight.allies), default=0)
    return max(0, len(sight.my_pool) - 1) if symbol == sides.FOCUS else 99

"""Chooses an action: the most urgent kind that is worth taking, and the best of that kind."""

from dataclasses import replace
from enum import IntEnum, auto

from lotcast_duel.bots import worth
from lotcast_duel.bots.appraisal import LETHAL, appraise, resolving_gain
from lotcast_duel.bots.handbook import Text
from lotcast_duel.bots.sight import SeenCard, SeenDie, Sight
from lotcast_duel.state import sides
from lotcast_protocol.prompts import Option


class Urgency(IntEnum):
    """How soon the bot wants to take a kind of action, from least to most."""

    NEVER = auto()
    PASS = auto()
    CLAIM = auto()
    LEFTOVER = auto()
    REROLL = auto()
    MINOR_TRICK = auto()
    ACTIVATE = auto()
    RESOLVE = auto()
    TRICK = auto()
    BUILD = auto()
    INCOME = auto()
    PARRY = auto()
    FINISH = auto()


Rating = tuple[Urgency, float]
_NEVER: Rating = (Urgency.NEVER, 0)
_WORTH_A_CARD = 0.6


def choose_action(sight: Sight, options: list[Option], without_tricks: bool) -> int:
    """`without_tricks` leaves out events and card actions."""
    ratings = [_rate(sight, option, without_tricks) for option in options]
    return ratings.index(max(ratings))


def _rate(sight: Sight, option: Option, without_tricks: bool) -> Rating:
    kind, name = option.get("kind"), option.get("object", "")
    if kind == "pass":
        return Urgency.PASS, 0
    if kind == "claim":
        return Urgency.CLAIM, 0
    if kind == "reroll":
        return _rate_reroll(sight)
    if kind == "resolve" and (die := sight.die(name)):
        return _rate_resolving(sight, replace(die, side=sight.handbook.side(option["detail"]), mine=True))
    card = sight.card(name)
    if card is None or option.get("passive"):
        return _NEVER
    if kind == "activate":
        # Characters go first: until they are rolled, their dice can be lost with them.
        return Urgency.ACTIVATE, worth.menace(sight, card) + 3 * (card.type == "character")
    if kind == "play" and _is_last_card(sight) and card.type != "event":
        return _NEVER
    if kind == "play" and card.type != "event":
        return _rate_building(sight, card)
    if without_tricks:
        return _NEVER
    return _rate_event(sight, card) if kind == "play" else _rate_card_action(sight, card)


def _is_last_card(sight: Sight) -> bool:
    """Ending a round with no cards loses the game."""
    return sight.me["deck"] + sight.me["hand"] <= 1


def _rate_building(sight: Sight, card: SeenCard) -> Rating:
    if card.type == "upgrade":
        has_room = any(len(sight.attached_to(ally, "upgrade")) < worth.UPGRADE_LIMIT for ally in sight.allies)
        worn = [each for each in sight.in_play if each.mine and each.type == "upgrade"]
        must_replace = not has_room or (worn and card.cost > sight.me["resources"])
        if must_replace and not any(worth.is_outclassed(sight, each, card) for each in worn):
            return _NEVER
    rolls_this_round = card.type == "support" or any(not ally.exhausted for ally in sight.allies)
    urgency = Urgency.BUILD if rolls_this_round or card.type == "downgrade" else Urgency.MINOR_TRICK
    return urgency, worth.card_worth(sight, card)


def _rate_event(sight: Sight, card: SeenCard) -> Rating:
    gain = appraise(sight, card.entry.whole, card.id)
    if _is_last_card(sight) and gain < LETHAL:
        return _NEVER
    price = 0.3 + card.cost * (0.2 + worth.resource_worth(sight) * 0.6)
    return _rate_trick(card.entry.whole, gain + 0.3 * (gain > 0 and card.entry.has_ambush) - price)


def _rate_card_action(sight: Sight, card: SeenCard) -> Rating:
    texts = card.entry.actions + (() if card.power_used else card.entry.power_actions)
    return max((_rate_trick(text, appraise(sight, text, card.id) - 0.2) for text in texts), default=_NEVER)


def _rate_trick(text: Text, gain: float) -> Rating:
    if gain <= 0:
        return _NEVER
    if gain > LETHAL / 2:
        return Urgency.FINISH, gain
    if all(clause.noun == "resource" or clause.is_cost for clause in text) and any(
        clause.verb in ("gain", "take") for clause in text
    ):
        return Urgency.INCOME, gain
    on_dice = [clause for clause in text if clause.noun == "die"]
    if gain > 0.8 and any(clause.whose != "own" and clause.verb == "remove" for clause in on_dice):
        return Urgency.PARRY, gain
    return Urgency.TRICK if on_dice and gain > 0.4 else Urgency.MINOR_TRICK, gain


def _rate_resolving(sight: Sight, die: SeenDie) -> Rating:
    gain, side = resolving_gain(sight, die), die.side
    if gain <= 0:
        return _NEVER
    if side.symbol in (sides.MELEE, sides.RANGED):
        showing = sum(each.side.value for each in sight.my_pool if each.side.symbol == side.symbol)
        if any(enemy.toughness <= showing for enemy in sight.enemies):
            return Urgency.FINISH, gain
    if side.symbol == sides.RESOURCE and worth.resource_worth(sight) == worth.RESOURCE:
        return Urgency.INCOME, gain
    if side.symbol == sides.FOCUS and gain >= 1:
        return Urgency.TRICK, gain
    if gain > LETHAL / 2:
        return Urgency.FINISH, gain
    return Urgency.RESOLVE if gain >= 0.9 else Urgency.LEFTOVER, gain


def _rate_reroll(sight: Sight) -> Rating:
    if sight.me["deck"] + sight.me["hand"] <= 4 or not sight.my_pool:
        return _NEVER
    gain = sum(max(0, worth.reroll_gain(sight, die)) for die in sight.my_pool)
    cheapest = min((worth.card_worth(sight, card) for card in sight.hand.values()), default=0)
    return (Urgency.REROLL, gain) if gain > _WORTH_A_CARD + cheapest * 0.1 else _NEVER

"""A first guess at how good each option is, from the table alone. Above 0, it is worth picking unasked."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from lotcast_duel.bots.expert.dice import profile, worth
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.state import sides
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import Side
from lotcast_protocol.prompts import Distribute, Option, Pick

UPGRADE_LIMIT = SHIELD_LIMIT = 3
_FAVORS = frozenset(("activate", "choose", "mark", "move", "play", "ready", "roll", "to_hand"))
"""Purposes that are usually good for their object."""


def power(card: Card) -> float:
    """The average roll of its dice and its attachments'."""
    return sum([profile(die.design.sides).mean for each in (card, *card.attachments) for die in each.dice])


def toughness(card: Card) -> int:
    return card.remaining_health + card.shields


def showing(die: Die, side: Side | None = None) -> float:
    """What a die in a pool is worth to its player, as it is or if it showed that side."""
    side, player = side or die.side, die.pool
    if player is None or side.cost > player.resources:
        return 0
    symbol = side.symbol
    if side.modifier:
        for other in player.pool:
            base = other.side
            if other is not die and not base.modifier and (base.symbol == symbol or symbol == sides.WILD):
                return worth(side)
        return 0.1
    if symbol == sides.RESOURCE:
        wanted = sum([card.printed.cost for card in player.hand]) - player.resources
        return worth(side) * (1.3 if wanted > 0 else 0.7)
    if symbol == sides.DISRUPT:
        useful = max([each.resources for each in player.opponents])
    elif symbol == sides.DISCARD:
        useful = max([len(each.hand) for each in player.opponents])
    elif symbol == sides.FOCUS:
        useful = len(player.pool) - 1
    elif symbol == sides.SHIELD:
        useful = max([SHIELD_LIMIT - each.shields for each in player.characters], default=0)
    else:
        return worth(side)
    return worth(side) * min(1, max(0, useful) / side.value) if side.value else 0


def turn_gain(die: Die) -> float:
    """To its own player, from its best side."""
    return max([showing(die, side) for side in die.design.sides]) - showing(die)


def reroll_gain(die: Die) -> float:
    """To its own player."""
    return profile(die.design.sides).mean - showing(die)


def resolving_gain(die: Die, side: Side) -> float:
    if side.symbol == sides.FOCUS and die.pool:
        return sum(sorted([turn_gain(each) for each in die.pool.pool if each is not die])[::-1][: side.value])
    gain = showing(die, side)
    if gain and die.pool:
        for each in die.pool.pool:
            if (other := each.side).modifier and other.symbol == side.symbol:
                gain += worth(other)
    return gain


def keeping(handbook: Handbook, card: Card) -> float:
    """A card's worth in the hand. No play-out reaches the round that an event is kept for, so it is read."""
    player, cost = card.owner, card.printed.cost
    if card.type == "event":
        text = handbook.entry(card.code).whole
        parries = any(it.noun == "die" and it.verb == "remove" and it.whose != "own" for it in text)
        handy = any(it.verb in ("deal", "heal", "give", "gain", "turn", "ready") for it in text)
        return (1.6 if parries else 1.0 if handy else 0.6) - 0.3 * max(0, cost - player.resources)
    if card.printed.unique and any(
        it.name == card.name and it.controller is player for it in card.game.by_type[card.type]
    ):
        return 0.1
    return 1 + profile(card.design.sides).mean - 0.5 * max(0, cost - player.resources - 2)


class Merits:
    """For the options of one prompt."""

    def __init__(self, game: GameState[Any], handbook: Handbook, prompt: Pick | Distribute) -> None:
        self._game, self._handbook, self._prompt = game, handbook, prompt
        self._me = game.state.players[prompt.seat]

    def of(self, option: Option, given: int = 0) -> float:
        """`given` is how much of a total the option has had so far."""
        thing, purpose = self._find(option.get("object", "")), self._prompt.purpose
        if type(thing) is Die:
            return self._of_die(thing, option)
        if type(thing) is Card:
            if purpose in _FOR_CARDS:
                return _FOR_CARDS[purpose](
                    thing, thing.controller is self._me, max(1, self._prompt.amount), given
                )
            return self._of_card(thing, option)
        if type(thing) is Player:
            return -1 if thing is self._me else 1 + (thing.resources + len(thing.hand)) / 100
        if "code" in option and "detail" in option and purpose == "resolve":
            return worth(self._handbook.side(option["detail"]))
        # A hidden card is on offer to fetch from my deck or to take from an opponent.
        return 1 + profile(self._game.library.design(option["code"]).sides).mean if "code" in option else 1

    def _find(self, name: str) -> Card | Die | Player | None:
        return self._objects.get(name) or (self._others.get(name) if name else None)

    @cached_property
    def _objects(self) -> dict[str, Card | Die]:
        state = self._game.state
        things: list[Card | Die] = [*state.in_play, *self._me.hand]
        for player in state.players:
            things += player.pool
        return {each.id: each for each in things}

    @cached_property
    def _others(self) -> dict[str, Card | Die | Player]:
        state = self._game.state
        things: list[Card | Die] = [die for card in state.in_play for die in card.dice]
        for player in state.players:
            things += (*player.discard, *player.aside, *player.detected, *player.under)
        return {each.id: each for each in things} | {str(each.seat): each for each in state.players}

    def _of_die(self, die: Die, option: Option) -> float:
        purpose, sign = self._prompt.purpose, 1 if die.controller is self._me else -1
        if die.pool is None:
            return profile(die.design.sides).mean * (sign if purpose in _FAVORS else -sign)
        if purpose == "side":
            return showing(die, self._handbook.side(option["detail"])) * sign
        if purpose == "resolve" or purpose == "resolve_more":
            return resolving_gain(
                die, self._handbook.side(option["detail"]) if "detail" in option else die.side
            )
        if purpose == "modifiers":
            return die.side.value
        if purpose == "reroll":
            return reroll_gain(die) * sign
        if purpose == "turn":
            return turn_gain(die) if sign > 0 else showing(die)
        if purpose == "guard":
            guardian = self._find((self._prompt.source or {"object": ""}).get("object", ""))
            left = toughness(guardian) - die.side.value if type(guardian) is Card else 0
            shelters = any(it is not guardian and toughness(it) <= left + 3 for it in self._me.characters)
            return showing(die) if left > 0 and shelters else -1
        return (showing(die) + 0.01) * -sign

    def _of_card(self, card: Card, option: Option) -> float:
        purpose, mine = self._prompt.purpose, card.controller is self._me
        if purpose == "host":
            if option.get("kind") == "replace":
                return -1 - power(card) - 3 * any(die.pool for die in card.dice)
            if not mine:
                return _damage(card, mine, 1, 0)
            if len(card.upgrades) >= UPGRADE_LIMIT:
                return -20
            sturdy = toughness(card)
            return sturdy + 6 * (not card.exhausted and sturdy > 3)
        if purpose == "battlefield":
            return float(mine)
        if card.zone == "hand":
            size = keeping(self._handbook, card)
            if purpose == "mulligan":
                return 1.5 - size if card.printed.cost <= (1 if card.type == "event" else 3) else 1
            if purpose == "upkeep":
                return (1.5 if len(self._me.deck) > 7 else 0) - size
        else:
            size = 1 + 0.3 * card.printed.cost + power(card) + (card.type == "character") * 4
            if card.type == "downgrade" and card.in_play:
                size = 1 + card.printed.cost
        return size if mine == (purpose in _FAVORS) else -size


def _damage(card: Card, mine: bool, amount: int, given: int) -> float:
    if card.type != "character":
        return 0.01
    left = toughness(card) - given
    if mine:
        return -100 - power(card) if left <= amount else -1 - (1 + power(card)) / left
    if left <= 0:
        return 0.01
    # The most dice taken off the table for each point of damage, so that damage stays on one victim.
    return (1.5 + power(card)) / max(left, amount) + 10 * (left <= amount)


def _shield(card: Card, mine: bool, amount: int, given: int) -> float:
    fits = min(amount, SHIELD_LIMIT - card.shields - given)
    return max(0, fits) + (1 + power(card)) / (8 + 4 * toughness(card)) if mine else -1


def _heal(card: Card, mine: bool, amount: int, given: int) -> float:
    healed = min(amount, card.damage - given)
    return healed + 1 / (1 + toughness(card)) if mine else -1 - healed


def _unshield(card: Card, mine: bool, amount: int, given: int) -> float:
    shields = card.shields - given
    if mine:
        return -1 / (1 + toughness(card)) if shields else -2
    return shields + 1 / (1 + toughness(card))


_FOR_CARDS: dict[str, Callable[[Card, bool, int, int], float]] = {
    "damage": _damage,
    "place_damage": _damage,
    "shield": _shield,
    "place_shield": _shield,
    "heal": _heal,
    "remove_damage": _heal,
    "remove_shield": _unshield,
}

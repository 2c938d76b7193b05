"""The quick policy of play-outs. It builds, rolls and resolves, and plays no event or card action."""

from typing import Any

from lotcast_duel.bots.answers import guess_number, pick_greedily, share_greedily
from lotcast_duel.bots.expert.dice import profile
from lotcast_duel.bots.expert.merits import (
    UPGRADE_LIMIT,
    Merits,
    power,
    reroll_gain,
    resolving_gain,
    toughness,
)
from lotcast_duel.bots.handbook import Handbook
from lotcast_duel.state import sides
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import Card, Die, Player
from lotcast_duel.state.sides import Side
from lotcast_protocol.prompts import Distribute, Number, Option, Pick, Prompt

NEVER, PASS, CLAIM, LEFTOVER, REROLL, LATE_BUILD, ACTIVATE, RESOLVE, BUILD, INCOME, FINISH = range(
    0, 1100, 100
)
"""How urgent each kind of action is. Its worth, which is far less than 100, ranks it within its kind."""
WORTH_A_CARD = 0.7
SPARE_CARDS = 5
"""With fewer in its hand and deck, it stops rerolling."""


def habit(game: GameState[Any], handbook: Handbook, prompt: Prompt) -> Any:
    """Its answer for any seat."""
    if type(prompt) is Pick:
        if prompt.purpose == "action":
            ratings = urgencies(game, handbook, prompt)
            return [ratings.index(max(ratings))]
        if prompt.purpose == "may":
            return [0]
        return pick_greedily(prompt, list(map(Merits(game, handbook, prompt).of, prompt.options)))
    if type(prompt) is Distribute:
        return share_greedily(prompt, Merits(game, handbook, prompt).of)
    return guess_number(prompt) if type(prompt) is Number else prompt.default


def urgencies(game: GameState[Any], handbook: Handbook, prompt: Pick) -> list[float]:
    """Of each action on offer."""
    me = game.state.players[prompt.seat]
    return [_urgency(game, handbook, me, option) for option in prompt.options]


def _urgency(game: GameState[Any], handbook: Handbook, me: Player, option: Option) -> float:
    kind = option["kind"]
    if kind == "play":
        for card in me.hand:
            if card.id == option["object"] and card.type != "event":
                return _building(game, me, card)
    elif kind == "activate":
        for card in game.state.in_play:
            if card.id == option["object"]:
                return ACTIVATE + power(card) + 3 * (card.type == "character")
    elif kind == "resolve":
        for die in me.pool:
            if die.id == option["object"]:
                return _resolving(game, me, die, handbook.side(option["detail"]))
    elif kind == "reroll":
        if len(me.deck) + len(me.hand) >= SPARE_CARDS:
            gain = sum([max(0, reroll_gain(die)) for die in me.pool])
            return REROLL if gain > WORTH_A_CARD else NEVER
    elif kind != "use":
        return CLAIM if kind == "claim" else PASS
    return NEVER


def _building(game: GameState[Any], me: Player, card: Card) -> float:
    cost, allies = card.printed.cost, me.characters
    if len(me.deck) + len(me.hand) <= 1:
        return NEVER
    if card.printed.unique and any(
        it.name == card.name and it.controller is me for it in game.by_type[card.type]
    ):
        return NEVER
    if card.type == "upgrade" and (
        cost > me.resources or all(len(ally.upgrades) >= UPGRADE_LIMIT for ally in allies)
    ):
        worn = [it for it in game.by_type["upgrade"] if it.controller is me]
        if worn and not any(it.printed.cost < cost and not any(die.pool for die in it.dice) for it in worn):
            return NEVER
    rolls_now = card.type != "upgrade" or not all(ally.exhausted for ally in allies)
    return (BUILD if rolls_now else LATE_BUILD) + 0.3 * cost + profile(card.design.sides).mean


def _resolving(game: GameState[Any], me: Player, die: Die, side: Side) -> float:
    gain, symbol = resolving_gain(die, side), side.symbol
    if gain <= 0:
        return NEVER
    if symbol in sides.DAMAGE:
        total = sum([shown.value for each in me.pool if (shown := each.side).symbol == symbol])
        left = [toughness(it) for it in game.by_type["character"] if it.controller is not me]
        if total >= (sum(left) if symbol == sides.INDIRECT else min(left, default=0)):
            return FINISH + gain
    elif symbol == sides.RESOURCE and any(
        it.type != "event" and me.resources < it.printed.cost <= me.resources + side.value + 1
        for it in me.hand
    ):
        return INCOME + gain
    if gain < profile(die.design.sides).mean:
        return LEFTOVER + gain
    return RESOLVE + gain + 10 * (symbol == sides.FOCUS)

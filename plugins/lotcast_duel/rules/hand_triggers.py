"""Triggers that work from a hand, offered so that the pause says nothing of what the hand holds (HAND-1)."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from lotcast_duel.effects.asking import ask_pick
from lotcast_duel.effects.running import ability_option, can_pay, resolve_now, triggered
from lotcast_duel.effects.showing import tell_of
from lotcast_duel.state.abilities import Ability, Blame
from lotcast_duel.state.game import GameState, Queued
from lotcast_duel.state.objects import Player
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.events import Discarded, DuelEvent


class HandCheck:
    """One player's chance to use whatever has triggered in their hand, which may be nothing."""

    event = None

    def __init__(self, do: Context, timing: str) -> None:
        self.do, self.timing = do, timing
        self.triggered: list[Context] = []

    def describe(self) -> dict[str, Any]:
        return {"timing": self.timing, "label": "Cards in hand", "seat": self.do.you.seat}

    async def run(self) -> None:
        player, left = self.do.you, self.triggered
        while player.hand:
            left = [each for each in left if _usable(each)]
            options = [ability_option(each, each.ability, each.this) for each in left if each.ability]
            text = "You may use a card in your hand." if left else "You have no card to use now."
            picked = await ask_pick(self.do, player, text, options, "hand_trigger", 0, min(1, len(left)))
            if not picked:
                return
            effect = left.pop(picked[0])
            tell_of(effect, [effect.this])
            await resolve_now(effect)


def is_secret(ability: Ability) -> bool:
    """A card that triggers on its own discard is about to be seen, so no other card need pretend."""
    pattern = ability.pattern
    assert pattern is not None
    return not (
        pattern.kind is Discarded and pattern.subjects is not None and pattern.subjects.anchor == "this"
    )


def listen_from_hand(
    game: GameState[Context], player: Player, ability: Ability, event: DuelEvent, found: list[Queued[Context]]
) -> None:
    """The player is asked if any card in their hand would trigger, had it this ability."""
    pattern = ability.pattern
    assert pattern is not None
    secret = is_secret(ability)
    for card in player.hand:
        if not secret and ability not in card.script.passives:
            continue
        context = game.effect(player, card)
        with Blame(ability, "a card in hand"):
            subjects: Sequence[Any] = pattern.find(event, context)
            real = bool(subjects) and ability in card.script.passives and ability.holds(context)
        if real or (subjects and secret):
            check = _check_of(game, player, ability, found)
            if real and not any(each.card is card and each.ability is ability for each in check.triggered):
                check.triggered.append(triggered(context, ability, event, subjects[0]))


def _check_of(
    game: GameState[Context], player: Player, ability: Ability, found: list[Queued[Context]]
) -> HandCheck:
    for each in found:
        if isinstance(each, HandCheck) and each.do.you is player:
            return each
    found.append(check := HandCheck(game.effect(player, None), ability.kind))
    return check


def _usable(effect: Context) -> bool:
    ability = effect.ability
    assert ability is not None and effect.event is not None
    if effect.this not in effect.you.hand or effect.event.replaced:
        return False
    with Blame(ability, "a card in hand"):
        return can_pay(effect, *ability.costs) and (
            ability.provided is None or bool(ability.provided(effect))
        )

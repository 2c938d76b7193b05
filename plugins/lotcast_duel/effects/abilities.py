"""Verbs about abilities: replacing, delaying, borrowing and triggering them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any, cast

from lotcast_duel.effects.asking import pick_one
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.pipeline import after, happen, settle
from lotcast_duel.effects.running import ability_option, announce, is_resolving, resolve_now, triggered
from lotcast_duel.effects.showing import reveal
from lotcast_duel.state.abilities import Ability, Blame, UsableKind
from lotcast_duel.state.game import GameState
from lotcast_duel.state.objects import HAND, PLAY, Card, Die, Player
from lotcast_duel.vocabulary.context import Context, Group
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import AbilityUsed, Dealt, DuelEvent, Landing, LastingStarted, Moved
from lotcast_duel.vocabulary.picks import Pick, Target


def instead(do: Context) -> None:
    """The triggering event does not happen (REPL-1)."""
    assert do.event is not None, "Only a triggered ability can replace an event."
    do.event.replaced = True
    do.event.replaced_by += ((do.ability, do.card),)


def redirect(do: Context, card: Card | None) -> None:
    """In a before ability: the damage, or the move or discard, happens to another card in that zone.

    Damage that is dealt to another card is of no kind (DMG-4).
    """
    event = do.event
    assert isinstance(event, Dealt | Landing | Moved), "Only damage, a move or a discard can be redirected."
    if card is not None and card.zone == (event.zone or PLAY):
        event.retarget(card)
        event.symbol = ""


async def start(do: Context, lasting: Ability, marking: Target[Any] = (), **notes: Any) -> Done[Any]:
    """Begin a `cards.later` or `cards.lasting` effect, which finds its targets as `marked`."""
    chosen = await choose(do, marking, purpose="mark", announce=isinstance(marking, Pick))
    if chosen:
        event = LastingStarted(do, do.this)
        event.ability, event.marked, event.notes = lasting, chosen, notes
        await happen(do, [event])
        await settle(do)
    return chosen


async def use(
    do: Context, cards: Group[Card] | Die, *kinds: UsableKind, free: bool = False, as_usual: bool = False
) -> bool:
    """Choose one ability of these kinds on these cards and resolve it as yours.

    Its limit and its users count only if `as_usual`.
    A die has those of its own card, even after another gains it. If `free`, no resources are spent on it.
    """
    scripts = (
        [(cards.card, cards.script)]
        if isinstance(cards, Die)
        else [(each, each.script) for each in do.find(cards)]
    )
    found = [
        (ability, card)
        for card, script in scripts
        for ability in script.abilities
        if ability.kind in kinds and not is_resolving(do.game, ability, card)
        if ability.holds(do.game.effect(do.you, card))
        if not as_usual or may_use(do.game, do.you, card, ability)
    ]
    if not found:
        return False
    at = 0
    if len(found) > 1:
        options = [ability_option(do, ability, card) for ability, card in found]
        at = await pick_one(do, do.you, "Choose an ability.", options, "ability")
    ability, card = found[at]
    if ability.limit:
        card.use_up(ability)
    if free:
        ability = replace(ability, costs=tuple(cost for cost in ability.costs if not cost.resources))
    await use_ability(do, ability, card)
    return True


def may_use(game: GameState[Context], player: Player, card: Card, ability: Ability) -> bool:
    """For the card's controller, or an ability that names its users."""
    if ability.zone != card.zone or (ability.limit and card.has_used_up(ability)):
        return False
    if ability.users is None and ability.when is None:
        return True
    owner = game.effect(card.controller, card)
    with Blame(ability, card.name):
        allowed = ability.users is None or ability.users.matches(player, owner)
        return allowed and ability.holds(game.effect(player, card))


async def use_ability(do: Context, ability: Ability, card: Card) -> None:
    effect = do.game.effect(do.you, card, ability)
    if ability.kind == "special":
        effect.cause = "die"
        if do.die is not None and do.die.card is card:
            effect.die, effect.resolution = do.die, do.resolution
    elif ability.kind != "claim":
        announce(effect)  # Ahead of all else, since the log groups what follows under it.
    if card.zone == ability.zone == HAND:
        await reveal(do, card)
    await resolve_now(effect)
    if ability.kind != "special" and AbilityUsed in do.game.queue.following:
        used = AbilityUsed(do, card)
        used.reason = cast(UsableKind, ability.kind)
        await after(do, used)


async def trigger(do: Context, card: Card, event: DuelEvent) -> bool:
    """Resolve an after ability about the card itself or its host, as if this event had happened."""
    owner = do.game.effect(card.controller, card)
    found = [
        (ability, subject)
        for ability in card.script.passives
        if ability.kind == "after" and ability.pattern and ability.pattern.kind is type(event)
        if ability.pattern.subjects is not None and ability.pattern.subjects.anchor
        for subject in ability.pattern.find(event, owner)[:1]
    ]
    if found:
        options = [ability_option(do, ability, card) for ability, _ in found]
        ability, subject = found[await pick_one(do, do.you, "Choose an ability.", options, "ability")]
        await resolve_now(triggered(owner, ability, event, subject))
    return bool(found)

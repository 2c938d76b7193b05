"""Activating cards (ACTIV-1)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from lotcast_duel.effects.asking import arrange
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.pipeline import before, happen
from lotcast_duel.effects.rolling import roll_events
from lotcast_duel.state.objects import PLAY, Card
from lotcast_duel.vocabulary import stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Activated, DuelEvent, Exhausted, permits
from lotcast_duel.vocabulary.picks import Target


async def activate(
    do: Context, target: Target[Card], *, in_order: bool = False, skipping: str = ""
) -> Done[Card]:
    """At once, or one by one in the order of your choice (ACTIV-6). `skipping` names a keyword."""
    cards = await choose(do, target, "activate", partial(can_activate, do), purpose="activate")
    groups = [[card] for card in await arrange(do, cards, "Order the activations.")] if in_order else [cards]
    done = [event for group in groups for event in await activate_together(do, group, skipping)]
    do.rolled = [die for event in done for die in event.dice]
    return Done([event.subject for event in done], cards.full and len(done) == len(cards), len(do.rolled))


def can_activate(do: Context, card: Card) -> bool:
    if card.exhausted or card.zone != PLAY:
        return False
    usual = card.type == "character" or (card.type == "support" and len(card.dice) > 0)
    if stats.ACTIVATABLE in do.game.modifiers:
        usual = do.game.stat(stats.ACTIVATABLE, card, usual)
    return usual and permits(do, Activated, card)


async def activate_together(do: Context, cards: Sequence[Card], skipping: str = "") -> Sequence[Activated]:
    """Triggers on the activations and on their rolls are simultaneous (ACTIV-5)."""

    async def change(events: Sequence[Activated]) -> Sequence[DuelEvent]:
        able = [each for each in events if can_activate(do, each.subject)]
        happened: list[DuelEvent] = [*able]
        for event in able:
            happened += await _exhaust_and_roll(do, event)
        return happened

    events = [Activated(do, card) for card in cards]
    for event in events:
        event.by, event.skipping = event.subject.controller, skipping
    return await happen(do, events, change)


async def _exhaust_and_roll(do: Context, event: Activated) -> list[DuelEvent]:
    card, player = event.subject, event.by
    card.exhausted = True
    event.record()
    text = f"{player.name} activates {card.lettered}."
    do.game.tell("activated", text, {"seat": player.seat, "card": card.id})
    planned = roll_events(do, card.dice, player)
    for each in card.attachments:
        planned += roll_events(do, each.dice, each.controller)
    for roll in planned:
        roll.by = roll.into or player
    rolls = await before(do, planned)
    for roll in rolls:
        roll.apply()
    event.sides = {roll.subject: roll.subject.side for roll in rolls}
    if Exhausted in do.game.queue.following:
        return [Exhausted(do, card).having(reason="activate"), *rolls]
    return [*rolls]

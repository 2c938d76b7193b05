"""Showing hidden cards: looking, revealing and detecting."""

from __future__ import annotations

from collections.abc import Sequence

from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.pipeline import happen
from lotcast_duel.state.objects import HAND, HIDDEN, QUEUE, Card, Player
from lotcast_duel.vocabulary.context import Context, Selector
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Reason, Revealed, Undetected
from lotcast_duel.vocabulary.picks import Pick, Target


async def look(do: Context, target: Target[Card], by: Player | None = None) -> Done[Card]:
    """Show hidden cards to one player. Gives them, to choose from with `any_card.among(...)`."""
    viewer = by or do.you
    return await _show(do, target, await _choose(do, target, "look at"), viewer)


async def reveal(do: Context, target: Target[Card]) -> Done[Card]:
    return await _show(do, target, await _choose(do, target, "reveal"), None)


async def detect(do: Context, target: Target[Card]) -> Done[Card]:
    """Reveal cards in a hand until the action phase ends (FKEY-1). One that is detected is no target."""
    cards = await choose(
        do, target, "detect", lambda card: card.zone == HAND and card.hidden, purpose="reveal"
    )
    return await _show(do, target, cards, None, "detect")


async def undetect(do: Context, target: Target[Card]) -> Done[Card]:
    cards = await choose(do, target, "hide again", lambda card: card.detected)
    await happen(do, [Undetected(do, card) for card in cards])
    return cards


def tell_of(
    do: Context, cards: Sequence[Card], viewer: Player | None = None, verb: str = "Revealed from"
) -> None:
    """The showing alone, which triggers nothing."""
    game, seat, first = do.game, viewer.seat if viewer else None, cards[0]
    game.table.reveal()
    game.shown += [(seat, card, card.life) for card in cards]
    game.turn.seen += tuple(
        (seat, card.code, card.zone, card.owner.seat) for card in cards if card.zone in HIDDEN
    )
    names, codes = ", ".join(card.name for card in cards), [card.code for card in cards]
    place = f"{first.owner.name}'s {first.zone if first.zone != QUEUE else 'cards'}"
    if viewer:
        text = f"{viewer.name} looks at {len(cards)} of the cards in {place}."
        game.tell("looked", text, {"seat": seat, "amount": len(cards)})
    game.tell("shown", f"{'Seen in' if viewer else verb} {place}: {names}.", {"codes": codes}, seat)


async def _choose(do: Context, target: Target[Card], to: str) -> Done[Card]:
    cards = await choose(do, target, to, purpose="reveal")
    if isinstance(target, Selector) or (isinstance(target, Pick) and target.way != "top"):
        cards.sort(key=lambda card: card.code)
    return cards


async def _show(
    do: Context, target: Target[Card], cards: Done[Card], viewer: Player | None, reason: Reason = ""
) -> Done[Card]:
    """Looking is revealing only where the cards' owner sees them too (FTEXT-14)."""
    shown: Sequence[Card] = cards

    async def change(events: Sequence[Revealed]) -> Sequence[Revealed]:
        for event in events:
            event.apply()
        verb = "Detected in" if reason else "Revealed from"
        tell_of(do, [event.subject for event in events], viewer, verb)
        return events

    if viewer is None or all(card.zone == HAND and card.owner is not viewer for card in cards):
        events = [
            Revealed(do, card).having(zone=card.zone, reason=reason, by=viewer or do.you) for card in cards
        ]
        shown = [event.subject for event in await happen(do, events, change)]
    else:
        tell_of(do, cards, viewer)
    # A card that has left in the meantime does not spoil a whole group, but leaves a number of cards short.
    short = isinstance(target, Pick) and len(shown) < len(cards)
    return Done(shown, cards.full and not short, sum(card.cost for card in shown))

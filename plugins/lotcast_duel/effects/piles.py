"""Moving cards between zones."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from operator import attrgetter
from typing import Any, Literal

from lotcast_duel.effects.asking import arrange
from lotcast_duel.effects.choosing import choose, outcome
from lotcast_duel.effects.doers import choose_to_do
from lotcast_duel.effects.pipeline import happen, no_change, settle
from lotcast_duel.state.objects import ASIDE, DECK, HAND, PLAY, UNDER, Card, Player
from lotcast_duel.vocabulary import nouns
from lotcast_duel.vocabulary.context import Context, Selector, in_reach
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Discarded, Drawn, Moved, Reason, permits
from lotcast_duel.vocabulary.picks import Pick, Target, any_number

_zone = attrgetter("zone")


async def draw(do: Context, amount: int, who: Target[Player] = None) -> Done[Card]:
    players = [do.you] if who is None else await choose(do, who, "draw")
    events = [Drawn(do, each, amount) for each in players if amount > 0 and each.deck]
    drawn = await happen(do, events)
    cards = [card for each in drawn for card in each.cards]
    return Done(cards, len(cards) == max(0, amount) * len(players), len(cards))


async def discard(do: Context, target: Target[Card], reason: Reason = "") -> Done[Card]:
    """From play, a hand or a deck."""
    do, cards = await choose_to_do(
        do, target, "discard", partial(Context.can_discard, reason=reason), "discard"
    )
    picked = (
        target.way in ("choice", "exact") if isinstance(target, Pick) else not isinstance(target, Selector)
    )
    chosen = picked and all(card.owner is do.you for card in cards)
    return await _send(do, cards, Discarded, reason=reason, chosen=chosen)


async def mill(do: Context, amount: int, who: Target[Player] = nouns.opponent) -> Done[Card]:
    """Discard that many cards from the top of each of these players' decks."""
    players = await choose(do, who, "discard from the deck of", purpose="mill")
    cards = [card for player in players for card in player.deck[: max(0, amount)]]
    discarded = await discard(do, cards)
    discarded.full &= len(cards) == amount * len(players)
    return discarded


async def to_hand(do: Context, target: Target[Card]) -> Done[Card]:
    """Its owner's hand."""
    return await _move(do, target, HAND, "put in hand")


async def set_aside(do: Context, target: Target[Card]) -> Done[Card]:
    return await _move(do, target, ASIDE, "set aside")


async def to_discard_pile(do: Context, target: Target[Card]) -> Done[Card]:
    """Without discarding it, as a switch does."""
    return await _move(do, target, "discard", "put in the discard pile")


async def put_under(do: Context, target: Target[Card], holder: Card) -> Done[Card]:
    """Face down, where `face_down.on(holder)` finds it."""
    return await _move(do, target, UNDER, "put face down", host=holder)


async def to_deck(
    do: Context,
    target: Target[Card],
    end: Literal["top", "bottom", "either"] = "top",
    *,
    in_order: bool = True,
) -> Done[Card]:
    """Onto its owner's deck. Whoever picks them chooses the order, unless `in_order` is false."""
    place = "the top or bottom" if end == "either" else f"the {end}"
    do, cards = await choose_to_do(
        do, target, f"put on {place} of the deck", partial(can_move, to=DECK), "to_deck"
    )
    below: Sequence[Card] = cards if end == "bottom" else []
    if end == "either":
        below = await choose(do, any_number(list(cards)), "put on the bottom")
    above = [card for card in cards if card not in below]
    first, last = above, below
    if in_order:
        first = await arrange(do, above, "Order the cards for the top of the deck, top card first.")
        last = await arrange(do, below, "Order the cards for the bottom of the deck, bottom card last.")
    # They move as they were picked and are sorted out of sight, so that nothing shows the order.
    moved = await _send(do, Done(above, True), Moved, to=DECK)
    moved += await _send(do, Done(below, True), Moved, to=DECK, bottom=True)
    for owner in dict.fromkeys(card.owner for card in moved):
        rest = [card for card in owner.deck if card not in moved]
        ends = ([card for card in each if card in moved and card in owner.deck] for each in (first, last))
        owner.deck = (*next(ends), *rest, *next(ends))
    return Done(moved, cards.full and len(moved) == len(cards), sum(card.cost for card in moved))


def shuffle(do: Context, who: Player | None = None) -> None:
    player = who or do.you
    player.deck = tuple(do.game.table.sample(player.seat, player.deck))
    do.game.tell("shuffled", f"{player.name} shuffles their deck.", {"seat": player.seat})


def can_move(do: Context, card: Card, to: str) -> bool:
    return (
        (card.zone != to or to == DECK)
        and in_reach(do, card)
        and permits(do, Moved, card, {"zone": card.zone, "to": to})
    )


async def _move(do: Context, target: Target[Card], to: str, verb: str, **fields: Any) -> Done[Card]:
    do, cards = await choose_to_do(do, target, verb, partial(can_move, to=to), f"to_{to}")
    return await _send(do, cards, Moved, to=to, **fields)


async def _send(do: Context, cards: Done[Card], kind: type[Moved], **fields: object) -> Done[Card]:
    events = [kind(do, card).having(zone=card.zone, **fields) for card in cards]
    if PLAY not in map(_zone, events):
        return outcome(cards, await happen(do, events), cost_of)

    async def leave(leaving: Sequence[Moved]) -> None:
        if carried := [card for each in leaving for card in each.subject.attachments]:
            await discard(do.game.effect(do.you), carried, "host")
        for event in leaving:
            if event.subject.zone == event.zone:
                event.apply()

    # They leave last, so that their own abilities see it.
    moved = await happen(do, events, no_change, leave)
    await settle(do)
    return outcome(cards, moved, cost_of)


def cost_of(card: Card) -> int:
    return card.cost

"""Shields and other tokens."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from lotcast_duel.effects.asking import choose_number, share
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.doers import choose_to_do
from lotcast_duel.effects.pipeline import happen, settle
from lotcast_duel.state.objects import Card
from lotcast_duel.vocabulary import nouns
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import (
    Reason,
    ShieldsGained,
    TokensPlaced,
    TokensRemoved,
    permits,
    plural,
    token_count,
    token_noun,
)
from lotcast_duel.vocabulary.picks import ALL, Target


async def shield(do: Context, amount: int, target: Target[Card]) -> Done[Card]:
    """Give that many shields to each."""
    to = f"give {plural(amount, 'shield')}"
    do, cards = await choose_to_do(do, target, to, _can_shield, "shield", amount)
    given = await shield_each(do, [(card, amount) for card in cards])
    given.full = cards.full
    return given


async def shield_each(do: Context, shares: Sequence[tuple[Card, int]], reason: Reason = "") -> Done[Card]:
    """Different amounts to several cards, at once."""
    events = [ShieldsGained(do, card, amount) for card, amount in shares if amount > 0]
    for event in events:
        event.reason = reason
    given = await happen(do, events)
    return Done([each.subject for each in given], True, sum(each.amount for each in given))


async def distribute_shields(
    do: Context, amount: int, among: Target[Card] = nouns.characters.yours
) -> Done[Card]:
    cards = await choose(do, among, "give shields", partial(_can_shield, do))
    if len(cards) == 0:
        return Done()
    text = f"Give {plural(amount, 'shield')} to your characters."
    shares = await share(do, amount, [(card, 0, amount) for card in cards], text, purpose="shield")
    return await shield_each(do, list(zip(cards, shares, strict=True)))


async def remove_shields(do: Context, amount: int, target: Target[Card]) -> Done[Card]:
    return await remove_tokens(do, amount, "shield", target)


async def place_tokens(do: Context, amount: int, token: str, target: Target[Card]) -> Done[Card]:
    """`damage`, `shield`, `resource`, or a token of any name."""
    do, cards = await choose_to_do(
        do, target, f"place {token_count(amount, token)} on", _present, f"place_{token}"
    )
    events = [TokensPlaced(do, card, amount) for card in cards if amount > 0]
    for event in events:
        event.symbol = token
    placed = sum(each.amount for each in await happen(do, events))
    await settle(do)
    return Done(cards, cards.full, placed)


async def remove_tokens(
    do: Context, amount: int, token: str, target: Target[Card], reason: Reason = ""
) -> Done[Card]:
    """That many from each, or all that it has."""
    to = f"remove {'all ' + token_noun(token) if amount == ALL else token_count(amount, token)} from"
    do, cards = await choose_to_do(do, target, to, _present, f"remove_{token}")
    gone = await remove_each(do, token, [(card, amount) for card in cards], reason)
    return Done(cards, cards.full and amount in (ALL, gone / max(1, len(cards))), gone)


async def remove_each(
    do: Context, token: str, shares: Sequence[tuple[Card, int]], reason: Reason = ""
) -> int:
    """Different amounts from several cards, at once. Gives the total."""
    events = [TokensRemoved(do, card, amount) for card, amount in shares if amount > 0 and card.count(token)]
    for event in events:
        event.symbol, event.reason = token, reason
    return sum(each.amount for each in await happen(do, events))


async def move_tokens(
    do: Context, amount: int, token: str, origin: Target[Card], to: Target[Card], *, up_to: bool = False
) -> Done[Card]:
    """From one card to another. Gives the receiver."""
    noun = token_noun(token)
    giver = await choose(do, origin, f"move {noun} from", partial(_present, do), purpose=f"remove_{token}")
    if not giver or len(giver) == 0 or not giver.one.count(token):
        return Done()

    def can_receive(card: Card) -> bool:
        return card is not giver.one and _present(do, card)

    taker = await choose(do, to, f"move {noun} to", can_receive, purpose=f"place_{token}")
    if not taker or len(taker) == 0:
        return Done()
    most = min(amount, giver.one.count(token))
    if token == "damage" and taker.one.type == "character":
        most = min(most, taker.one.remaining_health)
    moving = await choose_number(do, f"Move how many {token} tokens?", 0, most) if up_to else most
    moved = (await remove_tokens(do, moving, token, giver.one)).amount
    await (
        shield_each(do, [(taker.one, moved)], "move")
        if token == "shield"
        else place_tokens(do, moved, token, taker.one)
    )
    return Done(taker, up_to or amount in (ALL, moved), moved)


def _can_shield(do: Context, card: Card) -> bool:
    return card.in_play and permits(do, ShieldsGained, card)


def _present(do: Context, card: Card) -> bool:
    """An unused battlefield can hold tokens too."""
    return card.in_play or card.type == "battlefield"

"""Dealing, blocking and healing damage (DMG-1)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import groupby

from lotcast_duel.effects.asking import share
from lotcast_duel.effects.choosing import choose
from lotcast_duel.effects.defeating import defeat_all
from lotcast_duel.effects.doers import as_controllers, choose_to_do
from lotcast_duel.effects.pipeline import before, happen, settle
from lotcast_duel.effects.running import QueuedAbility
from lotcast_duel.effects.tokens import remove_tokens
from lotcast_duel.state import board
from lotcast_duel.state.abilities import Ability
from lotcast_duel.state.objects import PLAY, Card, Player
from lotcast_duel.state.sides import INDIRECT
from lotcast_duel.vocabulary import nouns, stats
from lotcast_duel.vocabulary.context import Context
from lotcast_duel.vocabulary.done import Done
from lotcast_duel.vocabulary.events import Dealt, DuelEvent, Healed, Landing, Taken, permits
from lotcast_duel.vocabulary.picks import ALL, Target, or_standing_in
from lotcast_duel.vocabulary.stand_ins import stand_ins


async def deal(
    do: Context, amount: int, target: Target[Card], *, unblockable: bool = False, kind: str = ""
) -> Done[Card]:
    """That much to each, at once. The result's `amount` is the damage that was taken."""
    if amount <= 0:
        do.hits = ()
        return Done((), True)
    if kind and stats.STAND_INS in do.game.modifiers:
        target = or_standing_in(target, stand_ins(do.game, ("damage", kind)))
    doer, cards = await choose_to_do(do, target, f"deal {amount} damage to", _can_be_dealt, "damage", amount)
    dealt = await deal_each(doer, [(card, amount) for card in cards], unblockable=unblockable, kind=kind)
    do.hits = doer.hits
    dealt.full &= cards.full
    return dealt


async def deal_indirect(
    do: Context,
    amount: int | Callable[[Player], int],
    who: Target[Player] = nouns.opponent,
    *,
    unblockable: bool = False,
    kind: str = INDIRECT,
) -> Done[Card]:
    """Each of these players shares it among their characters (DMG-7). A function gives each one's amount."""
    shares: list[tuple[Card, int]] = []
    if callable(amount):
        owed = [(each, amount(each)) for each in await choose(do, who, "deal indirect damage to")]
    else:
        players = await choose(do, who, f"deal {amount} indirect damage to") if amount > 0 else ()
        owed = [(each, amount) for each in players]
    for player, size in owed:
        shares += await _assign(do, size, player, kind == INDIRECT) if size > 0 else ()
    return await deal_each(do, shares, unblockable=unblockable, kind=kind)


async def deal_distributed(do: Context, amount: int, who: Target[Player] = nouns.opponent) -> Done[Card]:
    """They are forced to deal it, "distributed as they wish": like indirect damage, but of no kind."""
    players, doer = list(await choose(do, who, f"force to deal {amount} damage")), as_controllers(do)
    dealt = await deal_indirect(doer, amount, players, kind="")
    do.hits = doer.hits
    return dealt


async def deal_each(
    do: Context, shares: Sequence[tuple[Card, int]], *, unblockable: bool = False, kind: str = ""
) -> Done[Card]:
    """Different amounts to several cards, at once."""
    planned = [Dealt(do, card, amount) for card, amount in shares if amount > 0 and card.zone == PLAY]
    for event in planned:
        event.symbol = kind
        event.unblockable = unblockable or (do.resolution is not None and do.resolution.unblockable)
    hits: list[Taken] = []

    async def land(dealt: Sequence[Dealt]) -> Sequence[DuelEvent]:
        hits.extend([await _block(do, each) for each in dealt])
        if Landing in do.game.queue.interrupting:
            await _land(do, hits)
        for each, taken in zip(dealt, hits, strict=True):
            _place(do, each, taken)
        return [*dealt, *(each for each in hits if each.amount)]

    struck = [each.subject for each in await happen(do, planned, land)]
    do.hits = hits
    do.game.detailed.append(do)
    if lethal := [each for each in hits if each.lethal]:
        fallen = await defeat_all(do, list(dict.fromkeys(each.subject for each in lethal)), "damage")
        for taken in lethal:
            taken.lethal = taken.subject in fallen
    await settle(do)
    return Done(
        struck, struck == [card for card, amount in shares if amount > 0], sum(each.amount for each in hits)
    )


def block(do: Context, amount: int = ALL) -> None:
    """In a "before ... takes damage" ability, stop some of that damage."""
    event = do.event
    assert isinstance(event, Taken), "Only damage that is about to be taken can be blocked."
    event.amount = max(0, event.amount - amount)
    event.replaced = event.amount == 0


async def spend_shields(do: Context, taken: Taken, of: Card | None = None, most: int = ALL) -> None:
    """Block with the damaged card's shields, or with another's."""
    used = await remove_tokens(do, min(most, taken.amount), "shield", of or taken.subject, "block")
    taken.shields_used += used.amount
    taken.amount -= used.amount
    taken.replaced = taken.amount == 0


async def heal(do: Context, amount: int, target: Target[Card]) -> Done[Card]:
    def able(do: Context, card: Card) -> bool:
        return card.in_play and permits(do, Healed, card)

    do, cards = await choose_to_do(do, target, "heal", able, "heal", min(amount, 99))
    healed = await happen(do, [Healed(do, card, amount) for card in cards if card.damage and amount > 0])
    total = sum(each.amount for each in healed)
    return Done(cards, cards.full and (amount == ALL or total == amount * len(cards)), total)


def _can_be_dealt(do: Context, card: Card) -> bool:
    return card.zone == PLAY and permits(do, Dealt, card)


async def _assign(do: Context, amount: int, player: Player, indirect: bool) -> list[tuple[Card, int]]:
    game = do.game
    cards = game.stat(stats.ASSIGNABLE, player, player.characters) if indirect else player.characters
    others = stand_ins(game, ("damage", INDIRECT if indirect else ""))
    cards = [*cards, *(card for card in others if card.controller is player)]
    cards = [card for card in cards if _can_be_dealt(do, card)]
    if not cards:
        return []

    def rank(card: Card) -> int:
        return -game.stat(stats.ASSIGNMENT_RANK, card, 0) if indirect else 0

    room = {card: card.remaining_health + card.shields for card in cards}
    limits = {card: (room[card], amount) for card in cards}
    if amount < sum(room.values()):
        left = amount
        for _, members in groupby(sorted(cards, key=rank), rank):
            tier = list(members)
            space = sum(room[card] for card in tier)
            limits |= {card: (room[card] if left >= space else 0, min(room[card], left)) for card in tier}
            left = max(0, left - space)
    text = f"Assign {amount} damage to your characters."
    shares = await share(do, amount, [(card, *limits[card]) for card in cards], text, player, "damage")
    return list(zip(cards, shares, strict=True))


async def _block(do: Context, dealt: Dealt) -> Taken:
    card, queue = dealt.subject, do.game.queue
    taken = Taken(do, card, dealt.amount)
    taken.symbol = dealt.symbol
    if dealt.unblockable:
        return taken
    if Taken in queue.replacing:
        await queue.interrupt(queue.find(queue.replacing, [taken]))
    blockers = [] if taken.replaced else queue.find(queue.interrupting, [taken])
    if blockers and card.shields:
        shields = do.game.effect(card.controller, card, _SHIELDS)
        shields.event, shields.cause = taken, "rule"
        blockers.insert(0, QueuedAbility(shields))
    if blockers:
        await queue.interrupt(blockers)
    if taken.replaced:
        taken.amount = 0
    elif card.shields:
        await spend_shields(do, taken)
    return taken


async def _land(do: Context, hits: Sequence[Taken]) -> None:
    """The last chance for another card to take it."""
    landings = {each: Landing(do, each.subject, each.amount) for each in hits if each.amount}
    await before(do, list(landings.values()))
    for taken, landing in landings.items():
        taken.retarget(landing.subject)


def _place(do: Context, dealt: Dealt, taken: Taken) -> None:
    card = taken.subject
    # Damage on a support is only tokens, of which it holds any number unless it has health (FCARD-5).
    endless = card.type == "support" and not card.health
    most = taken.amount if endless else min(taken.amount, card.remaining_health)
    placed = board.add_tokens(do.game, card, "damage", most) if card.in_play else 0
    taken.lethal = (
        taken.amount > 0 and card.type == "character" and card.in_play and not card.remaining_health
    )
    taken.blocked = dealt.amount - taken.amount
    taken.amount, taken.excess = placed, taken.amount - placed
    dealt.record()
    text = f"{dealt.subject.label} is dealt {dealt.amount} damage"
    if card is not dealt.subject:
        text += f", and {card.label} takes {placed}."
    else:
        text += "." if placed == dealt.amount else f" and takes {placed}."
    do.game.tell("damage", text, {"card": card.id, "dealt": dealt.amount, "amount": placed})


async def _use_shields(do: Context, taken: Taken) -> None:
    await spend_shields(do, taken)


_SHIELDS = Ability(id="rules:shields", kind="before", label="Shields", body=_use_shields, wants_event=True)

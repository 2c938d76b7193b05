"""Faltering Allegiances: villain events."""

from lotcast_arh.common import sith_or_inquisitor
from lotcast_duel.api import (
    ALL,
    BLANK,
    DAMAGE,
    Card,
    Cards,
    CardSet,
    Effect,
    any_card,
    any_number,
    at_random,
    characters,
    deck,
    detected,
    dice,
    discard,
    maybe,
    one,
    several,
    spot,
    supports,
    their_hand,
    top,
    up_to,
    upgrades,
)
from lotcast_swd.common import bountied, bounties

cards = CardSet()

cards.only_if("14005", lambda do: not do.any(characters.yours.but(any_card.blue)))


@cards.event("14005", cost=spot(sith_or_inquisitor))
async def peace_is_a_lie(do: Effect) -> None:
    await do.remove_shields(ALL, characters)


@cards.event("14006")
async def siphoning_anger(do: Effect) -> None:
    if await do.turn(one(dice.yours), BLANK) and any(
        do.count(dice.showing(BLANK).controlled_by(them)) >= 2 for them in do.you.opponents
    ):
        await do.gain(1)


@cards.event("14007", cost=spot(sith_or_inquisitor))
async def unending_hate(do: Effect) -> None:
    if await do.turn(one(dice.theirs), BLANK):
        await do.deal(min(2, do.count(dice.theirs.showing(BLANK))), one(characters))


@cards.event("14008")
async def vicious_rebuttal(do: Effect) -> None:
    for die in await do.choose(one(dice.opposing.showing(*DAMAGE)), "offer to its player", announce=True):
        await do.as_player(die.controller).resolve(maybe([die]), free=True, keep=True)
        await do.resolve(maybe([die]))


@cards.event("14016")
async def exposing_disloyalty(do: Effect) -> None:
    pair = await do.look(at_random(2, their_hand))
    if pair and pair[0].colors.isdisjoint(pair[1].colors):
        await do.discard(one(their_hand.among(pair)))


@cards.event("14017", cost=spot(any_card.red.subtype("trooper")))
async def extermination_order(do: Effect) -> None:
    if await do.deal_indirect(3) and do.spot(any_card.red.subtype("leader")):
        await do.gain(2)


@cards.event("14018", cost=spot(characters.red))
async def raze(do: Effect) -> None:
    for card in await do.choose(
        one((supports | upgrades).exhausted), "discard", do.can_discard, purpose="discard"
    ):
        controller = card.controller
        if await do.discard(card):
            await do.deal_indirect(card.cost // 2, controller)


@cards.event("14026", cost=discard(one(detected)))
async def booby_trap(do: Effect) -> None:
    await do.deal_indirect(do.paid.amount, do.paid.one.owner)


@cards.event("14027", cost=spot(any_card.subtype("bounty-hunter")))
async def bounty_averted(do: Effect) -> None:
    quarry = await do.choose(one(bountied.opposing), "discard bounties from")
    if gone := await do.discard(any_number(bounties.on(quarry))):
        await do.remove(several(len(gone), dice.on(quarry)))


@cards.event("14028")
async def rotten_deal(do: Effect) -> None:
    them = do.as_player(await do.opponent())
    seen = await them.look(top(2, deck))
    shown = list(await them.reveal(one(seen))) if seen else []
    offers = {
        "Play the hidden card" if card not in shown else f"Play {card.name}": card for card in (*shown, *seen)
    }
    picked = await do.which(*offers, "Play neither")
    taken = list(offers.values())[picked : picked + 1]
    if taken and taken != shown:
        await do.look(taken)
    if taken and await do.play(taken, free=True):
        await them.play(maybe(deck.among(seen).but(taken)), free=True)


def _partners(card: Card) -> Cards:
    return characters.yours.but(card).colored(*card.colors)


@cards.event("14030")
async def discord(do: Effect) -> None:
    paired = characters.yours.test(lambda card, do: do.any(_partners(card)))
    for first in await do.choose(one(paired), "deal 1 damage to", purpose="damage"):
        second = await do.choose(one(_partners(first)), "deal 1 damage to as well", purpose="damage")
        if await do.deal(1, [first, *second], unblockable=True):
            await do.turn(up_to(2, dice.yours), different=lambda side: side.symbol)
    do.force_passes(1)

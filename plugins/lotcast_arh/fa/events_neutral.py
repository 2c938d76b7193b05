"""Faltering Allegiances: neutral events."""

from lotcast_duel.api import (
    DAMAGE,
    SHIELD,
    CardSet,
    Effect,
    any_card,
    aside,
    at_random,
    brought,
    characters,
    deck_of,
    detected,
    dice,
    discard_pile_of,
    one,
    opponents,
    remove,
    several,
    spot,
    their_hand,
    this,
    top,
    upgrades,
)
from lotcast_swd.common import spot_any_number, vehicle_supports

cards = CardSet()


@cards.event("14064")
async def force_affinity(do: Effect) -> None:
    await do.draw(await spot_any_number(do, characters.subtype("apprentice", "sith", "jedi"), 2))
    if do.spot(any_card.subtype("jedi")):
        await do.gain(1)
    if do.spot(any_card.subtype("sith")):
        await do.deal(1, one(characters))


@cards.event("14065")
async def form_drills(do: Effect) -> None:
    moves = (brought | aside.yours).event.subtype("move")
    await do.to_deck(await do.reveal(several(2, moves).different(lambda card: card.name)), in_order=False)
    do.shuffle()


@cards.event("14066", cost=remove(one((dice.character | dice.upgrade).yours.showing(*DAMAGE))))
async def sarlaac_sweep(do: Effect) -> None:
    mastery = upgrades.named("Shii-Cho Mastery").on(characters.among(do.paid.one.bearer))
    await do.deal((do.paid.amount + 1) // 2, several(2, characters))
    if do.any(mastery) and do.this.owner is do.you:  # ZONE-8
        await do.to_hand(this)


@cards.event("14067")
async def will_of_the_force(do: Effect) -> None:
    await do.resolve(await do.resolve(one(dice.yours.showing(SHIELD)), keep=True), again=True)
    if do.spot(any_card.titled("Mastery")):
        await do.gain(1)


@cards.event("14071")
async def planned_operation(do: Effect) -> None:
    if do.spot(characters.red):
        await do.heal(2, one(characters))
    if do.spot(characters.red, 2):
        await do.turn(one(dice))
    if do.spot(characters.red, 3):
        await do.resolve(one(dice.yours), bonus=1)


@cards.event("14078", cost=spot(any_card.subtype("scoundrel")))
async def demand_tribute(do: Effect) -> None:
    colors = {color for each in (await do.opponent()).characters for color in each.colors}
    await do.discard(at_random(len(colors), their_hand))


@cards.event("14079")
async def faltering_allegiances(do: Effect) -> None:
    for color in ("blue", "red", "yellow"):
        await do.deal(1, one(characters.colored(color)))


@cards.event("14080")
async def forewarned(do: Effect) -> None:
    dearest = max((card.cost for card in do.find(detected.opposing)), default=0)
    await do.remove(one(dice.valued(at_most=dearest - 1)))


@cards.event("14081")
async def selling_intel(do: Effect) -> None:
    for card in await do.choose(one(detected.opposing), "sell", announce=True):
        await do.gain(2 if card.cost >= 3 else 1)
        await do.undetect(card)


@cards.event("14082")
async def trash_to_treasure(do: Effect) -> None:
    salvage = (upgrades.subtype("weapon") | vehicle_supports).among(discard_pile_of(opponents))
    await do.play(one(salvage), discount=len(do.spotted(characters.yellow | any_card.subtype("scavenger"))))


@cards.event("14088")
async def sneaky_diversion(do: Effect) -> None:
    for card in await do.choose(one(detected), "switch with the top of its deck"):
        if replacement := await do.to_hand(top(1, deck_of(card.owner))):
            await do.to_deck(card)
            await do.detect(replacement)

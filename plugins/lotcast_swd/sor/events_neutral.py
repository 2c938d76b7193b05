"""Spirit of Rebellion: neutral events."""

from lotcast_duel.api import (
    DISRUPT,
    MELEE,
    RANGED,
    RESOURCE,
    CardSet,
    Effect,
    any_card,
    any_number,
    aside,
    battlefield,
    characters,
    dice,
    discard_pile,
    exactly,
    hand,
    one,
    opponent,
    played,
    remove,
    spot,
    supports,
    their_hand,
    this,
    you,
)
from lotcast_swd.common import reroll_two_and_remove_the_lower, switch_resources

cards = CardSet()


@cards.event("02119")
async def bombing_run(do: Effect) -> None:
    if await do.resolve(one(dice.yours.red.showing(DISRUPT))):
        await do.deal(1, characters.theirs)


@cards.event("02120")
async def collateral_damage(do: Effect) -> None:
    if await do.resolve_many(dice.yours.showing(MELEE, RANGED), least=1, same_symbol=True):
        await do.lose(1, opponent)


@cards.event("02121")
async def salvo(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(RANGED)), against=characters.theirs)


@cards.event("02122", cost=remove(one(dice.yours.red.showing(RANGED))))
async def suppression(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.event("02127")
async def decisive_blow(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(MELEE)), against=one(characters)):
        await do.remove(dice.on(do.resolved[0].targets))


cards.only_if("02128", battlefield.yours)


@cards.event("02128")
async def high_ground(do: Effect) -> None:
    gone = await do.remove(one(dice.opposing.showing(RANGED, MELEE)))
    if gone and gone.one.type == "character":
        await do.deal(1, gone.one.card)


@cards.event("02129")
async def momentum_shift(do: Effect) -> None:
    await do.move_tokens(1, "shield", one(characters.opposing.shielded), one(characters.yours))


@cards.event("02130", cost=spot(characters.blue))
async def overconfidence(do: Effect) -> None:
    await reroll_two_and_remove_the_lower(do)


@cards.event("02131")
async def premonitions(do: Effect) -> None:
    if await do.which("Store a card from your hand", "Play a stored card") == 0:
        await do.set_aside(this)
        await do.put_under(one(hand), do.this)
    elif holder := await do.choose_one(aside.copies, "play the card stored on"):
        stored = await do.reveal(any_card.on(holder).among(holder.owner.under))
        if not await do.play(stored, free=True):
            await do.discard(stored)
        await do.discard(holder)


@cards.event("02132", cost=spot(characters.blue))
async def rejuvenate(do: Effect) -> None:
    await do.heal(1, one(characters))


@cards.event("02133")
async def trust_your_instincts(do: Effect) -> None:
    if character := await do.choose_one(do.spotted(characters.blue), "reroll the dice of"):
        await do.reroll(any_number(dice.on(character)))
        if await do.may("Draw a card?"):
            await do.draw(1)


@cards.event("02136")
async def evade(do: Effect) -> None:
    await do.remove(one(dice.showing(RANGED)))


@cards.event("02137")
async def new_orders(do: Effect) -> None:
    if await do.switch_battlefield(one(aside.of_type("battlefield"))):
        await do.use(battlefield, "claim")


@cards.event("02138")
async def parry(do: Effect) -> None:
    await do.remove(one(dice.showing(MELEE)))


cards.keywords("02139", "Ambush")


@cards.later("02139", played(any_card).by(you), timing="before", until="turn")
async def swiftness_gives_ambush(do: Effect) -> None:
    do.give_keyword("Ambush")


@cards.event("02139")
async def swiftness(do: Effect) -> None:
    await do.start(swiftness_gives_ambush)


@cards.event("02142", cost=remove(one(dice.yours.yellow.character)))
async def bolt_hole(do: Effect) -> None:
    await do.shield(2, do.paid.one.card)


@cards.event("02143")
async def cheat(do: Effect) -> None:
    if do.any(hand) and (wanted := await do.choose_one(discard_pile, "take back")):
        await do.to_discard_pile(one(hand))
        await do.to_hand(wanted)


@cards.event("02144")
async def diversion(do: Effect) -> None:
    await do.lose(3 if do.any(discard_pile.copies) else 1, opponent)


@cards.event("02145")
async def fair_trade(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(RESOURCE))):
        await switch_resources(do, await do.opponent())


@cards.event("02146", cost=spot(characters.yellow))
async def friends_in_low_places(do: Effect) -> None:
    await do.look(their_hand)
    await do.discard(one(their_hand.event.costing(at_most=1)))


@cards.event("02147")
async def sabotage(do: Effect) -> None:
    support = await do.choose_one(supports.costing(at_most=do.count(hand)), "discard", purpose="discard")
    if support and await do.discard(exactly(support.cost, hand)):
        await do.discard(support)

"""Empire at War: characters."""

from lotcast_duel.api import (
    BLANK,
    CardSet,
    Effect,
    action_phase_ends,
    activated,
    any_card,
    attached,
    cannot,
    characters,
    costs_more,
    defeated,
    dice,
    discard_pile,
    events,
    hand,
    ignores_restrictions,
    increase,
    marked,
    maybe,
    one,
    played,
    remove,
    round_ends,
    spend,
    stats,
    takes_action,
    that_card,
    their_hand,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import vehicles

cards = CardSet()

weapons = any_card.subtype("weapon")


@cards.power_action("03001", cost=spend(2))
async def ciena_ree(do: Effect) -> None:
    await do.ready(one(vehicles))


@cards.special("03002")
async def general_hux(do: Effect) -> None:
    await do.play(one(hand.red.event), discount=do.count(characters.yours))


@cards.later(
    "03003", round_ends, until="round", repeats=True, meanwhile=[cannot(defeated(marked).because("damage"))]
)
async def magnaguard_falls(do: Effect) -> None:
    await do.defeat(marked)


@cards.would_be("03003", defeated(this).because("damage"))
async def magnaguard(do: Effect) -> None:
    do.instead()
    await do.start(magnaguard_falls, this)


@cards.after("03004", activated(this), may=True, label="Name a cost to discard")
async def thrawn(do: Effect) -> None:
    cost = await do.choose_number("Name the cost of the card to discard.")
    await do.look(their_hand)
    await do.discard(one(their_hand.costing(cost)))


@cards.special("03008")
async def quinlan_vos(do: Effect) -> None:
    them = await do.opponent()
    await do.deal(len(do.you.hand) - len(them.hand), one(characters.theirs))


@cards.before("03009", defeated(characters.yours.other.blue))
async def servant_of_the_dark_side(do: Effect) -> None:
    await do.attach(maybe(upgrades.on(that_card)), this)


@cards.after("03010", activated(this), may=True, label="Roll a seeker droid die")
async def seventh_sister(do: Effect) -> None:
    await do.roll(do.spare_dice("03013"))


@cards.special("03011")
async def grand_inquisitor(do: Effect) -> None:
    if gone := await do.remove(one(dice.character.showing(BLANK))):
        await do.deal(2, gone.one.card)


@cards.special("03016")
async def bazine_netal(do: Effect) -> None:
    for victim in await do.choose(one(characters), "deal damage to", purpose="damage"):
        await do.deal(1 if victim.damage else 3, victim)


@cards.after("03017", activated(this))
async def bossk(do: Effect) -> None:
    await do.move_tokens(1, "damage", maybe(characters.opposing.damaged), one(characters))


@cards.action("03018")
async def cad_bane(do: Effect) -> None:
    if await do.play(one(hand.upgrade), on=this):
        await do.activate(maybe(this))


cards.keywords("03019", "Guardian")


@cards.after("03024", activated(this))
async def general_rieekan(do: Effect) -> None:
    count = do.count(characters.yours.other.shielded)
    if count and await do.may(f"Discard the top {count} of an opponent's deck?"):
        await do.mill(count)


@cards.later("03025", action_phase_ends)
async def hera_recalls_the_vehicle(do: Effect) -> None:
    await do.to_hand(marked.where(lambda card: card.in_play))


@cards.special("03025")
async def hera_syndulla(do: Effect) -> None:
    if vehicle := await do.play(one(hand.subtype("vehicle")), free=True):
        await do.start(hera_recalls_the_vehicle, vehicle)


cards.ongoing("03026", costs_more(played(weapons).on(this), 2))


@cards.after(
    "03026", played(weapons).on(this).by(you), attached(weapons).on(this).by(you), limit="game", label="K-2SO"
)
async def k2so(do: Effect) -> None:
    await do.ready(this)


@cards.after("03027", activated(this))
async def rookie_pilot(do: Effect) -> None:
    await do.reroll(maybe(dice.yours.subtype("vehicle")))


@cards.after("03031", activated(this).first_each_round)
async def ahsoka_tano(do: Effect, activation: events.Activated) -> None:
    # Not `dice.on(this)`: the die of an upgrade that has since left her counts too.
    thrown = sum(die.type != "downgrade" for die in activation.dice)
    if await do.may_spend(thrown, "ready Ahsoka Tano"):
        await do.ready(this)


@cards.after("03032", activated(this))
async def jedi_instructor(do: Effect) -> None:
    shown = tuple(die.symbol for die in do.find(dice.of(this)))
    await do.turn(maybe(dice.yours.character), shown)


@cards.before("03033", takes_action(you), when=dice.yours.of(this))
async def kanan_jarrus(do: Effect) -> None:
    await do.resolve(maybe(dice.yours.of(this)))


@cards.action("03034", cost=remove(this_die))
async def mace_windu(do: Effect) -> None:
    await do.defeat(one(characters.where(lambda character: character.remaining_health <= 2)))


cards.ongoing("03038", ignores_restrictions(played(upgrades.blue).on(this).by(you)))


@cards.special("03038")
async def ezra_bridger(do: Effect) -> None:
    await do.take(1)


cards.ongoing("03039", increase(stats.STARTING_RESOURCES, you, 1))


@cards.before("03040", activated(this))
async def sabine_wren(do: Effect) -> None:
    scrap = discard_pile.upgrade.subtype("weapon")
    await do.play(maybe(scrap), on=this, discount=lambda card: int("Thermal" in card.name.split()))

"""Awakenings: characters."""

from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    building,
    characters,
    costs_less,
    dealt_damage,
    defeated,
    dice,
    discard,
    discard_pile,
    discarded,
    emptied_hand,
    events,
    gains_shields,
    hand,
    has_keyword,
    ignores_restrictions,
    maybe,
    one,
    opponent,
    opponents,
    played,
    remove,
    remove_tokens,
    that_card,
    their_hand,
    this,
    this_die,
    up_to,
    upgrades,
    you,
)

cards = CardSet()

cards.ongoing("01001", has_keyword(characters.yours.non_unique, "Guardian"))


@cards.before("01003", defeated(characters.opposing))
async def general_grievous(do: Effect) -> None:
    await do.attach(maybe(upgrades.on(that_card).lacking("ability")), this)


@cards.action("01004", cost=remove(this_die))
async def general_veers(do: Effect) -> None:
    await do.turn(one(dice.yours.support))


@cards.before(
    "01009", dealt_damage(this), may=True, cost=discard(one(hand)), label="Discard a card for 1 shield"
)
async def count_dooku(do: Effect) -> None:
    await do.shield(1, this)


@cards.after("01010", activated(this), may=True, label="Make an opponent discard")
async def darth_vader(do: Effect) -> None:
    await do.discard(one(their_hand).by(opponent))


@cards.special("01011")
async def kylo_ren(do: Effect) -> None:
    victim = await do.choose(one(characters.theirs), "deal damage to", purpose="damage")
    seen = await do.look(at_random(1, their_hand))
    await do.deal(seen.amount, victim)


@cards.action("01012")
async def nightsister(do: Effect) -> None:
    await do.reroll(one(dice))
    await do.deal(1, this)


@cards.after("01019", defeated(characters.opposing), may=True, label="Ready him")
async def bala_tik(do: Effect) -> None:
    await do.ready(this)


@cards.after("01020", activated(this))
async def jabba_the_hutt(do: Effect) -> None:
    await do.reroll(maybe(dice.yellow))


@cards.after("01021", activated(characters.opposing), provided=this.ready, may=True, label="Activate him")
async def jango_fett(do: Effect) -> None:
    await do.activate(this)


@cards.after(
    "01022", activated(this), may=True, cost=discard(one(hand)), label="Discard a card to resolve a die"
)
async def tusken_raider(do: Effect) -> None:
    await do.resolve(one(dice.yours.on(this)))


@cards.after("01027", played(any_card).by(opponents).where(emptied_hand))
@cards.after("01027", discarded(any_card.opposing).where(emptied_hand))
async def admiral_ackbar(do: Effect, event: events.CardEvent) -> None:
    await do.deal(2, one(characters.controlled_by(event.controller)).by(event.controller))


@cards.action("01028", cost=remove(this_die))
async def leia_organa(do: Effect) -> None:
    await do.reroll(up_to(2, dice.yours))


@cards.special("01029", cost=discard(one(hand)))
async def poe_dameron(do: Effect) -> None:
    card = do.paid.one
    if await do.resolve_side(card) and "vehicle" in card.subtypes:
        await do.play(maybe(discard_pile.among(card)))


cards.keywords("01030", "Guardian")


@cards.after("01035", activated(this))
async def luke_skywalker(do: Effect) -> None:
    await do.draw(1)


cards.ongoing(
    "01036", costs_less(played(any_card.subtype("weapon")).on(this), 1), when=lambda do: not do.this.upgrades
)


@cards.before(
    "01037",
    gains_shields(this),
    may=True,
    cost=remove_tokens(1, "shield", this),
    label="Trade a shield for 1 damage",
)
async def qui_gon_jinn(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.after("01038", played(upgrades).on(this).by(you), ordered=False)
async def rey(do: Effect) -> None:
    await do.gain_actions()


cards.ongoing("01045", ignores_restrictions(played(any_card.subtype("weapon")).on(this).by(you)))
cards.building(
    "01045", building.may_include(color="red", affiliation="villain", subtypes=("weapon", "vehicle"))
)


@cards.after("01046", played(any_card.keyword("Ambush")).by(you), may=True, label="Gain 1 shield")
async def han_solo(do: Effect) -> None:
    await do.shield(1, this)


@cards.special("01048")
async def padme_amidala(do: Effect) -> None:
    await do.mill(2 if await do.may_spend(1, "discard 2 cards, not 1") else 1)

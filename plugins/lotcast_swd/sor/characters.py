"""Spirit of Rebellion: characters."""

from lotcast_duel.api import (
    BLANK,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    at_random,
    cannot,
    characters,
    costs_less,
    defeated,
    dice,
    discard,
    discard_pile,
    discarded,
    emptied_hand,
    events,
    hand,
    hand_of,
    increase,
    maybe,
    one,
    opponents,
    played,
    remove,
    removed,
    resolved,
    resting_dice,
    stats,
    that_card,
    that_player,
    their_hand,
    this,
    this_die,
    you,
)
from lotcast_swd.common import cannot_learn_blue_abilities

cards = CardSet()


@cards.after("02002", played(any_card.subtype("weapon")).on(this).by(you))
async def fn2199(do: Effect) -> None:
    if rolled_die := await do.roll(one(resting_dice.of(that_card))):
        await do.resolve(maybe(rolled_die))


@cards.after("02003", activated(this))
async def director_krennic(do: Effect) -> None:
    if do.you.has_battlefield:
        await do.roll(do.spare_dice("02001"))


# Judged die by die, because the two dice of an elite pilot cover each other.
covered = dice.yours.showing(RANGED).test(lambda die, do: do.any(dice.yours.of(this).but(die)))
cards.ongoing("02004", cannot(removed(covered).by(opponents)))


@cards.after(
    "02009", discarded(any_card.opposing).because("reroll"), may=True, label="Make them discard again"
)
async def asajj_ventress(do: Effect) -> None:
    await do.discard(one(hand_of(that_player)).by(that_player))


@cards.special("02010")
async def darth_vader(do: Effect) -> None:
    if await do.deal(3, one(characters)):
        await do.deal(1, this)


@cards.after("02011", resolved(this_die).by(you))
async def palpatine(do: Effect) -> None:
    await do.deal_distributed(2)


cards.keywords("02012", "Guardian")
cards.ongoing("02012", cannot_learn_blue_abilities)


@cards.before(
    "02018", resolved(this_die).by(you), may=True, cost=discard(one(hand)), label="Discard a card to add 1"
)
async def aurra_sing(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += 1


@cards.action("02019", cost=remove(this_die))
async def guavian_enforcer(do: Effect) -> None:
    await do.remove_shields(1, one(characters))


@cards.special("02020")
async def ig88(do: Effect) -> None:
    await do.play(one(discard_pile.upgrade.yellow.subtype("weapon", "equipment")), on=this, discount=2)


@cards.action("02021", cost=remove(any_number(dice.yours).totalling(lambda die: die.value, at_least=3)))
async def unkar_plutt(do: Effect) -> None:
    lost = await do.discard(at_random(1, their_hand))
    await do.gain(lost.amount)


@cards.special("02026")
async def baze_malbus(do: Effect) -> None:
    await do.deal(1, characters.theirs)


@cards.after("02027", played(any_card.event).by(you))
async def mon_mothma(do: Effect, play: events.Play) -> None:
    await do.reroll(maybe(dice.colored(play.subject.color)))


@cards.special("02028")
async def rebel_commando(do: Effect) -> None:
    await do.remove(one(dice.opposing))


cards.ongoing("02029", increase(stats.CLAIM_COST, opponents, 1), when=dice.yours.of(this))

this_die_paired = this_die.test(lambda die, do: do.any(dice.yours.but(die).showing(die.symbol)))


@cards.before("02034", resolved(this_die_paired).by(you))
async def jedi_acolyte(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += 1


cards.ongoing("02035", cannot_learn_blue_abilities)


@cards.after("02035", activated(this))
async def chirrut_imwe(do: Effect) -> None:
    blanks = dice.yours.showing(BLANK)
    if do.any(blanks) and await do.may("Reroll all your blanks?"):
        await do.reroll(blanks)


@cards.special("02036")
async def luminara_unduli(do: Effect) -> None:
    await do.resolve(one(dice.yours.character), bonus=lambda die: 2 if die.unique else 3)


cards.keywords("02037", "Guardian")


@cards.before("02037", defeated(this))
async def obi_wan_kenobi(do: Effect) -> None:
    await do.play(maybe((hand | discard_pile).blue), free=True)


@cards.special("02043")
async def chewbacca(do: Effect) -> None:
    if die := await do.turn(one(dice.opposing), (RANGED, MELEE)):
        await do.deal(die.amount, one(characters))


cards.ongoing("02044", costs_less(played(any_card.yellow.event).by(you).first_each_round, 1))


@cards.after("02045", activated(this))
async def maz_kanata(do: Effect) -> None:
    await do.resolve_many(dice.yours, 2)


@cards.after("02046", played(any_card).by(you).where(emptied_hand).first_each_round)
async def outer_rim_smuggler(do: Effect) -> None:
    await do.gain(1)

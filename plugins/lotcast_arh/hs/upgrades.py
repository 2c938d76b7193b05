"""High Stakes: upgrades."""

from lotcast_arh.common import one_more
from lotcast_arh.hs.words import opposing_blanks
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    aside,
    battlefield,
    characters,
    dice,
    discard,
    events,
    exhaust,
    exhausted,
    fallen,
    fix,
    hand,
    has_abilities_of,
    has_keyword,
    host,
    may_resolve_as,
    maybe,
    one,
    played,
    remove_tokens,
    resolved,
    resolves,
    resting_dice,
    rolled,
    stats,
    this,
    this_die,
    up_to,
    upgrades,
    values_increased,
    you,
)
from lotcast_swd.common import enters_with, limit_one_form, master_the_form, vehicle_supports

cards = CardSet()

cards.only_on("16010", characters.blue)


@cards.special("16010")
async def force_crush(do: Effect) -> None:
    die = await do.choose_one(dice.opposing.of_type("character", "upgrade"), "crush", announce=True)
    if die and await do.deal(die.value, one(characters), unblockable=True):
        await do.turn(die, BLANK)


@cards.special("16011")
async def grand_inquisitors_lightsaber(do: Effect) -> None:
    if do.any(opposing_blanks) and await do.may_pay("exhaust it to roll a character die", exhaust(this)):
        await do.roll(one(resting_dice.of(host.character)))
    do.reroll_instead()


@cards.action("16012", cost=exhaust(this))
async def sith_wayfinder(do: Effect) -> None:
    if first := await do.turn(one(dice.yours), BLANK):
        await do.turn(one(dice.yours.but(first)))


cards.only_on("16024", characters.unique.red)


@cards.after("16024", played(this))
async def cruel_tactician(do: Effect) -> None:
    if victim := await do.deal(1, maybe(characters.yours)):
        await do.resolve(one(dice.yours.of_type("character", "upgrade").on(victim)), bonus=1)


@cards.after("16036", rolled(this_die.showing(BLANK)), cost=discard(this))
async def gas_bomb(do: Effect) -> None:
    await do.play(do.bring("16029"))


cards.keyword("16037", "Modify", vehicle_supports.yours)


@cards.after("16037", exhausted(host).because(""), may=True, cost=exhaust(this), label="Ready the vehicle")
async def path_engine(do: Effect) -> None:
    await do.ready(host)


cards.ongoing(
    "16049", fix(stats.UNIQUE, (this | any_card.copies).yours, False), when=host.named("Ahsoka Tano")
)
cards.ongoing(
    "16049",
    values_increased(this_die, 1),
    when=lambda do: do.count(upgrades.subtype("weapon").on(host.character)) == 2,
)


@cards.after(
    "16050", played(this), may=True, cost=discard(one(hand.blue)), label="Discard a card for 2 shields"
)
async def ki_adi_mundis_lightsaber(do: Effect) -> None:
    await do.shield(2, host.character)


cards.ongoing("16062", may_resolve_as(dice.on(host.character).subtype("weapon").showing(BLANK), MELEE, 1))
cards.ongoing("16062", has_keyword(this, "Redeploy"), when=host.named("Cara Dune"))

cards.keywords("16074", "Redeploy")
cards.inherent("16074", resolves(this_die, unblockable=True))

enters_with(cards, "16075", 1)


@cards.before(
    "16075",
    resolved(this_die).by(you).of_kind(MELEE, RANGED),
    may=True,
    cost=remove_tokens(1, "resource", this),
    label="Hit any number of characters",
)
async def whistling_birds(do: Effect, plan: events.Resolution) -> None:
    plan.against = any_number(characters)


cards.only_on("16082", characters.blue)


@cards.special("16082")
async def force_telekinesis(do: Effect) -> None:
    await do.deal(len(await do.turn(up_to(3, dice))), host.character)


cards.only_on("16083", characters.subtype("apprentice"))
cards.ongoing("16083", has_abilities_of(host, aside.test(lambda card, do: card is do.notes.get("master"))))


@cards.after("16083", played(this), provided=lambda do: do.this.in_play)
async def learned_from_my_master(do: Effect) -> None:
    if master := await do.choose_one(fallen.yours.subtype("jedi", "sith"), "learn from", announce=True):
        do.note(master=master)


cards.only_on("16084", characters.blue)
limit_one_form(cards, "16084")


@cards.after("16084", played(this), label="Remove a melee die")
async def makashi_mastery_arrives(do: Effect) -> None:
    await do.remove(maybe(dice.showing(MELEE)))


@cards.special("16084", cost=discard(one(hand)))
async def makashi_mastery(do: Effect) -> None:
    await do.resolve(one(dice.showing(*DAMAGE)))


cards.only_on("16085", characters.blue)


@cards.special("16085")
async def makashi_training(do: Effect) -> None:
    await do.remove(one(dice.showing(MELEE)))
    await master_the_form(do, "Makashi Mastery")


cards.only_on("16092", characters.unique)


@cards.power_action("16092")
async def general(do: Effect) -> None:
    await do.resolve(one(dice.yours.character), other_symbol=True)


cards.only_on("16093", characters.unique.subtype("trooper"))
cards.before("16093", resolved(dice.of(host)).by(you), ordered=False)(one_more)


@cards.before("16094", resolved(this_die).by(you))
async def proton_grenades(do: Effect, plan: events.Resolution) -> None:
    recoil = await do.choose_number("Take how much indirect damage to add to its value?", 0, 2)
    if await do.deal_indirect(recoil, you):
        plan.amount += recoil


cards.keywords("16095", "Redeploy")


@cards.after("16095", activated(host.character), provided=battlefield.yours)
async def westar_35_blaster_pistol(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.after("16104", played(this), label="Remove a character die")
async def amban_blaster_arrives(do: Effect) -> None:
    await do.remove(maybe(dice.character))


@cards.special("16104")
async def amban_blaster(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=True)


@cards.power_action("16105")
async def vibroblade(do: Effect) -> None:
    blade = await do.choose(one(this_die.yours.showing(MELEE)), "resolve", purpose="resolve")
    other = await do.choose(
        maybe(dice.yours.showing(*DAMAGE).but(blade)), "resolve as unblockable", purpose="resolve"
    )
    await do.resolve_many([*blade, *other], least=len(blade) + len(other), unblockable=True)

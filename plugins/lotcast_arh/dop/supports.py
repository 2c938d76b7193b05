"""Display of Power: supports."""

from lotcast_arh.common import REROLL, resolving
from lotcast_arh.dop.words import affected_by, reroll_for_shields, tokens_to_indirect
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    battlefield,
    characters,
    dealt_damage,
    dice,
    discard,
    entered,
    exhaust,
    fix,
    hand,
    marked,
    maybe,
    modify,
    one,
    opponents,
    rerolled,
    resolved,
    resting_dice,
    set_aside,
    several,
    spend,
    spot,
    stats,
    supports,
    their_hand,
    this,
    this_die,
    upkeep_begins,
    you,
)

cards = CardSet()


@cards.special("22012")
async def scythe(do: Effect) -> None:
    await do.turn(one(dice), BLANK)
    await do.turn(one(dice.subtype("inquisitor", "sith")))


@cards.after(
    "22023", resolved(dice.red.subtype("leader")).by(you), may=True, cost=exhaust(this), label="Bombard"
)
async def bombard(do: Effect) -> None:
    await do.roll(do.spare_dice("07033"))


@cards.power_action("22023")
async def executor(do: Effect) -> None:
    if await do.which("Bombard", "Spend 2 to discard a support") == 0:
        await bombard(do)
    elif await do.spend(2):
        await do.discard(one(supports))


@cards.after("22024", activated(characters).by(opponents), provided=this.ready, may=True, label="Activate it")
async def imperial_checkpoint(do: Effect) -> None:
    await do.activate(this)


@cards.action("22025", cost=[exhaust(this), resolving(dice.yours.showing(DISCARD))])
async def seeker_droid(do: Effect) -> None:
    await do.deal(1, one(characters))
    if any(card.type != "event" for card in affected_by(do, DISCARD)):
        await do.ready(this)


@cards.after("22026", upkeep_begins)
async def stranded(do: Effect) -> None:
    for victim in await do.choose(one(characters), "deal damage to", purpose="damage"):
        await do.deal(min(2, len(victim.controller.pool)), victim)


@cards.after("22039", entered(this), label="Discard and draw")
async def first_light_arrives(do: Effect) -> None:
    await do.discard(at_random(1, their_hand))
    await do.draw(1)


@cards.power_action("22039")
async def first_light(do: Effect) -> None:
    await do.roll(one(resting_dice.character.of(do.spotted(any_card.named("Qi'ra")))))


@cards.after("22040", activated(this), label="Reroll an opposing die")
async def hylobon_enforcers_intervene(do: Effect) -> None:
    await do.reroll(maybe(dice.opposing.showing(*DAMAGE)))


@cards.special("22040")
async def hylobon_enforcers(do: Effect) -> None:
    await do.remove(one(dice.opposing))


cards.remembers("22051", rerolled(dice))


@cards.after(
    "22051", resolved(dice).of_kind(REROLL).by(you), may=True, cost=exhaust(this), label="Give shields"
)
async def guardians_of_peace(do: Effect) -> None:
    so_far = {reroll.subject for reroll in do.history(rerolled(dice).by(you), "turn")}
    await do.shield(2 if len(so_far) >= 3 else 1, one(characters))


cards.keywords("22052", "Charm")


@cards.before(
    "22052", dealt_damage(characters.yours.blue), provided=this.ready, may=True, label="Activate it"
)
async def morai(do: Effect) -> None:
    if await do.activate(this):
        await do.resolve(maybe(dice.of(this)))


@cards.action("22064", cost=exhaust(this))
async def echo_base(do: Effect) -> None:
    await reroll_for_shields(do, dice.subtype("vehicle"))


cards.keywords("22065", "Ambush")


@cards.after("22065", resolved(this_die).by(you), label="Damage a support")
async def prototype_b6_overheats(do: Effect) -> None:
    await do.place_tokens(1, "damage", one(supports))


@cards.power_action("22065")
async def heras_prototype_b6(do: Effect) -> None:
    await tokens_to_indirect(do, "damage")


@cards.action("22066", cost=set_aside(this))
async def phoenix_nest(do: Effect) -> None:
    await do.deal_indirect(3)


@cards.power_action("22077", cost=[spot(any_card.other.subtype("spectre")), spend(1)])
async def chopper(do: Effect) -> None:
    if own := do.find(dice.of(this)):
        await do.remove(one(dice.valued(at_most=max(die.value for die in own))))


@cards.action("22083", cost=set_aside(this))
async def ned_b(do: Effect) -> None:
    await do.shield(2, one(characters))


@cards.after("22095", upkeep_begins, may=True, cost=set_aside(this), label="Take the battlefield")
async def surprise_tactics(do: Effect) -> None:
    await do.take_control(battlefield)


cleared = cards.lasting(
    "22096",
    "cleared",
    modify(stats.SUBTYPES, marked, lambda do, card, own: own | {do.notes["subtype"]}),
    until="phase",
)


@cards.after("22096", activated(this), label="Grant a subtype")
async def tydirium(do: Effect) -> None:
    if passenger := await do.choose_one(characters.unique, "give a subtype", announce=True):
        await do.start(cleared, passenger, subtype=await do.choose_subtype())


@cards.power_action("22104", cost=spot(any_card.named("Cikatro Vizago")) | discard(one(hand)))
async def broken_horn(do: Effect) -> None:
    await do.resolve(this_die, bonus=lambda die: die.side.total_cost)


cards.keywords("22105", "Charm")
cards.ongoing("22105", fix(stats.ACTIVATABLE, this, True))


@cards.after("22105", activated(this), label="Reroll 2 dice")
async def oola(do: Effect) -> None:
    await do.reroll(several(2, dice))


@cards.after(
    "22113", activated(any_card.subtype("twilek") | any_card.named("Kanan Jarrus")).by(you), ordered=False
)
async def kalikori_grows(do: Effect) -> None:
    await do.place_tokens(1, "shield", this)


@cards.action("22113", cost=exhaust(this))
async def kalikori(do: Effect) -> None:
    await do.move_tokens(2, "shield", this, one(characters), up_to=True)


cards.keywords("22114", "Charm")


@cards.special("22114")
async def wuher(do: Effect) -> None:
    modes = {
        "Heal 1 damage": lambda: do.heal(1, one(characters)),
        "Remove a droid die": lambda: do.remove(one(dice.subtype("droid"))),
        "Gain 1 resource": lambda: do.gain(1),
    }
    await do.either(modes, 2)

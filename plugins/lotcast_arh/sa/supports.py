"""Seeking Answers: supports."""

from lotcast_arh.common import resolving
from lotcast_duel.api import (
    DAMAGE,
    MELEE,
    RESOURCE,
    SHIELD,
    SPECIAL,
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    cannot,
    characters,
    claims,
    cost_cannot_be_decreased,
    decrease,
    dice,
    discard,
    discard_pile,
    events,
    exhaust,
    fix,
    gains_resources,
    hand,
    has_keyword,
    maybe,
    one,
    opponents,
    played,
    players,
    readied,
    remove,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    set_aside,
    spend,
    spot,
    stats,
    supports,
    their_deck,
    their_hand,
    this,
    this_die,
    top,
    values_increased,
    you,
)
from lotcast_swd.common import discard_this, pays_you, vehicles

cards = CardSet()

cards.ongoing("21011", has_keyword(characters.yours.named("Kylo Ren"), "Piloting"))


@cards.before(
    "21011", resolved(this_die).of_kind(*DAMAGE).by(you), may=True, label="Take 1 indirect to add 1"
)
async def night_buzzard(do: Effect, resolution: events.Resolution) -> None:
    if await do.deal_indirect(1, you):
        resolution.amount += 1


for _star_destroyer in ("21024", "21067"):
    cards.inherent(_star_destroyer, cost_cannot_be_decreased(played(this)))
    cards.ongoing(_star_destroyer, fix(stats.ACTIVATABLE, this, True))


@cards.after("21024", activated(this))
async def imperial_class_star_destroyer(do: Effect) -> None:
    await do.roll(do.spare_dice("08031", 3))
    if await do.may("Gain 1 resource?"):
        await do.gain(1)


@cards.after("21025", activated(this), may=True, label="Look at their deck")
async def scout_trooper(do: Effect) -> None:
    seen = their_deck.among(await do.look(top(2, their_deck)))
    await do.discard(one(seen))
    await do.to_hand(seen)


cards.ongoing("21026", decrease(stats.HAND_SIZE, opponents, 1))


@cards.after("21026", claims(opponents), label="Set it aside")
async def siege(do: Effect) -> None:
    await do.set_aside(this)


cards.ongoing("21027", values_increased(this_die, 1), when=dice.yours.character.subtype("trooper"))


@cards.after("21027", activated(this), label="Activate a trooper")
async def treadspeeder_bike(do: Effect) -> None:
    await do.activate(maybe(any_card.yours.subtype("trooper")))


@cards.after("21038", removed(dice).by(you), label="Place 1 damage", ordered=False)
async def desolate_deed_festers(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


@cards.action("21038")
async def desolate_deed(do: Effect) -> None:
    reach = do.this.damage
    if await do.discard(this):
        await do.discard(one(supports.opposing.costing(at_most=reach)))


@cards.after("21039", activated(this))
async def nikto_sand_riders(do: Effect) -> None:
    for prey in await do.choose(maybe(supports.opposing), "exhaust", do.can_exhaust, announce=True):
        if not await pays_you(do, prey.controller, 1, f"keep {prey.name} ready"):
            await do.exhaust(prey)


@cards.after("21040", activated(this), may=True, label="Place 1 resource")
async def remnant_stormtrooper_cell_regroups(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("21040", cost=remove_tokens(2, "resource", this))
async def remnant_stormtrooper_cell(do: Effect) -> None:
    await do.ready(this)


@cards.action("21041", cost=set_aside(this), label="8D8")
async def eight_d8(do: Effect) -> None:
    await do.play(one(discard_pile.subtype("droid", "equipment")), discount=1)


@cards.after("21052", gains_resources(opponents), when=lambda do: do.in_action_phase, ordered=False)
async def greed_grows(do: Effect, gain: events.ResourcesGained) -> None:
    await do.place_tokens(gain.amount, "resource", this)


@cards.action("21052", cost=[remove_tokens(5, "resource", this), spend(4)])
async def greed_can_be_a_powerful_ally(do: Effect) -> None:
    await do.ready(one(characters.blue))
    await do.set_aside(this)


cards.whenever("21054", any_card.yours.named("Luke Skywalker"))(discard_this)


@cards.power_action("21054")
async def luke_skywalkers_spirit(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue.showing(SHIELD)), symbol=MELEE)


@cards.after("21067", activated(this))
async def venator_class_star_destroyer(do: Effect) -> None:
    await do.roll(do.spare_dice("07129", 2))
    if await do.may("Draw a card?"):
        await do.draw(1)


cards.whenever("21068", this.having(3, "damage"))(discard_this)


@cards.action("21068", cost=exhaust(this))
async def r5_d4(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)
    if await do.which("Draw a card", "Turn a die to 1") == 0:
        await do.draw(1)
    else:
        await do.turn(one(dice), lambda side: side.value == 1)


@cards.after("21069", activated(this), label="Activate a Red vehicle")
async def tantive_iv(do: Effect) -> None:
    await do.activate(maybe(vehicles.yours.red))


cards.ongoing("21079", has_keyword(characters.yours.named("Din Djarin"), "Piloting"))


@cards.special("21079", label="Take 2 more actions")
async def n1_starfighter_boosts(do: Effect) -> None:
    await do.gain_actions(2)


@cards.special("21079", label="Resolve another side")
async def din_djarins_n1_starfighter(do: Effect) -> None:
    await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL)


@cards.power_action("21080")
async def partisan_u_wing(do: Effect) -> None:
    await do.roll(one(resting_dice.yours.subtype("partisan")))


cards.ongoing("21086", cannot(readied(this).because("upkeep")))


@cards.enters_play("21086")
async def bestoon_legacy_arrives(do: Effect) -> None:
    await do.exhaust(this)


_with_ochi = hand.test(lambda card, do: do.spot(any_card.named("Ochi of Bestoon")))


@cards.power_action("21086", cost=spend(1) | discard(one(_with_ochi)))
async def bestoon_legacy(do: Effect) -> None:
    await do.ready(this)


cards.only_if("21099", lambda do: do.spot(characters.yellow))


@cards.after("21099", activated(this))
async def tusken_camp(do: Effect) -> None:
    raiders = await do.roll(do.spare_dice("01022", 2))
    if raiders and await do.may_pay("remove both dice to gain 1 resource", remove(list(raiders))):
        await do.gain(1)


@cards.action("21109", cost=exhaust(this))
async def krayt_dragon_bones(do: Effect) -> None:
    for card in await do.reveal(at_random(1, their_hand)):
        match card.cost:
            case 0:
                await do.turn(one(dice))
            case 1:
                await do.mill(1, one(players))
            case 2:
                await do.gain(1)
            case 3:
                await do.remove(one(dice))


@cards.action("21110", cost=[exhaust(this), resolving(dice.yours.showing(RESOURCE))])
async def moisture_farm(do: Effect) -> None:
    await do.draw(1)


cards.keywords("21111", "Charm")


@cards.power_action("21111", cost=spot(any_card.named("Figrin D'an")))
async def the_modal_nodes(do: Effect) -> None:
    await do.turn(one(dice.yours), RESOURCE)

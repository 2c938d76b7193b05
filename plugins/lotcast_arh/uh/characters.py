"""Unlikely Heroes: characters."""

from typing import cast

from lotcast_arh.common import leaders, one_more, piloted_vehicle_dice, witches
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    FOCUS,
    SHIELD,
    CardSet,
    Effect,
    action_phase_begins,
    any_card,
    at_random,
    battlefield,
    cannot,
    characters,
    control_taken,
    dealt_damage,
    dice,
    discard,
    events,
    finishes_resolving,
    hand,
    has_keyword,
    marked_dice,
    maybe,
    one,
    played,
    players,
    remove,
    remove_tokens,
    removed,
    resolved,
    resolves,
    resting_dice,
    setup_ends,
    spend,
    spot,
    takes_damage,
    their_hand,
    this,
    this_die,
    turned,
    values_increased,
    you,
)
from lotcast_swd.common import cannot_learn_blue_abilities, in_an_opposing_pool, piloted_by

cards = CardSet()


@cards.power_action("18001", cost=spot(witches.other) | spend(1))
async def asajj_ventress(do: Effect) -> None:
    await do.roll(one(resting_dice.on(this).subtype("weapon")))


_manipulated = [
    each(dice.character).by(you).test(in_an_opposing_pool).once for each in (removed, turned, resolved)
]


@cards.after("18002", *_manipulated)
async def count_dooku(do: Effect) -> None:
    owners = [die.home for event in do.batch for die in event.subjects if die.type == "character"]
    await do.deal(1, characters.opposing.where(lambda card: card in owners))


@cards.action("18003")
async def nightsister_acolyte(do: Effect) -> None:
    if await do.play(one(hand.where(lambda card: card.cost % 2))):
        await do.reroll(one(dice))


@cards.after(
    "18004",
    takes_damage(this).first_each_round,
    may=True,
    cost=discard(one(hand)),
    label="Discard a card to roll a die",
)
async def ren(do: Effect) -> None:
    await do.roll(do.spare_dice("03009"))


cards.ongoing("18016", values_increased(dice.of(this), 1), when=this.shielded)
cards.before("18016", dealt_damage(this), when=lambda do: not do.this.shields, ordered=False)(one_more)


@cards.after("18016", setup_ends, ordered=False)
async def droideka(do: Effect) -> None:
    await do.shield(1, this)


_droid_dice = dice.subtype("droid")


def _focused_on_droids(event: events.Turned) -> bool:
    plan = event.origin.resolution
    return isinstance(plan, events.Resolution) and plan.against is _droid_dice


# It must outlast him, since the die's own cost can defeat him before anything is turned (FDIE-3).
_droids_only = cards.lasting(
    "18017", "droids_only", cannot(turned(dice.but(_droid_dice)).where(_focused_on_droids)), until="turn"
)


@cards.before(
    "18017", resolved(this_die).by(you).of_kind(FOCUS), may=True, label="Add 1, for droid dice only"
)
async def general_grievous_commands(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1
    plan.against = _droid_dice
    await do.start(_droids_only)


@cards.power_action("18017")
async def general_grievous(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.roll(one(resting_dice.yours.subtype("droid")))


cards.keywords("18018", "Piloting")
cards.ongoing("18018", values_increased(piloted_vehicle_dice, dice.yours.of(this)))


@cards.power_action("18019")
async def tarkin(do: Effect) -> None:
    await do.reveal(their_hand)
    if offered := await do.discard(maybe(hand)):
        await do.discard(one(their_hand.costing(offered.amount)))


@cards.action("18030", cost=remove(one(dice.yours)))
async def aurra_sing(do: Effect) -> None:
    await do.resolve(one(dice.yours.of(this)), bonus=1)


cards.keywords("18031", "Piloting")


@cards.power_action("18031")
async def bossk(do: Effect) -> None:
    await do.move_tokens(2, "damage", one(characters.opposing.damaged), one(characters), up_to=True)


cards.ongoing("18032", has_keyword(this, "Guardian", number=1), when=leaders.yours)


@cards.after("18032", removed(this_die).by(you))
async def death_watch_mandalorian(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.after("18033", setup_ends, label="Play the Darksaber")
async def pre_vizsla_arms(do: Effect) -> None:
    await do.play(do.bring("16103"), on=this, free=True)


@cards.power_action("18033", cost=remove(one(dice.yours)))
async def pre_vizsla(do: Effect) -> None:
    await do.shield(1, this)


cards.ongoing("18046", cannot_learn_blue_abilities)


@cards.power_action("18046")
async def chirrut_imwe(do: Effect) -> None:
    guided = do.spot(any_card.named("Baze Malbus"))
    await do.turn(one(dice.yours.character.showing(BLANK)), lambda side: guided or side.value == 1)


cards.inherent("18047", resolves(this_die, unblockable=True))


@cards.later("18047", finishes_resolving(marked_dice), timing="before", until="turn")
async def strike_again(do: Effect, finish: events.Finishing) -> None:
    if any(hit.lethal for hit in cast(Effect, finish.origin).hits):
        finish.plan.keep = await do.may("Resolve the die again, for free?")


@cards.power_action("18047")
async def mace_windu(do: Effect) -> None:
    if die := await do.choose(
        one(dice.yours.of(this).showing(*DAMAGE)), "resolve", do.can_resolve, purpose="resolve"
    ):
        await do.start(strike_again, die)
        if await do.resolve(die) and do.resolved[0].keep:
            await do.resolve(die, free=True, again=True)


@cards.after("18048", resolved(this_die).by(you).of_kind(SHIELD), may=True, label="Discard from a deck")
async def patient_padawan(do: Effect) -> None:
    await do.mill(1, one(players))


cards.keywords("18049", "Piloting")


@cards.power_action("18049", cost=remove_tokens(1, "shield", any_card.yours.subtype("pilot")))
async def plo_koon(do: Effect) -> None:
    await do.play(one(hand.subtype("vehicle")), discount=1)


cards.keyword("18060", "Guardian", 1)


@cards.power_action("18060", cost=spot(any_card.named("Chirrut Îmwe")) | spend(1))
async def baze_malbus(do: Effect) -> None:
    await do.resolve(one(dice.yours.modifier), unmodified=True)


@cards.after(
    "18061", action_phase_begins, control_taken(battlefield), provided=battlefield.yours, label="Draw a card"
)
async def clone_commander_cody_draws(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("18061", cost=discard(one(hand)))
async def clone_commander_cody(do: Effect) -> None:
    await do.turn(one(dice.subtype("trooper")))


@cards.power_action("18062")
async def republic_senator(do: Effect) -> None:
    if await do.play(one(hand.event)):
        await do.discard(at_random(1, their_hand))


_red_gear = any_card.red.subtype("weapon", "equipment", "vehicle")


@cards.after(
    "18063",
    played(_red_gear).by(you).first_each_round,
    provided=battlefield.opposing,
    may=True,
    label="Take the battlefield",
)
async def rex(do: Effect) -> None:
    await do.take_control(battlefield)


@cards.power_action("18072", label="Trade blows")
async def bo_katan_kryze_trades_blows(do: Effect) -> None:
    die = await do.choose_one(dice.opposing.showing(*DAMAGE), "make its player resolve", announce=True)
    if die and await do.resolve(die, by=die.controller):
        await do.resolve(maybe(dice.yours.showing(*DAMAGE)), bonus=1)


@cards.special("18072")
async def bo_katan_kryze(do: Effect) -> None:
    await do.deal_indirect(3, unblockable=True)


@cards.power_action("18073", cost=remove_tokens(3, "resource", this), label="Play Diplomatic Immunity")
async def padme_amidala_claims_immunity(do: Effect) -> None:
    await do.play(do.bring("01050"), free=True)


@cards.special("18073")
async def padme_amidala(do: Effect) -> None:
    await do.mill(2, one(players))
    await do.place_tokens(1, "resource", this)


cards.keywords("18074", "Piloting")


@cards.after("18074", resolved(dice.of(piloted_by(this))).by(you), limit="round")
async def rebel_smuggler(do: Effect) -> None:
    await do.gain(1)


@cards.after("18075", resolved(this_die).by(you).of_kind(*DAMAGE), may=True, label="Draw a card")
async def zeb_orrelios(do: Effect) -> None:
    await do.draw(1)


@cards.after("18103", played(any_card.yellow.event).by(you), label="Reroll a die")
async def fennec_shand_rerolls(do: Effect) -> None:
    await do.reroll(maybe(dice.yours))


@cards.power_action("18103")
async def fennec_shand(do: Effect) -> None:
    if die := await do.reroll(one(dice.subtype("weapon"))):
        await (do.deal(1, one(characters)) if die.one.symbol in DAMAGE else do.shield(1, this))

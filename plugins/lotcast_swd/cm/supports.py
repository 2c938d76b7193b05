"""Covert Missions: supports."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    action_phase_begins,
    activated,
    any_card,
    characters,
    deck,
    dice,
    discard,
    discard_pile_of,
    entered,
    events,
    exhaust,
    fix,
    hand,
    has_keyword,
    has_subtype,
    linked,
    marked,
    maybe,
    one,
    opponent,
    opponents,
    played,
    players,
    remove,
    remove_tokens,
    removed,
    resolved,
    rolled,
    set_aside,
    spot,
    stats,
    supports,
    their_hand,
    this,
    this_die,
    top,
    up_to,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import add_to_team, enters_with, pays_you, pilots_of, vehicles

cards = CardSet()


@cards.action("12013", cost=exhaust(this))
async def bloodletting(do: Effect) -> None:
    if victim := await do.deal(1, one(characters.yours)):
        await do.turn(one(dice.of_type("character", "upgrade").on(victim)))


@cards.special("12014")
async def darth_vaders_tie_advanced(do: Effect) -> None:
    await do.deal(2, one(characters))
    if await do.place_tokens(1, "damage", maybe(vehicles)) and do.any(pilots_of(this).named("Darth Vader")):
        await do.discard(maybe(vehicles.having(2, "damage")))


@cards.action("12031", when=pilots_of(this).named("Elrik Vonreg"), cost=remove(this_die))
async def elrik_vonregs_tie_interceptor(do: Effect) -> None:
    await do.discard(one(vehicles.opposing.costing(at_most=do.paid.amount)))


@cards.special("12032")
async def the_duchess(do: Effect) -> None:
    if victims := await do.deal(2, characters.opposing):
        await do.deal(1, characters.among(victims).subtype("trooper"))


enters_with(cards, "12033", 3)


@cards.special("12033")
async def tie_bomber(do: Effect) -> None:
    if await do.pay(remove_tokens(1, "resource", this)):
        await do.deal_indirect(4)
    if do.this.owner is do.you:
        await do.to_hand(maybe(this))


@cards.after("12034", rolled(dice.showing(*DAMAGE)), cost=spot(characters.red))
async def viper_probe_droid(do: Effect, roll: events.Rolled) -> None:
    die = roll.subject
    if (
        do.can_remove(die)
        and await do.may_spend(1, f"remove {do.describe_object(die)}")
        and await do.remove(die)
    ):
        await do.discard(this)


@cards.after("12049", activated(this))
async def pirate_ship(do: Effect) -> None:
    await do.remove(maybe(dice.showing(*DAMAGE)))
    await do.activate(maybe(any_card.yours.subtype("pirate")))


cards.ongoing("12050", has_keyword(characters.yours.named("Boba Fett", "Jango Fett"), "Piloting"))


@cards.after("12050", linked("piloting", characters.subtype("bounty-hunter")).on(this))
async def slave_i(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.power_action("12066")
async def luke_skywalkers_x_wing(do: Effect) -> None:
    if do.any(pilots_of(this).named("Luke Skywalker")) and await do.which("Reroll it", "Turn it") == 1:
        await do.turn(this_die)
    else:
        await do.reroll(this_die)


@cards.after("12082", resolved(this_die).by(you), label="Place 1 damage on it")
async def fireball_overheats(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


@cards.after("12082", rolled(this_die.showing(BLANK)), label="It catches fire")
async def fireball(do: Effect) -> None:
    if not do.any(pilots_of(this).named("Kazuda Xiono")):
        await do.deal_indirect((await do.remove_tokens(ALL, "damage", this)).amount, you)


cards.keywords("12083", "Ambush")


@cards.after("12083", entered(this), label="Activate a Spectre")
async def ghost_arrives(do: Effect) -> None:
    await do.activate(maybe(any_card.yours.subtype("spectre")))


@cards.after(
    "12083",
    resolved(this_die).by(you),
    provided=pilots_of(this),
    may=True,
    label="Shield its pilots",
)
async def ghost(do: Effect) -> None:
    await do.shield(1, pilots_of(this))


cards.ongoing("12084", has_subtype(this.upgrade, "mod"))


@cards.power_action("12084", when=this.support, label="Dock with Ghost")
async def phantom_docks(do: Effect) -> None:
    if mothership := await do.choose_one(any_card.yours.named("Ghost"), "dock with"):
        await do.become(do.this, "upgrade", mothership)


@cards.action("12084", when=this.upgrade, label="Undock")
async def phantom_undocks(do: Effect) -> None:
    await do.become(do.this, "support")


@cards.after("12085", played(this))
async def rebel_hangar(do: Effect) -> None:
    await do.play(
        up_to(2, deck.subtype("vehicle")).totalling(lambda card: card.cost, at_most=4),
        free=True,
    )
    do.shuffle()


cards.ongoing("12086", has_keyword(characters.yours.subtype("wookiee"), "Guardian"))


@cards.after(
    "12086",
    removed(dice).by(you).using("Guardian"),
    may=True,
    cost=exhaust(this),
    label="Draw a card",
)
async def wookiee_protection(do: Effect) -> None:
    await do.draw(1)


@cards.before(
    "12098",
    resolved(this_die).by(you),
    when=this.having(1, "resource"),
    label="Boost its die",
)
async def blue_ace(do: Effect, plan: events.Resolution) -> None:
    boost = await do.choose_number(
        "Remove how many resources to add to its value?", 0, do.this.count("resource")
    )
    plan.amount += (await do.remove_tokens(boost, "resource", this)).amount


@cards.after("12098", resolved(this_die).by(you), may=True, label="Place 1 resource on it")
async def blue_ace_charges(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.special("12099")
async def bucket(do: Effect) -> None:
    await do.gain(1)
    if await do.which("Place 1 resource on a support", "Repair 1 damage on a support") == 0:
        await do.place_tokens(1, "resource", one(supports))
    else:
        await do.remove_tokens(1, "damage", one(supports.damaged))


cards.keywords("12100", "Ambush")
_modifying_a_spectre = resolved(this_die).test(
    lambda plan, do: plan.subject.card is not do.this and "spectre" in plan.subject.subtypes
)


@cards.after(
    "12100",
    _modifying_a_spectre,
    may=True,
    cost=discard(one(hand)),
    label="Discard to roll it again",
)
async def sabine_wrens_tie_fighter(do: Effect) -> None:
    await do.roll(this_die)


async def _counted_down(do: Effect) -> bool:
    """Takes a resource off, and discards the support if that was its last."""
    ticked = await do.remove_tokens(1, "resource", this)
    return bool(ticked and not do.this.count("resource") and await do.discard(this))


enters_with(cards, "12113", 2)


@cards.after("12113", action_phase_begins)
async def seeking_knowledge(do: Effect) -> None:
    if await _counted_down(do):
        await do.draw(3)


enters_with(cards, "12125", 2)


@cards.after("12125", action_phase_begins)
async def tactical_delay(do: Effect) -> None:
    if await _counted_down(do):
        await do.gain_actions(2)


@cards.later("12140", upkeep_begins)
async def hand_over_the_cloud_car(do: Effect) -> None:
    if do.any(marked.yours):
        await do.take_control(marked, await do.opponent())


@cards.action("12140", zone="hand", label="Play it for free")
async def cloud_car(do: Effect) -> None:
    if await do.play(this, free=True):
        await do.start(hand_over_the_cloud_car, this)


@cards.after("12141", upkeep_begins, label="Take 2 indirect damage")
async def double_agent_strikes(do: Effect) -> None:
    await do.deal_indirect(2, you)


@cards.action("12141", cost=discard(one(hand.event)), label="Give it away")
async def double_agent(do: Effect) -> None:
    await do.take_control(this, await do.opponent())


enters_with(cards, "12142", 2)


@cards.after("12142", action_phase_begins)
async def improvised_explosive(do: Effect) -> None:
    if await _counted_down(do):
        await do.deal_indirect(3, one(players))


@cards.after("12143", activated(this))
async def raiding_party(do: Effect) -> None:
    if await do.remove_tokens(1, "resource", maybe((supports | upgrades).having(1, "resource"))):
        await do.gain(1)


_scrap = discard_pile_of(opponents).subtype("equipment", "weapon")


@cards.action("12144", cost=[exhaust(this), set_aside(one(_scrap))])
async def repurposing(do: Effect) -> None:
    await do.play(one(hand.subtype("equipment", "weapon")), discount=1)


enters_with(cards, "12154", 3)
cards.ongoing("12154", fix(stats.ACTIVATABLE, this.support, True))


@cards.after(
    "12154",
    activated(this),
    may=True,
    cost=remove_tokens(1, "resource", this),
    label="Take 1 resource",
)
async def merchant_freighter(do: Effect) -> None:
    await do.gain(1)


@cards.enters_play("12155")
async def sandcrawler_arrives(do: Effect) -> None:
    await do.exhaust(this)


@cards.special("12155", cost=discard(top(4, deck)))
async def sandcrawler(do: Effect) -> None:
    await add_to_team(do, "12147")


@cards.action("12156", cost=[exhaust(this), spot(any_card.subtype("scavenger"))])
async def wretched_hive(do: Effect) -> None:
    if not await pays_you(do, await do.opponent(), 1, "keep your cards"):
        await do.discard(one(their_hand).by(opponent))

"""Spark of Hope: supports."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    MELEE,
    RESOURCE,
    SHIELD,
    SPECIAL,
    CardSet,
    Die,
    Effect,
    action_phase_begins,
    activated,
    any_card,
    battlefield,
    cannot,
    change_sides,
    characters,
    controller_of,
    defeated,
    dice,
    discard,
    discard_pile,
    discarded,
    downgrades,
    events,
    exactly,
    exhaust,
    has_subtype,
    increase,
    loses_resources,
    maybe,
    modifies_any_symbol,
    one,
    opponents,
    played,
    players,
    remove,
    remove_tokens,
    removed,
    resolved,
    resolving_event,
    resting_dice,
    spot,
    stats,
    that_card,
    that_die,
    their_hand,
    this,
    this_die,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import (
    add_to_team,
    bounties,
    discard_this,
    enters_with,
    hand_or_discard_pile,
    in_your_pool,
    vehicles,
)

cards = CardSet()


@cards.before(
    "11016",
    resolving_event(any_card).by(opponents),
    may=True,
    label="Return it to hand",
)
async def scimitar(do: Effect) -> None:
    if await do.to_hand(this):
        await do.gain(2 if do.spot(any_card.named("Maul")) else 1)


@cards.after(
    "11031",
    played(any_card.test(lambda card, do: card.name in do.notes)),
    may=True,
    label="Gain 1 resource or remove a die",
)
async def cultural_records(do: Effect) -> None:
    await do.either(
        {
            "Gain 1 resource": lambda: do.gain(1),
            "Remove a die": lambda: do.remove(one(dice)),
        }
    )


@cards.special("11031", label="Set a card aside")
async def cultural_records_collects(do: Effect) -> None:
    for card in await do.set_aside(one(await do.look(their_hand))):
        do.note(None, **{card.name: card.name})
    await do.gain_actions()


@cards.after("11032", upkeep_begins)
async def hostile_territory(do: Effect) -> None:
    await do.deal_indirect(2, players.but(controller_of(battlefield)))


@cards.after("11033", played(this))
async def separatist_embargo(do: Effect) -> None:
    do.note(title=await do.name_card())


_embargoed = any_card.test(lambda card, do: card.name.casefold() == do.notes.get("title", "").casefold())
cards.ongoing("11033", cannot(played(_embargoed)))


@cards.before(
    "11034",
    resolved(this_die).by(you),
    when=this.having(1, "resource"),
    may=True,
    label="Fire its charge",
)
async def superlaser_siege_cannon(do: Effect, plan: events.Resolution) -> None:
    plan.amount += (await do.remove_tokens(ALL, "resource", this)).amount


@cards.power_action("11034", label="Charge it")
async def superlaser_siege_cannon_charges(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)
    spent = await do.spend(
        await do.choose_number("Add how many of your resources?", 0, min(4, do.you.resources))
    )
    await do.place_tokens(spent.amount, "resource", this)


_your_hunters = any_card.yours.other.subtype("bounty-hunter")

cards.ongoing("11046", increase(stats.DOWNGRADE_LIMIT, characters.opposing, 1))


@cards.after("11046", played(bounties).by(you))
async def bounty_hunters_guild(do: Effect) -> None:
    await do.activate(maybe(_your_hunters))


cards.ongoing("11047", has_subtype(this, "bounty-hunter"), when=_your_hunters)
cards.ongoing(
    "11047",
    change_sides(this_die, lambda do, side: side._replace(cost=max(0, side.cost - 1))),
    when=any_card.yours.named("IG-88"),
)

_lost_gear = discarded(upgrades.opposing.subtype("equipment", "weapon")).from_zone("play")


@cards.would_be("11048", _lost_gear, when=_your_hunters.character)
async def impound(do: Effect, loss: events.Discarded) -> None:
    paid = await do.may_pay(f"discard Impound to take {loss.subject.name}", discard(this))
    if paid and await do.attach(that_card, one(_your_hunters.character)):
        do.instead()


@cards.after("11049", activated(_your_hunters))
async def mist_hunter(do: Effect) -> None:
    if await do.activate(maybe(this)) and do.spot(any_card.named("4-LOM")):
        await do.reroll(maybe(this_die))
    if do.spot(any_card.named("Zuckuss")):
        await do.resolve(maybe(this_die))


@cards.action("11050", when=lambda do: not do.you.has_battlefield, cost=exhaust(this))
async def predatory_banker(do: Effect) -> None:
    await do.take(1, one(opponents.where(lambda player: player.resources >= 3)))


@cards.after(
    "11068",
    removed(dice.subtype("apprentice", "jedi")).by_effect_of(opponents).test(in_your_pool),
    provided=this.ready,
)
async def caretaker_village(do: Effect, removal: events.Removed) -> None:
    if await do.may_pay(f"exhaust Caretaker Village to roll {removal.subject.name}'s die", exhaust(this)):
        await do.roll(that_die)


@cards.after("11069", played(upgrades.blue).on(characters.subtype("apprentice")).by(you))
async def professor_huyang(do: Effect) -> None:
    if await do.activate(maybe(this)):
        await do.roll(maybe(resting_dice.of(that_card).subtype("weapon")))


cards.whenever("11070", any_card.yours.named("Qui-Gon Jinn"))(discard_this)


@cards.special("11070")
async def qui_gon_jinns_spirit(do: Effect) -> None:
    if not await do.to_deck(this):
        return
    do.shuffle(do.this.owner)
    if not await do.shield(1, one(characters)):
        return
    shares = [
        (
            each,
            await do.choose_number(f"Turn how many of {each.name}'s shields into damage?", 0, each.shields),
        )
        for each in do.find(characters.yours.shielded)
    ]
    await do.deal(await do.remove_each("shield", shares), one(characters))


enters_with(cards, "11071", 3)


@cards.action(
    "11071",
    cost=[
        exhaust(this),
        remove_tokens(1, "resource", this),
        spot(any_card.subtype("jedi")),
    ],
)
async def three_lessons(do: Effect) -> None:
    await do.turn(one(dice.subtype("apprentice")))


@cards.after("11086", action_phase_begins, provided=this.ready, may=True, label="Activate it")
async def b_wing(do: Effect) -> None:
    await do.activate(this)


@cards.after(
    "11087",
    defeated(characters.yours),
    discarded(vehicles.yours).from_zone("play"),
    may=True,
    label="Place 1 resource on it",
)
async def firm_resolve_grows(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("11087", cost=remove_tokens(1, "resource", this), label="Turn a die")
async def firm_resolve(do: Effect) -> None:
    await do.turn(one(dice))


@cards.special("11088")
async def gh7_droid(do: Effect) -> None:
    patient = await do.heal(1, one(characters))
    await do.discard(one(downgrades.on(patient)))


@cards.action("11089", cost=remove(this_die))
async def resistance_trench_fighters(do: Effect) -> None:
    await do.remove(one(dice.valued(do.paid.amount)))


@cards.special("11105")
async def chief_chirpas_hut(do: Effect) -> None:
    await add_to_team(do, "11095")
    if do.this.in_play and not await do.may_spend(3, "keep Chief Chirpa's Hut"):
        await do.discard(this)


# Damage can be redirected, so the one who falls need not be the die's target.
_slain = defeated(characters).caused_by(this).cause("die")
_killing_blow = (
    resolved(this_die).by(you).of_kind(MELEE).test(lambda plan, do: bool(do.history(_slain, "action")))
)


@cards.after("11106", _killing_blow, may=True, label="Ready it")
async def mr_bones(do: Effect) -> None:
    await do.ready(this)


@cards.action("11120", cost=[exhaust(this), spot(characters.blue, 2)])
async def force_connection(do: Effect) -> None:
    linked_dice = dice.of(do.spotted(characters.blue))

    def echoes(die: Die) -> tuple[str, ...]:
        return tuple(do.symbols(linked_dice.but(dice.of(die.card))))

    if die := await do.choose(
        one(linked_dice),
        "turn",
        lambda die: do.can_turn(die, echoes(die)),
        purpose="turn",
    ):
        await do.turn(die, echoes(die.one))


_five_symbols = exactly(5, dice.yours.showing(MELEE, SHIELD, RESOURCE, SPECIAL, BLANK)).different(
    lambda die: die.symbol
)


@cards.action("11121", cost=[discard(this), remove(_five_symbols)])
async def mysteries_of_the_force(do: Effect) -> None:
    for _ in range(3):
        if not await do.play(maybe(hand_or_discard_pile.upgrade), free=True):
            break


cards.inherent("11134", modifies_any_symbol(dice.yours.subtype("trooper")))


@cards.after("11135", played(this))
async def coruscant_police(do: Effect) -> None:
    await do.remove(maybe(dice.subtype("scoundrel")))


@cards.after(
    "11150",
    discarded(this).from_zone("hand").by_effect_of(opponents),
    zone="discard",
    may=True,
    label="Play it for free",
)
async def canto_bight_security(do: Effect) -> None:
    await do.play(discard_pile.among(this), free=True)


@cards.after(
    "11151",
    loses_resources(you).by_effect_of(opponents),
    provided=this.ready,
    may=True,
    label="Activate it",
)
async def mining_guild_tie_fighter(do: Effect, loss: events.ResourcesLost) -> None:
    if await do.activate(this):
        await do.deal_indirect(1, loss.effect_of)

"""Legacies: upgrades."""

from lotcast_duel.api import (
    DAMAGE,
    Card,
    CardSet,
    Effect,
    activated,
    any_number,
    aside,
    battlefield,
    change_sides,
    characters,
    controller_of,
    deck_of,
    defeated,
    dice,
    discard,
    exhaust,
    hand,
    has_keyword,
    host,
    maybe,
    one,
    opponents,
    played,
    players,
    remove,
    removed,
    resolved,
    spend,
    supports,
    takes_damage,
    that_card,
    that_die,
    this,
    this_die,
    top,
    upgrades,
    x_equals,
)

cards = CardSet()


@cards.after("05006", activated(host))
async def crystal_ball(do: Effect) -> None:
    if player := await do.choose_one(players, "look at the top card of", optional=True):
        await do.look(top(1, deck_of(player)))


cards.only_on("05007", characters.blue)


@cards.special("05007")
async def force_rend(do: Effect) -> None:
    target = await do.choose_one(
        (supports | upgrades).costing(at_most=do.you.resources), "pay for and discard"
    )
    if target and await do.spend(target.cost):
        await do.discard(target)


cards.only_on("05008", characters.blue)


@cards.power_action("05008")
async def mauls_lightsaber(do: Effect) -> None:
    if do.any(opponents.but(controller_of(characters.shielded))) and await do.spend(1):
        await do.roll(this_die)


@cards.after("05015", resolved(this_die))
async def fragmentation_grenade(do: Effect) -> None:
    if do.this.in_play and not await do.may_spend(1, "keep Fragmentation Grenade"):
        await do.discard(this)


cards.only_on("05016", characters.unique.red)


@cards.power_action("05016")
async def grand_moff(do: Effect) -> None:
    if await do.which("Use the claim ability", "Switch the battlefield") == 0:
        await do.use(battlefield, "claim")
    else:
        await do.switch_battlefield(one(aside.of_type("battlefield")))


cards.keywords("05017", "Ambush")


@cards.special("05026")
async def hunter_instinct(do: Effect) -> None:
    if prey := await do.choose(one(characters), "deal damage to", purpose="damage"):
        await do.deal(2 if prey.one.damage >= 3 else 1, prey)


cards.only_on("05027", characters.yellow)


@cards.special("05027")
async def wrist_rockets(do: Effect) -> None:
    await do.deal(2, one(characters))
    if await do.may_spend(1, "deal 2 more damage"):
        await do.deal(2, one(characters))


cards.only_if("05036", lambda do: do.spot(characters.blue))


@cards.special("05036")
async def force_meditation(do: Effect) -> None:
    await do.mill(2, one(players))


cards.only_on("05037", characters.blue)


@cards.special("05037")
async def obi_wan_kenobis_lightsaber(do: Effect) -> None:
    await do.shield(1, host.character)
    await do.deal(sum(each.shields for each in do.find(host.character)), one(characters), unblockable=True)


@cards.special("05044")
async def camouflaged_rifle(do: Effect) -> None:
    await do.deal(3 if do.you.has_battlefield else 2, one(characters))


cards.only_on("05045", characters.unique.red)


@cards.power_action("05045")
async def rebellion_leader(do: Effect) -> None:
    await do.remove(one(dice.opposing.showing(*do.symbols(dice.yours))))


cards.only_on("05053", characters.yellow)


@cards.special("05053")
async def roguish_charm(do: Effect) -> None:
    if gone := await do.remove(one(dice.showing(*DAMAGE))):
        await do.gain(gone.one.side.cost)


@cards.action("05054", cost=spend(1))
async def zeb_orrelios_bo_rifle(do: Effect) -> None:
    await do.resolve(one(dice.yours.of(this).modifier), unmodified=True)


cards.only_if("05056", lambda do: do.spot(characters.blue))


@cards.special("05056")
async def force_focus(do: Effect) -> None:
    await do.turn(one(dice.yours))
    if await do.reveal(maybe(hand.blue)):
        await do.turn(one(dice.opposing))


cards.only_on("05057", characters.blue)


@cards.special("05057")
async def force_wave(do: Effect) -> None:
    struck: list[Card] = []
    for amount in (3, 2, 1):
        victim = await do.choose(
            one(characters.but(struck)), f"deal {amount} damage to", purpose="damage", amount=amount
        )
        await do.deal(amount, victim)
        struck += victim


cards.ongoing("05058", has_keyword(this.on(characters.blue), "Redeploy"))


@cards.action("05059", cost=remove(this_die))
async def hush_98_comlink(do: Effect) -> None:
    await do.activate(any_number((characters | supports).yours), in_order=True)


cards.keywords("05063", "Redeploy")


@cards.action("05064", label="Resolve it with its rider's die")
async def speeder_bike(do: Effect) -> None:
    rider = await do.choose(one(dice.yours.of(host)), "resolve with the bike's", purpose="resolve")
    await do.resolve_many([*do.find(dice.yours.of(this)), *rider], least=2)


@cards.special("05067")
async def bartering(do: Effect) -> None:
    await do.gain(1)
    if await do.may("Have each player draw a card?"):
        await do.draw(1, players)


cards.inherent("05068", x_equals(characters.yours.yellow))

cards.keywords("05069", "Redeploy")
cards.ongoing(
    "05069",
    change_sides(this_die, lambda do, side: side._replace(cost=max(0, side.cost - 1))),
    when=host.character.yellow,
)

cards.keywords("05071", "Redeploy")


@cards.special("05071")
async def canto_bight_pistol(do: Effect) -> None:
    if victim := await do.choose(one(characters), "deal damage to", purpose="damage"):
        await do.deal(3 if victim.one.affiliation == "villain" else 2, victim)


cards.keywords("05072", "Ambush")


@cards.after("05072", played(this))
async def hidden_blaster(do: Effect) -> None:
    await do.remove_shields(1, maybe(characters.shielded))


@cards.after(
    "05074",
    takes_damage(characters).from_dice(this_die),
    may=True,
    cost=spend(1),
    label="Spend 1 to remove a die",
)
async def stun_baton(do: Effect) -> None:
    await do.remove(one(dice.of(that_card)))


@cards.before("05123", defeated(host), may=True, cost=discard(this), label="Shield your other characters")
async def diplomatic_protection(do: Effect) -> None:
    await do.shield(2, characters.yours.but(that_card))


@cards.after(
    "05135",
    removed(dice.of(host)).by_effect_of(opponents).cause("card"),
    may=True,
    cost=exhaust(this),
    label="Roll the removed die back in",
)
async def resilient(do: Effect) -> None:
    await do.roll(that_die)


cards.only_on("05166", characters.non_unique)
cards.ongoing("05166", has_keyword(host, "Guardian"))


@cards.after("05167", activated(host))
async def quickdraw_holster(do: Effect) -> None:
    await do.reroll(any_number(dice.on(host).subtype("weapon")))

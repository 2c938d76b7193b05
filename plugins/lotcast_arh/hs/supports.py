"""High Stakes: supports."""

from lotcast_arh.hs.words import opposing_blanks, your_own_cards
from lotcast_duel.api import (
    BLANK,
    SPECIAL,
    CardSet,
    Effect,
    any_card,
    any_number,
    cannot,
    characters,
    controller_of,
    costs_less,
    dice,
    discard,
    discarded,
    downgrades,
    events,
    exhaust,
    hand,
    has_keyword,
    linked,
    maybe,
    modify,
    one,
    opponents,
    played,
    players,
    readied,
    remove,
    resolved,
    rolled,
    spot,
    stats,
    supports,
    that_card,
    this,
    this_die,
    up_to,
    upgrades,
    you,
)

cards = CardSet()


@cards.power_action("16008", cost=[spot(any_card.subtype("sith")), remove(one(dice.yours.showing(BLANK)))])
async def sith_eternal_cultist(do: Effect) -> None:
    await do.turn(one(dice.yours))


@cards.after("16009", played(this), cost=spot(any_card.subtype("sith")), label="Everyone draws a new hand")
async def fortress_vader_arrives(do: Effect) -> None:
    for player in do.find(players):
        each = do.as_player(player)
        await each.to_deck(hand, in_order=False)
        each.shuffle()
        await each.draw(player.hand_size - len(player.hand))


@cards.action("16009", cost=exhaust(this))
async def fortress_vader(do: Effect) -> None:
    if await do.draw(1) and do.any(opposing_blanks):
        await do.gain(1)


cards.keywords("16022", "Ambush")
cards.inherent(
    "16022", costs_less(played(this), 1), when=lambda do: do.spot(any_card.named("Outland TIE Fighter"))
)

_mouse_droids = any_card.named("MSE-6 Droid")
cards.inherent(
    "16023", modify(stats.PRINTED_COST, this, lambda do, card, cost: do.count(_mouse_droids.yours))
)
cards.ongoing("16023", cannot(readied(this).because("upkeep")))


@cards.action("16023", cost=exhaust(this))
async def mse6_droid(do: Effect) -> None:
    await do.turn(up_to(len(do.spotted(_mouse_droids)), dice))


@cards.after("16034", played(this), cost=remove(one(dice.yours)))
async def hostage_situation(do: Effect) -> None:
    for die in await do.remove(one(dice.opposing.character)):
        do.hold(die, do.this)


@cards.action("16034", users=opponents, cost=discard(this), label="Pay the ransom")
async def hostage_situation_ends(do: Effect) -> None:
    await do.gain(1, do.this.owner)


cards.ongoing("16035", has_keyword(characters.yours.named("Cad Bane"), "Piloting"))


@cards.power_action("16035", cost=remove(this_die))
async def xanadu_blood(do: Effect) -> None:
    movable = upgrades.on(characters.where(lambda card: len(card.controller.characters) > 1))
    if upgrade := await do.choose_one(movable, "move", purpose="move"):
        await do.attach(upgrade, one(characters.controlled_by(controller_of(upgrade.host))))


cards.ongoing("16046", has_keyword(characters.yours.named("Rey"), "Piloting"))


@cards.after("16046", linked("piloting", characters.blue).on(this))
async def millennium_falcon(do: Effect) -> None:
    await do.shield(1, maybe(characters))


@cards.after(
    "16047",
    discarded(your_own_cards).from_zone("deck"),
    may=True,
    cost=exhaust(this),
    label="Gain 1 resource",
)
async def renewal(do: Effect) -> None:
    await do.gain(1)


@cards.action("16048", cost=exhaust(this))
async def seeing_stone(do: Effect) -> None:
    if await do.mill(1, you):
        await do.reroll(any_number(dice.yours))


@cards.action("16059", cost=discard(this))
async def armory(do: Effect) -> None:
    if await do.play(one(hand.subtype("weapon")), discount=1) and do.any(
        characters.red.among(do.plays[0].host)
    ):
        await do.draw(1)


@cards.special("16060")
async def r2d2(do: Effect) -> None:
    await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL)


@cards.after(
    "16061",
    linked("piloting", characters.named("Wedge Antilles")).on(this),
    may=True,
    label="Give Wedge 1 shield",
)
async def wedges_x_wing_shields(do: Effect) -> None:
    await do.shield(1, that_card)


@cards.after("16061", rolled(this_die.showing(BLANK)), label="Place 1 damage")
async def wedges_x_wing_strafes(do: Effect) -> None:
    await do.place_tokens(1, "damage", maybe((supports | upgrades).opposing))


@cards.power_action("16061", cost=remove(this_die))
async def wedges_x_wing(do: Effect) -> None:
    await do.discard(one((supports | upgrades).where(lambda card: card.damage >= card.cost)))


@cards.would_be("16073", discarded(this).from_zone("play").by_effect_of(opponents))
async def razor_crest(do: Effect) -> None:
    do.instead()
    await do.place_tokens(1, "damage", this)
    await do.discard(this.having(2, "damage"))


@cards.special("16076")
async def c3po(do: Effect) -> None:
    boosted = do.spot(any_card.named("R2-D2")) or (
        do.any(dice.yours.other) and await do.may_spend(1, "add 1 to each value")
    )
    await do.resolve_many(dice.yours, 2, bonus=int(boosted))


@cards.action("16091", cost=exhaust(this), label="Remove a die to stock up")
async def supply_team_stocks_up(do: Effect) -> None:
    if await do.remove(one(dice.yours)):
        await do.place_tokens(1, "resource", this)


@cards.before(
    "16091",
    resolved(dice).by(you).where(lambda plan: plan.symbol != SPECIAL).once,
    when=this.having(1, "resource"),
    may=True,
    label="Discard it to add its resources",
)
async def supply_team(do: Effect, plan: events.Resolution) -> None:
    supplies = do.this.count("resource")
    if await do.discard(this):
        plan.amount += supplies


@cards.after("16102", played(this), provided=lambda do: do.this.in_play)
async def ugly(do: Effect) -> None:
    if await do.which("Attach Outdated Tech", "Discard Ugly") == 0:
        await do.put_into_play(do.bring("12148"), on=do.this, controller=await do.opponent())
    else:
        await do.discard(this)


@cards.action("16102", cost=remove(this_die), label="Discard its downgrades")
async def ugly_is_mended(do: Effect) -> None:
    await do.discard(downgrades.on(this))

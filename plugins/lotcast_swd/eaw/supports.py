"""Empire at War: supports."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    SPECIAL,
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    cannot_take,
    characters,
    claims,
    defeated,
    dice,
    discard,
    discarded,
    events,
    exhaust,
    hand,
    marked_player,
    maybe,
    modifies_any_symbol,
    one,
    opponents,
    played,
    players,
    remove,
    resolved,
    set_aside,
    spend,
    supports,
    takes_action,
    that_card,
    their_hand,
    this,
    this_die,
    upgrades,
    you,
)

cards = CardSet()


@cards.special("03005")
async def at_dp(do: Effect) -> None:
    await do.discard(one(supports.costing(at_most=2)))


cards.keywords("03006", "Ambush")


@cards.special("03006")
async def probe_droid(do: Effect) -> None:
    seen = await do.look(at_random(2, their_hand))
    await do.discard(any_card.event.among(seen))


@cards.special("03012", cost=spend(2))
async def darth_vaders_tie_advanced(do: Effect) -> None:
    for victim in await do.choose(one(characters), "deal damage to", purpose="damage"):
        await do.deal(victim.damage, victim)


@cards.after("03020", activated(this))
async def hounds_tooth(do: Effect) -> None:
    if await do.may_pay(
        "remove a Yellow character die for 1 resource", remove(one(dice.yours.yellow.character))
    ):
        await do.gain(1)


@cards.special("03028")
async def ghost(do: Effect) -> None:
    await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL)


@cards.special("03029")
async def y_wing(do: Effect) -> None:
    them = await do.opponent()
    question = "Lose how many resources? The rest of 4 is damage."
    lost = await do.lose(await do.choose_number(question, 0, min(4, them.resources), by=them), them)
    await do.deal_distributed(4 - lost.amount)


cards.inherent("03035", modifies_any_symbol(dice.yours.blue.character))


@cards.special("03042")
async def chopper(do: Effect) -> None:
    await do.remove(one(dice.valued(at_most=2)))


@cards.special("03045")
async def t47_airspeeder(do: Effect) -> None:
    if await do.which("Exhaust a support", "Draw 2 cards") == 0:
        await do.exhaust(one(supports))
    else:
        await do.draw(2)


cards.discount(
    "03046",
    resolved(this_die.with_cost).by(you),
    lambda do: sum(die.side.cost for die in do.find(dice.of(this))),
    cost=exhaust(one(characters.yours)),
)


@cards.special("03052")
async def weapons_cache(do: Effect) -> None:
    await do.play(one(hand.subtype("weapon")), discount=2)


cards.discount("03069", resolved(dice.with_cost).by(you).once, 1, cost=exhaust(this))


@cards.action("03076", cost=exhaust(this))
async def insidious(do: Effect) -> None:
    if do.any(dice.opposing.character.showing(BLANK)):
        await do.gain(1)


@cards.action("03085", cost=exhaust(this))
async def hutt_ties(do: Effect) -> None:
    them = await do.opponent()
    if await do.which("Lose 1 resource", "Remove one of your dice", by=them) == 0:
        await do.lose(1, them)
    else:
        await do.remove(one(dice.theirs).by(them))


@cards.action("03088", cost=exhaust(this))
async def detention_center(do: Effect) -> None:
    if await do.remove(one(dice.character)):
        for player in do.find(players):
            if await do.as_player(player).may_pay(
                "give up a character die to discard Detention Center", remove(one(dice.yours.character))
            ):
                await do.discard(this)
                break


@cards.action("03096", cost=exhaust(this))
async def rally_aid(do: Effect) -> None:
    shown = await do.reveal(at_random(1, hand))
    await do.play(maybe(shown), discount=lambda card: 2 if "vehicle" in card.subtypes else 1)


support_lost = discarded(supports.yours.other).from_zone("play").by_effect_of(opponents).cause("card", "die")


@cards.would_be("03097", support_lost)
async def shield_generator(do: Effect, loss: events.Discarded) -> None:
    if await do.may_pay(f"discard Shield Generator to save {loss.subject.name}", discard(this)):
        do.instead()


@cards.before("03104", defeated(characters.yours.blue))
async def funeral_pyre(do: Effect) -> None:
    await do.attach(maybe(upgrades.on(that_card)), one(characters.yours))


@cards.action("03105", cost=[exhaust(this), remove(one(dice.yours.character))])
async def yodas_quarters(do: Effect) -> None:
    await do.heal(2, do.paid.one.card)


interference = cards.lasting(
    "03115",
    "interference",
    cannot_take(marked_player, lambda do, action: action.kind == do.notes["kind"]),
    until="next_turn",
)


@cards.after("03115", takes_action(you), may=True, cost=set_aside(this), label="Deny an opponent that action")
async def running_interference(do: Effect, action: events.ActionTaken) -> None:
    await do.start(interference, one(opponents), kind=action.reason)


@cards.after("03126", claims(you), may=True, label="Add 1 damage to it")
async def drop_zone_stock(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)


@cards.action("03126", cost=exhaust(this))
async def drop_zone(do: Effect) -> None:
    await do.move_tokens(ALL, "damage", this, one(characters), up_to=True)


cards.discount("03127", played(supports).by(you), 1, cost=exhaust(this))


@cards.after("03143", played(this), label="Exhaust it")
async def stolen_cache_arrives(do: Effect) -> None:
    await do.exhaust(this)


@cards.action("03143", cost=exhaust(this))
async def stolen_cache(do: Effect) -> None:
    await do.gain(1)
    await do.discard(this)

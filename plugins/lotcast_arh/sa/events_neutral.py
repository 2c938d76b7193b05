"""Seeking Answers: neutral events."""

from lotcast_arh.common import capital_ships, charms, resolving, shows_both
from lotcast_arh.sa.words import lost_a_die_last_turn
from lotcast_duel.api import (
    DAMAGE,
    FOCUS,
    RANGED,
    CardSet,
    Effect,
    any_card,
    characters,
    deck,
    dice,
    maybe,
    one,
    players,
    remove,
    spot,
    this,
    top,
)

cards = CardSet()


@cards.event("21083")
async def blue_milk(do: Effect) -> None:
    await do.gain(1, players)
    if await do.which("Put it under your deck", "Heal 1 damage") == 1:
        await do.heal(1, one(characters))
    elif do.this.owner is do.you:  # ZONE-8
        await do.to_deck(this, "bottom")


cards.keywords("21084", "Ambush")


@cards.event("21084", cost=remove(one(dice.yours.subtype("jedi", "sith"))))
async def lightsaber_feint(do: Effect) -> None:
    await do.activate(one(characters.yours.blue))


@cards.event("21085", cost=resolving(dice.yours.blue.not_showing(*DAMAGE)))
async def methodical(do: Effect) -> None:
    await do.remove(one(dice.opposing.showing(*DAMAGE)))


@cards.event("21089", cost=spot(capital_ships))
async def presence(do: Effect) -> None:
    await do.remove(one(dice))


cards.only_if("21090", shows_both(RANGED, FOCUS))


@cards.event("21090")
async def war_is_inevitable(do: Effect) -> None:
    await do.turn(one(dice))
    await do.deal(1, one(characters))


cards.keywords("21097", "Ambush")


@cards.event("21097")
async def cheap_shot(do: Effect) -> None:
    await do.resolve(one(dice.yours.valued(1)), symbol=RANGED)


@cards.event("21098")
async def sabacc(do: Effect) -> None:
    totals = {each: (await do.as_player(each).reveal(top(3, deck))).amount for each in do.find(players)}
    best = max((total for total in totals.values() if total <= 7), default=None)
    await do.gain(2, [each for each, total in totals.items() if total == best])


@cards.event("21104", cost=charms(1))
async def charm_offensive(do: Effect) -> None:
    await do.remove(one(dice.character))


cards.only_if("21105", lost_a_die_last_turn)
cards.keyword("21105", "Renew", 0)


@cards.event("21105")
async def dank_farrik(do: Effect) -> None:
    await do.reroll(dice)


@cards.event("21106", cost=spot(any_card.subtype("location")))
async def harvest(do: Effect) -> None:
    if do.can_claim():
        await do.claim_battlefield()
        await do.gain(2)


cards.keywords("21107", "Ambush")


@cards.event("21107", cost=spot(any_card.subtype("musician")))
async def mad_about_me(do: Effect) -> None:
    await do.place_tokens(1, "charm", one(characters))


cards.only_if("21108", lambda do: len(do.you.characters) == 1)


@cards.event("21108")
async def solitary(do: Effect) -> None:
    if await do.remove(one(dice.opposing)):
        least = min(each.remaining_health for each in do.find(characters))
        if any(each.remaining_health == least for each in do.you.characters):
            await do.remove(maybe(dice.not_showing(*DAMAGE)))

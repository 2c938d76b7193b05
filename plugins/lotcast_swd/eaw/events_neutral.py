"""Empire at War: neutral events."""

from lotcast_duel.api import (
    BLANK,
    MELEE,
    RANGED,
    Card,
    CardSet,
    Context,
    Die,
    Effect,
    any_number,
    at_random,
    characters,
    deck,
    deck_of,
    dice,
    discard,
    exactly,
    hand,
    hand_of,
    maybe,
    one,
    opponents,
    players,
    remove,
    removed,
    spot,
    supports,
    their_hand,
    top,
    up_to,
    upgrades,
)
from lotcast_swd.common import in_your_pool, vehicles

cards = CardSet()


@cards.event("03118")
async def covering_fire(do: Effect) -> None:
    await do.reroll(up_to(do.count(dice.yours.showing(RANGED)), dice.theirs))


@cards.event("03119")
async def deploy_squadron(do: Effect) -> None:
    await do.activate(any_number(supports.yours), in_order=True)


@cards.event("03120")
async def fall_back(do: Effect) -> None:
    kept: list[Card] = []
    for player in do.find(players):
        kept += await do.choose(maybe(upgrades).by(player), "keep in play", announce=True)
    await do.discard(upgrades.but(kept))


@cards.event("03121")
async def feint(do: Effect) -> None:
    character = await do.activate(one(characters.yours))
    its_dice = exactly(do.count(dice.on(character)), dice.on(character))
    if character and await do.may_pay(
        f"remove all of {character.one.name}'s dice to ready it", remove(its_dice)
    ):
        await do.ready(character)


@cards.event("03122")
async def flanking_maneuver(do: Effect) -> None:
    await do.deal(do.count(dice.yours.support), one(characters))


@cards.event("03123")
async def heat_of_battle(do: Effect) -> None:
    for player in (await do.opponent(), do.you):
        await do.as_player(player).turn(up_to(2, dice.yours), (RANGED, MELEE))


@cards.event("03124", cost=spot(vehicles))
async def pinned_down(do: Effect) -> None:
    await do.remove(one(dice))


@cards.event("03125")
async def the_day_is_ours(do: Effect) -> None:
    await do.claim_battlefield()


@cards.event("03128")
async def battle_of_wills(do: Effect) -> None:
    throws = {}
    for player in do.find(players):
        acting = do.as_player(player)
        await acting.activate(one(characters.yours))
        if thrown := do.find(dice.character.among(acting.rolled)):
            throws[player] = thrown
    lowest = min(map(do.total, throws.values()), default=0)
    losing = [die for thrown in throws.values() if do.total(thrown) == lowest for die in thrown]
    await do.as_controllers().remove(losing)


cards.keywords("03129", "Ambush")


@cards.event("03129")
async def force_vision(do: Effect) -> None:
    player = await do.choose_one(players, "look at the deck of")
    await do.look(top(5, deck_of(player)))


@cards.event("03130")
async def lightsaber_pull(do: Effect) -> None:
    if do.spot(characters.blue):
        await do.to_hand(await do.reveal(maybe(deck.blue.subtype("weapon"))))
    do.shuffle()


@cards.event("03131")
async def lightsaber_training(do: Effect) -> None:
    await do.turn(up_to(2, dice.yours.blue.subtype("weapon")))


@cards.event("03132")
async def no_surrender(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours.blue.character.showing(BLANK))):
        await do.resolve(maybe(die))


@cards.event("03133", cost=spot(characters.blue, 2))
async def something_familiar(do: Effect) -> None:
    if shown := await do.reveal(at_random(1, their_hand)):
        await do.turn(up_to(shown.amount, dice))


@cards.event("03134")
async def voices_cry_out(do: Effect) -> None:
    await do.reroll(dice.valued(at_least=2))


@cards.event("03136")
async def battle_rage(do: Effect) -> None:
    wounded = do.spotted(characters.having(6, "damage"))
    await do.resolve(one(dice.of(wounded).showing(RANGED, MELEE)), bonus=2)


@cards.event("03137")
async def disable(do: Effect) -> None:
    await do.exhaust(one(supports))


@cards.event("03138")
async def persuade(do: Effect) -> None:
    poorer = opponents.where(lambda them: them.resources < do.you.resources)
    await do.turn(one(dice.controlled_by(poorer)))


@cards.event("03139")
async def pickpocket(do: Effect) -> None:
    picked = [card for them in do.you.opponents for card in await do.choose(at_random(1, hand_of(them)))]
    await do.draw(len(await do.discard(picked)))


@cards.event("03140", cost=spot(characters.yellow))
async def threaten(do: Effect) -> None:
    for die in await do.choose(
        one(dice.opposing.character),
        "remove, unless its character takes damage",
        do.can_remove,
        announce=True,
    ):
        defies = await do.may(f"Deal {die.value} damage to {die.name} to keep the die?", die.controller)
        if not (defies and await do.as_controllers().deal(die.value, die.card)):
            await do.remove(die)


@cards.event("03141")
async def trickery(do: Effect) -> None:
    costs = [card.cost for card in await do.discard(hand)]
    while gone := await do.remove(maybe(dice.where(lambda die: die.value in costs))):
        costs.remove(gone.amount)


cards.keywords("03142", "Ambush")


@cards.event("03142")
async def truce(do: Effect) -> None:
    await do.gain(1, players)


@cards.event("03146")
async def dangerous_mission(do: Effect) -> None:
    await do.turn(one(dice), lambda side: side.cost)


def _lost_last_turn(do: Context) -> list[Die]:
    """A die that another card now holds is no longer yours."""
    removals = do.history(removed(dice.where(lambda die: not die.held_by)).test(in_your_pool), "last_turn")
    return list(dict.fromkeys(each.subject for each in removals))


cards.only_if("03147", _lost_last_turn)


@cards.event("03147")
async def endurance(do: Effect) -> None:
    await do.roll(one(_lost_last_turn(do)))


@cards.event("03148")
async def partnership(do: Effect) -> None:
    character = await do.choose(one(characters.yours), "activate", do.can_activate, purpose="activate")
    support = await do.choose(one(supports.yours), "activate", do.can_activate, purpose="activate")
    partners = await do.activate([*character, *support])
    if len(partners) == 2 and await do.may_spend(1, "take an extra action"):
        await do.gain_actions()


@cards.event("03149", cost=discard(one(supports.yours)))
async def recycle(do: Effect) -> None:
    await do.gain(do.paid.amount)


@cards.event("03150")
async def rend(do: Effect) -> None:
    await do.discard(one((supports | upgrades).costing(0)))


@cards.event("03151")
async def roll_on(do: Effect) -> None:
    die = await do.reroll(one(dice.yours))
    if await do.reroll(maybe(die)):
        await do.reroll(maybe(die))

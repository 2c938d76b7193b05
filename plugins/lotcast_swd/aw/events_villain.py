"""Awakenings: villain events."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    DAMAGE,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    any_card,
    any_number,
    at_random,
    battlefield,
    characters,
    deck_of,
    dice,
    discard,
    fallen,
    hand,
    maybe,
    one,
    opponent,
    players,
    remove,
    several,
    spot,
    their_hand,
    this,
    top,
    up_to,
    upgrades,
)

cards = CardSet()


@cards.event("01068")
async def cannon_fodder(do: Effect) -> None:
    die = await do.choose_one(dice.opposing.showing(RANGED, MELEE), "take the damage of")
    if (
        die
        and do.any(characters.yours.non_unique)
        and await do.deal(die.value, one(characters.yours.non_unique))
    ):
        await do.remove(die)


@cards.event("01069")
async def closing_the_net(do: Effect) -> None:
    await do.remove(one(dice.theirs).by(opponent))
    if do.this.owner is do.you and await do.may("Put Closing the Net under your deck?"):
        await do.to_deck(this, "bottom")


@cards.event("01070")
async def endless_ranks(do: Effect) -> None:
    await do.put_into_play(one(fallen.yours.non_unique.red))


cards.only_if("01071", battlefield.yours)


@cards.event("01071")
async def occupation(do: Effect) -> None:
    await do.lose(ALL, opponent)


@cards.event("01072")
async def probe(do: Effect) -> None:
    seen = await do.look(at_random(2, their_hand))
    await do.discard(any_card.event.among(seen))


@cards.event("01073")
async def sweep_the_area(do: Effect) -> None:
    await do.reroll(several(do.count(characters.yours.ready.red), dice.theirs))


@cards.event("01074", cost=spot(characters.red))
async def tactical_mastery(do: Effect) -> None:
    await do.gain_actions(2)


@cards.event("01075")
async def the_best_defense(do: Effect) -> None:
    if await do.deal(3, one(characters.yours.red)):
        await do.remove(up_to(2, dice.theirs))


@cards.event("01079")
async def abandon_all_hope(do: Effect) -> None:
    if await do.which("Lose your resources", "Discard your hand", by=await do.opponent()) == 0:
        await do.lose(ALL, opponent)
    else:
        await do.as_controllers().discard(their_hand)


@cards.event("01080")
async def boundless_ambition(do: Effect) -> None:
    await do.draw(do.you.hand_size - do.count(hand))


@cards.event("01081")
async def enrage(do: Effect) -> None:
    if await do.deal(1, one(characters.yours.blue)):
        await do.gain(1)


@cards.event("01082")
async def feel_your_anger(do: Effect) -> None:
    await do.opponent()
    await do.remove(several(do.count(dice.theirs.showing(BLANK)), dice.theirs))


@cards.event("01083")
async def force_strike(do: Effect) -> None:
    if die := await do.turn(one(dice.yours.blue), MELEE):
        await do.resolve(maybe(die))


@cards.event("01084")
async def intimidate(do: Effect) -> None:
    await do.remove_shields(ALL, one(characters))


@cards.event("01085", cost=spot(characters.blue))
async def isolation(do: Effect) -> None:
    await do.remove(one(dice.character))


@cards.event("01086")
async def no_mercy(do: Effect) -> None:
    fuel = await do.discard(any_number(hand.blue))
    await do.resolve(one(dice.yours.showing(*DAMAGE)), bonus=len(fuel))


@cards.event("01087")
async def pulling_the_strings(do: Effect) -> None:
    player = await do.choose_one(players, "look at the deck of")
    if seen := await do.look(top(3, deck_of(player))):
        await do.to_deck(seen, "either")


@cards.event("01091")
async def nowhere_to_run(do: Effect) -> None:
    await do.turn(dice.yours.showing(BLANK))


@cards.event("01092", cost=discard(one(hand.upgrade.yellow)))
async def ace_in_the_hole(do: Effect) -> None:
    # By code, so that the die is not tied to the discarded card if that comes back.
    await do.roll(do.spare_dice(do.paid.one.code))


@cards.event("01093")
async def armed_to_the_teeth(do: Effect) -> None:
    bearer = await do.choose_one(characters.yours.yellow, "discard upgrades from")
    spent = await do.discard(any_number(upgrades.on(bearer)))
    await do.deal(len(spent), one(characters))


@cards.event("01094")
async def confiscation(do: Effect) -> None:
    upgrade = await do.choose_one(upgrades.opposing.costing(at_most=do.you.resources), "pay for and return")
    if upgrade and await do.spend(upgrade.cost) and upgrade.owner is upgrade.controller:
        await do.to_hand(upgrade)


@cards.event("01095")
async def fight_dirty(do: Effect) -> None:
    gone = await do.remove(any_number(dice.yours.yellow))
    await do.deal(len(gone), one(characters))


@cards.event("01096")
async def go_for_the_kill(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(RANGED)), unblockable=True)


@cards.event("01097", cost=remove(one(dice.yours)))
async def he_doesnt_like_you(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.event("01098")
async def lying_in_wait(do: Effect) -> None:
    them = await do.opponent()
    excess = max(0, len(them.hand) - len(do.you.hand))
    await do.discard(several(excess, their_hand).by(them))

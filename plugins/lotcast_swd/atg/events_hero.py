"""Across the Galaxy: hero events."""

from lotcast_duel.api import (
    DAMAGE,
    FOCUS,
    INDIRECT,
    MELEE,
    RESOURCE,
    SHIELD,
    CardSet,
    Context,
    Effect,
    action_phase_ends,
    any_card,
    any_number,
    battlefield,
    cannot,
    characters,
    deck_of,
    dice,
    events,
    exactly,
    hand,
    hand_of,
    has_keyword,
    marked,
    marked_player,
    maybe,
    one,
    opponents,
    players,
    resolved,
    several,
    spot,
    takes_damage,
    this,
    top,
    up_to,
)
from lotcast_swd.common import (
    mods,
    vehicle_supports,
    vehicles,
    your_battlefield,
    your_characters_and_supports,
)

cards = CardSet()


@cards.event("08059", cost=spot(characters.blue))
async def bewilder(do: Effect) -> None:
    if die := await do.reroll(one(dice.opposing.character)):
        await do.mill(die.amount, die.one.controller)


@cards.event("08060")
async def finishing_strike(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(MELEE)), unblockable=True):
        hit = do.resolved[0].affected
        await do.defeat(characters.where(lambda card: card in hit and card.remaining_health == 1))


@cards.event("08061")
async def gathering_intelligence(do: Effect) -> None:
    for player in do.find(opponents):
        await do.look(hand_of(player))
    for player in do.find(players):
        await do.look(top(1, deck_of(player)))


cards.only_if("08062", dice.yours.showing(SHIELD))


@cards.event("08062")
async def hold_off(do: Effect) -> None:
    if await do.which("Remove a melee die", "Give 1 shield") == 0:
        await do.remove(one(dice.showing(MELEE)))
    else:
        await do.shield(1, one(characters))


@cards.event("08063")
async def insight(do: Effect) -> None:
    await do.draw(2)
    await do.to_deck(several(2, hand), "bottom")


cards.only_if("08064", lambda do: do.spot(characters.ready, 2))
_aimed_at_the_exile = takes_damage(marked).by(opponents).where(lambda taken: taken.symbol != INDIRECT)


@cards.later("08064", _aimed_at_the_exile, timing="before", until="phase", repeats=True)
async def block_it_all(do: Effect) -> None:
    do.block()


@cards.event("08064")
async def into_exile(do: Effect) -> None:
    if exile := await do.exhaust(one(characters.yours)):
        await do.start(block_it_all, exile)
    await do.set_aside(this)


@cards.event("08065")
async def repulse(do: Effect) -> None:
    pair = exactly(2, dice).different(lambda die: die.colors)
    await do.remove(await do.choose(pair, "remove", purpose="remove"))


@cards.event("08066")
async def safeguard(do: Effect) -> None:
    if model := await do.choose_one(characters.yours, "count the upgrades of"):
        await do.shield(len(model.upgrades), one(characters))


cards.only_if("08076", battlefield.yours)


@cards.event("08076")
async def aerial_advantage(do: Effect) -> None:
    if do.spot(characters.red):
        await do.turn(one(dice))
    if do.spot(vehicles):
        await do.remove(maybe(dice))
    if do.spot(mods):
        turning = await do.which("Turn a die", "Remove a die") == 0
        await (do.turn if turning else do.remove)(maybe(dice))


@cards.event("08077")
async def attack_of_the_clones(do: Effect) -> None:
    await do.ready(any_number(characters.yours.non_unique).same(lambda card: card.name))


@cards.event("08078")
async def dogfight(do: Effect) -> None:
    if await do.exhaust(one(vehicles.opposing)):
        await do.ready(maybe(vehicles))


@cards.later("08079", action_phase_ends)
async def return_to_play(do: Effect) -> None:
    await do.put_into_play(marked)


@cards.event("08079")
async def evacuate(do: Effect) -> None:
    if evacuee := await do.defeat(one(characters.yours.non_unique)):
        await do.start(return_to_play, evacuee)


cards.keywords("08080", "Ambush")


@cards.event("08080")
async def inflame(do: Effect) -> None:
    await do.turn(one(dice.opposing), DAMAGE)


@cards.event("08081")
async def outgun(do: Effect) -> None:
    most = min(len(do.spotted(mods.on(vehicles.yours))), do.you.resources)
    paid = await do.spend(
        await do.choose_number("Spend how many resources, one for each die to remove?", 0, most)
    )
    await do.remove(several(paid.amount, dice))


cards.only_if("08082", dice.yours.showing(FOCUS))


@cards.event("08082")
async def turn_the_tables(do: Effect) -> None:
    if await do.remove(one(dice.showing(*DAMAGE))):
        await do.turn(up_to(2, dice.yours), DAMAGE)


cards.only_if("08092", dice.yours.showing(RESOURCE))


@cards.event("08092")
async def a_good_investment(do: Effect) -> None:
    await do.gain(5 if do.actions_this_turn >= 2 else 4)


@cards.event("08093")
async def aid_from_above(do: Effect) -> None:
    gifts = {
        f"{do.you.name} draws 2 cards": lambda: do.draw(2),
        f"{do.you.name} gains 2 resources": lambda: do.gain(2),
        f"{do.you.name} takes 2 more actions": lambda: do.gain_actions(2),
    }
    await do.either(gifts, count=2, by=await do.opponent())


@cards.event("08094")
async def daring_gambit(do: Effect) -> None:
    if await do.reroll(dice.yours):
        await do.resolve(one(dice.yours.yellow), bonus=len(do.you.pool) - 1)
    await do.remove(dice.yours)


cards.inherent("08095", has_keyword(this, "Ambush"), when=your_battlefield)


@cards.event("08095")
async def drop_in(do: Effect) -> None:
    await do.activate(one(your_characters_and_supports))


@cards.later("08096", action_phase_ends)
async def return_the_vehicle(do: Effect) -> None:
    for vehicle in do.find(marked):
        await do.take_control(vehicle, vehicle.owner)


@cards.event("08096", cost=spot(characters.yellow))
async def hijack(do: Effect) -> None:
    unmodded = vehicle_supports.opposing.but(any_card.carrying(mods))
    if vehicle := await do.take_control(one(unmodded)):
        await do.ready(vehicle)
        await do.start(return_the_vehicle, vehicle)


cards.only_if("08097", dice.opposing.showing(*DAMAGE))


@cards.event("08097")
async def karabast(do: Effect) -> None:
    await do.move_tokens(3, "damage", one(characters.yours.damaged), one(characters.yours), up_to=True)


cards.only_if("08098", dice.yours.showing(*DAMAGE))


@cards.event("08098")
async def leverage(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE)))


_their_resolutions = resolved(dice).by(marked_player)


def _is_a_second_die(resolution: events.Resolution, do: Context) -> bool:
    return len(resolution.dice) > 1 or bool(do.history(_their_resolutions, "turn"))


cards.keywords("08099", "Ambush")
one_die_only = cards.lasting(
    "08099", "one_die_only", cannot(_their_resolutions.test(_is_a_second_die)), until="next_turn"
)


@cards.event("08099")
async def reluctance(do: Effect) -> None:
    await do.start(one_die_only, one(opponents))


@cards.event("08100")
async def slice_and_dice(do: Effect) -> None:
    if blades := await do.remove(several(2, dice.yours.showing(MELEE))):
        total, victims = blades.amount, do.find(characters)
        shares = await do.share(
            total,
            [(each, 0, total) for each in victims],
            f"Share out {total} unblockable damage.",
            purpose="damage",
        )
        await do.deal_each(list(zip(victims, shares, strict=True)), unblockable=True)


@cards.event("08101")
async def through_the_pass(do: Effect) -> None:
    card = await do.activate(one(your_characters_and_supports))
    if card and await do.may_spend(do.count(dice.yours.among(do.rolled)), f"ready {card.one.name}"):
        await do.ready(card)

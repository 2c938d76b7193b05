"""Seeking Answers: hero events."""

from lotcast_arh.common import (
    has_fewer_dice,
    piloted_vehicle_dice,
    renewed,
    shows_both,
    team_shares_color,
    team_shares_subtype,
)
from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    RESOURCE,
    SHIELD,
    SPECIAL,
    CardSet,
    Effect,
    any_card,
    aside,
    characters,
    deck_of,
    dice,
    discard,
    exactly,
    hand,
    marked_dice,
    marked_player,
    maybe,
    one,
    players,
    remove,
    several,
    spot,
    their_hand,
    this,
    top,
    turn_ends,
    up_to,
)
from lotcast_swd.common import hand_or_discard_pile, your_characters_and_supports

cards = CardSet()

cards.only_if("21047", shows_both(SHIELD, SPECIAL))
cards.keyword("21047", "Renew", 1)


@cards.event("21047")
async def in_harmony(do: Effect) -> None:
    await do.remove(one(dice.opposing.valued(at_most=2)))


@cards.event("21048")
async def lukes_offer(do: Effect) -> None:
    if await do.which("Play a weapon", "Give shields") == 0:
        await do.play(one(hand_or_discard_pile.subtype("weapon")), discount=1)
    else:
        await do.shield(2 if do.spot(characters.yellow) else 1, one(characters))


cards.keyword("21049", "Renew", 1)


@cards.event("21049")
async def proficient_attack(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue.showing(*DAMAGE)))
    await do.shield(2 if renewed(do) else 1, one(characters))


@cards.event("21050")
async def seeking_answers(do: Effect) -> None:
    symbol = await do.choose_symbol()
    await do.draw(min(3, do.count(dice.controlled_by(await do.opponent()).showing(symbol))))


@cards.event("21051")
async def the_way_of_the_jedi(do: Effect) -> None:
    if do.spot(characters.blue):
        await do.remove(one(dice.opposing.showing(*DAMAGE)))
    if do.spot(any_card.subtype("jedi")) and await do.may_spend(1, "remove a die that shows no damage"):
        await do.remove(one(dice.opposing.not_showing(*DAMAGE)))


@cards.event("21062", cost=spot(any_card.subtype("spy")))
async def behind_enemy_lines(do: Effect) -> None:
    await do.reveal(their_hand)
    if await do.may_pay("discard a card to play one of their events", discard(one(hand))):
        await do.play(one(their_hand.event))


@cards.event("21063")
async def code_k_one_zero(do: Effect) -> None:
    if await do.pay(remove(exactly(3, dice.yours))):
        do.end_action_phase()
        await do.use(await do.switch_battlefield(one(aside.of_type("battlefield"))), "claim")
    await do.set_aside(this)


@cards.event("21064", cost=spot(characters.red.unique))
async def contingency_plan(do: Effect) -> None:
    shown = await do.reveal(top(3, deck_of(await do.choose(one(players), "reveal the deck of"))))
    await do.play(maybe(any_card.event.among(shown)))


@cards.event("21065")
async def deploy(do: Effect) -> None:
    if await do.activate(one(your_characters_and_supports)) and has_fewer_dice(do):
        await do.activate(maybe(your_characters_and_supports))


@cards.later("21066", turn_ends(marked_player), until="next_turn")
async def arrive(do: Effect) -> None:
    if do.any(marked_dice.where(lambda die: die.pool is do.you)):
        await do.remove(several(2, dice.theirs))


@cards.event("21066")
async def lightspeed_skipping(do: Effect) -> None:
    if die := await do.choose_one(piloted_vehicle_dice, "keep in your pool", announce=True):
        await do.start(arrive, [await do.opponent(), die])


@cards.event("21076")
async def get_around(do: Effect) -> None:
    if milled := await do.mill(1, one(players)):
        await do.reroll(up_to(milled.amount, dice))


cards.only_if("21077", shows_both(INDIRECT, RESOURCE))


@cards.event("21077")
async def so_long_sky_trash(do: Effect) -> None:
    await do.deal(1, one(characters))
    await do.gain(1)


cards.only_if("21078", lambda do: team_shares_color(do) or team_shares_subtype(do))


@cards.event("21078")
async def this_is_the_way(do: Effect) -> None:
    await do.remove(one(dice.opposing))

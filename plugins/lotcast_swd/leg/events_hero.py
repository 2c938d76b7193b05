"""Legacies: hero events."""

from lotcast_duel.api import (
    DAMAGE,
    MELEE,
    RANGED,
    RESOURCE,
    WILD,
    CardSet,
    Effect,
    action_phase_ends,
    any_card,
    characters,
    deck,
    dice,
    exactly,
    exhaust,
    hand,
    one,
    players,
    remove_tokens,
    spot,
    supports,
    their_hand,
    top,
    up_to,
    upgrades,
)

cards = CardSet()


@cards.event("05100", cost=remove_tokens(1, "shield", characters.yours))
async def adapt(do: Effect) -> None:
    await do.gain(1)


@cards.event("05101")
async def ataru_strike(do: Effect) -> None:
    await do.resolve(one(dice.yours.blue.character.showing(MELEE)), bonus=lambda die: die.card.shields)


cards.keywords("05102", "Ambush")


@cards.event("05102")
async def heightened_awareness(do: Effect) -> None:
    await do.shield(3, one(characters))


@cards.event("05103")
async def investigate(do: Effect) -> None:
    seen = await do.look(top(5, deck))
    await do.to_hand(one(deck.among(seen)))
    await do.to_deck(deck.among(seen))


@cards.event("05104")
async def strength_through_weakness(do: Effect) -> None:
    await do.mill(4, one(players))


@cards.event("05105")
async def unbreakable(do: Effect) -> None:
    await do.remove(one(dice.valued(at_most=sum(card.shields for card in do.you.characters))))


cards.keywords("05108", "Ambush")


@cards.event("05108")
async def attack_run(do: Effect) -> None:
    await do.activate(one(supports.yours))


@cards.event("05109")
async def equip(do: Effect) -> None:
    await do.attach(one(upgrades.subtype("weapon").on(characters.yours)), one(characters))


@cards.later("05110", action_phase_ends)
async def lose_the_game(do: Effect) -> None:
    do.lose_game()


@cards.event("05110")
async def final_moment(do: Effect) -> None:
    await do.ready(characters.yours)
    await do.start(lose_the_game)


@cards.event("05111")
async def light_em_up(do: Effect) -> None:
    first = await do.reroll(one(dice.yours))
    if first and first.one.symbol == RANGED and await do.may("Resolve it and another ranged die?"):
        second = await do.choose(
            one(dice.yours.showing(RANGED).but(first)),
            "resolve with the rerolled one",
            lambda die: do.can_resolve_all([*first, die]),
        )
        boosted = await do.choose_one([*first, *second], "increase by 2")
        await do.resolve_many([*first, *second], least=2, bonus=lambda die: 2 if die is boosted else 0)


@cards.event("05112")
async def mend(do: Effect) -> None:
    if await do.which("Heal a character", "Repair a support") == 0:
        await do.heal(3, one(characters))
    else:
        await do.remove_tokens(3, "damage", one(supports.damaged))


@cards.event("05113")
async def refit(do: Effect) -> None:
    if vehicle := await do.play(one(hand.subtype("vehicle")), discount=1):
        await do.place_tokens(1, "damage", vehicle)


@cards.event("05114")
async def special_modification(do: Effect) -> None:
    if await do.which("Repair a support", "Turn a support die") == 0:
        await do.remove_tokens(3, "damage", one(supports.damaged))
    else:
        await do.turn(one(dice.support))


@cards.event("05116", cost=spot(characters.yellow))
async def bravado(do: Effect) -> None:
    if await do.remove(one(dice.opposing)):
        await do.deal(2, one(characters))


@cards.event("05117", cost=spot(characters.yellow))
async def easy_pickings(do: Effect) -> None:
    await do.remove(exactly(2, dice.not_showing(WILD)).same(lambda die: (die.symbol, die.value)))


@cards.event("05118")
async def explosive_tactics(do: Effect) -> None:
    if lost := await do.mill(1, one(players)):
        await do.deal_indirect(lost.amount)


cards.keywords("05119", "Ambush")


@cards.event("05119")
async def impulsive(do: Effect) -> None:
    await do.resolve(one(dice.yours))


@cards.event("05120")
async def scruffy_looking_nerf_herder(do: Effect) -> None:
    types = ("event", "support", "upgrade")
    wanted = types[await do.which(*map(str.capitalize, types))]
    seen = await do.look(their_hand)
    await do.discard(one(any_card.among(seen).of_type(wanted)))


@cards.event("05121")
async def smugglers_run(do: Effect) -> None:
    smuggler = await do.activate(one(characters.yours.yellow))
    if do.any(dice.among(do.rolled).on(smuggler).showing(RESOURCE)):
        await do.gain(1)


@cards.event("05124", cost=exhaust(one(characters.yours)))
async def into_the_garbage_chute(do: Effect) -> None:
    await do.remove(up_to(2, dice.showing(*DAMAGE)))

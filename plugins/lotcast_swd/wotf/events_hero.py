"""Way of the Force: hero events."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Context,
    Die,
    Effect,
    any_card,
    any_number,
    battlefield,
    characters,
    controller_of,
    dice,
    discard_pile,
    discard_pile_of,
    hand,
    one,
    players,
    plots,
    removed,
    several,
    spot,
    this,
    up_to,
)
from lotcast_swd.common import in_your_pool, take_from_the_top

cards = CardSet()


@cards.event("07058")
async def fond_memories(do: Effect) -> None:
    player = await do.choose_one(players, "return cards to the deck of")
    await do.to_deck(up_to(3, discard_pile_of(player)), "bottom")
    await do.set_aside(this)


@cards.event("07059")
async def loth_wolf_bond(do: Effect) -> None:
    bonded = await do.shield(1, up_to(2, characters.yours.blue))
    if any(map(do.can_activate, bonded)) and await do.may("Activate the characters that you chose?"):
        await do.activate(bonded, in_order=True)


@cards.event("07060", cost=spot(characters.blue, 2) | spot(characters.named("Luke Skywalker")))
async def lukes_training(do: Effect) -> None:
    await do.play(one((hand | discard_pile).blue.subtype("ability")), discount=1)


@cards.event("07061")
async def pacify(do: Effect) -> None:
    if gone := await do.remove(one(dice.character)):
        await do.shield(2, gone.one.card)


@cards.event("07062")
async def propel(do: Effect) -> None:
    await do.turn(one(dice.character))
    await do.turn(one(dice.upgrade))
    await do.turn(one(dice.support))


@cards.event("07063", cost=spot(plots))
async def renewed_purpose(do: Effect) -> None:
    await do.draw(3)


@cards.event("07064")
async def steadfast(do: Effect) -> None:
    amount = 1 if do.you.discard else 2
    await do.move_tokens(amount, "damage", one(characters.yours.blue.damaged), one(characters))


@cards.event("07075")
async def blaze_of_glory(do: Effect) -> None:
    if martyr := await do.activate(one(characters.yours)):
        gone = await do.remove(any_number(dice.theirs.showing(*DAMAGE)))
        await do.deal(gone.amount, martyr)


cards.only_if("07076", lambda do: sum(card.remaining_health for card in do.you.characters) <= 3)


@cards.event("07076")
async def desperate_hour(do: Effect) -> None:
    await do.ready(one(characters))


@cards.event("07077")
async def first_aid(do: Effect) -> None:
    await do.heal(4 if do.round == 1 else 2, one(characters.red))


@cards.event("07078")
async def gungan_offensive(do: Effect) -> None:
    await do.turn(up_to(3, dice.yours.subtype("gungan", "artillery")), DAMAGE)


@cards.event("07079", cost=spot(characters.red, 2) | spot(characters.named("Leia Organa")))
async def motivate(do: Effect) -> None:
    await do.resolve(one(dice.yours.character), bonus=1)


@cards.event("07080")
async def reposition(do: Effect) -> None:
    if first := await do.as_player(await do.opponent()).turn(one(dice)):
        await do.turn(one(dice.but(first)))


@cards.event("07092", cost=spot(characters.yellow, 2) | spot(characters.named("Cassian Andor")))
async def clandestine_operation(do: Effect) -> None:
    if count := len(await do.resolve_many(dice.yours, same_symbol=True)):
        await do.mill(count, one(players))


@cards.event("07093")
async def closing_the_deal(do: Effect) -> None:
    await do.gain(5)
    do.force_passes()


def lost_vehicle_dice(do: Context) -> list[Die]:
    facts = do.history(removed(dice.subtype("vehicle")).test(in_your_pool), "last_turn")
    return [die for die in dict.fromkeys(fact.subject for fact in facts) if die.held_by is None]


cards.only_if("07094", lost_vehicle_dice)


@cards.event("07094", cost=spot(characters.yellow))
async def defensive_racing(do: Effect) -> None:
    await do.roll(one(lost_vehicle_dice(do)))


@cards.event("07095", cost=spot(characters.yellow | any_card.subtype("gungan")))
async def dumb_luck(do: Effect) -> None:
    lucky = await do.reroll(up_to(5, dice.yours))
    await do.deal_indirect(sum(die.symbol == BLANK for die in lucky))


@cards.event("07096")
async def mechanical_insight(do: Effect) -> None:
    await take_from_the_top(do, 5, any_card.subtype("droid", "podracer"))


cards.only_if("07097", lambda do: not do.any(hand.other))


@cards.event("07097")
async def narrow_escape(do: Effect) -> None:
    await do.remove(one(dice))


cards.only_if("07098", controller_of(battlefield).opposing)


@cards.event("07098")
async def rigged_detonation(do: Effect) -> None:
    for them in do.find(controller_of(battlefield).opposing):
        await do.deal_indirect(min(5, them.resources), them)


cards.keywords("07099", "Ambush")


@cards.event("07099")
async def righteous_cause(do: Effect) -> None:
    if origin := await do.choose_one(any_card.yours.damaged, "move damage from"):
        await do.move_tokens(1, "damage", origin, one(any_card.yours.of_type(origin.type)))


@cards.event("07100")
async def scoping_the_target(do: Effect) -> None:
    variety = len(do.symbols(dice.yours))
    if variety >= 10 and await do.which("Deal 2 damage", "Defeat a character") == 1:
        await do.defeat(one(characters))
    elif variety >= 5:
        await do.deal(2, one(characters))


@cards.event("07101")
async def shootout(do: Effect) -> None:
    theirs = await do.turn(up_to(3, dice.theirs), DAMAGE)
    await do.turn(several(len(theirs), dice.yours), DAMAGE)


@cards.event("07106")
async def way_of_the_light(do: Effect) -> None:
    await do.remove(one(dice.but(dice.affiliated("hero"))))

"""Display of Power: neutral events."""

from lotcast_arh.common import has_fewer_dice
from lotcast_arh.dop.words import not_damage
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Context,
    Die,
    Effect,
    any_card,
    any_number,
    characters,
    dice,
    downgrades,
    exhaust,
    one,
    opponent,
    spot,
    their_hand,
    upgrades,
)

cards = CardSet()

cards.only_if("22084", has_fewer_dice)


@cards.event("22084")
async def balance_the_force(do: Effect) -> None:
    await do.remove(one(dice.opposing))
    if any(do.count(any_card.controlled_by(them)) > do.count(any_card.yours) for them in do.you.opponents):
        await do.shield(2, one(characters))


@cards.event("22085", cost=exhaust(one(upgrades.yours.titled("Lightsaber"))))
async def lightsaber_reflection(do: Effect) -> None:
    threats = do.find(dice.showing(*DAMAGE))
    if (gone := await do.remove(one(dice))) and gone.one in threats:
        await do.deal(1, one(characters))


@cards.event("22086", cost=spot(characters.blue))
async def suppress_your_fears(do: Effect) -> None:
    if await do.turn(one(dice.showing(*DAMAGE)), not_damage) and do.spot(upgrades.exhausted):
        await do.gain_actions(1)


cards.keywords("22092", "Ambush")


@cards.event("22092")
async def battle_tactic(do: Effect) -> None:
    def paired(die: Die, do: Context) -> bool:
        return die.symbol in do.symbols(dice.controlled_by(die.controller).but(die))

    await do.remove(one(dice.opposing.test(paired)))


@cards.event("22093", cost=spot(any_card.subtype("leader")))
async def name_the_system(do: Effect) -> None:
    costs = {card.cost for card in await do.reveal(their_hand)}
    await do.turn(one(dice.character), lambda side: side.value in costs)


async def _make_a_move(do: Effect) -> None:
    modes = {
        "Resolve a die with 1 added": lambda: do.resolve(one(dice.yours), bonus=1),
        "Force a removal": lambda: do.remove(one(dice.theirs).by(opponent)),
        "Reroll dice": lambda: do.reroll(any_number(dice)),
    }
    await do.either(modes)


@cards.event("22103")
async def dejarik(do: Effect) -> None:
    rival = do.as_player(await do.opponent())
    await _make_a_move(do)
    await _make_a_move(rival)


@cards.event("22109")
async def guarded(do: Effect) -> None:
    if await do.activate(one(any_card.yours.subtype("guard"))) and await do.reroll(one(dice.opposing)):
        await do.remove(one(dice.opposing.showing(*DAMAGE)))


cards.keywords("22110", "Ambush")


@cards.event("22110")
async def mimic(do: Effect) -> None:
    if subtypes := sorted({subtype for card in do.find(any_card.yours) for subtype in card.subtypes}):
        at = await do.which(*(each.replace("-", " ").capitalize() for each in subtypes))
        await do.remove(one(dice.opposing.subtype(subtypes[at])))


@cards.event("22111")
async def outwit(do: Effect) -> None:
    if await do.discard(one(downgrades.on(await do.activate(one(characters.yours))))):
        await do.gain_actions(1)

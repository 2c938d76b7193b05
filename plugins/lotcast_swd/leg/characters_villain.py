"""Legacies: villain characters."""

from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    MELEE,
    RANGED,
    WILD,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    characters,
    costs_less,
    dealt_damage,
    deck_of,
    defeated,
    dice,
    events,
    exactly,
    gains_resources,
    hand,
    marked_player,
    maybe,
    must_take,
    one,
    opponent,
    opponents,
    played,
    players,
    remove,
    removed,
    resting_dice,
    this,
    top,
    you,
)

cards = CardSet()


@cards.special("05001")
async def dark_advisor(do: Effect) -> None:
    if await do.draw(3):
        await do.to_deck(one(hand), "either")


@cards.after("05002", removed(dice.on(this)).by_effect_of(opponents).cause("card").once)
async def maul(do: Effect, removal: events.Removed) -> None:
    await do.remove(maybe(dice.controlled_by(removal.effect_of)))


@cards.after("05003", activated(this))
async def mother_talzin(do: Effect) -> None:
    player = await do.choose_one(players, "reveal the top card of", optional=True)
    if (await do.reveal(top(1, deck_of(player)))).amount % 2:
        await do.turn(one(dice.controlled_by(player)))


@cards.power_action("05004")
async def palpatine(do: Effect) -> None:
    await do.play(one(hand.event), discount=len(do.symbols(dice.yours.showing(*DAMAGE))))


@cards.after("05009", activated(this))
async def battle_droid(do: Effect, event: events.Activated) -> None:
    if any(side.symbol == INDIRECT for die, side in event.sides.items() if die.card is do.this):
        await do.activate(maybe(characters.yours.other.where(lambda card: card.original == "05009")))


@cards.power_action("05010")
async def kallus(do: Effect) -> None:
    if die := await do.choose_one(dice.of(this).showing(RANGED, MELEE), "turn"):
        await do.turn(die, MELEE if die.symbol == RANGED else RANGED)


@cards.before("05011", gains_resources(opponents).because("upkeep").at_least(2))
async def nute_gunray(do: Effect, income: events.ResourcesGained) -> None:
    if income.amount < 2:  # Another player's copy got there first.
        return
    them = income.subject
    if len(them.deck) >= 2 and await do.may("Discard 2 cards from your deck to keep your full income?", them):
        await do.as_player(them).mill(2, you)
    else:
        income.amount -= 1


@cards.power_action(
    "05012", cost=remove(exactly(2, dice.yours.not_showing(WILD)).same(lambda die: die.symbol))
)
async def tarkin(do: Effect) -> None:
    await do.deal_indirect(4)


@cards.special("05018")
async def bib_fortuna(do: Effect) -> None:
    await do.roll(one(resting_dice.of(characters.yours.other)))


@cards.special("05019")
async def boba_fett(do: Effect) -> None:
    if die := await do.choose_one(dice, "set the damage"):
        await do.deal(die.value, one(characters))


cards.ongoing("05020", costs_less(played(any_card.subtype("droid")).by(you).first_each_round, 1))


@cards.after(
    "05020", dealt_damage(any_card.yours).of_kind(INDIRECT).by(you).once, may=True, label="Draw a card"
)
async def doctor_aphra(do: Effect) -> None:
    await do.draw(1)


@cards.before("05021", defeated(this))
async def greedo(do: Effect) -> None:
    await do.roll(any_number(resting_dice.of(this)))
    await do.resolve_many(dice.yours.of(this))


must_activate = cards.lasting(
    "05022",
    "must_activate_a_character",
    must_take(
        marked_player, lambda do, action: action.kind == "activate" and action.subject.type == "character"
    ),
    until="next_action",
)


@cards.after("05022", activated(this), may=True, label="Force an activation")
async def rebel_traitor(do: Effect) -> None:
    await do.start(must_activate, opponent)

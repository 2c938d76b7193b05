"""Way of the Force: neutral events."""

from lotcast_duel.api import (
    ALL,
    BLANK,
    DAMAGE,
    INDIRECT,
    CardSet,
    Effect,
    any_card,
    any_number,
    battlefield,
    characters,
    deck,
    dice,
    discard_pile,
    discard_pile_of,
    hand,
    marked_player,
    maybe,
    one,
    opponent,
    played,
    players,
    supports,
    up_to,
    you,
)

cards = CardSet()


@cards.event("07108")
async def become_one(do: Effect) -> None:
    if gone := await do.remove(one(dice.yours.blue)):
        await do.resolve(one(dice.yours), bonus=gone.amount)


@cards.event("07109")
async def beguile(do: Effect) -> None:
    if await do.reroll(one(dice.theirs)) and await do.turn(one(dice.theirs)):
        await do.remove(one(dice.theirs))


@cards.event("07110")
async def control(do: Effect) -> None:
    await do.turn(dice)


@cards.event("07111")
async def division_in_the_force(do: Effect) -> None:
    if done := await do.resolve(one(dice.yours.blue)):
        await do.remove(one(dice.valued(done.amount)))


@cards.event("07112")
async def flames_of_the_past(do: Effect) -> None:
    echoed = any_card.test(lambda card, do: do.any(discard_pile_of(players).where(card.is_copy_of)))
    await do.discard(one(echoed.but(characters | battlefield)))


@cards.event("07113")
async def peace_and_quiet(do: Effect) -> None:
    await do.turn(one(dice), lambda side: side.value == 0)


@cards.event("07114")
async def turn_the_tide(do: Effect) -> None:
    await do.move_tokens(ALL, "shield", one(characters.opposing.shielded), one(characters.yours))


@cards.event("07120")
async def change_of_fate(do: Effect) -> None:
    chosen = await do.choose(any_number(dice), "have an opponent turn", announce=True)
    await do.as_player(await do.opponent()).turn(chosen)


@cards.event("07121")
async def glancing_shot(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(*DAMAGE)), bonus=-1):
        await do.remove(one(dice))


@cards.event("07122")
async def grand_entrance(do: Effect) -> None:
    star = await do.activate(one(characters.yours))
    await do.reroll(any_number(dice.on(star)))
    await do.reroll(any_number(dice.on(star)))


cards.only_if("07123", battlefield.yours)


@cards.event("07123")
async def hostile_takeover(do: Effect) -> None:
    if shown := do.symbols(dice.yours):
        symbol = await do.choose_symbol(list(shown))
        await do.resolve(one(dice.opposing.showing(symbol)))


@cards.event("07124")
async def overload(do: Effect) -> None:
    strained = await do.place_tokens(1, "damage", one(supports))
    await do.discard(maybe(supports.among(strained).where(lambda card: card.damage >= card.cost)))


@cards.event("07125")
async def reconstruct(do: Effect) -> None:
    await do.to_hand(one(discard_pile.support))


@cards.event("07126")
async def take_the_fight_to_them(do: Effect) -> None:
    await do.resolve_many(dice.yours.showing(*DAMAGE))


@cards.event("07132")
async def friend_or_foe(do: Effect) -> None:
    for die in await do.reroll(one(dice.character)):
        if die.symbol in DAMAGE:
            await do.deal(1, die.card)
        else:
            await do.shield(1, die.card)


cards.keywords("07133", "Ambush")


@cards.event("07133")
async def in_the_crosshairs(do: Effect) -> None:
    await do.remove(any_number(dice.showing(await do.choose_symbol())))


@cards.event("07134")
async def podracer_betting(do: Effect) -> None:
    bet = await do.choose_number("Bet on which value?")
    die = await do.reroll(one(dice.yours.subtype("vehicle")))
    if die and die.amount == bet:
        await do.gain(3 if "podracer" in die.one.subtypes else 2)


@cards.event("07135")
async def reprogram(do: Effect) -> None:
    await do.play(one(hand.subtype("droid")), discount=1)


@cards.later("07136", played(any_card).by(marked_player), timing="before", until="round")
async def give_it_ambush(do: Effect) -> None:
    do.give_keyword("Ambush")


@cards.event("07136")
async def risky_move(do: Effect) -> None:
    if do.spot(characters.yellow):
        await do.remove(one(dice))
    await do.start(give_it_ambush, opponent)


@cards.event("07137")
async def start_your_engines(do: Effect) -> None:
    await do.to_hand(await do.reveal(maybe(deck.subtype("podracer"))))
    do.shuffle()


@cards.event("07146")
async def extract(do: Effect) -> None:
    player = await do.choose_one(players, "set aside the discards of")
    await do.set_aside(up_to(3, discard_pile_of(player)))


cards.keywords("07147", "Ambush")


@cards.event("07147")
async def free_fall(do: Effect) -> None:
    await do.remove(one(dice.theirs).by(opponent))


@cards.event("07148")
async def made_to_suffer(do: Effect) -> None:
    blanks = {player: do.count(dice.controlled_by(player).showing(BLANK)) for player in do.find(players)}
    await do.as_controllers().discard(
        [card for player, count in blanks.items() for card in player.deck[:count]]
    )


@cards.event("07149")
async def natures_charm(do: Effect) -> None:
    await do.reroll(up_to(2, dice.yours | dice.theirs))


@cards.event("07150")
async def quell(do: Effect) -> None:
    await do.remove(dice.theirs.showing(INDIRECT))


@cards.event("07151")
async def under_attack(do: Effect) -> None:
    gone = await do.remove(any_number(dice.theirs.showing(*DAMAGE)))
    await do.deal_indirect(gone.amount, you)

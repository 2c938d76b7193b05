"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    action_phase_ends,
    activated,
    cannot,
    characters,
    deck,
    defeated,
    detected,
    dice,
    discard_pile_of,
    discarded,
    events,
    fallen,
    hand,
    host,
    marked,
    maybe,
    one,
    opponents,
    players,
    plots,
    set_aside,
    this,
    you,
)

cards = CardSet()


cards.keyword("16015", "Detect", 2)


@cards.later("16015", action_phase_ends)
async def hand_it_back(do: Effect) -> None:
    await do.to_hand(marked.where(lambda card: card.in_play))


@cards.after("16015", activated(this), label="Play a detected card")
async def moff_gideon(do: Effect) -> None:
    if seized := await do.play(maybe(detected.opposing.subtype("weapon", "vehicle")), free=True):
        await do.start(hand_it_back, seized.one)
        await do.deal_indirect((seized.one.cost + 1) // 2, you)


@cards.after("16039A", defeated(this), provided=fallen.among(this), label="Return flipped")
async def taken_captive(do: Effect) -> None:
    await do.flip(do.this)
    await do.put_into_play(this, controller=await do.opponent())


@cards.after("16039A", activated(this), label="Search for an ability")
async def grogu(do: Effect) -> None:
    await do.deal(1, this)
    for ability in await do.discard(maybe(deck.blue.subtype("ability"))):
        await do.roll(do.spare_dice(ability))
    do.shuffle()


@cards.after("16039B", defeated(characters.yours), provided=plots.among(this), label="Change sides")
async def rescued(do: Effect) -> None:
    await do.flip(do.this)
    await do.take_control(this, await do.opponent())


@cards.power_action("16039B", cost=set_aside(one(discard_pile_of(players).blue.subtype("ability"))))
async def force_experiments(do: Effect) -> None:
    await do.roll(do.spare_dice(do.paid.one))


@cards.power_action("16063", label="Play an upgrade")
async def din_djarin(do: Effect) -> None:
    await do.play(one(hand.upgrade), on=this, granting="Ambush")


@cards.after("16063", activated(this), provided=dice.of(this).showing(*DAMAGE), may=True, label="Gain 1")
async def collect(do: Effect) -> None:
    await do.gain(1)


cards.keywords("16103", "Redeploy")
cards.ongoing(
    "16103", cannot(discarded(this).from_zone("play").where(lambda event: event.reason != "unique"))
)


@cards.before("16103", defeated(host).by_effect_of(opponents), label="Won in combat")
async def darksaber(do: Effect, event: events.Defeated) -> None:
    await do.as_player(event.effect_of).attach(this, maybe(characters.yours.but(host)))

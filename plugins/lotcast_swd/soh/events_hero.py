"""Spark of Hope: hero events."""

from lotcast_duel.api import (
    DAMAGE,
    Card,
    CardSet,
    Effect,
    any_card,
    any_number,
    characters,
    costs_less,
    dice,
    discard_pile,
    discard_pile_of,
    events,
    exhaust,
    fallen,
    hand,
    hand_of,
    marked,
    maybe,
    one,
    opponent,
    opponents,
    played,
    players,
    spot,
    takes_damage,
    this,
    up_to,
    upkeep_begins,
)
from lotcast_swd.common import droids, largest_kin, same_face, spot_any_number, vehicle_supports, vehicles

cards = CardSet()


@cards.event("11061")
async def destiny_fulfilled(do: Effect) -> None:
    if await do.defeat(one(characters.yours)):
        await do.distribute_shields(3)


@cards.event("11062")
async def exchange_of_information(do: Effect) -> None:
    await do.reveal(hand)
    await do.gain(1)
    for player in do.you.opponents:
        if await do.may("Reveal your hand and gain 1 resource?", player):
            await do.reveal(hand_of(player))
            await do.gain(1, player)


_menacing = opponents.test(lambda player, do: do.count(dice.controlled_by(player).showing(*DAMAGE)) >= 3)
cards.only_if("11063", lambda do: len(do.you.characters) == 1 and do.any(_menacing))


@cards.event("11063")
async def heroic_stand(do: Effect) -> None:
    await do.ready(one(characters))


@cards.event("11064")
async def humble_service(do: Effect) -> None:
    await do.turn(up_to(4, dice.yours), different=lambda side: side.value)


@cards.event("11065", cost=spot(any_card.subtype("jedi")))
async def jedi_mind_trick(do: Effect) -> None:
    pool = dice.controlled_by(await do.choose(one(players), "have their pool split", announce=True))
    first = await do.choose(any_number(pool).by(opponent), "put in the first group", announce=True)
    names = ", ".join(map(do.describe_object, first)) or "no dice"
    group = (
        pool.among(first)
        if await do.which(f"The first group ({names})", "The rest") == 0
        else pool.but(first)
    )
    await do.either(
        {
            "Remove them": lambda: do.remove(group),
            "Turn them": lambda: do.turn(any_number(group)),
        }
    )


@cards.event("11066", cost=spot(any_card.subtype("apprentice", "jedi")))
async def moving_rocks(do: Effect) -> None:
    # All leave before any arrive, so that no shield moves twice.
    leaving: list[tuple[Card, int]] = []
    arriving = dict.fromkeys(do.find(characters), 0)
    for giver in await do.choose(any_number(any_card.shielded), "move shields from"):
        takers, shields = do.find(characters.but(giver)), giver.shields
        limits = [(each, 0, shields) for each in (giver, *takers)]
        _, *shares = await do.share(shields, limits, f"Share out {giver.name}'s shields.", purpose="shield")
        leaving.append((giver, sum(shares)))
        for taker, share in zip(takers, shares, strict=True):
            arriving[taker] += share
    if await do.remove_each("shield", leaving):
        await do.shield_each(list(arriving.items()), reason="move")


@cards.event("11067")
async def yodas_protection(do: Effect) -> None:
    await do.shield(1, characters.yours.blue)


@cards.event("11079")
async def droids_day_out(do: Effect) -> None:
    if len(await do.activate(any_number(droids.yours))) >= 3:
        await do.draw(1)


@cards.event("11080")
async def happy_beeps(do: Effect) -> None:
    if die := await do.turn(one(dice.yours.character.lacking("droid"))):
        await do.turn(maybe(dice.yours.subtype("droid")), same_face(die.one))


@cards.event("11081")
async def lightspeed_assault(do: Effect) -> None:
    leader = await do.defeat(one(characters.yours.subtype("leader")))
    ram = await do.discard(one(vehicles.yours))
    if leader and ram:
        wreck = await do.discard(one(vehicles.theirs))
        await do.deal_indirect(ram.amount + wreck.amount)


@cards.event("11082")
async def our_situation_is_desperate(do: Effect) -> None:
    dying = do.spotted(characters.where(lambda card: card.remaining_health <= 3))
    await do.remove(up_to(len(dying), dice))


cards.inherent("11084", costs_less(played(this), fallen.yours))


@cards.event("11084")
async def spark_of_hope(do: Effect) -> None:
    await do.reroll(any_number(dice.yours))
    await do.resolve_many(dice.yours)


@cards.later("11085", upkeep_begins)
async def discard_the_vehicle(do: Effect) -> None:
    await do.discard(marked.where(lambda card: card.in_play))


@cards.event("11085")
async def take_control(do: Effect) -> None:
    if vehicle := await do.play(one(discard_pile_of(opponents).subtype("vehicle")), free=True):
        await do.start(discard_the_vehicle, vehicle)


cards.keywords("11101", "Ambush")


@cards.event("11101")
async def ewok_ambush(do: Effect) -> None:
    if await do.which("Activate a non-elite character", "Activate up to 3 Ewoks") == 0:
        await do.activate(one(characters.yours.but(characters.elite)))
    else:
        await do.activate(up_to(3, characters.yours.subtype("ewok")))


@cards.later("11102", takes_damage(characters.yours).caused_by(marked), timing="before", until="turn")
async def pay_to_block(do: Effect, taken: events.Taken) -> None:
    allowed = do.notes["allowed"]
    question = f"Spend how many resources to block damage to {taken.subject.name}?"
    spent = await do.spend(await do.choose_number(question, 0, min(allowed, taken.amount, do.you.resources)))
    do.block(spent.amount)
    await do.start(pay_to_block, this, allowed=allowed - spent.amount)


@cards.event("11102", cost=exhaust(one(characters.yours.subtype("ewok"))))
async def glider_attack(do: Effect) -> None:
    await do.as_player(await do.opponent()).start(pay_to_block, this, allowed=3)
    await do.deal_indirect(3)


@cards.event("11103")
async def jump_to_lightspeed(do: Effect) -> None:
    if do.spot(vehicle_supports):
        do.end_action_phase()
    await do.set_aside(this)


_droid_mods = discard_pile.upgrade.keyword("Modify", droids.yours)


@cards.event("11104")
async def reassemble(do: Effect) -> None:
    droid = await do.play(one(discard_pile.support.subtype("droid")))
    for _ in range(3 if droid else 0):
        if not await do.play(maybe(_droid_mods), on=droid, discount=1):
            break


@cards.event("11110")
async def support_of_the_tribe(do: Effect) -> None:
    if tribe := await spot_any_number(do, characters, largest_kin(do)):
        await do.heal(tribe, one(characters))

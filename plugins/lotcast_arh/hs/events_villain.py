"""High Stakes: villain events."""

from math import ceil

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    MELEE,
    CardSet,
    Effect,
    any_card,
    any_number,
    at_random,
    characters,
    deck_of,
    dice,
    discard_pile,
    discard_pile_of,
    hand,
    maybe,
    one,
    players,
    removed,
    several,
    spot,
    supports,
    their_hand,
    this,
    top,
    up_to,
    you,
)
from lotcast_swd.common import droids, outnumbered

cards = CardSet()


@cards.event("16005", cost=spot(characters.blue, 2))
async def dark_contrition(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(MELEE).valued(at_most=2)), symbol=DISCARD)


@cards.event("16006", cost=spot(any_card.subtype("inquisitor")))
async def dark_dispatch(do: Effect) -> None:
    if await do.remove(one(dice.showing(*DAMAGE))) and await do.turn(one(dice), BLANK):
        await do.roll(do.spare_dice("14002"))


@cards.event("16007")
async def why_take_the_chance(do: Effect) -> None:
    others = characters.yours.where(lambda card: do.spot(any_card.subtype("sith", "inquisitor").but(card)))
    if await do.deal(1, one(others)):
        await do.turn(one(dice), lambda side: side.value == 0)


@cards.event("16016")
async def danger_close(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.play(one(discard_pile.subtype("vehicle", "artillery")), discount=1)


@cards.event("16017")
async def deserted(do: Effect) -> None:
    them = await do.opponent()
    await do.either(
        {
            "Have 2 dice removed": lambda: do.remove(several(2, dice.theirs)),
            "Discard 2 at random": lambda: do.as_player(them).discard(at_random(2, hand)),
            "Lose 2 resources": lambda: do.lose(2, them),
        },
        by=them,
    )


@cards.event("16018")
async def intel_breach(do: Effect) -> None:
    leak = await do.discard(at_random(1, their_hand))
    if (
        do.any(any_card.event.among(leak))
        and await do.to_deck(maybe(discard_pile_of(players)))
        and do.spot(any_card.subtype("leader"))
    ):
        await do.draw(1)
    await do.set_aside(this)


cards.only_if("16019", outnumbered(characters.ready))


@cards.event("16019")
async def overwhelming_forces(do: Effect) -> None:
    await do.deal(2, characters.theirs.ready)


@cards.event("16020")
async def rewritten_history(do: Effect) -> None:
    player = await do.choose_one(players, "reveal the deck of", purpose="mill")
    await do.discard(several(2, await do.reveal(top(3, deck_of(player)))))
    do.shuffle(player)


@cards.event("16029")
async def chemical_strike(do: Effect) -> None:
    played_by = do.playing.source if do.playing else None
    # Gas Bomb stands in for the spot.
    if do.spot(characters.yellow) or (played_by and played_by.original == "16036"):
        await do.deal(2, characters)


@cards.event("16030")
async def grab(do: Effect) -> None:
    them = await do.opponent()
    removals = do.history(removed(dice).by(you).where(lambda event: event.pool is them), "last_turn", do.you)
    await do.gain(len(removals))
    loot = [die for die in dict.fromkeys(each.subject for each in removals) if not die.pool]
    if die := await do.choose_one(loot, "offer back", announce=True):
        await do.as_player(die.owner).roll(maybe([die]))


@cards.event("16031")
async def interdiction_field(do: Effect) -> None:
    if count := len(await do.exhaust(any_number(supports.yours))):
        await do.exhaust(several(count, supports.theirs))


@cards.event("16032")
async def self_destruct(do: Effect) -> None:
    droid = await do.choose_one(droids.yours, "discard or defeat", purpose="defeat")
    if droid and await (do.defeat(droid) if droid.type == "character" else do.discard(droid)):
        await do.deal_indirect(3)


@cards.event("16033")
async def smash(do: Effect) -> None:
    if blow := await do.resolve(one(dice.yours.showing(*DAMAGE))):
        await do.remove(up_to(ceil(blow.amount / 2), dice))

"""High Stakes: hero events."""

from lotcast_arh.common import piloted_vehicle_dice
from lotcast_duel.api import (
    DAMAGE,
    Card,
    CardSet,
    Context,
    Effect,
    any_number,
    cannot,
    characters,
    deck,
    dice,
    discard_pile,
    discarded,
    exhaust,
    loses_resources,
    marked_player,
    one,
    opponents,
    players,
    resolved,
    spot,
    supports,
    this,
    upgrades,
    you,
)
from lotcast_swd.common import spot_any_number

cards = CardSet()

cards.keyword("16042", "Renew", 2)


@cards.event("16042", cost=spot(characters.blue))
async def dissuade(do: Effect) -> None:
    await do.remove(one(dice.but(dice.blue)))


cards.keyword("16043", "Renew", 2)


@cards.event("16043")
async def i_sense_a_trap(do: Effect) -> None:
    count = await do.choose_number("Discard how many cards from your deck?", 0, do.count(deck))
    if lost := len(await do.mill(count, you)):
        await do.shield(lost, one(characters))


@cards.event("16044", cost=exhaust(one(characters.yours)))
async def tranquility(do: Effect) -> None:
    await do.gain(1)


@cards.after("16044", discarded(this).from_zone("deck"), zone="discard", may=True, label="Play it")
async def tranquility_surfaces(do: Effect) -> None:
    await do.play(discard_pile.among(this))


_thefts = loses_resources(you).because("take")
cards.remembers("16054", loses_resources(players))


@cards.event("16054")
async def contraband_seizure(do: Effect) -> None:
    thief = await do.opponent()
    thefts = do.history(_thefts.by(thief), "last_turn", thief)
    await do.take(sum(each.amount for each in thefts))
    await do.draw(1)


@cards.event("16055")
async def coordinated_strike(do: Effect) -> None:
    donors = do.find(characters.yours.shielded)
    count = await do.choose_number(
        "Remove how many shields?", 0, min(3, sum(each.shields for each in donors))
    )
    shares = await do.share(count, [(each, 0, each.shields) for each in donors], "Remove them from whom?")
    boost = await do.remove_each("shield", list(zip(donors, shares, strict=True)))
    await do.resolve(one(piloted_vehicle_dice), bonus=boost)


@cards.event("16056")
async def pitch_in(do: Effect) -> None:
    await do.gain(await spot_any_number(do, upgrades.red, 3))


@cards.event("16057")
async def roll_in_the_mud(do: Effect) -> None:
    pair: list[Card] = []
    for team in (characters.yours, characters.opposing):
        pair += await do.choose(one(team), "activate", do.can_activate, purpose="activate")
    if len(await do.activate(pair)) == 2:
        await do.remove(one(dice.among(do.rolled)))


@cards.event("16058")
async def strategic_strike(do: Effect) -> None:
    if len(spent := await do.remove(any_number(dice.yours))):
        await do.discard(one(supports.costing(at_most=spent.amount)))


@cards.event("16066")
async def fly_casual(do: Effect) -> None:
    if await do.resolve(one(dice.yours.subtype("vehicle"))):
        await do.remove(one(dice))


cards.keywords("16067", "Ambush")
silenced = cards.lasting(
    "16067", "silenced", cannot(resolved(dice).by(marked_player).cause("rule", "card")), until="next_turn"
)


@cards.event("16067")
async def i_have_spoken(do: Effect) -> None:
    await do.start(silenced, one(opponents))


@cards.event("16068")
async def i_like_those_odds(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours)):
        await (do.gain(1) if die.one.symbol in DAMAGE else do.lose(1, you))


@cards.event("16069")
async def im_alright_pal(do: Effect) -> None:
    if await do.activate(one(characters.yours.keyword("Guardian"))):
        wounded = characters.damaged.where(lambda card: do.any(characters.yours.but(card)))
        await do.move_tokens(2, "damage", one(wounded), one(characters.yours))


def _outgunned(do: Context) -> bool:
    threats = dice.showing(*DAMAGE)
    return any(do.count(threats.yours) < do.count(threats.controlled_by(them)) for them in do.you.opponents)


cards.only_if("16070", _outgunned)


@cards.event("16070")
async def nimble_fingers(do: Effect) -> None:
    await do.turn(one(dice.yours.yellow.character), DAMAGE)


@cards.event("16071")
async def uprising(do: Effect) -> None:
    if await do.ready(one(characters.opposing)):
        await do.discard(one(supports.costing(at_most=3)))

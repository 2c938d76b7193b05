"""Faltering Allegiances: characters."""

from lotcast_arh.common import one_more, roll_and_resolve
from lotcast_duel.api import (
    DAMAGE,
    MELEE,
    RANGED,
    RESOURCE,
    SHIELD,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    cannot,
    characters,
    claims,
    deck,
    detected,
    dice,
    discard,
    discard_pile_of,
    discarded,
    emptied_hand,
    events,
    exactly,
    exhaust,
    hand,
    maybe,
    modify,
    one,
    opponent,
    opponents,
    played,
    players,
    remove,
    resolved,
    resting_dice,
    rolled,
    setup_ends,
    spend,
    stats,
    supports,
    this,
    this_die,
    top,
    turned,
    up_to,
    upgrades,
    was_detected,
    you,
)
from lotcast_swd.common import add_to_team, cannot_learn_blue_abilities, curses

cards = CardSet()


@cards.special("14001")
async def ninth_sister(do: Effect) -> None:
    for victim in await do.choose(one(characters.opposing), "threaten", purpose="damage", announce=True):
        price = discard(exactly(1 if victim.shields else 2, hand))
        if not await do.as_player(victim.controller).may_pay(f"discard to spare {victim.name}", price):
            await do.deal(3, victim)


cards.ongoing("14002", cannot_learn_blue_abilities)


@cards.before("14002", resolved(this_die), provided=upgrades.on(this), label="Remove a shield")
async def purge_trooper(do: Effect) -> None:
    await do.remove_shields(1, maybe(characters.shielded))


@cards.after("14003", activated(this), label="Turn an opposing die to match")
async def second_sister_turns_a_die(do: Effect) -> None:
    await do.turn(one(dice.opposing), tuple(do.symbols(dice.of(this))))


@cards.special("14003")
async def second_sister(do: Effect) -> None:
    die = await do.turn(one(dice.yours.character.other))
    await do.resolve(die, bonus=2 if do.symbols(die) & do.symbols(dice.opposing) else 1)


@cards.after(
    "14004",
    activated(this),
    provided=lambda do: not do.any(dice.showing(SHIELD)),
    may=True,
    cost=spend(1),
    label="Spend 1 to deal 2 damage",
)
async def taron_malicos_strikes(do: Effect) -> None:
    await do.deal(2, one(characters))


@cards.power_action("14004", label="Turn opposing dice")
async def taron_malicos(do: Effect) -> None:
    await do.turn(up_to(min(2, len(do.spotted(characters.blue.other))), dice.theirs))


@cards.after("14015", setup_ends, may=True, label="Look for a weapon")
async def fn2199_finds_a_weapon(do: Effect) -> None:
    seen = await do.look(top(4, deck))
    await do.to_hand(await do.reveal(maybe(any_card.subtype("weapon").among(seen))))


@cards.power_action("14015", label="Roll and resolve a weapon")
async def fn2199(do: Effect) -> None:
    await roll_and_resolve(do, resting_dice.of(any_card.subtype("weapon").on(this)))


cards.keywords("14021", "Detect")


@cards.after("14021", claims(players), provided=detected.opposing, may=True, label="Gain shields")
async def bala_tik(do: Effect) -> None:
    await do.shield(len((await do.opponent()).detected), this)


cards.keywords("14022", "Detect")


@cards.after("14022", played(any_card).by(opponents).where(was_detected), label="Deal 1 damage")
async def bazine_netal_strikes(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.power_action("14022", cost=remove(one(dice.of(this).showing(RESOURCE))))
async def bazine_netal(do: Effect) -> None:
    change = (
        do.place_tokens if await do.which("Place resources", "Remove resources") == 0 else do.remove_tokens
    )
    await change(
        await do.choose_number("How many?", 0, 2, default=2), "resource", one(any_card.but(characters))
    )


cards.keywords("14023", "Detect")


@cards.before(
    "14023",
    resolved(this_die).of_kind(*DAMAGE).by(you),
    provided=detected.opposing,
    may=True,
    label="Add 1 for each detected card",
)
async def bing(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += len((await do.opponent()).detected)


@cards.after(
    "14023",
    activated(this),
    provided=opponents.where(lambda them: len(them.detected) >= 2),
    label="Gain an action",
)
async def bing_hurries(do: Effect) -> None:
    await do.gain_actions(1)


@cards.power_action("14024")
async def haxion_brood_droid(do: Effect) -> None:
    if await do.deal(1, one(characters.copies)):
        await do.resolve(one(dice.of(this)), free=True)


cards.ongoing("14031", cannot(played(upgrades.but(any_card.blue)).on(this).by(you)))


def _fully_equipped(do: Context) -> bool:
    return all(do.any(any_card.yours.subtype(each).on(this)) for each in ("equipment", "weapon", "ability"))


cards.before("14031", resolved(this_die).by(you), when=_fully_equipped, ordered=False)(one_more)


@cards.after("14032", activated(this), may=True, label="Reveal your top card")
async def sifo_dyas(do: Effect) -> None:
    revealed = await do.reveal(top(1, deck))
    if not do.any(any_card.blue.among(revealed)):
        await do.discard(revealed)
    elif await do.may(f"Draw {revealed.one.name}?"):
        await do.draw(1)


cards.keywords("14040", "Detect")


@cards.power_action("14040")
async def cassian_andor(do: Effect) -> None:
    if await do.play(one(hand.yellow)) and do.spot(any_card.subtype("leader")):
        await do.ready(maybe(any_card.but(characters)))


cards.keywords("14041", "Detect")


@cards.after(
    "14041",
    discarded(any_card).by(opponents).where(was_detected).where(lambda event: event.chosen),
    may=True,
    label="Gain 1 resource",
)
async def galen_erso_profits(do: Effect) -> None:
    await do.gain(1)


@cards.action("14041")
async def galen_erso(do: Effect) -> None:
    if await do.defeat(this):
        await do.exhaust(one(characters | supports))


cards.keywords("14042", "Detect")
cards.ongoing("14042", cannot(played(detected).by(opponents)))


@cards.power_action("14042", cost=discard(one(hand)))
async def jyn_erso(do: Effect) -> None:
    await do.discard(one(detected.opposing))


_vehicle_attacks = resolved(dice.subtype("vehicle")).of_kind(MELEE, RANGED)
cards.ongoing(
    "14049",
    modify(
        stats.TARGETS,
        _vehicle_attacks,
        lambda do, attack, targets: [each for each in targets if each is not do.this],
    ),
)


@cards.power_action("14049", cost=discard(one(hand)))
async def babu_frik(do: Effect) -> None:
    if await do.which("Turn a droid die", "Play a discarded droid") == 0:
        await do.turn(one(dice.subtype("droid")))
    else:
        await do.play(one(discard_pile_of(players).subtype("droid")), discount=1)


cards.keywords("14050", "Piloting")


@cards.after("14050", activated(this), label="Guess a cost")
async def greez_dritus(do: Effect) -> None:
    guess = await do.choose_number("Guess the cost of your top card.")
    if (revealed := await do.reveal(top(1, deck))) and revealed.amount == guess:
        await do.turn(up_to(2, dice.yours))
    else:
        await do.remove(one(dice.yours).by(opponent))


@cards.after("14051", discarded(any_card.yours).where(emptied_hand), cost=discard(top(1, deck)))
async def rebel_partisan(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.after(
    "14052", rolled(this_die), turned(this_die), when=lambda do: do.in_action_phase, provided=this.elite
)
async def saw_gerrera(do: Effect) -> None:
    await do.deal_indirect(1, you)


@cards.after("14063", setup_ends, label="Add a Nightsister Zombie")
async def merrin_raises_a_zombie(do: Effect) -> None:
    await add_to_team(do, "11004")


@cards.power_action("14063", cost=exhaust(one(characters.opposing.carrying(curses))))
async def merrin(do: Effect) -> None:
    await do.roll(resting_dice.on(do.paid), into=do.paid.one.controller)

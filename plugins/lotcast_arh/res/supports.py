"""Resurgence: supports."""

from lotcast_arh.common import leaders, roll_this_die
from lotcast_arh.res.words import blue_abilities
from lotcast_duel.api import (
    BLANK,
    DISCARD,
    MELEE,
    RANGED,
    SHIELD,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    cannot,
    characters,
    damaged_as_character,
    deck,
    defeated,
    dice,
    discard,
    discard_pile,
    discarded,
    events,
    exhaust,
    fix,
    hand,
    has_keyword,
    hosts_as_character,
    loses_tokens,
    maybe,
    one,
    opponent,
    opponents,
    played,
    players,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    revealed,
    rolled_in,
    set_aside,
    spend,
    spot,
    stats,
    supports,
    that_card,
    this,
    this_die,
    top,
    upgrades,
    you,
)
from lotcast_swd.common import (
    add_to_team,
    claims_or_takes_control,
    curses,
    discard_this,
    hand_or_discard_pile,
    in_your_pool,
    outnumbered,
)

cards = CardSet()


@cards.after("23009", activated(characters).by(opponents), may=True, cost=discard(this))
async def corruption(do: Effect) -> None:
    await do.turn(one(dice.of(that_card)), BLANK)


@cards.before(
    "23010", defeated(characters.yours.subtype("witch")), may=True, cost=[spot(curses), set_aside(this)]
)
async def nightsister_fortress(do: Effect, defeat: events.Defeated) -> None:
    for zombie in await add_to_team(do, "11004"):
        await do.gain_dice(zombie, await do.choose(one(defeat.subject.dice), "give the zombie"))


_overrun = this.having(6, "damage")
cards.ongoing(
    "23023",
    damaged_as_character(MELEE, RANGED),
    cannot(discarded(this.but(_overrun)).from_zone("play").where(lambda event: event.reason != "unique")),
)
cards.whenever("23023", _overrun)(discard_this)


@cards.after("23024", played(this), may=True, label="Exhaust a support and take away a resource")
async def arrestor_cruiser(do: Effect) -> None:
    await do.exhaust(one(supports.opposing))
    await do.lose(1, opponent)


@cards.special("23024")
async def launch_a_vehicle(do: Effect) -> None:
    vehicle = await do.play(one(hand_or_discard_pile.subtype("vehicle")), discount=1)
    await do.roll(one(resting_dice.of(vehicle)))


@cards.special("23024")
async def shield_a_leader(do: Effect) -> None:
    await do.shield(3, one(characters.subtype("leader")))


@cards.after("23025", revealed(any_card).from_zone("hand", "deck").once, may=True, cost=exhaust(this))
async def isb_central_office(do: Effect) -> None:
    if await do.roll(do.spare_dice("14014")):
        await do.deal_indirect(1)


@cards.after(
    "23026", activated(this), provided=this.having(1, "resource"), may=True, label="Roll Conscript Squad dice"
)
async def pre_mor_enforcers_deploy(do: Effect) -> None:
    await do.roll(do.spare_dice("09134", min(2, do.this.count("resource"))))


@cards.power_action("23026", cost=spot(leaders))
async def pre_mor_enforcers(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.after("23038", resolved(this_die).by(you))
async def annihilator_droid(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)
    await do.deal_indirect(min(3, do.this.damage))


cards.power_action("23038")(roll_this_die)


@cards.after("23039", rolled_in(this_die).by(you).test(in_your_pool), label="Deal 1 indirect damage")
async def c21_highsinger_opens_fire(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.special("23039")
async def c21_highsinger(do: Effect) -> None:
    if await do.which("Give 1 shield", "Play a discarded event") == 0:
        await do.shield(1, one(characters))
    else:
        await do.play(one(discard_pile.yellow.event), then="aside")


cards.ongoing("23040", fix(stats.ACTIVATABLE, this, True))


def _has_a_pair(do: Context) -> bool:
    return any(do.spot(dice.showing(symbol), 2) for symbol in do.symbols(dice))


@cards.after("23040", activated(this), provided=_has_a_pair, may=True)
async def salacious_b_crumb(do: Effect) -> None:
    await do.gain(1)
    if do.spot(any_card.named("Jabba the Hutt")):
        await do.deal(1, maybe(characters))
    elif await do.may("Deal 1 indirect damage?"):
        await do.deal_indirect(1)


@cards.after("23041", removed(this_die), label="Reroll a die")
async def the_khetanna_rerolls(do: Effect) -> None:
    await do.reroll(maybe(dice))


@cards.power_action("23041")
async def the_khetanna(do: Effect) -> None:
    await do.resolve(one(dice.yours.modifier), unmodified=True)


@cards.after("23052", activated(this))
async def dc0052_speeder(do: Effect) -> None:
    await do.activate(maybe(any_card.yours.subtype("jedi")))


@cards.after(
    "23053", resolved(dice).by(you).of_kind(SHIELD).test(in_your_pool).once, may=True, cost=exhaust(this)
)
async def jedi_archives(do: Effect) -> None:
    if shown := await do.reveal(top(3, deck)):
        await do.to_hand(maybe(deck.among(shown)))
    await do.to_deck(deck.among(shown), "bottom")


cards.keywords("23066", "Ambush")
_spent_opponents = opponents.where(lambda them: all(card.exhausted for card in them.characters))
cards.ongoing("23066", cannot(removed(this_die).by(_spent_opponents)))

cards.ongoing("23067", has_keyword(characters.yours.named("Luthen Rael"), "Piloting"))


@cards.after("23067", resolved(this_die).by(you))
async def luthens_haulcraft(do: Effect) -> None:
    if await do.place_tokens(1, "resource", this):
        await do.remove(maybe(dice.valued(do.this.count("resource"))))


@cards.after("23068", resolved(this_die).by(you))
async def marauder(do: Effect) -> None:
    if await do.to_deck(maybe(hand), "bottom"):
        await do.draw(1)


@cards.after("23079", resolved(this_die).by(you), ordered=False, label="Place 1 resource on it")
async def alliance_pathfinders_save(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("23079", cost=remove_tokens(2, "resource", this))
async def alliance_pathfinders(do: Effect) -> None:
    await do.ready(this)


@cards.after("23080", loses_tokens(any_card).of_kind("resource").by(you), may=True)
async def b2emo(do: Effect) -> None:
    family = spot(any_card.named("Cassian Andor", "Maarva Andor"))
    if await do.deal_indirect(1) and await do.may_pay(
        "exhaust B2EMO to give a shield", family, exhaust(this)
    ):
        await do.shield(1, one(characters))


@cards.after(
    "23081",
    activated(this),
    provided=lambda do: do.any(outnumbered(dice)) or do.spot(any_card.named("Enfys Nest")),
    label="Remove a die",
)
async def cloud_riders_raid(do: Effect) -> None:
    await do.remove(maybe(dice))


@cards.special("23081")
async def cloud_riders(do: Effect) -> None:
    rider = await do.choose(one(resting_dice.yours.character), "roll into the pool", purpose="roll")
    gear = await do.choose(one(resting_dice.yours.upgrade), "roll into the pool", purpose="roll")
    await do.roll([*rider, *gear])


@cards.after("23082", activated(this), provided=upgrades.on(this))
async def partisan_x_wing(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.action("23086", cost=exhaust(this))
async def daughters_of_ferrix(do: Effect) -> None:
    mode = await do.which("Resolve a discard as ranged", "Give 1 shield", "Remove a blank")
    if mode == 0:
        await do.resolve(one(dice.yours.showing(DISCARD)), symbol=RANGED)
    elif mode == 1:
        await do.shield(1, one(characters.subtype("partisan")))
    elif await do.remove(one(dice.yours.showing(BLANK))):
        await do.mill(1, one(players))


cards.ongoing(
    "23090", hosts_as_character(this, blue_abilities.upgrade, color="blue"), fix(stats.UPGRADE_LIMIT, this, 1)
)


@cards.special("23090")
async def vergence(do: Effect) -> None:
    await do.roll(one(resting_dice.of(upgrades.on(this))))
    await do.attach(maybe(blue_abilities.upgrade.on(characters.yours.other)), this)


@cards.after("23098", played(this), label="Give 1 shield")
async def preemptive_defense_arrives(do: Effect) -> None:
    await do.shield(1, one(characters))


@cards.after("23098", *claims_or_takes_control, may=True, cost=[spend(1), discard(this)])
async def preemptive_defense(do: Effect) -> None:
    await do.remove(one(dice.opposing))


cards.keywords("23107", "Ambush")


@cards.power_action("23107")
async def skyblade_swoop_bike(do: Effect) -> None:
    if do.this.type == "support" and (
        rider := await do.choose_one(characters.yours, "ride it", purpose="host")
    ):
        await do.become(do.this, "upgrade", rider)

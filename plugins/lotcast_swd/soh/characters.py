"""Spark of Hope: characters."""

from lotcast_duel.api import (
    BLANK,
    DISCARD,
    MELEE,
    RANGED,
    RESOURCE,
    SPECIAL,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    building,
    characters,
    costs_less,
    deck_of,
    defeated,
    dice,
    discard,
    discard_pile,
    discarded,
    events,
    fix,
    hand,
    increase,
    maybe,
    modify,
    one,
    played,
    players,
    resolved,
    resting_dice,
    setup_ends,
    several,
    spend,
    spot,
    stats,
    takes_damage,
    that_card,
    their_deck,
    this,
    this_die,
    top,
    upgrades,
    you,
)
from lotcast_swd.common import (
    add_to_team,
    bountied,
    bounties,
    cannot_learn_blue_abilities,
    curses,
    hand_or_discard_pile,
    vehicles,
)

cards = CardSet()


@cards.special("11001")
async def dark_mystic(do: Effect) -> None:
    if upgrade := await do.play(one(hand_or_discard_pile.upgrade.blue)):
        await do.roll(resting_dice.of(upgrade))


@cards.power_action("11002", label="Move a shield")
async def kylo_ren_moves_a_shield(do: Effect) -> None:
    receiver = await do.move_tokens(1, "shield", this, one(characters))
    if receiver and receiver.one.affiliation == "hero":
        await do.deal(1, one(characters))


@cards.special("11002")
async def kylo_ren(do: Effect) -> None:
    if await do.deal(2, one(characters)) and any(hit.blocked for hit in do.hits):
        do.reroll_instead()


@cards.power_action("11003")
async def maul(do: Effect) -> None:
    die = await do.reroll(one(dice.on(this)))
    if die and await do.may_pay("discard a card to reroll it again", discard(one(hand))):
        await do.reroll(die)
    blow = await do.choose(
        maybe(dice.among(die).showing(MELEE)),
        "remove and deal its value to 2 characters",
        do.can_remove,
        purpose="remove",
    )
    if blow and (gone := await do.remove(blow)):
        await do.deal(gone.amount, several(2, characters))


# An early layer, so that a card which draws the damage to it prevails.
cards.ongoing("11004", modify(stats.ASSIGNMENT_RANK, this, lambda do, zombie, rank: -1, -1))


@cards.after("11004", activated(this), cost=spot(any_card.other.subtype("witch")))
async def nightsister_zombie(do: Effect) -> None:
    await do.deal(1, maybe(characters.carrying(curses)))


@cards.after("11005", defeated(this), label="Set her zombies aside")
async def old_daka_falls(do: Effect) -> None:
    await do.set_aside(characters.yours.named("Nightsister Zombie"))


@cards.power_action("11005", cost=spend(1), label="Raise zombies")
async def old_daka(do: Effect) -> None:
    await add_to_team(do, "11004", 2 if do.this.elite else 1, exhausted=True)


@cards.after(
    "11020",
    resolved(this_die).by(you).of_kind(DISCARD),
    may=True,
    cost=discard(one(hand)),
    label="Discard a card to remove a die",
)
async def conan_motti(do: Effect) -> None:
    await do.remove(one(dice))


@cards.power_action("11021")
async def gideon_hask(do: Effect) -> None:
    if do.you.has_battlefield:
        await do.roll(one(resting_dice.yours.subtype("trooper")))


@cards.after("11022", activated(this), activated(any_card.other.subtype("leader")).by(you))
async def mudtrooper(do: Effect) -> None:
    await do.reroll(maybe(dice.yours.showing(BLANK)))


@cards.after("11023", activated(this), may=True, label="Look at a deck")
async def thrawn_studies_a_deck(do: Effect) -> None:
    await do.look(top(4, deck_of(await do.choose(one(players), "look at the deck of"))))


@cards.power_action("11023", label="Play an opponent's event")
async def thrawn(do: Effect) -> None:
    revealed = await do.reveal(top(4, their_deck))
    await do.play(maybe(any_card.event.among(revealed)), spotting=do.them)


@cards.after("11038", discarded(bounties.yours).from_zone("play"), label="Take the bounty back")
async def four_lom(do: Effect) -> None:
    await do.to_hand(maybe(discard_pile.among(that_card)))


@cards.power_action("11039")
async def ig88(do: Effect) -> None:
    shots = dice.yours.subtype("bounty-hunter").showing(RANGED, MELEE)
    await do.resolve(one(shots), against=any_number(bountied))


_equipment = upgrades.subtype("equipment")
cards.ongoing("11040", fix(stats.COUNTS_TO_LIMIT, _equipment.on(this), False))


@cards.after(
    "11040",
    played(_equipment).on(this).by(you).first_each_round,
    may=True,
    label="Gain 1 resource",
)
async def jango_fett(do: Effect) -> None:
    await do.gain(1)


@cards.special("11041")
async def zuckuss(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Collect a bounty") == 0:
        await do.gain(1)
    elif (bounty := await do.choose_one(bounties.yours.downgrade, "collect")) and bounty.host:
        await do.trigger(bounty, events.Defeated(do, bounty.host))
        await do.discard(bounty)


cards.ongoing("11056", cannot_learn_blue_abilities)


@cards.after("11056", activated(this))
async def r2d2(do: Effect) -> None:
    if do.spot(any_card.named("C-3PO")):
        await do.turn(maybe(dice.yours))
    elif die := await do.choose(
        maybe(dice.yours.where(lambda die: die.up)),
        "turn to its first side",
        do.can_turn,
    ):
        await do.turn(die, lambda side: side == die.one.sides[0])


@cards.power_action("11057", label="Reroll or spoil a die")
async def rey_disturbs_a_die(do: Effect) -> None:
    if await do.which("Reroll a character die", "Turn a villain die to 0") == 0:
        await do.reroll(one(dice.character))
    else:
        await do.turn(one(dice.character.affiliated("villain")), lambda side: side.value == 0)


@cards.special("11057")
async def rey(do: Effect) -> None:
    protected = await do.shield(2, one(characters))
    if do.any(characters.among(protected).having(3, "shield")):
        do.reroll_instead()


cards.ongoing("11058", increase(stats.SHIELD_LIMIT, this, 3))


@cards.before("11058", takes_damage(characters.other.subtype("apprentice")), when=this.shielded)
async def yoda(do: Effect, taken: events.Taken) -> None:
    question = f"Block how much for {taken.subject.name} with Yoda's shields?"
    shields = await do.choose_number(question, 0, min(do.this.shields, taken.amount))
    await do.spend_shields(taken, do.this, shields)


cards.building("11059", building.needs_character(subtypes="jedi"))


@cards.power_action("11059")
async def youngling(do: Effect) -> None:
    await do.play(one(hand.upgrade.blue), on=this, discount=1)


@cards.after("11075", defeated(this), label="Ready a vehicle")
async def amilyn_holdo_falls(do: Effect) -> None:
    await do.ready(maybe(vehicles))


@cards.special("11075")
async def amilyn_holdo(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Play a vehicle for 2 less") == 0:
        await do.gain(1)
    else:
        await do.play(one(hand.subtype("vehicle")), discount=2)


_your_title = played(any_card.subtype("title")).by(you)
cards.ongoing("11076", costs_less(_your_title, 1), when=lambda do: not do.history(_your_title))


@cards.special("11076")
async def bail_organa(do: Effect) -> None:
    subtypes = sorted({subtype for die in do.find(dice) for subtype in die.subtypes})
    if subtypes:
        subtype = subtypes[await do.which(*(each.replace("-", " ").capitalize() for each in subtypes))]
        await do.turn(maybe(await do.reroll(any_number(dice.subtype(subtype)))))


@cards.after("11077", activated(this))
async def c3po(do: Effect) -> None:
    if die := await do.choose(maybe(dice.yours), "resolve", do.can_resolve, purpose="resolve"):
        worth_paying = die.one.symbol != SPECIAL and do.you.resources > die.one.side.cost
        boosted = do.spot(any_card.named("R2-D2")) or (
            worth_paying and await do.may_spend(1, "add 1 to its value")
        )
        await do.resolve(die, bonus=int(boosted))


@cards.after("11078", activated(this))
async def hoth_trooper(do: Effect) -> None:
    await do.deal(1, maybe(characters.ready))


@cards.after("11093", setup_ends, label="Add an Ewok Warrior")
async def chief_chirpa_brings_a_warrior(do: Effect) -> None:
    await add_to_team(do, "11095")


@cards.special("11093")
async def chief_chirpa(do: Effect) -> None:
    await do.deal_indirect(3 if do.spot(any_card.subtype("ewok"), 4) else 2)


@cards.power_action("11094")
async def chopper(do: Effect) -> None:
    await do.play(one(hand_or_discard_pile.upgrade.subtype("mod")), on=this, discount=1)


cards.building("11095", building.needs_character(unique=True, subtypes="ewok"))


@cards.after("11095", activated(this), may=True, label="Deal 1 indirect damage")
async def ewok_warrior(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.power_action("11096")
async def han_solo(do: Effect) -> None:
    die = await do.turn(one(dice.yours.subtype("scoundrel").showing(RESOURCE)))
    await do.resolve(maybe(dice.among(die).subtype("wookiee")), free=True)


@cards.after("11097", activated(this))
async def wicket(do: Effect) -> None:
    await do.play(maybe(hand_or_discard_pile.subtype("trap")))

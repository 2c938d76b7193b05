"""Convergence: upgrades."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    at_random,
    cannot,
    characters,
    deck_of,
    dice,
    discard,
    discard_pile_of,
    downgrades,
    events,
    exhaust,
    fix,
    hand,
    has_keyword,
    host,
    increase,
    maybe,
    one,
    opponent,
    played,
    players,
    removed,
    resolved,
    resting_dice,
    stats,
    takes_damage,
    their_hand,
    this,
    this_die,
    top,
    up_to,
    upgrades,
    you,
)
from lotcast_swd.common import bountied, discard_this, limit_one_form, master_the_form

cards = CardSet()

cards.only_on("09014", characters.blue)


@cards.special("09014")
async def force_storm(do: Effect) -> None:
    if await do.exhaust(this):
        await do.place_tokens(1, "resource", this)
    await do.deal(do.this.count("resource"), one(characters))
    do.reroll_instead()


cards.keywords("09015", "Redeploy")


@cards.special("09015")
async def malice(do: Effect) -> None:
    # A list, since a support that stands in for a character has no character dice.
    blanked = do.find(characters.where(lambda card: do.any(dice.of(card).showing(BLANK))))
    await do.deal(1, any_number(blanked))


cards.ongoing(
    "09016",
    fix(stats.UNIQUE, any_card.yours.named("Palpatine's Lightsaber"), False),
    when=host.named("Palpatine"),
)


@cards.after("09016", played(this))
async def palpatines_lightsaber(do: Effect) -> None:
    await do.gain(min(2, do.count(upgrades.subtype("ability").on(host.character))))


cards.only_if("09017", lambda do: do.spot(any_card.subtype("sith")))


@cards.after("09017", played(this), label="Remove a blank")
async def sith_teachings_arrive(do: Effect) -> None:
    await do.remove(maybe(dice.showing(BLANK)))


@cards.special("09017")
async def sith_teachings(do: Effect) -> None:
    denials = removed(dice).by(you).where(lambda removal: removal.pool is not do.you)
    await do.deal(2 if do.history(denials) else 1, one(characters))


cards.ongoing("09033", has_keyword(this, "Redeploy"), when=host.subtype("droid"))

cards.keywords("09034", "Redeploy")
cards.ongoing("09034", increase(stats.HEALTH, host.character, 1))
cards.whenever("09034", host.lacking("droid").but(any_card.named("General Grievous")))(discard_this)


@cards.after("09050", played(this), label="Deal 1 damage")
async def dengars_fire_blade_arrives(do: Effect) -> None:
    await do.deal(1, maybe(bountied))


@cards.power_action("09050")
async def dengars_fire_blade(do: Effect) -> None:
    await do.turn(one(dice.of(host.named("Dengar"))), lambda side: side.value == 1)


cards.only_on("09051", characters.yellow)


@cards.special("09051")
async def skilled_tracker(do: Effect) -> None:
    await do.remove(one(dice.character))


cards.only_if("09068", lambda do: do.spot(any_card.subtype("jedi")))


@cards.special("09068")
async def jedi_holocron(do: Effect) -> None:
    if await do.to_deck(this, "bottom"):
        await do.draw(3)
    await do.play(maybe(hand.blue.subtype("ability")), discount=1)


@cards.after("09069", activated(host.character), may=True, label="Look at a deck's top 2 cards")
async def lore_hunter(do: Effect) -> None:
    seen = await do.look(top(2, deck_of(await do.choose_one(players, "look at the deck of"))))
    if gone := await do.discard(one(seen)):
        await do.to_hand([card for card in seen if card not in gone])


@cards.power_action("09070", label="Move it to Mace Windu")
async def mace_windus_lightsaber_returns(do: Effect) -> None:
    await do.attach(this, one(characters.yours.named("Mace Windu")))


@cards.special("09070")
async def mace_windus_lightsaber(do: Effect) -> None:
    if struck := await do.deal(2, one(characters), unblockable=True):
        await do.defeat([card for card in struck if card.remaining_health == 1])


cards.ongoing("09071", increase(stats.HEALTH, host, 1))


@cards.after("09071", played(this).on(any_card.subtype("jedi")))
async def republic_jedi_armor(do: Effect) -> None:
    await do.shield(1, host)


@cards.after("09087", played(this), label="Discard from a deck")
async def resistance_ring_arrives(do: Effect) -> None:
    await do.mill(1, one(players))


@cards.special("09087")
async def resistance_ring(do: Effect) -> None:
    await do.play(one(discard_pile_of(players).event.red), then="aside")


@cards.after("09102", played(this), may=True, label="Take 1 damage to roll its die")
async def chewbaccas_blaster_rifle(do: Effect) -> None:
    if await do.deal(1, host.character) and await do.roll(this_die) and do.any(host.named("Chewbacca")):
        await do.resolve(maybe(this_die))


cards.ongoing("09103", fix(stats.COUNTS_TO_LIMIT, upgrades.subtype("equipment").on(host), False))


@cards.action("09103", cost=exhaust(this))
async def custom_bandolier(do: Effect) -> None:
    await do.reroll(one(dice.yours.subtype("equipment", "weapon")))


@cards.special("09104")
async def moxie(do: Effect) -> None:
    await do.use(host, "special", "power")


cards.only_on("09117", characters.blue)


@cards.special("09117")
async def force_pull(do: Effect) -> None:
    if puppet := await do.activate(one(characters.opposing)):
        await do.resolve(maybe(dice.of(puppet)))


cards.only_on("09119", characters.blue)
limit_one_form(cards, "09119")


@cards.after("09119", played(this), label="Remove a damage die")
async def soresu_mastery_arrives(do: Effect) -> None:
    await do.remove(maybe(dice.showing(*DAMAGE)))


@cards.special("09119")
async def soresu_mastery(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE)))
    await do.shield(1, one(characters))


cards.only_on("09120", characters.blue)


@cards.special("09120")
async def soresu_training(do: Effect) -> None:
    await do.shield(2, one(characters))
    await master_the_form(do, "Soresu Mastery")


cards.keywords("09138", "Redeploy")


@cards.after("09139", played(this))
async def quicksilver_baton(do: Effect) -> None:
    if do.any(host.subtype("leader")):
        await do.roll(this_die)
    if do.any(host.subtype("trooper")) and await do.may_spend(1, "roll one of the trooper's dice"):
        await do.roll(one(resting_dice.of(host.character)))


@cards.before("09140", takes_damage(host))
async def riot_shield(do: Effect, hit: events.Taken) -> None:
    strength = 3 if do.any(host.subtype("trooper")) else 2
    to = f"discard Riot Shield to block up to {strength} of {hit.amount} damage to {hit.subject.name}"
    if await do.may_pay(to, discard(this)):
        do.block(strength)


@cards.special("09156")
async def enfys_nests_electroripper(do: Effect) -> None:
    await do.deal(1, characters.theirs, unblockable=True)
    if do.any(host.named("Enfys Nest")):
        await do.remove(one(dice.theirs.character))


@cards.special("09157")
async def mandalorian_jetpack(do: Effect) -> None:
    if die := await do.reroll(one(dice.other)):
        await do.deal(die.amount, one(characters))


cards.keywords("09158", "Ambush")


@cards.after("09158", resolved(dice.subtype("scoundrel")).by(you))
async def ordnance_launcher(do: Effect) -> None:
    await do.resolve(maybe(this_die), unmodified=True)


cards.only_on("09159", characters.subtype("scoundrel"))


@cards.special("09159")
async def unscrupulous(do: Effect) -> None:
    if await do.which("Discard an opponent's card", "An opponent loses 1 resource") == 0:
        await do.discard(at_random(1, their_hand))
    else:
        await do.lose(1, opponent)


cards.keywords("09169", "Redeploy")


@cards.after("09169", played(this).on(any_card.named("General Grievous", "Obi-Wan Kenobi")))
async def grievance_striker(do: Effect) -> None:
    await do.deal(1, maybe(characters))


cards.ongoing("09170", cannot(played(downgrades.lacking("bounty")).on(host)))


@cards.action("09170")
async def protective_suit(do: Effect) -> None:
    if do.this.owner is do.you:
        await do.to_hand(this)


@cards.after("09172", played(this), label="Place 6 resources")
async def sonic_detonators_arrive(do: Effect) -> None:
    await do.place_tokens(6, "resource", this)


@cards.special("09172")
async def sonic_detonators(do: Effect) -> None:
    charges = do.this.count("resource")
    victims = await do.choose(up_to(charges, characters), "deal 2 damage to", purpose="damage", amount=2)
    await do.remove_tokens(len(victims), "resource", this)
    await do.deal(2, victims)

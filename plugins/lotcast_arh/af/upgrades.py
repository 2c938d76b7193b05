"""Awaiting Fate: upgrades."""

from lotcast_arh.af.words import hand_discard, matching_pair, search_and_play, your_damage_dice
from lotcast_arh.common import may_drop_its_plus
from lotcast_duel.api import (
    BLANK,
    MELEE,
    RANGED,
    CardSet,
    Effect,
    any_card,
    any_number,
    at_random,
    cannot,
    characters,
    dealt_damage,
    dice,
    exhaust,
    exhausted,
    hand,
    has_keyword,
    healed,
    host,
    may_resolve_as,
    maybe,
    one,
    played,
    players,
    remove,
    resolved,
    resolves,
    resting_dice,
    that_die,
    this,
    this_die,
    turned,
    up_to,
    you,
)
from lotcast_swd.common import enters_with

cards = CardSet()


cards.keywords("24014", "Redeploy")


@cards.action("24014", cost=exhaust(this))
async def dagan_geras_lightsaber(do: Effect) -> None:
    if await do.reveal(matching_pair):
        await do.roll(one(resting_dice.of(host.character)))
    if do.any(host.named("Dagan Gera")):
        await do.gain_actions(1)


cards.only_on("24015", characters.blue)


@cards.before(
    "24015",
    turned(dice).where(lambda turn: turn.subject.sides[turn.up].symbol == BLANK),
    may=True,
    cost=exhaust(this),
    label="Remove the die instead",
)
async def force_choke(do: Effect) -> None:
    do.instead()
    await do.remove(that_die)


cards.keywords("24026", "Ambush", "Redeploy")
cards.ongoing("24026", may_drop_its_plus, when=host.named("Moff Gideon") | host.subtype("guard"))


@cards.after("24027", hand_discard, may=True, cost=exhaust(this))
async def imperial_control(do: Effect) -> None:
    await do.resolve(one(your_damage_dice), bonus=1)


cards.only_on("24040", characters.yellow)


@cards.special("24040")
async def swindler(do: Effect) -> None:
    mark = do.as_player((await do.choose(one(players), "swindle", announce=True)).one)
    if await (mark.gain(1) if await do.which("They gain 1", "They lose 1") == 0 else mark.lose(1, you)):
        them = await do.opponent()
        await do.deal_indirect(min(4, abs(do.you.resources - them.resources)))


cards.keywords("24041", "Redeploy")


@cards.after("24041", dealt_damage(host).by(you).first_each_round, when=lambda do: do.in_action_phase)
async def nihil_lightsaber(do: Effect) -> None:
    await do.reroll(maybe(dice))


cards.keywords("24043", "Redeploy")


@cards.after("24043", played(this).on(characters.non_unique), may=True, label="Search for a copy")
async def a350_blaster_rifle(do: Effect) -> None:
    await search_and_play(do, any_card.copies)


cards.ongoing("24054", may_drop_its_plus, when=host.subtype("apprentice") | host.character.non_unique.blue)

cards.keywords("24055", "Redeploy")
cards.ongoing("24055", has_keyword(host.named("Luke Skywalker"), "Resilience"))


@cards.after("24055", exhausted(this).by(you))
async def luke_skywalkers_lightsaber(do: Effect) -> None:
    await do.roll(maybe(resting_dice.of(this)))


cards.inherent("24066", resolves(this_die, unblockable=True))


@cards.after("24066", resolved(this_die).by(you), may=True, label="Use a card action")
async def hunters_knife(do: Effect) -> None:
    await do.use(any_card.yours, "action", "power", as_usual=True)


@cards.after("24067", healed(characters).by(you), may=True, cost=exhaust(this), label="Heal 1 more")
async def medic_follows_up(do: Effect) -> None:
    await do.heal(1, one(characters))


@cards.special("24067")
async def medic(do: Effect) -> None:
    await do.heal(1, one(characters))


enters_with(cards, "24079", 2)


@cards.after("24079", resolved(this_die).by(you))
async def partisan_pistol(do: Effect) -> None:
    await do.remove_tokens(1, "resource", this)
    if not do.this.count("resource"):
        await do.discard(this)


cards.keywords("24080", "Redeploy")
cards.ongoing("24080", may_resolve_as(dice.of(host.character).showing(RANGED), MELEE))


@cards.after("24080", played(this).on(characters.named("Sabine Wren")))
async def sabines_lightsaber(do: Effect) -> None:
    await do.gain_actions(1)


cards.keywords("24087", "Redeploy")


@cards.special("24087")
async def bygone_lightsaber(do: Effect) -> None:
    await do.deal(3 if do.any(host.subtype("jedi", "sith")) else 2, one(characters))


cards.only_on("24088", characters.blue)


@cards.action("24088", cost=exhaust(this))
async def strong_with_the_force(do: Effect) -> None:
    await do.resolve(maybe(await do.reroll(any_number(dice.upgrade.on(host.character)))), bonus=1)


@cards.after("24095", played(this), provided=host.subtype("trooper"), label="Roll its die")
async def z6_spins_up(do: Effect) -> None:
    await do.roll(maybe(resting_dice.of(this)))


@cards.special("24095")
async def z6_rotary_blaster_cannon(do: Effect) -> None:
    await do.deal(2, up_to(2, characters))


cards.keywords("24103", "Redeploy")


@cards.special("24103")
async def salvaged_legacy(do: Effect) -> None:
    await do.deal_indirect(do.total(await do.choose(one(dice), "take the value of", announce=True)))


cards.keywords("24112", "Redeploy")


@cards.after("24112", exhausted(this), may=True, label="Draw or discard")
async def amban_sniper_rifle_reloads(do: Effect) -> None:
    if await do.which("Draw a card", "An opponent discards") == 0:
        await do.draw(1)
    else:
        await do.as_player(await do.opponent()).discard(at_random(1, hand))


@cards.special("24112")
async def amban_sniper_rifle(do: Effect) -> None:
    await do.deal(1, one(characters), unblockable=True)
    if await do.may_pay("exhaust the rifle to reroll its die", exhaust(this)):
        do.reroll_instead()


cards.ongoing("24113", cannot(resolved(this_die).by(you)), when=this.ready)


@cards.power_action("24113", cost=remove(one(dice.yours)))
async def cycler_rifle(do: Effect) -> None:
    await do.exhaust(this)

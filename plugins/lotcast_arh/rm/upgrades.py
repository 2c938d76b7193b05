"""Redemption: upgrades."""

from lotcast_arh.common import one_more, team_shares_subtype
from lotcast_duel.api import (
    SPECIAL,
    CardSet,
    Effect,
    any_card,
    attached,
    change_sides,
    characters,
    dealt_damage,
    dice,
    events,
    has_keyword,
    host,
    increase,
    maybe,
    one,
    played,
    plots,
    resolved,
    rolled_in,
    spend,
    stats,
    that_card,
    this,
    this_die,
    values_increased,
    you,
)
from lotcast_swd.common import limit_one_form

cards = CardSet()


@cards.after("15025", dealt_damage(characters).from_dice(this_die))
async def electrohammer(do: Effect) -> None:
    await do.remove(maybe(dice.on(that_card)))


cards.only_on("15047", characters.blue)


@cards.special("15047")
async def force_heal(do: Effect) -> None:
    if giver := await do.deal(1, one(characters.yours)):
        await do.heal(2, one(characters.but(giver)))


cards.ongoing("15048", has_keyword(this, "Redeploy"), when=host.named("Leia Organa"))


@cards.before("15048", resolved(this_die).by(you), ordered=False)
async def leia_organas_lightsaber(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += sum(each.shields for each in do.find(host.character))


cards.only_on("15062", characters.unique.red)


@cards.after("15062", played(this), may=True, cost=spend(1), label="Spend 1 to heal 2")
async def veteran_of_war_heals(do: Effect) -> None:
    await do.heal(2, host)


@cards.special("15062")
async def veteran_of_war(do: Effect) -> None:
    await do.resolve(one(dice.yours.red), bonus=1)
    await do.remove(one(dice.opposing))


cards.only_if("15076", lambda do: do.spot(characters.blue))


@cards.special("15076")
async def force_valor(do: Effect) -> None:
    modes = {
        "Deal 1 damage": lambda: do.deal(1, one(characters)),
        "Heal 1 damage": lambda: do.heal(1, one(characters)),
        "Turn a die": lambda: do.turn(one(dice), lambda side: side.symbol != SPECIAL),
    }
    await do.either(modes, 2)


cards.only_on("15077", characters.blue)
limit_one_form(cards, "15077")
cards.ongoing("15077", increase(stats.UPGRADE_LIMIT, host.character, 2))

_weapons = any_card.subtype("weapon").on(host)


cards.before(
    "15077", resolved(dice.of(_weapons)).by(you), when=lambda do: do.count(_weapons) >= 2, ordered=False
)(one_more)


cards.inherent("15078", values_increased(this_die, lambda do: do.this.count("resource")))


@cards.after("15078", played(this), may=True, cost=spend(1), label="Spend 1 to place 1 resource")
async def lightsaber_tonfa(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


cards.keywords("15079", "Redeploy")


@cards.after("15079", played(this), attached(this).on(characters))
async def quilloned_lightsaber(do: Effect) -> None:
    wielder = characters.carrying(this)
    await do.heal(1, wielder.affiliated("hero"))
    if do.any(wielder.affiliated("villain")):
        await do.deal(1, one(characters.opposing))


cards.keywords("15086", "Redeploy")


@cards.after("15086", rolled_in(this_die).by(you), label="Reroll it")
async def security_baton_rerolls(do: Effect) -> None:
    await do.reroll(maybe(this_die))


@cards.before("15086", resolved(this_die).by(you), label="Remove a shield")
async def security_baton(do: Effect) -> None:
    await do.remove_shields(1, maybe(characters.opposing.shielded))


cards.ongoing(
    "15093",
    increase(stats.HEALTH, host.character, lambda do: 1 + do.any(host.subtype("pirate", "bounty-hunter"))),
)


@cards.special("15094")
async def hustling(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Remove a resource from a card") == 0:
        await do.gain(1)
    else:
        await do.remove_tokens(1, "resource", one(any_card.but(plots).having(1, "resource")))


cards.only_if("15095", team_shares_subtype)
cards.ongoing(
    "15095", change_sides(dice.on(host.character), lambda do, side: side._replace(cost=max(0, side.cost - 1)))
)

cards.only_on("15097", characters.where(lambda card: card.health >= 13))
cards.keywords("15097", "Redeploy")


@cards.special("15097")
async def mandalorian_executioner_vibro_ax(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=True)

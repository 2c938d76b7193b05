"""The set's cards that lead a mechanic of their own."""

from lotcast_arh.common import gains_color_after_setup
from lotcast_duel.api import (
    CardSet,
    Effect,
    activated,
    defeated,
    dice,
    events,
    fix,
    has_subtype,
    host,
    hosts_as_character,
    maybe,
    one,
    stats,
    this,
    upgrades,
)

cards = CardSet()


gains_color_after_setup(cards, "22056", "blue")


@cards.power_action("22056")
async def aayla_secura(do: Effect) -> None:
    await do.reroll(maybe(await do.roll(do.spare_dice("05038"))))


cards.ongoing(
    "22078",
    hosts_as_character(this, upgrades.subtype("weapon"), unique=False, elite=False),
    fix(stats.UPGRADE_LIMIT, this, 1),
)

cards.keywords("22097", "Redeploy")
cards.ongoing("22097", has_subtype(host, "leader"))


@cards.before("22097", defeated(host))
async def chain_of_command(do: Effect, event: events.Defeated) -> None:
    await do.gain_dice(do.this, await do.choose(one(event.subject.dice), "gain"))


@cards.after("22100", activated(this), label="Reroll a die")
async def haggle(do: Effect) -> None:
    await do.reroll(maybe(dice.but(dice.with_any_cost)))


@cards.power_action("22100")
async def cikatro_vizago(do: Effect) -> None:
    die = await do.choose_one(dice.of(this).with_any_cost, "have paid for")
    if die and await do.as_player(await do.opponent()).pay_cost_of(die):
        await do.resolve(maybe([die]), free=True)

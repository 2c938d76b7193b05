"""Seeking Answers: upgrades."""

from lotcast_arh.common import REROLL, may_buy_a_second_die, one_more
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    any_card,
    attached,
    cannot,
    cannot_take,
    characters,
    dealt_damage,
    defeated,
    dice,
    discard,
    discarded,
    events,
    exhaust,
    gains_shields,
    hand,
    has_keyword,
    host,
    marked_player,
    maybe,
    one,
    opponents,
    played,
    remove_tokens,
    resolved,
    rolled_in,
    this,
    this_die,
    you,
)

cards = CardSet()

cards.ongoing("21012", has_keyword(this, "Redeploy"), when=host.subtype("witch"))


@cards.after(
    "21012",
    played(this),
    may=True,
    cost=discard(one(hand.where(lambda card: card.cost % 2))),
    label="Discard an odd cost to roll it",
)
async def ichor_sword(do: Effect) -> None:
    await do.roll(this_die)


cards.keywords("21013", "Redeploy")
cards.ongoing(
    "21013", cannot(discarded(this).from_zone("play").where(lambda event: event.reason != "unique"))
)


@cards.before("21013", defeated(host).by_effect_of(opponents), label="A hero may take it")
async def sith_dagger(do: Effect, defeat: events.Defeated) -> None:
    await do.as_player(defeat.effect_of).attach(this, maybe(characters.yours.affiliated("hero")))


cards.only_on("21028", characters.subtype("leader"))


@cards.special("21028", label="Discard 2 from their deck")
async def architect_of_war_starves(do: Effect) -> None:
    await do.mill(2)


@cards.special("21028", label="Deal 3 damage")
async def architect_of_war(do: Effect) -> None:
    await do.deal(3, one(characters))


cards.keywords("21042", "Ambush")
stunned = cards.lasting(
    "21042",
    "stunned",
    cannot_take(marked_player, lambda do, action: action.kind == "resolve"),
    until="next_turn",
)


@cards.after("21042", dealt_damage(characters.opposing).from_dice(this_die), ordered=False)
async def vibroknuckle_duster(do: Effect, damage: events.Dealt) -> None:
    await do.start(stunned, damage.controller)


cards.ongoing("21055", has_keyword(this, "Redeploy"), when=host.subtype("jedi"))
cards.before(
    "21055",
    resolved(this_die).of_kind(*DAMAGE).by(you),
    may=True,
    cost=remove_tokens(1, "shield", any_card),
    label="Remove a shield to add 1",
)(one_more)

cards.only_on("21056", characters.blue)


@cards.before(
    "21056",
    gains_shields(host.character),
    may=True,
    cost=remove_tokens(1, "shield", host.character),
    label="Spend a shield",
)
async def qui_gon_jinns_teachings(do: Effect) -> None:
    await do.deal_indirect(1)


cards.keywords("21070", "Redeploy")


@cards.power_action("21070")
async def finns_glie44_blaster_pistol(do: Effect) -> None:
    if (die := await do.turn(this_die, REROLL)) and await do.resolve(die):
        backed = do.spot(characters.red, 2) or do.spot(any_card.named("Finn"))
        if backed and await do.may("Roll it back into your pool?"):
            await do.roll(die)


may_buy_a_second_die(cards, "21081", played(this).on(any_card.named("Sabine Wren")))

cards.only_on("21087", characters.blue)


@cards.after("21087", rolled_in(this_die).by(you), label="Turn a die to match")
async def force_assistance_guides(do: Effect) -> None:
    await do.turn(maybe(dice), tuple(do.symbols(dice.among(this_die))))


@cards.action("21087", cost=exhaust(this), label="Roll this die")
async def force_assistance_rolls(do: Effect) -> None:
    await do.roll(this_die)


@cards.special("21087")
async def force_assistance(do: Effect) -> None:
    await do.shield(1, one(characters))


@cards.power_action("21092")
async def special_operative(do: Effect) -> None:
    for die in await do.choose(this_die, "remove", do.can_remove, purpose="remove"):
        twins = dice.opposing.showing(die.symbol).valued(die.value)
        if await do.remove(die):
            await do.remove(one(twins))


cards.keywords("21093", "Redeploy")


@cards.after("21093", played(this), attached(this).on(characters), may=True, label="Roll this die")
async def standard_issue_blaster(do: Effect) -> None:
    await do.roll(this_die)


cards.ongoing("21100", has_keyword(this, "Redeploy"), when=host.character.yellow)


@cards.special("21100")
async def gaderffii(do: Effect) -> None:
    await do.remove(one(dice.opposing))


cards.keywords("21112", "Ambush")


@cards.action("21112", cost=exhaust(this))
async def ib94_blaster_pistol(do: Effect) -> None:
    await do.shield(1, host.character)

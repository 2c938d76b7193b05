"""Unlikely Heroes: hero events."""

from math import ceil

from lotcast_arh.common import renewed
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    Card,
    Cards,
    CardSet,
    Effect,
    battlefield,
    cannot,
    cannot_take,
    characters,
    dice,
    discard_pile,
    exactly,
    hand,
    marked_dice,
    maybe,
    one,
    opponents,
    players,
    remove,
    rerolled,
    resting_dice,
    spot,
    up_to,
    you,
)
from lotcast_swd.common import diceless, same_face

cards = CardSet()

cards.keyword("18050", "Renew", 1)
fated = cards.lasting("18050", "fated", cannot(rerolled(marked_dice)), until="round")


@cards.event("18050", cost=spot(characters.blue))
async def as_the_force_wills_it(do: Effect) -> None:
    await do.start(fated, one(dice.showing(BLANK)))


@cards.event("18051")
async def deep_meditation(do: Effect) -> None:
    if value := (await do.turn(one(dice.opposing))).amount:
        await do.mill(value, one(players))


@cards.event("18052")
async def echo_three_to_echo_seven(do: Effect) -> None:
    model = await do.choose_one(dice.character, "copy", announce=True)
    if (
        model
        and await do.turn(one(dice.character.but(model)), same_face(model))
        and do.spot(characters.yellow)
    ):
        await do.shield(1, one(characters))


cards.keyword("18053", "Renew", 1)


@cards.event("18053")
async def fear_nothing(do: Effect) -> None:
    await do.shield(1, one(characters.blue))
    if renewed(do):
        await do.draw(1)


@cards.event("18054")
async def i_dont_need_luck(do: Effect) -> None:
    await do.turn(await do.choose(exactly(2, dice.yours.showing(BLANK)), "turn", purpose="turn"))


@cards.event("18055")
async def i_have_you(do: Effect) -> None:
    def partners(card: Card) -> Cards:
        return characters.yours.where(do.can_activate).but(characters.colored(*card.colors))

    paired = characters.yours.where(lambda card: do.any(partners(card)))
    if first := await do.choose(one(paired), "activate", do.can_activate, purpose="activate"):
        second = await do.choose(one(partners(first.one)), "activate with it", purpose="activate")
        if pair := await do.activate([*first, *second]):
            await do.shield(2, one(pair))


cards.keyword("18056", "Renew", 1)


@cards.event("18056", cost=remove(one(dice.yours.blue.character)))
async def restore(do: Effect) -> None:
    await do.heal(2, do.paid.one.home)


cards.only_if("18064", opponents.test(lambda them, do: len(them.pool) > len(do.you.pool)))


@cards.event("18064")
async def hold_the_line(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.event("18065")
async def maintain_position(do: Effect) -> None:
    await do.shield(1, up_to(2, characters.yours))
    holding = do.you.has_battlefield and do.any(discard_pile.where(lambda card: card.original == "18064"))
    if (
        holding
        and await do.may("Give up the battlefield for more shields?")
        and await do.take_control(battlefield, await do.opponent())
    ):
        await do.shield(1, up_to(2, characters.yours))


@cards.event("18066", cost=spot(characters.blue))
async def this_is_war(do: Effect) -> None:
    if await do.activate(one(characters.yours.red)):
        await do.remove(one(dice.not_showing(*DAMAGE).valued(at_most=1)))


@cards.event("18076")
async def a_gift(do: Effect) -> None:
    if gift := await do.play(one(hand.support.but(diceless)), discount=2):
        await do.as_player(await do.opponent()).roll(maybe(resting_dice.of(gift)))


@cards.event("18077")
async def strike_a_deal(do: Effect) -> None:
    if die := await do.remove(one(dice.valued(at_least=1))):
        await do.gain(ceil(die.amount / 2), opponents)


hurried = cards.lasting(
    "18078", "hurried", cannot_take(you, lambda do, action: action.kind == "resolve"), until="turn"
)


@cards.event("18078")
async def swift(do: Effect) -> None:
    await do.gain_actions(2)
    await do.start(hurried)

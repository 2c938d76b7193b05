"""Wording that cards of several fan sets share."""

from collections.abc import Callable
from typing import cast

from lotcast_duel.api import (
    BLANK,
    Cards,
    CardSet,
    Context,
    Cost,
    Dice,
    Die,
    Effect,
    Pattern,
    Player,
    Side,
    any_card,
    battlefield,
    characters,
    dealt_damage,
    dice,
    events,
    has_color,
    marked,
    modify,
    one,
    opponents,
    remove_tokens,
    resting_dice,
    setup_ends,
    spend,
    stats,
    takes_action,
    this,
    you,
)
from lotcast_swd.common import piloted_by

COLORS = ("red", "blue", "yellow", "gray")

printed_blanks = dice.where(lambda die: die.design.sides[die.up].symbol == BLANK)
"""For a modifier of sides, which must not itself ask what dice show."""
characters_with_dice_in_a_pool = characters.test(lambda card, do: do.any(dice.of(card)))
last_turns_attackers = opponents.test(
    lambda them, do: do.history(dealt_damage(characters.yours).by(them), "last_turn", them)
)
piloted_vehicle_dice = dice.yours.of(piloted_by(characters))
sith_or_inquisitor = any_card.subtype("sith", "inquisitor")
leaders = any_card.subtype("leader")
witches = any_card.subtype("witch")
REROLL = "Re"
capital_ships = any_card.subtype("capital-ship")
rerolling_opponents = takes_action(opponents).because("reroll")
chosen_character = characters.test(lambda card, do: card is do.notes.get("chosen"))
"""The one that this card noted as `chosen`."""


def _without_its_plus(do: Context, use: tuple[Die, Player], ways: list[Side]) -> list[Side]:
    die, player = use
    applies = die.card is do.this and player is do.you
    return [*ways, *(way._replace(modifier=False) for way in ways if applies and way.modifier)]


may_drop_its_plus = modify(stats.WAYS, None, _without_its_plus, 1)
"""You may resolve this die's modifier sides alone."""


def largest_color_group(do: Context) -> int:
    """The most characters that you can spot with one color in common."""
    return max(len(do.spotted(characters.colored(color))) for color in COLORS)


def team_shares_color(do: Context) -> bool:
    """FTEXT-8."""
    return bool(set(COLORS).intersection(*(each.colors for each in do.you.characters)))


def team_shares_subtype(do: Context) -> bool:
    """FTEXT-8."""
    team = do.you.characters
    return any(all(subtype in each.subtypes for each in team) for card in team for subtype in card.subtypes)


def gains_color_after_setup(cards: CardSet, code: str, color: str) -> None:
    """FCARD-3."""
    second_color = cards.lasting(code, f"also_{color}", has_color(marked, color), until="game")

    @cards.after(code, setup_ends, ordered=False)
    async def gain_color(do: Effect) -> None:
        await do.start(second_color, this)


async def one_more(do: Effect, event: events.DuelEvent) -> None:
    """For `cards.before`: the damage or the value is 1 higher."""
    event.amount += 1


async def roll_and_resolve(do: Effect, among: Dice) -> None:
    """A die that cannot be resolved is removed (FTEXT-3)."""
    for die in await do.roll(one(among)):
        await (do.resolve(die) if do.can_resolve(die) else do.remove(die))


async def give_up_the_battlefield(do: Effect) -> bool:
    return do.you.has_battlefield and bool(await do.take_control(battlefield, await do.opponent()))


async def give_a_resource(do: Effect) -> bool:
    return do.you.resources > 0 and bool(await do.take(1, you, await do.opponent()))


def may_buy_a_second_die(cards: CardSet, code: str, play: Pattern[events.Play]) -> None:
    @cards.after(
        code,
        play,
        provided=lambda do: do.this.in_play and not do.this.elite,
        may=True,
        cost=spend(1),
        label="Spend 1 to make it elite",
    )
    async def become_elite(do: Effect) -> None:
        await do.make_elite(do.this)


def renewed(do: Effect) -> bool:
    """This event was played from a discard pile, by Renew or otherwise."""
    return do.playing is not None and do.playing.zone == "discard"


def shows_both(first: str, second: str) -> Callable[[Context], bool]:
    return lambda do: {first, second} <= do.symbols(dice.yours)


def has_fewer_dice(do: Context) -> bool:
    return any(len(them.pool) > len(do.you.pool) for them in do.you.opponents)


def charms(count: int, on: Cards = characters) -> Cost:
    """`do.paid` is the character that lost them."""
    return remove_tokens(count, "charm", on)


def resolving(among: Dice) -> Cost:
    """`do.resolved` has what came of it."""
    able = among.test(lambda die, do: cast(Effect, do).can_resolve(die))
    return Cost(lambda do, public: do.any(able), lambda do: do.resolve(one(among)), "Resolve")


async def choose_an_opposing_character(do: Effect) -> None:
    do.note(chosen=await do.choose_one(characters.opposing, "single out", announce=True))


async def roll_this_die(do: Effect) -> None:
    await do.roll(one(resting_dice.of(this)))

"""Wording that cards of several sets share."""

from collections import Counter
from collections.abc import Callable

from lotcast_duel.api import (
    ALL,
    DAMAGE,
    Card,
    Cards,
    CardSet,
    Context,
    Dice,
    Die,
    Done,
    Effect,
    Player,
    Players,
    Side,
    Stat,
    any_card,
    battlefield,
    cannot,
    characters,
    claims,
    control_taken,
    controller_of,
    deck,
    dice,
    discard,
    discard_pile,
    events,
    fallen,
    hand,
    host,
    leaves_play,
    marked,
    maybe,
    modify,
    one,
    opponents,
    played,
    several,
    stats,
    supports,
    this,
    top,
    up_to,
    upgrades,
    you,
)

RAGE_THRESHOLD: Stat[Card, int] = Stat("damage at which a Wookiee's before ability works")

vehicles = any_card.subtype("vehicle")
mods = any_card.subtype("mod")
vehicle_supports = supports.subtype("vehicle")
bounties = any_card.subtype("bounty")
bountied = characters.carrying(bounties)
your_characters_and_supports = (characters | supports).yours
your_battlefield = battlefield.test(lambda card, do: card.owner is do.you)
"""The one in use, if you brought it."""
curses = any_card.subtype("curse")
droids = (characters | supports).subtype("droid")
diceless = any_card.where(lambda card: not card.has_die)
hand_or_discard_pile = hand | discard_pile
caught_off_guard = opponents.test(
    lambda them, do: (
        do.any(characters.exhausted.controlled_by(them))
        and not do.any(dice.showing(*DAMAGE).controlled_by(them))
    )
)
claims_or_takes_control = (claims(you), control_taken(battlefield).by(you).because(""))
has_noted_subtype = modify(
    stats.SUBTYPES, marked, lambda do, card, subtypes: subtypes | {do.notes["subtype"]}
)
cannot_learn_blue_abilities = cannot(played(any_card.blue.subtype("ability")).on(this).by(you))
leaving_play = [each.where(lambda event: event.to != "aside") for each in leaves_play(this)]


def enraged(do: Context) -> bool:
    return do.this.damage >= do.stat(RAGE_THRESHOLD, do.this, 6)


def pilots_of(vehicles: Cards | Card) -> Cards:
    return characters.linked_to("piloting", vehicles)


def piloted_by(pilots: Cards | Card) -> Cards:
    return supports.linked_from("piloting", pilots)


async def set_aside_instead(do: Effect) -> None:
    """For `cards.would_be(code, *leaving_play)`."""
    do.instead()
    await do.set_aside(this)


async def stock_or_take(do: Effect, amount: int = 1) -> None:
    if await do.which(f"Place {amount} here", "Take its resources") == 0:
        await do.place_tokens(amount, "resource", this)
    else:
        await do.gain((await do.remove_tokens(ALL, "resource", this)).amount)


def outnumbered(things: Cards | Dice) -> Players:
    """The opponents who control fewer of them than you."""

    def has_fewer(them: Player, do: Context) -> bool:
        holders = [each.controller for each in things.find(do)]
        return holders.count(them) < holders.count(do.you)

    return opponents.test(has_fewer)


def support_and_mod_dice(support: Cards | Card | list[Card]) -> Dice:
    return dice.of(support) | dice.on(support).subtype("mod")


def limit_one_form(cards: CardSet, code: str) -> None:
    """UPG-8."""
    forms = upgrades.subtype("form").on(host)

    @cards.whenever(code, lambda do: do.count(forms) > 1)
    async def keep_one_form(do: Effect) -> None:
        await do.discard(one(forms).by(controller_of(host)), "limit")


async def discard_this(do: Effect) -> None:
    await do.discard(this)


async def pile_to_search(do: Effect) -> Cards:
    return deck if await do.which("Search your deck", "Search your discard pile") == 0 else discard_pile


async def spot_any_number(do: Effect, things: Cards, most: int = ALL) -> int:
    most = min(most, len(do.spotted(things)))
    return await do.choose_number("Spot how many?", 0, most, default=most)


async def pays_you(do: Effect, payer: Player, amount: int, to: str) -> bool:
    """ "Unless they give you": asked only of a player who can."""
    question = f"Give {do.you.name} {amount} of your resources to {to}?"
    return payer.resources >= amount and await do.may(question, payer) and bool(await do.take(amount, payer))


async def switch_resources(do: Effect, them: Player) -> None:
    poorer, richer = sorted((do.you, them), key=lambda player: player.resources)
    await do.take(richer.resources - poorer.resources, richer, poorer)


async def reroll_two_and_remove_the_lower(do: Effect) -> None:
    if pair := await do.reroll(several(2, dice)):
        await do.remove(one(dice.among(pair).valued(min(die.value for die in pair))))


async def take_from_the_top(do: Effect, count: int, wanted: Cards) -> None:
    """The rest go to the bottom."""
    seen = await do.look(top(count, deck))
    await do.to_hand(await do.reveal(maybe(wanted.among(seen))))
    await do.to_deck(deck.among(seen), "bottom")


async def turn_one_higher(do: Effect, among: Dice) -> None:
    def higher(die: Die) -> Callable[[Side], bool]:
        return lambda side: side.value == die.value + 1

    for die in await do.choose(one(among), "turn", lambda die: do.can_turn(die, higher(die)), purpose="turn"):
        await do.turn(die, higher(die))


def same_face(*shown: Die) -> Callable[[Side], bool]:
    faces = {(die.symbol, die.value) for die in shown}
    return lambda side: (side.symbol, side.value) in faces


def akin_to(card: Card) -> Cards:
    return characters.but(card).subtype(*card.subtypes)


def largest_kin(do: Context) -> int:
    """The most characters that you can spot with one subtype in common."""
    return max(Counter(each for card in do.spotted(characters) for each in card.subtypes).values(), default=0)


def enters_with(cards: CardSet, code: str, resources: int) -> None:
    @cards.enters_play(code)
    async def stock_resources(do: Effect) -> None:
        await do.place_tokens(resources, "resource", this)


async def master_the_form(do: Effect, title: str) -> None:
    if await do.may_pay(f"discard this to play {title}", discard(this)):
        await do.play(one(hand_or_discard_pile.named(title)), on=host, free=True)


def dice_set_aside(do: Effect, fallen_character: Card) -> list[Die]:
    """Its own dice, apart from any that are back in a pool."""
    return do.spare_dice(fallen_character, 1 + fallen_character.elite - do.count(dice.of(fallen_character)))


async def add_to_team(do: Effect, code: str, count: int = 1, *, exhausted: bool = False) -> Done[Card]:
    """Set-aside characters: any of your defeated ones that you pick, and for the rest new ones (ZONE-7)."""
    copies = fallen.yours.where(lambda card: card.original == code)
    returning = await do.choose(up_to(count, copies), "bring back, in place of a new copy", purpose="play")
    return await do.put_into_play([*returning, *do.bring(code, count - len(returning))], exhausted=exhausted)


def in_your_pool(event: events.DuelEvent, do: Context) -> bool:
    """For a pattern's `.test`: the die was yours as the event began."""
    return event.pool is do.you


def in_an_opposing_pool(event: events.DuelEvent, do: Context) -> bool:
    return event.pool not in (None, do.you)

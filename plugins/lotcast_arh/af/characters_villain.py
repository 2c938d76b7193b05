"""Awaiting Fate: villain characters."""

from lotcast_arh.af.words import (
    gain_a_die_of_the_fallen,
    hand_discard,
    matching_pair,
    own_rolls,
    your_damage_dice,
)
from lotcast_arh.common import gains_color_after_setup
from lotcast_duel.api import (
    BLANK,
    CardSet,
    Effect,
    activated,
    characters,
    dealt_damage,
    defeated,
    dice,
    events,
    hand,
    maybe,
    one,
    remove,
    remove_tokens,
    resolved,
    resting_dice,
    setup_ends,
    spend,
    supports,
    their_hand,
    this,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import caught_off_guard, curses

cards = CardSet()


@cards.power_action("24002")
async def dagan_gera(do: Effect) -> None:
    if pair := await do.reveal(matching_pair):
        match pair.one.cost:
            case 0:
                await do.draw(1)
            case 1:
                await do.deal(1, one(characters))
            case 2:
                await do.turn(one(dice))
            case _:
                await do.gain(1)


@cards.power_action("24003")
async def darth_plagueis(do: Effect) -> None:
    first = await do.choose_one(do.spotted(dice.with_any_cost), "spot", announce=True)
    if first and (mended := await do.heal(first.side.total_cost, one(characters))):
        others = do.spotted(dice.with_any_cost.but(first))
        if second := await do.choose_one(others, "spot as well", optional=True):
            await do.heal(second.side.total_cost, one(characters.but(mended)))


cards.keyword("24004", "Guardian", 1)


@cards.power_action("24004", cost=remove(one(dice.yours.blue)))
async def marrok(do: Effect) -> None:
    if do.any(curses.among(await do.play(one(hand.downgrade), discount=1))):
        await do.gain_actions(1)


cards.keywords("24005", "Piloting")


@cards.special("24005")
async def shin_hati(do: Effect) -> None:
    if await do.which("Give 1 shield", "Deal indirect damage") == 0:
        await do.shield(1, one(characters))
    else:
        await do.deal_indirect(min(3, do.count(dice.valued(0))))


cards.after("24016", defeated(characters.opposing).by_effect_of(you), label="Gain its die")(
    gain_a_die_of_the_fallen
)


@cards.special("24016")
async def enoch(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Roll a die") == 0:
        await do.gain(1)
    else:
        await do.roll(one(resting_dice.of((upgrades | supports).yours.red.costing(at_most=3))))


cards.keywords("24017", "Resilience")


@cards.after(
    "24017",
    hand_discard.test(lambda event, do: event.subject.owner is not do.you),
    label="Deal 1 indirect damage",
)
async def moff_gideon_punishes(do: Effect, event: events.Discarded) -> None:
    await do.deal_indirect(1, event.subject.owner)


@cards.power_action("24017")
async def moff_gideon(do: Effect) -> None:
    ahead = any(len(do.you.hand) > len(them.hand) for them in do.you.opponents)
    await do.resolve(one(your_damage_dice), bonus=int(ahead))


gains_color_after_setup(cards, "24018", "blue")


@cards.after("24018", resolved(dice.where(lambda die: die.value % 2)).by(you), ordered=False)
async def morgan_elsbeth_prepares(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("24018", cost=remove_tokens(4, "resource", this))
async def morgan_elsbeth(do: Effect) -> None:
    await do.roll(do.spare_dice("11023"))


@cards.after("24019", activated(this), may=True, label="Look at a hand")
async def thrawn(do: Effect) -> None:
    if await do.to_deck(one(their_hand.among(await do.look(their_hand)))):
        theirs = do.as_player(do.them)
        if await theirs.may("Take 2 indirect damage to draw a card?") and await theirs.deal_indirect(2, you):
            await theirs.draw(1)


@cards.after("24028", setup_ends, provided=this.elite, label="Pay his fee")
async def dengar_is_hired(do: Effect) -> None:
    if not await do.may_pay("spend 1 resource to keep Dengar", spend(1)):
        await do.defeat(this)


@cards.after("24028", activated(this).where(lambda event: BLANK in own_rolls(event)))
async def dengar(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.after("24029", resolved(dice.with_any_cost).by(you), label="Deal 1 indirect damage")
async def gorian_shard_raids(do: Effect) -> None:
    await do.deal_indirect(1)


@cards.after("24029", activated(this), provided=caught_off_guard)
async def gorian_shard(do: Effect) -> None:
    await do.resolve(maybe(dice.yours.with_any_cost), discount=1)


@cards.after("24030", upkeep_begins, label="Heal 1 damage")
async def rayvis_regenerates(do: Effect) -> None:
    await do.heal(1, this)


@cards.after(
    "24030", dealt_damage(characters.yours).by(you).once.first_each_round, when=lambda do: do.in_action_phase
)
async def rayvis(do: Effect) -> None:
    await do.roll(one(resting_dice.of(await do.exhaust(maybe(upgrades.on(this))))))


cards.keywords("24031", "Piloting")


@cards.after("24031", activated(this), provided=dice.opposing.character)
async def vane(do: Effect) -> None:
    own = await do.choose_one(dice.yours.character, "trade values with", optional=True, purpose="turn")
    if own and (theirs := await do.choose_one(dice.opposing.character, "turn", purpose="turn")):
        own_value, their_value = own.value, theirs.value
        await do.turn(own, lambda side: side.value == their_value)
        await do.turn(theirs, lambda side: side.value == own_value)


cards.keyword("24042", "Guardian", 1)


@cards.after("24042", dealt_damage(characters.yours).by(you), ordered=False)
async def hk87_charges(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.special("24042")
async def hk87_assassin_droid(do: Effect) -> None:
    if await do.which("Gain 1 resource", "Deal indirect damage") == 0:
        await do.gain(1)
    else:
        most = min(4, do.this.count("resource"))
        count = await do.choose_number("Remove how many resources?", 0, most, default=most)
        await do.deal_indirect((await do.remove_tokens(count, "resource", this)).amount, unblockable=True)

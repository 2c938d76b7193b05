"""Convergence: characters."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    FOCUS,
    INDIRECT,
    MELEE,
    CardSet,
    Context,
    Die,
    Effect,
    Player,
    activated,
    any_card,
    any_number,
    at_random,
    building,
    cannot,
    characters,
    deck,
    defeated,
    dice,
    discard,
    discard_pile,
    downgrades,
    events,
    exactly,
    fix,
    hand,
    has_keyword,
    ignores_restrictions,
    increase,
    may_resolve_as,
    maybe,
    modify,
    one,
    opponent,
    opponents,
    played,
    players,
    removed,
    resolved,
    resting_dice,
    spend,
    stats,
    takes_action,
    takes_damage,
    that_card,
    their_hand,
    this,
    this_die,
    top,
    up_to,
    upgrades,
    you,
)
from lotcast_swd.common import bountied, bounties, enraged, take_from_the_top, your_characters_and_supports

cards = CardSet()

_wounds_the_downgraded = takes_damage(characters.carrying(downgrades)).from_dice(this_die)


@cards.after(
    "09001", _wounds_the_downgraded, may=True, label="Discard a card to remove a die", cost=discard(one(hand))
)
async def asajj_ventress(do: Effect) -> None:
    await do.remove(one(dice.on(that_card)))


_own_abilities = any_card.on(this).subtype("ability")
cards.ongoing(
    "09002",
    increase(stats.HEALTH, this, _own_abilities),
    fix(stats.COUNTS_TO_LIMIT, _own_abilities.upgrade, False),
)


@cards.power_action("09002")
async def palpatine(do: Effect) -> None:
    await do.roll(one(resting_dice.of(_own_abilities)))


cards.ongoing("09003", cannot(played(any_card.blue.subtype("ability")).on(this).by(you)))


@cards.after("09003", activated(this))
async def sentinel_messenger(do: Effect) -> None:
    await do.play(maybe(await do.look(top(1, deck))))


@cards.after("09004", activated(this), label="Reroll a Sith die")
async def sly_moore_advises(do: Effect) -> None:
    await do.reroll(maybe(dice.yours.subtype("sith")))


@cards.special("09004")
async def sly_moore(do: Effect) -> None:
    await do.turn(one(dice), BLANK)
    await do.discard(at_random(1, their_hand))


cards.ongoing("09018", may_resolve_as(dice.yours.subtype("trooper").showing(*DAMAGE), MELEE))


@cards.power_action("09018")
async def captain_phasma(do: Effect) -> None:
    await do.roll(do.spare_dice("09020", 2))


@cards.after("09019", activated(this))
async def commando_droid(do: Effect) -> None:
    await do.activate(maybe(your_characters_and_supports.subtype("droid")))


cards.building("09021", building.discount(1, subtypes="droid"))


@cards.power_action("09021")
async def general_grievous(do: Effect) -> None:
    await do.reroll(any_number(dice.yours.subtype("droid")))


@cards.power_action("09022")
async def wat_tambor(do: Effect) -> None:
    if built := await do.play(one(hand.red.support)):
        await do.roll(one(resting_dice.of(built)))


@cards.after("09035", activated(this))
async def dengar(do: Effect) -> None:
    await do.deal(1, maybe(bountied))


@cards.after("09036", activated(this), may=True, label="Look for a bounty or Yellow event")
async def jabba_the_hutt(do: Effect) -> None:
    await take_from_the_top(do, 4, bounties | any_card.yellow.event)


@cards.special("09037")
async def quarren_tracker(do: Effect) -> None:
    if await do.which("Deal 2 damage", "Deal 3 damage to a bounty's target") == 0:
        await do.deal(2, one(characters))
    else:
        await do.deal(3, one(bountied))


cards.ongoing("09038", cannot(removed(dice.of(this)).by_effect_of(opponents).caused_by(any_card.blue.event)))


@cards.power_action("09038", cost=spend(1))
async def watto(do: Effect) -> None:
    bet = await do.choose_symbol()
    if (die := await do.reroll(one(dice))) and die.one.symbol == bet:
        await do.gain(2)


@cards.after("09054", activated(any_card.subtype("jedi")).by(you))
async def ahsoka_tano(do: Effect) -> None:
    await do.resolve(maybe(dice.on(this)), unmodified=True)


@cards.power_action("09055")
async def lor_san_tekka(do: Effect) -> None:
    if offered := await do.choose(exactly(3, discard_pile), "offer to an opponent", announce=True):
        kept = await do.choose(one(offered).by(opponent), f"put in {do.you.name}'s hand", purpose="to_hand")
        await do.to_hand(kept)
        await do.set_aside(discard_pile.among(offered).but(kept))


@cards.power_action("09056")
async def mace_windu(do: Effect) -> None:
    seen = await do.look(top(4, deck))
    await do.play(maybe(upgrades.among(seen)))
    await do.to_deck(deck.among(seen), "bottom")
    await do.shield(1, characters.subtype("jedi").among([play.host for play in do.plays if play.host]))


@cards.power_action("09057")
async def obi_wan_kenobi(do: Effect) -> None:
    await do.resolve(one(dice.yours.valued(at_least=2)), bonus=1)


@cards.special("09058")
async def vigilant_jedi(do: Effect) -> None:
    if await do.remove(one(dice.showing(*DAMAGE))):
        await do.deal(1, one(characters))


@cards.after("09072", defeated(this), may=True, label="End the action phase")
async def k2so_falls(do: Effect) -> None:
    do.end_action_phase()


@cards.power_action("09072")
async def k2so(do: Effect) -> None:
    if die := await do.reroll(one(dice.yours)):
        await do.reroll(up_to(die.amount, dice))


@cards.action("09073")
async def kes_dameron(do: Effect) -> None:
    await do.resolve_many(dice.yours.subtype("trooper"))


cards.ongoing("09074", has_keyword(this, "Guardian"), when=any_card.yours.subtype("leader"))

cards.ongoing("09075", may_resolve_as(dice.yours.showing(FOCUS), INDIRECT))

cards.ongoing("09088", has_keyword(this, "Guardian"), when=any_card.yours.other.subtype("scoundrel"))


@cards.before("09088", resolved(dice.of(this)).of_kind(*DAMAGE).by(you), when=enraged, ordered=False)
async def chewbacca(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += 1


def _with_the_claimers_dice(do: Context, player: Player, own: list[Die]) -> list[Die]:
    claimers = [action.by for action in do.history(takes_action(opponents).because("claim"))]
    return [*own, *do.find(dice.controlled_by(claimers))]


cards.ongoing("09089", ignores_restrictions(played(upgrades.blue).on(this).by(you)))
cards.ongoing("09089", modify(stats.RESOLVABLE, you, _with_the_claimers_dice))

_MAZ_FAVORS = {
    "Deal 1 indirect damage": lambda do: do.deal_indirect(1, one(players)),
    "Turn an opponent's die": lambda do: do.turn(one(dice.opposing)),
    "Reroll your dice": lambda do: do.reroll(any_number(dice.yours)),
    "Draw a card": lambda do: do.draw(1),
}


@cards.power_action("09090")
async def maz_kanata(do: Effect) -> None:
    left = list(_MAZ_FAVORS)
    for chooser in (do.as_player(await do.opponent()), do, do):
        await _MAZ_FAVORS[left.pop(await chooser.which(*left))](chooser)


@cards.after("09091", activated(this))
async def satine_kryze(do: Effect) -> None:
    await do.reroll(maybe(dice.yours))


cards.building("09141", building.may_include(up_to=2, affiliation="villain"))
cards.building("09141", building.may_include(up_to=2, affiliation="hero"))


@cards.power_action("09141")
async def enfys_nest(do: Effect) -> None:
    await do.resolve_many(dice.yours.subtype("scoundrel"), 3, same_symbol=True, free=True)


cards.building("09142", building.may_include(up_to=1, affiliation="villain"))
cards.building("09142", building.may_include(up_to=1, affiliation="hero"))


@cards.after("09142", resolved(this_die.with_cost).by(you), may=True, label="Deal 1 indirect damage")
async def enfys_nests_marauder(do: Effect) -> None:
    await do.deal_indirect(1)

"""Redemption: supports."""

from lotcast_arh.common import one_more, team_shares_color, team_shares_subtype, witches
from lotcast_arh.rm.words import opponent_drained
from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Effect,
    activated,
    any_card,
    aside,
    battlefield,
    brought,
    characters,
    claims,
    cost_cannot_be_decreased,
    dealt_damage,
    deck,
    dice,
    discard,
    discard_pile,
    events,
    exhaust,
    fix,
    loses_resources,
    maybe,
    modify,
    one,
    opponents,
    played,
    resolved,
    spot,
    stats,
    this,
    this_die,
    top,
    you,
)
from lotcast_swd.common import curses, discard_this, pilots_of

cards = CardSet()


@cards.action("15011", cost=[spot(any_card.subtype("inquisitor")), exhaust(this)])
async def interrogation_chair(do: Effect) -> None:
    for die in await do.choose(one(dice.opposing.character), "make its player resolve", announce=True):
        them = die.controller
        if not await do.as_player(them).resolve(maybe([die])):
            await do.deal_indirect(2, them)


cards.only_if("15012", lambda do: do.spot(witches))


@cards.after("15012", played(this))
async def nightsister_assassins(do: Effect) -> None:
    await do.deal(1, maybe(characters.carrying(curses)))


cards.ongoing("15022", fix(stats.ACTIVATABLE, this, True))


@cards.after("15022", activated(this), label="Deploy")
async def assault_team(do: Effect) -> None:
    if await do.may("Play an E-Web Emplacement for free?"):
        await do.play(do.bring("02005"), free=True)
    if await do.may("Give the battlefield away?" if do.you.has_battlefield else "Take the battlefield?"):
        await do.take_control(battlefield, await do.opponent() if do.you.has_battlefield else do.you)


cards.inherent("15023", cost_cannot_be_decreased(played(this)))


@cards.after("15023", activated(this), may=True, label="Roll a second die")
async def blizzard_1(do: Effect) -> None:
    await do.roll(do.spare_dice("15023"))


@cards.special("15024")
async def xj9_cs14(do: Effect) -> None:
    if await do.switch_battlefield(one((aside | brought).of_type("battlefield"))):
        await do.take_control(battlefield, await do.opponent())


cards.whenever("15033", this.having(3, "damage"))(discard_this)


@cards.would_be(
    "15033",
    dealt_damage(characters.yellow),
    provided=lambda do: do.this.in_play,
    may=True,
    label="Place the damage here",
)
async def den_of_thieves(do: Effect, damage: events.Dealt) -> None:
    do.instead()
    await do.place_tokens(damage.amount, "damage", this)


@cards.after("15033", loses_resources(opponents), label="Remove 1 damage")
async def den_of_thieves_recovers(do: Effect) -> None:
    await do.remove_tokens(1, "damage", this)


@cards.after("15034", opponent_drained, may=True, cost=exhaust(this), label="Exhaust it to deal damage")
async def painful_losses(do: Effect) -> None:
    await do.deal(len(do.spotted(any_card.subtype("pirate", "scavenger"))) // 2, one(characters.opposing))


cards.before(
    "15035", resolved(this_die).of_kind(*DAMAGE).by(you), provided=team_shares_color, may=True, label="Add 1"
)(one_more)


@cards.after("15056", claims(opponents), zone="discard", label="Play it from your discard pile")
async def k3po_returns(do: Effect) -> None:
    await do.play(maybe(discard_pile.among(this)))


@cards.power_action("15056", cost=discard(this))
async def k3po(do: Effect) -> None:
    await do.use(battlefield, "claim", "power")


@cards.after("15057", activated(this))
async def redemption(do: Effect) -> None:
    await do.roll(do.spare_dice("04026", 2))


@cards.after("15058", activated(this))
async def rogue_one(do: Effect) -> None:
    crewed = do.any(pilots_of(this).named("Luke Skywalker", "Dak Ralter"))
    if crewed and await do.which("Remove a shield", "Remove a die") == 1:
        await do.remove(maybe(dice.valued(0)))
    else:
        await do.remove_shields(1, maybe(any_card.shielded))


@cards.after("15059", activated(this), cost=spot(characters.red.unique))
async def rogue_two(do: Effect) -> None:
    await do.reroll(one(dice))


@cards.action("15060", when=team_shares_subtype, cost=exhaust(this))
async def wasaka_berry_plant(do: Effect) -> None:
    await do.heal(2, one(characters))


@cards.after("15061", activated(this), provided=this.where(lambda card: not card.damage))
async def wookiee_fluttercraft(do: Effect) -> None:
    await do.move_tokens(1, "damage", maybe(characters.keyword("Guardian").damaged), this)


@cards.after("15072", activated(this), label="Take one of two cards")
async def outrider_scouts(do: Effect) -> None:
    seen = await do.look(top(2, deck))
    buried = await do.to_deck(one(deck.among(seen)), "bottom")
    await do.to_hand(deck.among(seen).but(buried))


@cards.special("15072")
async def outrider(do: Effect) -> None:
    if await do.which("Play your bottom card", "Resolve a die and keep it") == 0:
        await do.play(do.you.deck[-1:], free=True)
    else:
        await do.resolve(one(dice.yours), keep=True)


_their_card = played(any_card.test(lambda card, do: card.owner is not do.you)).by(you)
cards.ongoing(
    "15084", modify(stats.DISCOUNT, _their_card, lambda do, play, total: total + 1), when=this.ready
)


@cards.before("15084", _their_card, cost=exhaust(this))
async def tactical_superiority(do: Effect, play: events.Play) -> None:
    play.decrease_cost(1)

"""Display of Power: upgrades."""

from lotcast_arh.common import REROLL
from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    MELEE,
    RANGED,
    SHIELD,
    CardSet,
    Context,
    Die,
    Effect,
    Player,
    Side,
    ability_used,
    activated,
    any_card,
    characters,
    dealt_damage,
    dice,
    discard_pile_of,
    downgrades,
    events,
    exhaust,
    has_keyword,
    host,
    increase,
    may_resolve_as,
    maybe,
    modifies_any_symbol,
    modify,
    one,
    opponents,
    played,
    players,
    remove,
    removed,
    rerolled,
    resolved,
    resting_dice,
    set_aside,
    stats,
    supports,
    their_deck,
    this,
    this_die,
    top,
    upgrades,
    you,
)
from lotcast_swd.common import hand_or_discard_pile

cards = CardSet()

cards.ongoing("22013", has_keyword(this, "Redeploy"), when=host.subtype("inquisitor"))


@cards.after("22013", resolved(this_die).of_kind(*DAMAGE).by(you), cost=exhaust(this))
async def double_bladed_lightsaber(do: Effect) -> None:
    if (die := await do.roll(this_die)) and not await do.resolve(maybe(die), again=True):
        await do.remove(die)


cards.only_on("22014", characters.blue)


@cards.after(
    "22014",
    removed(this_die | dice.character.of(host)).by(opponents).once,
    may=True,
    cost=exhaust(this),
    label="Exhaust it to deal damage",
)
async def force_retaliation(do: Effect) -> None:
    await do.deal(len(do.batch), one(characters))


cards.keywords("22027", "Redeploy")


@cards.after("22027", activated(host.character).by(you), label="Resolve and reroll this die")
async def light_repeating_blaster_opens_fire(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this)), reroll=True)


@cards.special("22027")
async def light_repeating_blaster(do: Effect) -> None:
    if first := await do.deal(2, one(characters)):
        await do.deal(1, maybe(characters.but(first)))


cards.only_on("22028", characters.red)


@cards.power_action("22028")
async def military_strategist(do: Effect) -> None:
    await do.deal_indirect(len(do.symbols(dice.yours.showing(*DAMAGE))))


@cards.special("22041")
async def dauntless(do: Effect) -> None:
    await do.deal(2, one(characters), unblockable=do.any(dice.opposing.showing(*DAMAGE)))


def _as_more_indirect(do: Context, use: tuple[Die, Player], ways: list[Side]) -> list[Side]:
    die, player = use
    applies = die.card is do.this and player is do.you and die.symbol in DAMAGE
    return [*ways, die.side._replace(symbol=INDIRECT, value=die.value + 1)] if applies else ways


cards.inherent("22042", modify(stats.WAYS, None, _as_more_indirect))


@cards.special("22042")
async def vambrace_flame_thrower(do: Effect) -> None:
    titles = [card.name for card in do.find(discard_pile_of(players))]
    if await do.discard(one((upgrades | downgrades | supports).named(*titles))):
        await do.discard(this)


cards.ongoing("22053", increase(stats.UPGRADE_LIMIT, host.character, 1))


@cards.after("22053", played(this))
async def jedi_cloak(do: Effect) -> None:
    await do.shield(1, host.character)


cards.only_on("22054", characters.blue)
cards.inherent("22054", may_resolve_as(this_die.showing(SHIELD), MELEE))


@cards.after("22054", activated(host.character).by(you), label="Draw a card")
async def lukes_teachings(do: Effect) -> None:
    await do.draw(1)


cards.keywords("22055", "Redeploy")


@cards.after(
    "22055",
    resolved(this_die).by(you),
    provided=host.named("Obi-Wan Kenobi"),
    may=True,
    cost=exhaust(this),
    label="Exhaust it to heal",
)
async def obi_wan_kenobis_lightsaber(do: Effect) -> None:
    await do.heal(1, one(characters))


@cards.after(
    "22067",
    ability_used(host.character).because("power").by(you),
    may=True,
    cost=exhaust(this),
    label="Exhaust it",
)
async def aayla_securas_lightsaber(do: Effect) -> None:
    await (do.deal_indirect(1) if do.any(host.named("Aayla Secura")) else do.shield(1, host))


@cards.after("22068", played(this).on(any_card.named("Leia Organa")), label="Give 2 shields")
async def lola_finds_leia(do: Effect) -> None:
    await do.shield(2, maybe(characters))


@cards.action("22068", cost=exhaust(this))
async def lo_la59(do: Effect) -> None:
    await do.to_deck(maybe(await do.look(top(1, their_deck))), "bottom")


cards.keywords("22079", "Redeploy")


@cards.after("22079", resolved(this_die).of_kind(*DAMAGE).by(you), label="Turn a character die")
async def beskar_hammer(do: Effect) -> None:
    await do.turn(maybe(dice.character))


cards.only_on("22080", characters.unique)
cards.inherent("22080", modifies_any_symbol(dice.character.of(host)))

cards.only_on("22081", characters.yellow)


@cards.after("22081", resolved(dice).by(opponents).once, may=True, cost=exhaust(this), label="Answer in kind")
async def street_smart(do: Effect, resolution: events.Resolution) -> None:
    await do.resolve(one(dice.on(host).showing(resolution.symbol)), bonus=1)


cards.only_on("22088", characters.blue)


@cards.after("22088", dealt_damage(host), label="Resolve this die")
async def absorb_energy(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this)), bonus=1)


cards.only_on("22089", characters.blue)


@cards.after("22089", played(this), label="Remove a die")
async def force_sense_warns(do: Effect) -> None:
    await do.remove(maybe(dice))


@cards.special("22089")
async def force_sense(do: Effect) -> None:
    await do.resolve(one(dice), symbol=REROLL)
    if await do.may_pay("exhaust it to reroll this die instead of removing it", exhaust(this)):
        do.reroll_instead()


@cards.special("22090")
async def training_lightsaber(do: Effect) -> None:
    await do.deal(1, one(characters))
    if do.this.in_play and await do.may_pay("set it aside to play a Lightsaber", set_aside(this)):
        graduate = await do.play(one(hand_or_discard_pile.titled("Lightsaber")), discount=1)
        await do.roll(maybe(resting_dice.of(graduate)))


cards.keywords("22098", "Redeploy")


@cards.action("22098", cost=[exhaust(this), remove(one(dice.of(this).showing(*DAMAGE)))])
async def se14r_light_blaster(do: Effect) -> None:
    await do.deal(1, one(characters), unblockable=True)


cards.keywords("22106", "Redeploy")
cards.ongoing("22106", may_resolve_as(this_die.showing(INDIRECT), RANGED), when=host.subtype("scoundrel"))

cards.ongoing("22115", has_keyword(this, "Redeploy"), when=host.character.unique)


@cards.after("22115", rerolled(this_die).cause("die", "card"), label="Give 1 shield")
async def mk_sniper_rifle(do: Effect) -> None:
    await do.shield(1, host.character)

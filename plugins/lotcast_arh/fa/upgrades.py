"""Faltering Allegiances: upgrades."""

from functools import partial

from lotcast_arh.common import largest_color_group, may_drop_its_plus, roll_and_resolve
from lotcast_duel.api import (
    ALL,
    BLANK,
    DAMAGE,
    MELEE,
    RANGED,
    CardSet,
    Context,
    Die,
    Done,
    Effect,
    Player,
    Side,
    any_card,
    cannot,
    characters,
    costs_less,
    dice,
    discard,
    discarded,
    events,
    exhaust,
    fix,
    hand,
    has_keyword,
    host,
    modify,
    one,
    opponents,
    played,
    players,
    removed,
    resolved,
    rolled,
    spend,
    stats,
    takes_damage,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import discard_this, limit_one_form, master_the_form, vehicle_supports

cards = CardSet()


@cards.after(
    "14011",
    rolled(this_die.showing(BLANK)),
    provided=host.subtype("inquisitor"),
    may=True,
    cost=exhaust(this),
    label="Exhaust it to reroll",
)
async def inquisitor_lightsaber_spins(do: Effect) -> None:
    await do.reroll(this_die)


@cards.action("14011", users=players, cost=discard(one(hand)), label="Discard a card to reroll")
async def inquisitor_lightsaber(do: Effect) -> None:
    await do.reroll(this_die)


cards.keywords("14012", "Redeploy")


@cards.before("14012", resolved(this_die).by(you))
async def sith_warblade(do: Effect) -> None:
    await do.deal(1, host.character)


cards.ongoing(
    "14013", fix(stats.UNIQUE, (this | any_card.copies).yours, False), when=host.named("Taron Malicos")
)


@cards.after("14013", played(this))
async def tarons_lightsaber(do: Effect) -> None:
    stripped = await do.remove_shields(ALL, one(characters))
    if stripped.amount >= 3:
        await do.deal(1, stripped)


@cards.after(
    "14020",
    takes_damage(host.character.subtype("trooper")),
    may=True,
    cost=exhaust(this),
    label="Exhaust it to roll and resolve",
)
async def riot_baton_strikes_back(do: Effect) -> None:
    await roll_and_resolve(do, this_die)


@cards.special("14020")
async def fn2199s_riot_baton(do: Effect) -> None:
    if await do.which("Deal 3 damage", "Remove a die") == 0:
        await do.deal(3, one(characters.non_unique))
    else:
        await do.remove(one(dice.on(characters.unique)))


cards.ongoing("14029", may_drop_its_plus, when=host.character.yellow)


@cards.power_action("14036", label="Move it to a Jedi")
async def bd1_moves(do: Effect) -> None:
    await do.attach(this, one(do.spotted(characters.subtype("jedi"))))


@cards.special("14036")
async def bd1(do: Effect) -> None:
    await do.heal(2, host)


@cards.power_action("14037")
async def cal_kestis_lightsaber(do: Effect) -> None:
    if do.any(host.named("Cal Kestis")):
        await do.turn(this_die)
    if do.any(dice.of(this).not_showing(*DAMAGE)) and await do.may("Roll a copy of this die?"):
        await do.roll(do.spare_dice("14037"))


cards.only_on("14038", characters.subtype("jedi"))


@cards.special("14038")
async def force_repulse(do: Effect) -> None:
    blanked = await do.turn(dice.of(characters.but(host)), BLANK)
    await do.deal_each([(die.bearer, 1) for die in blanked])


cards.whenever("14039", any_card.yours.named("Cal Kestis' Lightsaber"))(discard_this)
cards.ongoing("14039", has_keyword(this, "Redeploy"), when=host.named("Jaro Tapal"))


@cards.power_action("14039", cost=discard(this))
async def jaro_tapals_lightsaber(do: Effect) -> None:
    await do.play(one(hand.named("Cal Kestis' Lightsaber")), on=host.character, free=True)


cards.keywords("14046", "Redeploy")


@cards.action("14046")
async def cassians_blaster(do: Effect) -> None:
    await do.resolve(this_die.yours.showing(RANGED), bonus=1, unblockable=do.any(host.named("Cassian Andor")))


cards.only_on("14047", characters.red)


@cards.after("14047", played(this))
async def jyn_ersos_blaster(do: Effect) -> None:
    modes = {
        "Roll this die": lambda: do.roll(this_die),
        "Resolve a die": lambda: do.resolve(one(dice.yours)),
        "Activate a character": lambda: do.activate(one(characters.yours)),
    }
    await do.either(modes, 2 if do.any(host.named("Jyn Erso")) else 1)


cards.only_on("14048", characters.subtype("spy"))
cards.ongoing(
    "14048",
    modify(stats.SUBTYPES, host, lambda do, card, own: own.union(do.notes.get("disguise", "").split())),
)


@cards.after("14048", played(this), label="Choose a disguise")
async def put_on_a_disguise(do: Effect) -> None:
    for model in await do.choose(one(characters), "copy the subtypes of", announce=True):
        do.note(disguise=" ".join(sorted(model.subtypes)))


@cards.special("14048")
async def master_of_disguise(do: Effect) -> None:
    for wearer in do.find(host):
        await do.resolve(one(dice.character.subtype(*wearer.subtypes)))


def _as_a_free_modifier(do: Context, use: tuple[Die, Player], ways: list[Side]) -> list[Side]:
    die, player = use
    applies = die.card is do.this and player is do.you and die.symbol == RANGED
    return [*ways, die.side._replace(modifier=True, cost=0)] if applies else ways


cards.inherent("14059", modify(stats.WAYS, None, _as_a_free_modifier))

cards.inherent("14060", modify(stats.JOINS, None, lambda do, pair, joins: False))


@cards.power_action("14060")
async def saws_rocket_launcher(do: Effect) -> None:
    if await do.resolve(
        this_die.yours, unmodified=True, effect=lambda do, plan: do.deal_indirect(plan.amount, you)
    ):
        await do.deal_indirect(len(do.spotted(characters.damaged)) + 1)


cards.only_on("14069", characters.blue)
limit_one_form(cards, "14069")


@cards.after("14069", played(this), may=True, cost=spend(2), label="Spend 2 to discard a weapon")
async def shii_cho_disarms(do: Effect) -> None:
    await do.discard(one(any_card.subtype("weapon")))


async def _turn_from_damage(do: Effect) -> Done[Die]:
    return await do.turn(one(dice.showing(*DAMAGE)), lambda side: side.symbol not in DAMAGE)


@cards.special("14069")
async def shii_cho_mastery(do: Effect) -> None:
    if await _turn_from_damage(do):
        await do.turn(one(dice), MELEE)


cards.only_on("14070", characters.blue)


@cards.special("14070")
async def shii_cho_training(do: Effect) -> None:
    await _turn_from_damage(do)
    await master_the_form(do, "Shii-Cho Mastery")


cards.keyword("14074", "Modify", vehicle_supports.yours)


@cards.after("14074", resolved(this_die))
async def proton_bombs(do: Effect) -> None:
    await do.place_tokens(1, "damage", this)
    if do.any(this.having(2, "damage")):
        await do.discard(this)


cards.keyword("14075", "Modify", vehicle_supports.yours)


@cards.action("14075", cost=[exhaust(this), spend(1)])
async def r3_astromech(do: Effect) -> None:
    for card in await do.choose(one(host | upgrades.on(host)), "change a token on"):
        tokens = dict.fromkeys(("damage", "resource", "shield", *card.tokens))
        adding = {f"Add 1 {each}": partial(do.place_tokens, 1, each, card) for each in tokens}
        removing = {
            f"Remove 1 {each}": partial(do.remove_tokens, 1, each, card)
            for each in tokens
            if card.count(each)
        }
        await do.either(adding | removing)


cards.keywords("14086", "Redeploy")
cards.inherent("14086", costs_less(played(this).on(characters.yellow), 1))


@cards.before("14086", resolved(this_die).by(you), ordered=False)
async def vibrosword(do: Effect, resolution: events.Resolution) -> None:
    resolution.amount += do.count(host.character.unique) + do.count(host.character.elite)


cards.keywords("14089", "Redeploy")
cards.ongoing("14089", cannot(discarded(this).from_zone("play")))
cards.inherent("14089", costs_less(played(this), largest_color_group))

cards.only_on("14090", characters.subtype("spy", "scoundrel"))


@cards.would_be("14090", removed(dice.yours).by(opponents), cost=discard(this))
async def stolen_datapad(do: Effect, removal: events.Removed) -> None:
    removals = {each.subject: each for each in removal.siblings or [removal] if not each.replaced}
    for die in await do.choose(one(dice.yours.among(list(removals))), "keep in your pool"):
        removals[die].replaced = True

"""Covert Missions: upgrades."""

from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    RESOURCE,
    CardSet,
    Effect,
    any_card,
    battlefield,
    characters,
    dealt_damage,
    dice,
    discard,
    events,
    exhaust,
    hand,
    has_keyword,
    has_subtype,
    host,
    increase,
    maybe,
    modify,
    one,
    opponents,
    played,
    plots,
    removed,
    resolved,
    resting_dice,
    rolled,
    spend,
    spot,
    stats,
    takes_damage,
    that_die,
    this,
    this_die,
    turned,
    up_to,
    upgrades,
    you,
)
from lotcast_swd.common import (
    discard_this,
    enters_with,
    in_your_pool,
    limit_one_form,
    master_the_form,
    piloted_by,
    vehicle_supports,
)

cards = CardSet()

cards.keywords("12015", "Redeploy")


@cards.before("12015", takes_damage(host), may=True, cost=exhaust(this), label="Block 1 damage")
async def ancient_sith_armor(do: Effect) -> None:
    do.block(1)


@cards.after(
    "12015",
    played(any_card.subtype("ability")).on(host).by(you),
    provided=this.exhausted,
    may=True,
    label="Ready it",
)
async def ancient_sith_armor_mends(do: Effect) -> None:
    await do.ready(this)


cards.only_on("12016", characters.blue)


@cards.action("12016", cost=exhaust(this), label="Roll its die")
async def death_field_gathers(do: Effect) -> None:
    await do.roll(this_die)


@cards.special("12016")
async def death_field(do: Effect) -> None:
    await do.deal(2, characters.theirs)


@cards.power_action(
    "12017",
    cost=spot(any_card.named("Pong Krell")) | spend(1),
    label="Roll a second die",
)
async def pong_krells_second_lightsaber(do: Effect) -> None:
    await do.roll(do.spare_dice("12017"))


@cards.special("12017")
async def pong_krells_lightsaber(do: Effect) -> None:
    await do.deal(2, up_to(2, characters))


cards.only_on("12018", characters.subtype("sith"))


@cards.special("12018")
async def sith_lord(do: Effect) -> None:
    do.reroll_instead()
    if await do.may_pay("exhaust Sith Lord to use another special", exhaust(this)):
        await do.use(host | upgrades.blue.subtype("ability").on(host), "special")


cards.only_on("12019", characters.elite)


@cards.after("12019", played(this).from_zone("hand"))
async def vibro_arbir_blades(do: Effect) -> None:
    await do.play(maybe(do.bring("12019")))


@cards.after(
    "12035",
    played(this).on(characters.named("Commander Pyre")),
    may=True,
    label="Take the battlefield",
)
async def commander_pyres_blaster(do: Effect) -> None:
    await do.take_control(battlefield)


cards.only_on("12036", characters.subtype("leader"))
_red_income = (
    resolved(dice.red).by(you).of_kind(RESOURCE).test(in_your_pool),
    removed(dice.red).of_kind(RESOURCE).by(you).test(in_your_pool),
)


@cards.after("12036", *_red_income, provided=this.ready)
async def director(do: Effect) -> None:
    for die in do.find(that_die):
        if await do.may_pay(f"exhaust Director to roll {die.name}'s die", exhaust(this)):
            await do.roll(die)


cards.ongoing("12037", has_keyword(this, "Redeploy"), when=host.character.elite)


@cards.after("12037", played(this).on(characters.non_unique), may=True, label="Gain 1 resource")
async def e11d_blaster_rifle(do: Effect) -> None:
    await do.gain(1)


@cards.after("12051", played(this).on(characters.named("Boba Fett")), ordered=False)
async def boba_fetts_wrist_laser_arrives(do: Effect) -> None:
    await do.gain_actions()


@cards.after("12051", resolved(this_die).by(you), when=this.where(lambda card: card.in_play))
async def boba_fetts_wrist_laser(do: Effect) -> None:
    if not await do.may_pay("discard a card to keep the wrist laser", discard(one(hand))):
        await do.discard(this)


cards.ongoing("12052", has_keyword(this, "Redeploy"), when=host.keyword("Guardian"))

cards.keywords("12067", "Redeploy")
cards.whenever("12067", any_card.yours.named("Rey's Lightsaber"))(discard_this)


@cards.after("12067", played(this))
async def anakin_skywalkers_lightsaber(do: Effect) -> None:
    if await do.shield(1, one(characters.opposing)):
        await do.shield(2, one(characters))


@cards.after("12068", turned(dice.opposing))
async def kanan_jarrus_lightsaber(do: Effect) -> None:
    wielded = await do.turn(maybe(this_die)) and do.any(host.named("Kanan Jarrus"))
    if wielded and await do.may_pay("exhaust the lightsaber to turn a die of Kanan's", exhaust(this)):
        await do.turn(one(dice.of(host)))


cards.only_on("12069", characters.blue)
cards.ongoing("12069", has_subtype(host, "apprentice"), increase(stats.UPGRADE_LIMIT, host, 1))

cards.ongoing(
    "12087",
    increase(
        stats.HEALTH,
        host.character,
        lambda do: 4 if do.any(host.subtype("wookiee")) else 3,
    ),
)

cards.keyword("12101", "Modify", vehicle_supports.yours)
cards.ongoing(
    "12101",
    modify(stats.COLOR, host, lambda do, card, color: do.notes.get("color", color)),
)


@cards.after("12101", played(this))
async def custom_paint_job(do: Effect) -> None:
    do.note(color=await do.choose_color())
    await do.reroll(up_to(2, dice))


cards.only_on("12114", characters.blue)
limit_one_form(cards, "12114")


@cards.after("12114", played(this), may=True, label="Roll its die")
async def shien_mastery_arrives(do: Effect) -> None:
    await do.roll(this_die)


@cards.special("12114")
async def shien_mastery(do: Effect) -> None:
    await do.deal(2, one(characters))
    await do.remove(maybe(dice.showing(*DAMAGE)))


cards.only_on("12115", characters.blue)


@cards.special("12115")
async def shien_training(do: Effect) -> None:
    await do.deal(2, one(characters))
    await master_the_form(do, "Shien Mastery")


@cards.action("12126", cost=exhaust(this))
async def death_star_plans(do: Effect) -> None:
    death_star = one(plots.yours.subtype("death-star"))
    if await do.which("Place 1 resource on your plot", "Remove 2 shields from your plot") == 0:
        await do.place_tokens(1, "resource", death_star)
    else:
        await do.remove_shields(2, death_star)


@cards.after("12126", dealt_damage(host).by_effect_of(opponents), label="They may be stolen")
async def death_star_plans_are_stolen(do: Effect, damage: events.Dealt) -> None:
    await do.attach(this, maybe(characters.controlled_by(damage.effect_of)).by(damage.effect_of))


cards.keyword("12127", "Modify", vehicle_supports.yours)


@cards.after("12127", rolled(this_die.showing(BLANK)))
async def experimental_booster(do: Effect) -> None:
    await do.discard(host.subtype("vehicle").but(piloted_by(characters)))


cards.ongoing(
    "12128",
    has_subtype(host.character, "pilot"),
    has_keyword(host.character, "Piloting"),
)


@cards.special("12145")
async def magna_glove(do: Effect) -> None:
    loot = upgrades.opposing.subtype("equipment", "weapon").costing(at_most=do.you.resources)
    if do.any(host) and (prize := await do.choose_one(loot, "pay for and take")):
        await do.spend(prize.cost)
        if await do.attach(prize, host) and do.spot(any_card.subtype("scavenger")):
            await do.roll(resting_dice.of(prize))


enters_with(cards, "12146", 1)


@cards.special("12146")
async def z6_jetpack(do: Effect) -> None:
    if await do.place_tokens(1, "resource", this):
        await do.deal_indirect(do.this.count("resource"))

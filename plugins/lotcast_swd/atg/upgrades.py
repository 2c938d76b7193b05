"""Across the Galaxy: upgrades."""

from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    MELEE,
    CardSet,
    Effect,
    activated,
    any_card,
    any_number,
    cannot,
    characters,
    dealt_damage,
    decrease,
    dice,
    events,
    exhaust,
    fallen,
    has_keyword,
    host,
    loses_tokens,
    marked_player,
    maybe,
    one,
    opponent,
    opponents,
    played,
    players,
    removed,
    rerolled,
    resolved,
    resting_dice,
    spend,
    stats,
    supports,
    takes_action,
    takes_damage,
    that_card,
    their_hand,
    this,
    this_die,
    values_increased,
    you,
)
from lotcast_swd.common import same_face, vehicle_supports

cards = CardSet()


@cards.after("08014", resolved(dice.of(host)).of_kind(*DAMAGE).by(you))
async def bloodlust(do: Effect) -> None:
    await do.deal(1, maybe(characters))


@cards.after("08015", takes_damage(characters).from_dice(this_die))
async def chain_sickle(do: Effect) -> None:
    await do.reroll(any_number(dice.on(that_card)))


@cards.after(
    "08016", resolved(this_die).by(you), may=True, label="Spend 1 to roll a character die", cost=spend(1)
)
async def darth_vaders_lightsaber(do: Effect) -> None:
    if await do.roll(one(resting_dice.of(host.character))) and do.any(host.named("Darth Vader")):
        await do.deal(1, one(characters))


@cards.after("08017", rerolled(dice.character).cause("card").by(you).once)
async def energy_bow(do: Effect) -> None:
    await do.reroll(maybe(this_die))


@cards.later("08034", takes_action(marked_player), until="next_turn")
async def grant_an_extra_action(do: Effect, action: events.ActionTaken) -> None:
    await do.gain_actions(1, action.subject)


@cards.special("08034")
async def inferno_squad_id10_seeker_droid(do: Effect) -> None:
    await do.discard(one(any_card.among(await do.look(their_hand))))
    await do.start(grant_an_extra_action, opponent)


cards.only_on("08050", characters.yellow)
cards.keywords("08050", "Redeploy")


@cards.after("08050", played(this))
async def donderbus_blaster_pistol(do: Effect) -> None:
    await do.activate(maybe(host.character))


@cards.after("08051", takes_damage(characters).from_dice(this_die))
async def grappling_boa(do: Effect) -> None:
    await do.remove(maybe(dice.of(that_card)))


@cards.after(
    "08052",
    played(this).on(characters.named("Tobias Beckett")),
    may=True,
    label="An opponent loses 1 resource",
)
async def tobias_becketts_rifle_arrives(do: Effect) -> None:
    await do.lose(1, opponent)


@cards.special("08052")
async def tobias_becketts_rifle(do: Effect) -> None:
    them = await do.opponent()
    await do.deal(2 if them.resources else 3, one(characters.theirs))


cards.ongoing("08053", values_increased(dice.of(host), fallen.yours, showing=DAMAGE))

cards.only_on("08068", characters.blue)


@cards.after("08068", dealt_damage(host).by(opponents))
async def counterstroke(do: Effect) -> None:
    await do.resolve(maybe(this_die), bonus=1)


@cards.power_action("08070")
async def pillio_star_compass(do: Effect) -> None:
    for compass in do.find(dice.of(this)):
        await do.turn(one(dice.yours), same_face(compass))


@cards.after(
    "08071",
    loses_tokens(host.character).of_kind("shield"),
    may=True,
    label="Give 1 shield back",
    cost=exhaust(this),
)
async def qui_gon_jinns_lightsaber(do: Effect) -> None:
    if await do.shield(1, host) and do.any(host.named("Qui-Gon Jinn")) and await do.may("Draw a card?"):
        await do.draw(1)


cards.keywords("08087", "Redeploy")


@cards.after("08087", activated(host.character))
async def jyn_ersos_blaster(do: Effect) -> None:
    choice = await do.which("Reroll the blaster's die", "Discard from a deck", "Neither")
    if choice == 0:
        await do.reroll(this_die)
    elif choice == 1:
        await do.mill(1, one(players))
    await do.reroll(any_number(dice.of(host.named("Jyn Erso"))))


cards.keyword("08088", "Modify", vehicle_supports.yours)


@cards.action("08088", cost=[exhaust(this), spend(2)])
async def r2_astromech(do: Effect) -> None:
    await do.ready(host)


cards.only_on("08105", characters.yellow)


@cards.would_be("08105", dealt_damage(characters.but(host)), when=this.ready)
async def decoy(do: Effect, hit: events.Dealt) -> None:
    if await do.may_pay(
        f"exhaust Decoy to draw {hit.amount} damage away from {hit.subject.name}", exhaust(this)
    ):
        do.redirect(do.host)


@cards.special("08106")
async def energy_pike(do: Effect) -> None:
    await do.deal(min(3, do.you.resources), one(characters))


@cards.after("08107", played(any_card.keyword("Ambush")).by(you))
async def token_of_affection(do: Effect) -> None:
    await do.attach(this, maybe(characters.yours))


cards.only_on("08118", characters.blue)


@cards.special("08118")
async def force_lift(do: Effect) -> None:
    if await do.which("Deal 2 damage", "Return a support") == 0:
        await do.deal(2, one(characters))
    else:
        await do.to_hand(one(supports.costing(at_most=3)))


cards.only_on("08119", characters.blue)


@cards.special("08119")
async def shatterpoint(do: Effect) -> None:
    # An opponent's die counts as in your pool while you resolve it (DICE-11).
    pool = dice.yours | dice.where(lambda die: die is do.die)
    strength = do.count(pool.blue.subtype("ability"))
    await do.discard(one(any_card.subtype("equipment", "weapon").costing(at_most=strength)))


@cards.after("08120", played(this), may=True, label="Draw a card")
async def treasured_lightsaber_arrives(do: Effect) -> None:
    await do.draw(1)


@cards.special("08120")
async def treasured_lightsaber(do: Effect) -> None:
    await do.deal(3 if len(do.you.hand) >= 5 else 2, one(characters), unblockable=True)


cards.keyword("08131", "Modify", vehicle_supports.yours)


@cards.after("08131", played(this), may=True, label="Roll its die")
async def dorsal_turret(do: Effect) -> None:
    await do.roll(this_die)


cards.ongoing("08132", decrease(stats.UPGRADE_LIMIT, host.character, 1))

cards.keyword("08133", "Modify", vehicle_supports.yours)
cards.ongoing("08133", cannot(removed(dice.of(host)).by(opponents)), when=dice.yours.of(this))

cards.keyword("08146", "Modify", vehicle_supports.yours)


@cards.after("08146", played(this))
async def arc_caster(do: Effect) -> None:
    if await do.activate(maybe(host)):
        await do.reroll(maybe(dice))


cards.ongoing("08147", has_keyword(this, "Redeploy"), when=host.character.affiliated("neutral"))


@cards.special("08147")
async def black_sun_blaster_pistol(do: Effect) -> None:
    if await do.deal_indirect(2):
        await do.deal(1, one(characters))


cards.only_on("08148", characters.yellow)


@cards.action("08148", when=dice.of(this).showing(MELEE))
async def flame_projector(do: Effect) -> None:
    await do.resolve(one(dice.of(this).showing(MELEE)), symbol=INDIRECT, bonus=1)


cards.keyword("08152", "Modify", vehicle_supports.yours)


@cards.after("08152", activated(host), may=True, label="Deal 1 indirect damage")
async def laser_cannon(do: Effect) -> None:
    await do.deal_indirect(1)


cards.keyword("08153", "Modify", vehicle_supports.yours)


@cards.after("08153", activated(host), may=True, label="Spend 1 to remove a damage die", cost=spend(1))
async def systems_gauge(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE)))


cards.keyword("08154", "Modify", vehicle_supports.yours)


@cards.action("08154", cost=exhaust(this))
async def targeting_astromech(do: Effect) -> None:
    await do.turn(one(dice.of(host)))

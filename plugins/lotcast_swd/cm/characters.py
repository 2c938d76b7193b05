"""Covert Missions: characters."""

from lotcast_duel.api import (
    DAMAGE,
    RESOURCE,
    SPECIAL,
    CardSet,
    Die,
    Effect,
    Side,
    activated,
    any_card,
    building,
    cannot,
    characters,
    costs_less,
    defeated,
    dice,
    discard,
    discard_pile_of,
    downgrades,
    events,
    hand,
    hand_of,
    has_keyword,
    increase,
    linked,
    maybe,
    one,
    opponents,
    played,
    players,
    remove,
    removed,
    resolved,
    resting_dice,
    setup_ends,
    spend,
    spot,
    stats,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import (
    bounties,
    caught_off_guard,
    claims_or_takes_control,
    enraged,
    piloted_by,
    same_face,
    vehicles,
)

cards = CardSet()

_ability_on_this = played(any_card.subtype("ability")).on(this).by(you)
cards.ongoing("12001", costs_less(_ability_on_this, 2), when=lambda do: "discount" not in do.notes)


@cards.before("12001", _ability_on_this, limit="game", ordered=False)
async def darth_bane_uses_his_discount(do: Effect) -> None:
    do.note(discount="Discount used")


@cards.special("12001")
async def darth_bane(do: Effect) -> None:
    if upgrade := await do.choose_one(upgrades.on(this), "deal its cost as damage", announce=True):
        await do.deal_indirect(upgrade.cost)


cards.keywords("12002", "Piloting")


@cards.special("12002")
async def darth_vader(do: Effect) -> None:
    rides = {pilot: do.find(piloted_by(pilot)) for pilot in do.find(characters)}
    victim = await do.deal(2, one(characters))
    if victim and victim.one.defeated:
        await do.discard(rides.get(victim.one))


cards.building(
    "12003",
    building.may_include(up_to=4, different=True, color="blue", affiliation="hero"),
)


@cards.after("12003", activated(this))
async def pong_krell(do: Effect) -> None:
    heroic = maybe(discard_pile_of(players).affiliated("hero"))
    card = await do.choose(heroic, "put under its deck, to deal 1 damage", purpose="to_deck")
    if card and await do.to_deck(card, "bottom"):
        await do.deal(1, one(characters))


@cards.after(
    "12004",
    activated(this),
    may=True,
    cost=remove(one(dice.of(this).showing(*DAMAGE))),
    label="Remove its die to remove another",
)
async def snokes_praetorian_guard(do: Effect) -> None:
    await do.remove(one(dice.showing(*DAMAGE).valued(at_most=2)))


@cards.after("12020", *claims_or_takes_control, may=True, label="Deal 1 indirect damage")
async def commander_pyre(do: Effect) -> None:
    await do.deal_indirect(1)


_cheaper_death_star = building.discount(1, type="plot", subtypes="death-star")
cards.building("12021", _cheaper_death_star)


@cards.after("12021", activated(this))
async def director_krennic(do: Effect) -> None:
    await do.turn(maybe(dice.yours), lambda side: side.value == 1)


cards.keywords("12022", "Piloting")
cards.ongoing(
    "12022",
    cannot(removed(dice.on(piloted_by(this))).by_effect_of(opponents)),
    when=dice.yours.of(this),
)

cards.ongoing(
    "12023",
    has_keyword(this, "Guardian"),
    when=any_card.yours.named("Director Krennic"),
)


@cards.power_action("12023")
async def imperial_death_trooper(do: Effect) -> None:
    def can_match(die: Die) -> bool:
        return do.can_turn(die, same_face(*do.find(dice.yours.but(die))))

    if die := await do.choose(one(this_die), "turn", can_match, purpose="turn"):
        await do.turn(die, same_face(*do.find(dice.yours.but(die))))


cards.keywords("12024", "Piloting")


@cards.power_action("12024")
async def imperial_pilot(do: Effect) -> None:
    await do.turn(one(dice.of(piloted_by(this).red)))


@cards.after("12038", defeated(characters.opposing))
async def boba_fett(do: Effect, defeat: events.Defeated) -> None:
    for _ in do.find(bounties.among(defeat.carried)):
        if not await do.roll(maybe(resting_dice.on(this))):
            break


@cards.after("12039", activated(this))
async def kragan_gorr(do: Effect) -> None:
    await do.activate(maybe(any_card.yours.subtype("pirate")))
    await do.take(1, maybe(caught_off_guard))


cards.keywords("12040", "Guardian")


@cards.after("12041", activated(this))
async def synara_san(do: Effect) -> None:
    if victim := await do.choose_one(caught_off_guard, "make discard a card", optional=True):
        await do.discard(one(hand_of(victim)).by(victim))


@cards.power_action("12042", cost=spot(downgrades))
async def trandoshan_hunter(do: Effect) -> None:
    await do.turn(one(dice.yours.subtype("bounty-hunter")), DAMAGE)


@cards.after(
    "12053",
    activated(this),
    may=True,
    cost=discard(one(hand)),
    label="Discard to move a shield",
)
async def anakin_skywalker(do: Effect) -> None:
    receiver = await do.move_tokens(1, "shield", one(characters.shielded), one(characters))
    if receiver and "apprentice" in receiver.one.subtypes:
        await do.draw(1)


@cards.after("12054", setup_ends, may=True, label="Gain 2 shields")
async def jedi_knight_prepares(do: Effect) -> None:
    await do.shield(2, this)


@cards.special("12054")
async def jedi_knight(do: Effect) -> None:
    if await do.shield(1, one(characters)):
        await do.deal(2 if do.this.shields >= 3 else 1, one(characters))


cards.building("12055", building.costs_less_with(1, subtypes="spectre"))


@cards.after("12055", activated(this), may=True, label="Have a die turned")
async def kanan_jarrus(do: Effect) -> None:
    symbol = await do.choose_symbol()

    def other_symbol(side: Side) -> bool:
        return side.symbol != symbol

    turner = do.as_player(await do.opponent())
    die = await do.choose(
        one(dice), "have an opponent turn", lambda die: turner.can_turn(die, other_symbol), purpose="turn"
    )
    await turner.turn(die, other_symbol)


cards.keywords("12056", "Piloting")
cards.building("12056", _cheaper_death_star)
_flying_with_luke = resolved(dice.of(piloted_by(this))).by(you).where(lambda plan: plan.symbol != SPECIAL)


@cards.before("12056", _flying_with_luke, may=True, label="Add 1")
async def luke_skywalker(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1


cards.keywords("12070", "Piloting")


@cards.after(
    "12070",
    linked("piloting", this),
    may=True,
    cost=spend(2),
    label="Spend 2 to ready the vehicle",
)
async def hera_syndulla(do: Effect, boarding: events.Linked) -> None:
    await do.ready(boarding.host)


_own_blow = resolved(dice.of(this)).by(you).of_kind(*DAMAGE)


@cards.before("12071", _own_blow, when=enraged, ordered=False)
async def kashyyyk_warrior(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1


cards.keywords("12072", "Piloting")


@cards.after(
    "12072",
    activated(this),
    may=True,
    cost=spend(1),
    label="Spend 1 to exhaust a vehicle",
)
async def kazuda_xiono(do: Effect) -> None:
    await do.exhaust(one(vehicles))


cards.keywords("12073", "Piloting")


@cards.power_action("12073")
async def poe_dameron(do: Effect) -> None:
    if vehicle := await do.place_tokens(1, "damage", one(vehicles.yours.but(vehicles.damaged))):
        bonus = 2 if do.any(piloted_by(this).among(vehicle)) else 1
        await do.resolve(one(dice.yours.support.of(vehicle).showing(*DAMAGE)), bonus=bonus)


cards.ongoing("12074", increase(stats.HEALTH, characters.yours.other.subtype("wookiee"), 1))


@cards.before("12074", _own_blow, when=enraged, ordered=False)
async def tarfful(do: Effect, plan: events.Resolution) -> None:
    plan.amount += 1


@cards.after("12088", activated(this))
async def master_smuggler(do: Effect) -> None:
    await do.resolve(maybe(dice.yours.subtype("scoundrel")), symbol=RESOURCE)


cards.keywords("12089", "Piloting")


@cards.special("12089")
async def sabine_wren(do: Effect) -> None:
    colors = {color for die in do.find(dice.yours.other) for color in die.colors}
    await do.deal_indirect(3 if colors >= {"blue", "red", "yellow"} else 2)


@cards.after("12090", resolved(dice.of(this)).by(you))
async def sinjir_rath_velus(do: Effect, plan: events.Resolution) -> None:
    card = await do.choose(maybe(hand), "put under your deck, to remove a matching die", purpose="to_deck")
    if card and await do.to_deck(card, "bottom"):
        await do.remove(one(dice.showing(plan.symbol)))


cards.keywords("12091", "Piloting")


@cards.after("12091", linked("piloting", this))
async def torra_doza(do: Effect, boarding: events.Linked) -> None:
    await do.resolve(maybe(dice.yours.on(boarding.host)))


@cards.before("12092", activated(this))
async def vengeful_wookiee(do: Effect) -> None:
    if await do.reroll(maybe(dice)) and enraged(do):
        await do.remove(maybe(dice))


@cards.power_action("12129")
async def nar_shaddaa_thief(do: Effect) -> None:
    if do.this.exhausted:
        await do.take(
            1,
            one(opponents.where(lambda player: player.resources >= do.you.resources + 2)),
        )


@cards.after("12147", activated(this))
async def jawa_junk_dealer(do: Effect) -> None:
    await do.play(maybe(hand.gray.affiliated("neutral")), discount=1)

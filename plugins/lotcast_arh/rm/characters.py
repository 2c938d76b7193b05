"""Redemption: characters."""

from lotcast_arh.common import one_more
from lotcast_arh.rm.words import one_or_both, opponent_drained
from lotcast_duel.api import (
    DAMAGE,
    SHIELD,
    Cards,
    CardSet,
    Effect,
    Pattern,
    action_phase_begins,
    activated,
    any_card,
    at_random,
    battlefield,
    battlefield_roll,
    brought,
    characters,
    claims,
    dealt_damage,
    deck,
    detected,
    dice,
    discard,
    discard_pile_of,
    downgrades,
    events,
    fix,
    hand,
    hands_drawn,
    has_keyword,
    ignores_restrictions,
    increase,
    leaves_hand,
    marked_player,
    maybe,
    one,
    opponents,
    played,
    players,
    remove,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    revealed,
    setup_ends,
    spend,
    stats,
    supports,
    takes_damage,
    their_hand,
    this,
    top,
    up_to,
    upgrades,
    upkeep_begins,
    was_detected,
    you,
)
from lotcast_swd.common import add_to_team, enraged, in_an_opposing_pool

cards = CardSet()


@cards.before("15002", hands_drawn, may=True, label="Add his four events")
async def kylo_ren_brings_his_anger(do: Effect) -> None:
    await do.to_deck([*do.bring("01082", 2), *do.bring("02071", 2)], in_order=False)


@cards.after("15002", activated(this))
async def kylo_ren(do: Effect) -> None:
    await do.deal_indirect(2)
    await do.turn(dice.of(this), by=await do.opponent())


@cards.after("15003A", played(any_card.event).by(you))
async def maul_recovers(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)
    if do.this.count("resource") >= 7 and await do.may_spend(2, "flip Maul"):
        await do.flip(do.this)


@cards.after("15003B", played(any_card.event).by(you), label="Place 1 resource")
async def maul_schemes(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("15003B", label="Play an even Blue event")
async def maul_plays_an_event(do: Effect) -> None:
    await do.play(one(hand.event.blue.where(lambda card: card.cost % 2 == 0)), discount=1)


@cards.special("15003B")
async def maul(do: Effect) -> None:
    modes = {"Gain 2 resources": lambda: do.gain(2), "Resolve a die": lambda: do.resolve(one(dice))}
    await one_or_both(do, modes, do.this.count("resource") >= 7)


cards.keyword("15004A", "Guardian", 1)


@cards.power_action("15004A", cost=[discard(one(hand)), spend(3)], label="Flip him")
async def savage_opress_transforms(do: Effect) -> None:
    await do.flip(do.this)


cards.keyword("15004B", "Guardian", 1)


@cards.special("15004B")
async def savage_opress(do: Effect) -> None:
    modes = {
        "Deal 2 damage": lambda: do.deal(2, one(characters)),
        "Turn a die to 0": lambda: do.turn(one(dice), lambda side: side.value == 0),
    }
    await one_or_both(do, modes, do.this.damage >= 6)


@cards.special("15005")
async def tenth_brother(do: Effect) -> None:
    await do.use(any_card.other, "special")


@cards.after(
    "15013",
    action_phase_begins,
    when=lambda do: do.round == 1,
    may=True,
    cost=spend(2),
    label="Spend 2 to add a Snowtrooper",
)
async def general_veers_deploys(do: Effect) -> None:
    await add_to_team(do, "15015")


@cards.power_action("15013", label="Take the battlefield")
async def general_veers(do: Effect) -> None:
    await do.take_control(battlefield)


conceded = cards.lasting("15014", "conceded", fix(stats.LOSES_ROLL, marked_player, True), until="round")


@cards.before("15014", battlefield_roll)
async def kendal_ozzel(do: Effect) -> None:
    for them in do.you.opponents:
        if await do.may("Lose the roll for the battlefield, and gain 2 shields?", them):
            await do.start(conceded, them)
            await do.as_player(them).distribute_shields(2)


cards.ongoing(
    "15015",
    increase(stats.HEALTH, this, 1),
    when=battlefield.where(lambda card: card.printed.subtitle == "Hoth"),
)


def _detects(found: Cards) -> Pattern[events.Revealed]:
    return revealed(found).using("Detect").caused_by(this)


cards.keywords("15016", "Detect")


@cards.after("15016", _detects(any_card.affiliated("hero")), label="Give an opponent 2 shields")
async def tseebo(do: Effect) -> None:
    await do.shield(2, one(characters.opposing))


cards.keywords("15026", "Detect")


@cards.after(
    "15026", *(each.where(was_detected) for each in leaves_hand(any_card)), may=True, label="Draw a card"
)
async def garindan_draws(do: Effect) -> None:
    await do.draw(1)


@cards.special("15026")
async def garindan(do: Effect) -> None:
    for card in await do.choose(one(discard_pile_of(players)), "roll the die of", announce=True):
        await do.roll(do.spare_dice(card.code))


cards.keywords("15028", "Piloting")


@cards.after(
    "15028",
    activated(this),
    provided=dice.of(this).showing(*DAMAGE),
    may=True,
    cost=spend(1),
    label="Spend 1 to remove a die",
)
async def skreek(do: Effect) -> None:
    await do.remove(one(dice.opposing.showing(*DAMAGE)))


@cards.power_action("15029")
async def ziro_the_hutt(do: Effect) -> None:
    seen = await do.look(top(4, deck))
    chosen = await do.play(one(downgrades.among(seen)))
    await do.to_deck(deck.among(seen).but(chosen), "bottom")
    await do.deal(1, one(characters.opposing.carrying(downgrades)))


@cards.power_action("15036", cost=remove(one(dice.of(this).showing(*DAMAGE))))
async def burryaga_agaburry(do: Effect) -> None:
    await do.play(one(hand.event), discount=1)


cards.keyword("15037", "Guardian", 1)


@cards.before("15037", takes_damage(this), when=dice.of(this).showing(*DAMAGE), label="Resolve a die")
async def jaro_tapal(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this).showing(*DAMAGE)))


cards.ongoing("15038", has_keyword(any_card.subtype("weapon").on(this), "Redeploy"))

cards.keyword("15039", "Guardian", 1)


@cards.after("15039", activated(this), label="Reveal a card for shields")
async def leia_organa(do: Effect) -> None:
    if shields := (await do.reveal(top(1, deck))).amount:
        await do.shield(shields, one(characters))


cards.ongoing("15040", increase(stats.HEALTH, characters.yours.subtype("apprentice"), 1))


@cards.special("15040")
async def luminara_unduli(do: Effect) -> None:
    modes = {
        "Discard at random": lambda: do.discard(at_random(1, their_hand)),
        "Give 1 shield": lambda: do.shield(1, one(characters)),
        "Roll an apprentice die": lambda: do.roll(
            one(resting_dice.of(any_card.yours.other).subtype("apprentice"))
        ),
    }
    await do.either(modes, 2)


cards.ongoing("15041", increase(stats.SHIELD_LIMIT, this, 1), increase(stats.UPGRADE_LIMIT, this, 1))


@cards.power_action("15041", cost=remove_tokens(1, "shield", characters.yours.having(3, "shield")))
async def qui_gon_jinn(do: Effect) -> None:
    await do.gain(1)


cards.keywords("15049", "Piloting")


@cards.after(
    "15049", setup_ends.test(lambda event, do: do.this.elite), upkeep_begins, may=True, label="Add an X-Wing"
)
async def admiral_ackbar(do: Effect) -> None:
    await do.put_into_play(do.bring("08086"))


cards.keywords("15050", "Detect")


@cards.after("15050", _detects(supports | upgrades), may=True, label="Play Death Star Plans")
async def bothan_spy(do: Effect) -> None:
    await do.play(do.bring("12126"), on=this, free=True)


cards.keyword("15051", "Guardian", 1)


@cards.after(
    "15051", removed(dice.character).using("Guardian").test(in_an_opposing_pool), label="Deal 1 damage"
)
async def chewbacca_hits_back(do: Effect, removal: events.Removed) -> None:
    await do.deal(1, removal.subject.bearer)


@cards.power_action("15051", label="Move 2 damage")
async def chewbacca(do: Effect) -> None:
    for _ in range(2):
        await do.move_tokens(1, "damage", one(characters.yours.damaged), one(characters.yours))


cards.keywords("15052", "Piloting")


@cards.after("15052", activated(this), label="Move or give a shield")
async def dak_ralter(do: Effect) -> None:
    if await do.which("Move a shield", "Give a shield") == 0:
        await do.move_tokens(1, "shield", one(any_card.yours.shielded), one(any_card.yours))
    else:
        await do.shield(1, one(characters.yours))


@cards.power_action("15053")
async def general_rieekan(do: Effect) -> None:
    await do.draw(do.count(dice.of(this).showing(SHIELD)))


@cards.power_action("15054", cost=discard(one(hand)))
async def rebel_sniper(do: Effect) -> None:
    await do.resolve(one(dice.of(this)), bonus=1)


cards.keywords("15063", "Piloting")


@cards.after("15063", claims(opponents), label="Deal 2 damage")
async def benthic_answers_a_claim(do: Effect) -> None:
    await do.deal(2, one(characters))


@cards.power_action("15063")
async def benthic(do: Effect) -> None:
    if await do.deal_indirect(1, you):
        await do.remove(one(dice.showing(*DAMAGE)))


cards.keywords("15064", "Piloting")


@cards.power_action("15064")
async def dash_rendar(do: Effect) -> None:
    await do.play(one(hand.yellow), granting="Ambush")


cards.keyword("15065", "Guardian", 1)


@cards.after(
    "15065", dealt_damage(this).at_least(2), when=lambda do: do.in_action_phase, label="Deal half the damage"
)
async def lumpawaroo_lashes_out(do: Effect, damage: events.Dealt) -> None:
    await do.deal(damage.amount // 2, one(characters))


cards.before("15065", resolved(dice.of(this)).of_kind(*DAMAGE).by(you), when=enraged, ordered=False)(one_more)


cards.ongoing("15066", ignores_restrictions(played(upgrades.blue).on(this).by(you)))
cards.keyword("15066", "Detect", 2)


@cards.after("15066", activated(this), provided=detected.opposing.event, label="Gain 1 resource")
async def obi_wan_kenobi(do: Effect) -> None:
    await do.gain(1)


@cards.after("15087", setup_ends, label="Shuffle in droids")
async def doctor_aphra_brings_droids(do: Effect) -> None:
    await do.to_deck(up_to(6, brought.subtype("droid").but(characters)), in_order=False)
    do.shuffle()


@cards.after("15087", played(any_card.subtype("droid")).by(you), may=True, label="Deal 1 indirect damage")
async def doctor_aphra(do: Effect) -> None:
    await do.deal_indirect(1)


cards.remembers("15088", opponent_drained)


@cards.after("15088", activated(this), may=True, label="Roll 2 Pirate Loyalist dice")
async def hondo_ohnaka_calls_his_crew(do: Effect) -> None:
    await do.roll(do.spare_dice("15027", 2))


@cards.special("15088")
async def hondo_ohnaka(do: Effect) -> None:
    await do.deal(3 if do.history(opponent_drained) else 2, one(characters.opposing))

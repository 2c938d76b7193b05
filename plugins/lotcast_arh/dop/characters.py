"""Display of Power: characters."""

from lotcast_arh.common import (
    REROLL,
    capital_ships,
    charms,
    choose_an_opposing_character,
    chosen_character,
    gains_color_after_setup,
    roll_and_resolve,
)
from lotcast_arh.dop.words import affected_by, tokens_to_indirect
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    DISCARD,
    MELEE,
    RANGED,
    RESOURCE,
    SHIELD,
    SPECIAL,
    Cards,
    CardSet,
    Effect,
    Pattern,
    action_phase_begins,
    activated,
    any_card,
    any_number,
    at_random,
    battlefield,
    characters,
    claims,
    dealt_damage,
    deck,
    decrease,
    defeated,
    dice,
    draws,
    events,
    gains_resources,
    hand,
    hand_of,
    has_keyword,
    marked_player,
    may_resolve_as,
    maybe,
    must_take,
    one,
    opponents,
    played,
    players,
    remove,
    remove_tokens,
    removed,
    resting_dice,
    setup_ends,
    stats,
    supports,
    takes_damage,
    that_player,
    their_hand,
    this,
    this_die,
    top,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import bountied, diceless

cards = CardSet()


@cards.after("22001", removed(dice.of(this)).by(opponents).once, label="Discard at random")
async def darth_vader_punishes(do: Effect) -> None:
    await do.discard(at_random(1, hand_of(that_player)))


@cards.power_action("22001")
async def darth_vader(do: Effect) -> None:
    exposed = characters.opposing.where(lambda card: len(card.controller.hand) <= 3)
    for victim in await do.choose(one(exposed), "deal damage to", purpose="damage"):
        await do.deal(1 if victim.controller.hand else 2, victim)


@cards.after("22002", activated(this), label="Force a blank")
async def fifth_brother_intimidates(do: Effect) -> None:
    die = await do.choose_one(dice.opposing.character, "have turned to a blank", announce=True)
    if die and not await do.as_player(die.controller).turn(die, BLANK):
        await do.turn(one(dice.of(this)), SPECIAL)


@cards.special("22002")
async def fifth_brother(do: Effect) -> None:
    await do.deal(2, one(characters))
    await do.remove(maybe(dice.showing(BLANK)))


cards.after("22003", setup_ends)(choose_an_opposing_character)
obsessed = cards.lasting(
    "22003",
    "obsessed",
    must_take(you, lambda do, action: action.kind == "activate" and action.subject is do.this),
    until="next_action",
)


@cards.after("22003", activated(chosen_character), ordered=False)
async def reva_gives_chase(do: Effect) -> None:
    await do.start(obsessed)


@cards.after("22003", activated(this), label="Resolve a die")
async def reva(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this)))


_blue_abilities = played(any_card.blue.subtype("ability")).by(you)


@cards.after("22004", _blue_abilities.on(this), label="Place 1 resource", ordered=False)
async def the_son_grows(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("22004", when=lambda do: len(do.this.dice) <= 2, cost=remove_tokens(3, "resource", this))
async def the_son(do: Effect) -> None:
    await do.gain_dice(do.this, [do.this.code])


@cards.after("22015", played(any_card.red.event.costing(at_least=1)).by(you))
async def gar_saxon(do: Effect) -> None:
    await do.deal_indirect(1, unblockable=True)


@cards.after("22016", draws(opponents), when=lambda do: do.in_action_phase)
async def general_kalani(do: Effect) -> None:
    await do.deal(1, one(characters))


blockaded = cards.lasting("22017", "blockaded", decrease(stats.HAND_SIZE, marked_player, 1), until="round")


@cards.after("22017", upkeep_begins)
async def nute_gunray(do: Effect) -> None:
    for them in do.you.opponents:
        if not await do.as_player(them).deal(2 if do.this.elite else 1, maybe(characters.yours)):
            await do.start(blockaded, them)


@cards.power_action("22018", cost=remove(one(dice.yours.showing(RESOURCE))))
async def tiaan_jerjerrod(do: Effect) -> None:
    from_deck = await do.which("Discard from a deck", "Discard from a hand") == 0
    gone = await (do.mill(1, one(players)) if from_deck else do.discard(at_random(1, their_hand)))
    if gone and gone.one.type != "event":
        await do.draw(1)


cards.keyword("22029", "Guardian", 1)


@cards.before("22029", defeated(this), label="Hand over its dice")
async def ig_rm_thug_droid(do: Effect) -> None:
    if heir := await do.choose_one(do.spotted(any_card.other.subtype("scoundrel")), "give its dice to"):
        await do.gain_dice(heir, do.this.dice)


@cards.power_action("22030", cost=remove(one(dice.yours)))
async def jabba_the_hutt(do: Effect) -> None:
    await do.roll(one(resting_dice.yours.subtype("bounty-hunter", "scoundrel")))


def _first_self_harm(victims: Cards) -> Pattern[events.Dealt]:
    return dealt_damage(victims.yours).by(you).first_each_round.once


gains_color_after_setup(cards, "22031", "blue")


@cards.after("22031", _first_self_harm(characters), when=lambda do: do.in_action_phase, may=True)
async def draw_on_pain(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("22031")
async def maul(do: Effect) -> None:
    await do.deal_indirect(min(4, abs(len((await do.opponent()).hand) - len(do.you.hand))))


cards.keywords("22032", "Charm")


@cards.after("22032", _first_self_harm(characters.yellow), when=lambda do: do.in_action_phase)
async def profit_from_pain(do: Effect) -> None:
    await do.gain(1)


@cards.power_action("22032", cost=charms(1))
async def qira(do: Effect) -> None:
    await do.deal(1, do.paid)


cards.ongoing("22033", has_keyword(this, "Guardian", number=1), when=any_card.yours.subtype("sith"))


@cards.after("22033", activated(this), label="Roll her allies' dice")
async def rook_kast(do: Effect) -> None:
    await do.roll(do.spare_dice("07037"))
    if do.this.elite:
        await do.roll(do.spare_dice("11003"))


@cards.after("22034", activated(this), label="Throw a knife")
async def xian(do: Effect) -> None:
    if await do.remove(maybe(dice.on(this).showing(MELEE))):
        await do.deal(1, one(characters), unblockable=True)


@cards.special("22043")
async def kanan_jarrus(do: Effect) -> None:
    for card in await do.play(maybe(await do.reveal(top(3, deck)))):
        if "blue" in card.colors:
            await do.shield(2, one(characters))
        if "red" in card.colors:
            await do.deal(2, one(characters))
        if "yellow" in card.colors:
            await do.turn(maybe(dice))


@cards.after("22044", activated(this), provided=dice.showing(*DAMAGE), label="Turn an opposing die")
async def luke_skywalker_senses_danger(do: Effect) -> None:
    await do.turn(one(dice.opposing))


@cards.special("22044")
async def luke_skywalker(do: Effect) -> None:
    if await do.exhaust(one(upgrades.on(this))):
        give = do.deal if await do.which("Deal 2 damage", "Give 2 shields") == 0 else do.shield
        await give(2, one(characters))
    if await do.may("Reroll this die instead of removing it?"):
        do.reroll_instead()


cards.keyword("22045", "Guardian", 2)
cards.inherent("22045", may_resolve_as(this_die.showing(DISCARD), MELEE))


@cards.power_action("22045")
async def obi_wan_kenobi(do: Effect) -> None:
    for ward in await do.choose(one(characters), "give 1 shield", purpose="shield"):
        await do.shield(1, ward)
        await do.reroll(any_number(dice.on(ward)))


cards.keywords("22046", "Charm")


@cards.after("22046", _blue_abilities, label="Heal 1 damage")
async def the_daughter_heals(do: Effect) -> None:
    await do.heal(1, maybe(characters))


@cards.power_action("22046", cost=charms(1))
async def the_daughter(do: Effect) -> None:
    await do.mill(1, do.paid.one.controller)
    await do.heal(1, maybe(characters.damaged.among(do.paid)))


@cards.power_action("22047")
async def tera_sinube(do: Effect) -> None:
    if await do.resolve(one(dice.yours.blue), symbol=REROLL):
        await do.reroll(any_number(affected_by(do, REROLL)))


@cards.after("22057", activated(capital_ships), provided=this.ready, may=True, label="Activate him")
async def jun_sato_follows(do: Effect) -> None:
    await do.activate(this)


@cards.power_action("22057")
async def jun_sato(do: Effect) -> None:
    for ship in await do.choose(one(capital_ships), "activate", do.can_activate, purpose="activate"):
        await do.as_player(ship.controller).activate(ship)
    await do.shield(1, one(characters))


cards.keywords("22058", "Piloting")


@cards.after("22058", claims(opponents), label="Gain 1 shield")
async def fenn_rau_digs_in(do: Effect) -> None:
    await do.shield(1, this)


@cards.after("22058", action_phase_begins, provided=battlefield.yours)
async def fenn_rau(do: Effect) -> None:
    await do.deal_indirect(1)


cards.keywords("22059", "Piloting")


@cards.after("22059", activated(this), label="Damage a support")
async def hera_syndulla_strafes(do: Effect) -> None:
    await do.place_tokens(1, "damage", maybe(supports))


@cards.power_action("22059", cost=remove(one(dice.yours.subtype("vehicle"))))
async def hera_syndulla(do: Effect) -> None:
    await do.discard(one(supports.where(lambda card: card.damage >= card.cost)))


@cards.after("22060", defeated(this), label="Deal 1 damage to each")
async def tala_durith_falls(do: Effect) -> None:
    await do.deal(1, characters.theirs)


@cards.special("22060")
async def tala_durith(do: Effect) -> None:
    await do.discard(their_hand.event.among(await do.reveal(at_random(2, their_hand))))


@cards.after("22069", gains_resources(opponents), when=lambda do: do.in_action_phase, ordered=False)
async def cham_syndulla_takes_note(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("22069")
async def cham_syndulla(do: Effect) -> None:
    await tokens_to_indirect(do, "resource", 3)


gains_color_after_setup(cards, "22070", "blue")


@cards.power_action("22070")
async def ezra_bridger(do: Effect) -> None:
    if await do.resolve(one(dice.yours.showing(REROLL)), reroll=True):
        await do.as_player(await do.opponent()).discard(at_random(1, hand))


cards.keywords("22071", "Charm", "Piloting")


@cards.power_action("22071", cost=charms(2))
async def han_solo(do: Effect) -> None:
    cheap = any_card.costing(at_most=3).but(diceless).among(await do.reveal(hand_of(do.paid.one.controller)))
    if card := await do.choose_one(cheap, "roll the die of", optional=True):
        await roll_and_resolve(do, dice.among(do.spare_dice(card.code)))


cards.ongoing(
    "22072", has_keyword(this, "Guardian", number=1), when=characters.yours.subtype("apprentice", "jedi")
)


@cards.power_action("22072")
async def kawlan_roken(do: Effect) -> None:
    await do.heal(1, one(characters.yours))
    await do.deal_indirect(1, you)


@cards.before("22101", takes_damage(this), when=dice.of(this), label="Resolve a die as shields")
async def embo_raises_his_hat(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this)), symbol=SHIELD)


@cards.power_action("22101", when=bountied)
async def embo(do: Effect) -> None:
    await do.resolve(one(dice.of(this).showing(MELEE, RANGED)), against=one(bountied), bonus=1)


cards.keywords("22108", "Charm")


@cards.power_action("22108", cost=charms(1))
async def max_rebo(do: Effect) -> None:
    await do.resolve(one(dice.of(do.paid)), symbol=SHIELD, keep=True)

"""Resurgence: characters."""

from lotcast_arh.common import charms, gains_color_after_setup, one_more, printed_blanks
from lotcast_arh.res.words import blue_abilities, opposing_hand_discard, your_blows
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    INDIRECT,
    SPECIAL,
    CardSet,
    Die,
    Effect,
    activated,
    any_card,
    at_random,
    change_sides,
    characters,
    dealt_damage,
    deck,
    deck_of,
    defeated,
    dice,
    discarded,
    downgrades,
    fallen,
    hand,
    hand_of,
    hands_drawn,
    increase,
    maybe,
    must_take,
    one,
    opponents,
    played,
    players,
    plots,
    remove,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    setup_ends,
    several,
    stats,
    supports,
    that_card,
    their_deck,
    this,
    this_die,
    top,
    upgrades,
    you,
)
from lotcast_swd.common import curses, hand_or_discard_pile, has_noted_subtype, in_your_pool

cards = CardSet()

cards.keywords("23001", "Resilience")


@cards.after("23001", played(curses).by(you), may=True, label="Roll a Nightsister die")
async def allya_summons(do: Effect) -> None:
    await do.roll(do.spare_dice("01012"))


@cards.special("23001")
async def allya(do: Effect) -> None:
    await do.deal_indirect(min(5, len(do.spotted(curses | blue_abilities))))


@cards.power_action("23002")
async def barriss_offee(do: Effect) -> None:
    for card in await do.play(one(hand)):
        if card.affiliation == "hero":
            await do.deal(1, one(characters))
        elif card.affiliation == "villain":
            await do.turn(one(dice), BLANK)


cards.ongoing("23003", change_sides(this_die, lambda do, side: side.cheaper(1)), when=printed_blanks.opposing)


@cards.before("23004", defeated(characters.yours.blue.other), label="Take an ability")
async def sith_acolyte_inherits(do: Effect) -> None:
    await do.attach(maybe(blue_abilities.upgrade.on(that_card)), this)


@cards.before("23004", defeated(this), label="Pass on an ability")
async def sith_acolyte(do: Effect) -> None:
    await do.attach(maybe(blue_abilities.upgrade.on(this)), one(characters.yours.blue.other))


@cards.after("23015", activated(this))
async def dedra_meero(do: Effect) -> None:
    await do.to_deck(await do.reveal(top(2, their_deck)))
    seen = await do.look(top(2, deck))
    await do.to_deck(seen)
    if seen:
        owner = await do.choose_one(players, "discard from the deck of", purpose="mill")
        await do.mill(1, owner)
        if owner is do.you:
            await do.deal(1, one(characters))


cards.ongoing("23016", increase(stats.BATTLEFIELD_ROLL, you, 2))
_ORDERS = {"09127": "Measure for Measure", "09126": "Fresh Supplies", "11129": "Seizing Territory"}


@cards.before("23016", hands_drawn, label="Shuffle in events")
async def linus_mosk(do: Effect) -> None:
    for code, title in _ORDERS.items():
        copies = await do.choose_number(f"Shuffle in how many copies of {title}?", 0, 2)
        await do.to_deck(do.bring(code, copies), in_order=False)


@cards.after(
    "23017",
    discarded(any_card).from_zone("hand", "deck").cause("card").first_each_round.once,
    may=True,
    label="Draw a card",
)
async def major_partagaz_draws(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("23017")
async def major_partagaz(do: Effect) -> None:
    owner = await do.choose_one(players, "reveal from the deck of")
    if shown := await do.reveal(top(1, deck_of(owner))):
        await do.turn(maybe(dice), lambda side: side.value == shown.amount)


gains_color_after_setup(cards, "23018", "blue")


@cards.power_action("23018")
async def palpatine(do: Effect) -> None:
    if card := await do.play(one(hand)):
        await do.turn(maybe(dice.character), lambda side: side.value == card.amount)


@cards.after("23029", removed(this_die).by(you), may=True, label="Draw a card")
async def bib_fortuna_draws(do: Effect) -> None:
    await do.draw(1)


@cards.special("23029")
async def bib_fortuna(do: Effect) -> None:
    die = await do.turn(one(dice.subtype("scoundrel", "bounty-hunter")))
    await do.resolve(maybe(dice.yours.among(die)))


cards.before(
    "23030", resolved(this_die).by(you).of_kind(*DAMAGE), provided=fallen.opposing, may=True, label="Add 1"
)(one_more)


@cards.after(
    "23030",
    dealt_damage(characters.yours).by(you).first_each_round.once,
    when=lambda do: do.in_action_phase,
    label="Deal 1 damage",
)
async def dryden_vos(do: Effect) -> None:
    await do.deal(1, maybe(characters))


cards.keywords("23031", "Resilience")


@cards.after("23031", activated(characters).by(opponents), label="Reroll a character die")
async def jango_fett_rerolls(do: Effect) -> None:
    await do.reroll(maybe(dice.character))


@cards.power_action("23031")
async def jango_fett(do: Effect) -> None:
    if await do.play(one(hand_or_discard_pile.subtype("bounty")), on=characters.opposing):
        quarry = do.plays[0].host
        await do.either(
            {"Deal 1 damage": lambda: do.deal(1, quarry), "Gain 1 shield": lambda: do.shield(1, this)}
        )


@cards.after("23032", setup_ends, ordered=False, label="Place 1 resource on him")
async def moralo_eval_prepares(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


cards.discount("23032", resolved(dice.with_any_cost).by(you), 1, remove_tokens(1, "resource", this))


@cards.special("23032")
async def moralo_eval(do: Effect) -> None:
    await do.deal_indirect(2)
    await do.place_tokens(1, "resource", this)


disguise = cards.lasting("23033", "disguise", has_noted_subtype, until="game")


@cards.after("23033", setup_ends, label="Gain a subtype")
async def zam_wesell_changes_shape(do: Effect) -> None:
    await do.start(disguise, this, subtype=await do.choose_subtype())


@cards.power_action("23033")
async def zam_wesell(do: Effect) -> None:
    def symbols_for(die: Die) -> list[str]:
        models = dice.character.but(die).valued(at_least=die.value)
        return [symbol for symbol in do.symbols(models) if do.can_resolve(die, symbol=symbol)]

    for die in await do.choose(one(this_die.yours), "resolve", symbols_for, purpose="resolve"):
        await do.resolve(die, symbol=await do.choose_symbol(symbols_for(die)), unblockable=True)


impatient = cards.lasting(
    "23045",
    "impatient",
    must_take(you, lambda do, action: action.kind == "activate" and action.subject is do.this),
    until="next_action",
)


@cards.after("23045", activated(characters).by(opponents), ordered=False, label="He must activate next")
async def anakin_skywalker_rushes_in(do: Effect) -> None:
    await do.start(impatient)


@cards.after("23045", removed(dice).using("Guardian").caused_by(characters.yours), label="Resolve a die")
async def anakin_skywalker(do: Effect) -> None:
    await do.resolve(maybe(your_blows.on(this)), bonus=1)


@cards.special("23046")
async def gungi(do: Effect) -> None:
    modes = {
        "Deal 1 damage": lambda: do.deal(1, one(characters), unblockable=True),
        "Give 1 shield": lambda: do.shield(1, one(characters)),
        "Reroll a die": lambda: do.reroll(one(dice)),
    }
    await do.either(modes, 2)


async def strike_harder(do: Effect) -> None:
    await do.resolve(maybe(your_blows.of(this)), bonus=1)


gains_color_after_setup(cards, "23047", "red")
cards.after("23047", resolved(dice.subtype("trooper")).by(you).of_kind(*DAMAGE))(strike_harder)

cards.keyword("23048", "Guardian", 1)


@cards.special("23048")
async def yaddle(do: Effect) -> None:
    if await do.which("Resolve another side", "Use an ability's special") == 0:
        await do.resolve_side(do.this, lambda side: side.symbol != SPECIAL)
    else:
        await do.use(any_card.subtype("ability").on(this), "special")


_red_reinforcement = played((upgrades | supports).red).by(you)


@cards.after("23058", _red_reinforcement.first_each_round, may=True, label="Draw a card")
async def hunter_draws(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("23058", cost=remove(this_die))
async def hunter(do: Effect) -> None:
    await do.defeat(one(characters.where(lambda card: card.remaining_health <= 2)))


@cards.after("23059", resolved(dice.with_any_cost).by(you), ordered=False, label="Place 1 resource on him")
async def luthen_rael_saves(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("23059", cost=remove_tokens(2, "resource", this))
async def luthen_rael(do: Effect) -> None:
    await do.resolve(one(dice.yours.subtype("partisan", "weapon")), reroll=True)


cards.keywords("23060", "Charm")


@cards.power_action("23060")
async def mon_mothma(do: Effect) -> None:
    await do.play(one((hand.subtype("trooper") | hand.titled("partisan")).support), discount=1)


cards.after("23061", _red_reinforcement)(strike_harder)


@cards.power_action("23061")
async def wrecker(do: Effect) -> None:
    await do.resolve(one(dice.yours), symbol=INDIRECT)


@cards.power_action("23070")
async def bix_caleen(do: Effect) -> None:
    await do.play(one(hand_or_discard_pile.subtype("mod")), discount=1)


cards.keywords("23071", "Piloting")


@cards.after("23071", opposing_hand_discard, ordered=False, label="Place 1 resource on him")
async def cassian_andor_saves(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("23071", cost=remove_tokens(2, "resource", this))
async def cassian_andor(do: Effect) -> None:
    await do.play(one(hand.yellow), discount=1)


cards.keywords("23072", "Resilience")


@cards.after("23072", removed(dice.character).by(opponents).test(in_your_pool), label="Remove a die")
async def enfys_nest_retaliates(do: Effect) -> None:
    await do.remove(maybe(dice.opposing))


@cards.special("23072")
async def enfys_nest(do: Effect) -> None:
    for victim in await do.choose(one(characters), "deal damage to", purpose="damage", amount=2):
        await do.deal(2 if do.any(dice.character.of(victim)) else 3, victim, unblockable=True)


@cards.after("23073", activated(this))
async def karis_nemik(do: Effect) -> None:
    holders = any_card.colored("gray", "red", "yellow").but(plots)
    if card := await do.choose_one(holders, "add a resource to or remove one from", optional=True):
        if card.count("resource") and await do.which("Add 1 resource", "Remove 1 resource") == 1:
            await do.remove_tokens(1, "resource", card)
        else:
            await do.place_tokens(1, "resource", card)


@cards.after("23074", activated(this))
async def maarva_andor(do: Effect) -> None:
    die = await do.roll(maybe(resting_dice.yours.subtype("partisan", "scoundrel")))
    if do.spot(any_card.named("Cassian Andor", "B2EMO")):
        await do.reroll(maybe(die))


gains_color_after_setup(cards, "23087", "yellow")


@cards.power_action("23087")
async def asajj_ventress(do: Effect) -> None:
    if len(do.symbols(await do.reroll(several(2, dice)))) == 2:
        await do.deal(1, one(characters.carrying(downgrades)), unblockable=True)


cards.keywords("23088", "Resilience")


@cards.special("23088")
async def count_dooku(do: Effect) -> None:
    if do.any(dice.among(await do.turn(one(dice))).affiliated("villain")):
        await do.discard(at_random(2, hand_of(await do.choose_one(players, "discard from the hand of"))))
    else:
        await do.deal(2, one(characters))


cards.keywords("23102", "Charm")


@cards.power_action("23102", cost=charms(2))
async def droopy_mccool(do: Effect) -> None:
    if do.any(dice.yours.among(await do.turn(one(dice.of(do.paid)), BLANK))):
        await do.gain(1)

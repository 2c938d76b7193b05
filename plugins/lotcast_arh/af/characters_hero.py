"""Awaiting Fate: hero characters."""

from lotcast_arh.af.words import non_plots, search_and_play, your_damage_dice
from lotcast_arh.common import charms, gains_color_after_setup
from lotcast_duel.api import (
    DAMAGE,
    INDIRECT,
    RANGED,
    RESOURCE,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    cannot,
    characters,
    costs_less,
    defeated,
    dice,
    draws,
    events,
    gains_shields,
    hand,
    marked,
    maybe,
    one,
    opponents,
    played,
    remove_tokens,
    removed,
    resolved,
    round_ends,
    setup_ends,
    several,
    supports,
    this,
    this_die,
    upgrades,
    you,
)
from lotcast_swd.common import add_to_team, cannot_learn_blue_abilities, in_your_pool

cards = CardSet()


cards.keywords("24044", "Resilience")
_lightsaber_on_this = played(upgrades.titled("Lightsaber")).on(this).by(you)
cards.ongoing("24044", costs_less(_lightsaber_on_this, 1), when=lambda do: "discount" not in do.notes)


@cards.before("24044", _lightsaber_on_this, limit="game", ordered=False)
async def ahsoka_tano_uses_her_discount(do: Effect) -> None:
    do.note(discount="Discount used")


@cards.power_action("24044")
async def ahsoka_tano(do: Effect) -> None:
    blades = your_damage_dice.subtype("weapon")
    for die in await do.choose(one(blades), "resolve", do.can_resolve, purpose="resolve"):
        if die.symbol == INDIRECT or await do.which("Add 1 to it", "Hit two characters") == 0:
            await do.resolve(die, bonus=1)
        else:
            await do.resolve(die, against=several(2, characters))


@cards.after("24045", activated(this))
async def bokken_jedi(do: Effect) -> None:
    own = dice.yours.of(this)
    if do.any(any_card.subtype("ability").on(this)):
        await do.turn(maybe(dice.yours), tuple(do.symbols(own)))
    if do.any(any_card.subtype("weapon").on(this)):
        await do.resolve(maybe(own), bonus=lambda die: int(do.any(dice.yours.but(die).showing(die.symbol))))


cards.ongoing("24046", cannot_learn_blue_abilities)


@cards.after("24046", resolved(dice.titled("Lightsaber")).by(you), may=True, label="Place 1 resource on him")
async def professor_huyang_studies(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("24046", cost=remove_tokens(3, "resource", this))
async def professor_huyang(do: Effect) -> None:
    if saber := await do.choose_one(upgrades.unique.titled("Lightsaber").but(upgrades.elite), "make elite"):
        await do.make_elite(saber)


gains_color_after_setup(cards, "24047", "yellow")


@cards.special("24047")
async def cal_kestis(do: Effect) -> None:
    await do.deal(1, one(characters))
    if await do.reveal(maybe(hand.yellow)):
        await do.deal(1, one(characters))
    if await do.reveal(maybe(hand.blue)):
        await do.heal(1, one(characters))


cards.keyword("24048", "Guardian", 1)


@cards.after("24048", setup_ends, label="Add Jedi Archives")
async def cere_junda_opens_the_archives(do: Effect) -> None:
    await do.put_into_play(do.bring("23053"))


@cards.special("24048")
async def cere_junda(do: Effect) -> None:
    for die in await do.turn(one(dice)):
        match die.value:
            case 0:
                await do.draw(1)
            case 1:
                await do.heal(1, one(characters))
            case _:
                await do.shield(1, one(characters))


cards.keywords("24056", "Piloting")


@cards.after(
    "24056",
    removed(dice.subtype("pilot")).test(in_your_pool),
    may=True,
    label="Place damage or give a shield",
)
async def carson_teva_covers(do: Effect) -> None:
    if await do.which("Place 1 damage on a support", "Give 1 shield") == 0:
        await do.place_tokens(1, "damage", one(supports))
    else:
        await do.shield(1, one(characters))


@cards.special("24056")
async def carson_teva(do: Effect) -> None:
    if await do.which("From a support", "From a character") == 0:
        await do.move_tokens(2, "damage", one(supports.damaged), one(characters))
    else:
        await do.move_tokens(2, "damage", one(characters.damaged), one(supports))


cards.keywords("24057", "Charm")
cards.remembers("24057", draws(opponents))


def _their_first(draw: events.Drawn, do: Context) -> bool:
    return do.history(draws(opponents.among(draw.subject)))[0].entry is draw.entry


@cards.after("24057", draws(opponents).test(_their_first), when=lambda do: do.in_action_phase)
async def greef_karga_profits(do: Effect) -> None:
    await do.resolve(maybe(dice.yours), bonus=1)


@cards.power_action("24057", cost=charms(1))
async def greef_karga(do: Effect) -> None:
    await do.as_player(do.paid.one.controller).draw(1)


cards.keywords("24058", "Resilience")


@cards.after("24058", setup_ends)
async def jan_dodonna(do: Effect) -> None:
    await add_to_team(do, "01030", 2 if do.this.elite else 1)


cards.keywords("24059", "Piloting")


@cards.power_action("24059", label="Draw and put a card back")
async def tech_sifts(do: Effect) -> None:
    if await do.draw(1):
        await do.to_deck(one(hand), "bottom")


@cards.special("24059")
async def tech(do: Effect) -> None:
    await search_and_play(do, any_card.red.subtype("weapon", "vehicle"))


@cards.after("24068", resolved(this_die).by(you).of_kind(*DAMAGE), label="Give 1 shield")
async def bo_katan_kryze_shields(do: Effect) -> None:
    await do.shield(1, maybe(characters))


@cards.power_action("24068", cost=remove_tokens(1, "shield", non_plots.yours))
async def bo_katan_kryze(do: Effect) -> None:
    await do.resolve(one(your_damage_dice), bonus=1)


cards.keyword("24069", "Guardian", 1)
cards.keywords("24069", "Piloting")


def _rolled_a_resource(activation: events.Activated) -> bool:
    return any(side.symbol == RESOURCE and die.type != "downgrade" for die, side in activation.sides.items())


@cards.after(
    "24069",
    activated(any_card.subtype("scoundrel")).by(you).where(_rolled_a_resource),
    label="Place a charm token",
)
async def chewbacca_charms(do: Effect) -> None:
    await do.place_tokens(1, "charm", one(any_card))


@cards.power_action("24069")
async def chewbacca(do: Effect) -> None:
    await do.resolve(one(dice.yours.showing(RESOURCE)), symbol=RANGED, bonus=1)


@cards.after("24070", gains_shields(this).at_least(1), label="Reroll a die")
async def din_djarin_regroups(do: Effect) -> None:
    if await do.exhaust(maybe(upgrades.on(this))):
        await do.reroll(one(dice))


@cards.special("24070")
async def din_djarin(do: Effect) -> None:
    await do.deal(3 if do.any(upgrades.on(this).exhausted) else 2, one(characters))


cards.keyword("24071", "Guardian", 1)


@cards.later(
    "24071", round_ends, until="round", repeats=True, meanwhile=[cannot(defeated(marked).because("damage"))]
)
async def paz_vizsla_falls(do: Effect) -> None:
    await do.defeat(marked)


@cards.would_be("24071", defeated(this).because("damage"))
async def paz_vizsla(do: Effect) -> None:
    do.instead()
    await do.start(paz_vizsla_falls, this)


gains_color_after_setup(cards, "24072", "blue")


@cards.after("24072", activated(this))
async def sabine_wren(do: Effect) -> None:
    if do.any(dice.among(await do.reroll(maybe(dice))).showing(*DAMAGE)):
        await do.deal(1, one(characters), unblockable=True)

"""Seeking Answers: characters."""

from lotcast_arh.common import REROLL, charms, choose_an_opposing_character, chosen_character
from lotcast_duel.api import (
    DAMAGE,
    DISRUPT,
    INDIRECT,
    MELEE,
    RANGED,
    RESOURCE,
    CardSet,
    Effect,
    activated,
    any_card,
    brought,
    characters,
    claims,
    dealt_damage,
    deck,
    deck_of,
    defeated,
    dice,
    discard,
    discard_pile,
    events,
    exactly,
    hand,
    leaves_hand,
    linked,
    maybe,
    one,
    opponents,
    played,
    remove,
    remove_tokens,
    removed,
    resolved,
    resting_dice,
    setup_ends,
    spend,
    that_die,
    this,
    this_die,
    top,
    turned,
    you,
)
from lotcast_swd.common import (
    cannot_learn_blue_abilities,
    in_an_opposing_pool,
    pile_to_search,
    piloted_by,
    vehicles,
)

cards = CardSet()


@cards.before("21001", defeated(this), label="Deal 2 indirect damage")
async def cultist_falls(do: Effect) -> None:
    await do.deal_indirect(2)


@cards.power_action("21001")
async def cultist_of_the_sith_eternal(do: Effect) -> None:
    await do.move_tokens(2, "damage", one(any_card.subtype("sith").damaged), this, up_to=True)


@cards.after(
    "21002",
    dealt_damage(this).of_kind(INDIRECT).first_each_round,
    may=True,
    cost=discard(one(hand)),
    label="Discard to remove a die",
)
async def emperors_royal_guard(do: Effect) -> None:
    await do.remove(one(dice.not_showing(*DAMAGE)))


_odd = dice.where(lambda die: die.value % 2)


@cards.after("21003", activated(this), label="Heal for odd values")
async def mother_talzin_heals(do: Effect) -> None:
    await do.heal(do.count(_odd.of(this)), this)


@cards.power_action("21003")
async def mother_talzin(do: Effect) -> None:
    await do.resolve(one(_odd.yours.character), reroll=True)


cards.keywords("21004", "Piloting")
cards.ongoing("21004", cannot_learn_blue_abilities)
cards.after("21004", setup_ends)(choose_an_opposing_character)


@cards.after("21004", resolved(this_die).of_kind(*DAMAGE).by(you))
async def ochi_of_bestoon(do: Effect) -> None:
    await do.deal(1, chosen_character)


@cards.after("21014", activated(this), label="Resolve his dice")
async def lorth_needa_commits(do: Effect) -> None:
    own = do.find(dice.of(this))
    done = await do.resolve_many(own, least=len(own))
    await do.remove(dice.among(own).but(done))


@cards.power_action("21014")
async def lorth_needa(do: Effect) -> None:
    pile = await pile_to_search(do)
    await do.to_hand(await do.reveal(maybe(pile.subtype("capital-ship"))))
    if pile is deck:
        do.shuffle()


cards.keyword("21015", "Guardian", 1)


@cards.after(
    "21015",
    turned(dice.opposing).by(you),
    removed(dice).by(you).test(in_an_opposing_pool),
    label="Resolve a die",
)
async def rukh(do: Effect) -> None:
    await do.resolve(maybe(dice.of(this).showing(*DAMAGE)), bonus=1)


cards.keywords("21016", "Piloting")


@cards.after("21016", linked("piloting", this))
async def soontir_fel(do: Effect, boarding: events.Linked) -> None:
    if die := await do.choose_one(dice.of(boarding.host), "take the value of", announce=True):
        change = do.shield if await do.which("Give shields", "Remove shields") == 0 else do.remove_shields
        await change(die.value, one(characters))


@cards.after("21017", setup_ends, label="Choose a color")
async def thrawn_studies(do: Effect) -> None:
    do.note(color=await do.choose_color())


_studied = any_card.test(lambda card, do: card.owner is not do.you and do.notes.get("color") in card.colors)


@cards.after("21017", *leaves_hand(_studied), label="Place 1 resource", ordered=False)
async def thrawn_learns(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("21017", cost=remove_tokens(2, "resource", this))
async def thrawn(do: Effect) -> None:
    await do.turn(one(dice.opposing.colored(do.notes.get("color", ""))))


_duels = resolved(dice.character).of_kind(MELEE, RANGED).by(opponents)


@cards.after("21029", _duels.test(lambda attack, do: do.this in attack.affected), label="Hit back")
async def black_krrsantan_hits_back(do: Effect) -> None:
    await do.deal(1, [die.card for die in do.find(that_die)])


@cards.power_action("21029")
async def black_krrsantan(do: Effect) -> None:
    await do.resolve(await do.roll(one(resting_dice.of(this))))
    if do.history(defeated(characters).caused_by(this).cause("die"), "action"):
        await do.ready(this)


@cards.after("21030", defeated(this), label="Opponents collect")
async def cornelius_evazan_falls(do: Effect) -> None:
    for them in do.you.opponents:
        if await do.may("Gain 2 resources and draw 2 cards?", them):
            await do.as_player(them).gain(2)
            await do.as_player(them).draw(2)


@cards.power_action("21030", cost=remove(one(dice.yours)))
async def cornelius_evazan(do: Effect) -> None:
    await do.remove(one(dice.opposing))


@cards.after("21031", defeated(this).by(opponents), label="Discard your hand")
async def ponda_baba_falls(do: Effect) -> None:
    await do.discard(hand)


@cards.power_action("21031")
async def ponda_baba(do: Effect) -> None:
    if await do.reroll(dice.of(this)) and await do.may_pay(
        "spend 1 and remove his die to discard a card", spend(1), remove(one(dice.of(this)))
    ):
        await do.discard(one(any_card.subtype("weapon", "equipment").costing(at_most=do.paid.amount)))


cards.keywords("21032", "Charm")


@cards.power_action("21032", cost=charms(2, characters.exhausted))
async def sy_snootles(do: Effect) -> None:
    await do.roll(one(resting_dice.of(do.paid)))


cards.keyword("21043", "Guardian", 1)


@cards.action("21043")
async def ben_solo(do: Effect) -> None:
    if await do.defeat(this):
        for patient in await do.choose(one(characters.yours), "heal", purpose="heal"):
            await do.heal(5 if patient.name == "Rey" else 3, patient)


@cards.after("21044", activated(this), label="Play a Blue card")
async def beru_lars(do: Effect) -> None:
    await do.play(maybe(hand.blue), discount=1)


@cards.after("21044", claims(you), label="Draw and heal")
async def beru_lars_comes_home(do: Effect) -> None:
    if await do.may("Draw a card?"):
        await do.draw(1)
    if do.spot(any_card.named("Owen Lars")):
        await do.heal(1, one(characters))


@cards.power_action("21045A", label="Flip her or roll a Jedi die")
async def rey_trains(do: Effect) -> None:
    if await do.which("Flip her", "Roll a Jedi die") == 1:
        await do.roll(one(resting_dice.yours.subtype("jedi")))
    elif await do.pay(remove(exactly(3, dice.yours.support.subtype("jedi"))), spend(2)):
        await do.flip(do.this)


@cards.after("21045B", activated(this), label="Roll her teachers' dice")
async def rey_calls_her_teachers(do: Effect) -> None:
    await do.roll(do.spare_dice("01035"))
    if do.this.elite:
        await do.roll(do.spare_dice("15039"))


@cards.power_action("21045B", cost=remove(one(dice.of(this))))
async def rey(do: Effect) -> None:
    await do.heal(do.paid.amount, this)


@cards.power_action("21046", label="Play a discarded Blue card")
async def yoda_remembers(do: Effect) -> None:
    await do.play(one(discard_pile.blue), then="aside")


_from_your_pile = played(any_card.test(lambda card, do: card.owner is do.you)).by(you).from_zone("discard")


@cards.special("21046")
async def yoda(do: Effect) -> None:
    amount = 2 if do.history(_from_your_pile) else 1
    await do.move_tokens(amount, "damage", one(any_card.damaged), one(any_card))


@cards.after("21057", resolved(dice).of_kind(REROLL).by(you))
async def finn(do: Effect) -> None:
    await do.deal(1, one(characters))


@cards.after("21058", setup_ends, label="Play a weapon")
async def jannah(do: Effect) -> None:
    await do.play(maybe(brought.red.affiliated("villain").upgrade.subtype("weapon")), on=this, discount=1)


cards.keywords("21060", "Charm")


@cards.power_action("21060", cost=charms(2))
async def leia_organa(do: Effect) -> None:
    charmed = do.paid.one.controller
    shown = await do.reveal(top(1, deck_of(charmed)))
    if shown and not await do.play(maybe(shown), free=True) and await do.discard(shown):
        await do.mill(shown.amount, charmed)


@cards.after("21061", activated(vehicles).by(opponents), provided=this.ready, may=True, label="Activate her")
async def tallissan_lintra_scrambles(do: Effect) -> None:
    await do.activate(this)


@cards.after("21061", activated(this), label="Roll A-Wing dice")
async def tallissan_lintra(do: Effect) -> None:
    await do.roll(do.spare_dice("09082", 2 if do.this.elite else 1))


cards.keyword("21071", "Guardian", 1)


@cards.after("21071", activated(this), label="Resolve a ranged die")
async def cobb_vanth(do: Effect) -> None:
    await do.resolve(maybe(dice.on(this).showing(RANGED)))


@cards.power_action("21072")
async def owen_lars(do: Effect) -> None:
    await do.play(
        maybe(deck.subtype("droid", "location")), discount=int(do.spot(any_card.named("Beru Lars")))
    )
    do.shuffle()


@cards.after("21072", claims(you), label="Give 1 shield")
async def owen_lars_comes_home(do: Effect) -> None:
    await do.shield(1, maybe(characters))


@cards.power_action("21073", label="Resolve disrupts as indirect")
async def sabine_wren_detonates(do: Effect) -> None:
    await do.resolve_many(dice.yours.showing(DISRUPT), 2, symbol=INDIRECT)


@cards.special("21073")
async def sabine_wren(do: Effect) -> None:
    await do.deal(1, characters.theirs)
    do.reroll_instead()


@cards.special("21074")
async def the_armorer(do: Effect) -> None:
    await do.shield(1, this)
    for die in await do.turn(one(dice.subtype("weapon"))):
        await (do.resolve(maybe([die])) if die.controller is do.you else do.deal(1, one(characters)))


cards.keywords("21075", "Piloting")


@cards.after("21075", resolved(dice.subtype("vehicle")).of_kind(RESOURCE).by(you))
async def zorii_bliss(do: Effect) -> None:
    piloted = do.any(that_die.of(piloted_by(characters)))
    await do.deal_indirect(1)
    if piloted:
        await do.deal(1, one(characters))


@cards.after("21095", played(any_card.yellow).by(you), label="Place 1 resource", ordered=False)
async def boba_fett_collects(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("21095", cost=remove_tokens(2, "resource", this))
async def boba_fett(do: Effect) -> None:
    await do.roll(one(resting_dice.of(this)))


cards.keywords("21096", "Charm")


@cards.power_action("21096", cost=charms(1))
async def garsa_fwip(do: Effect) -> None:
    await do.turn(one(dice.of(do.paid)))


cards.keywords("21102", "Charm")


@cards.power_action("21102", cost=charms(2))
async def figrin_dan(do: Effect) -> None:
    await do.resolve(one(dice.of(do.paid)), keep=True)

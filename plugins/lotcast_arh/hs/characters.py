"""High Stakes: characters."""

from lotcast_arh.hs.words import opposing_blanks, your_own_cards
from lotcast_duel.api import (
    BLANK,
    DAMAGE,
    RANGED,
    CardSet,
    Effect,
    activated,
    any_card,
    at_random,
    brought,
    cannot,
    characters,
    defeated,
    dice,
    discard_pile,
    discarded,
    events,
    exactly,
    exhaust,
    fallen,
    hand,
    hands_drawn,
    host,
    may_resolve_as,
    maybe,
    one,
    played,
    remove,
    remove_tokens,
    resting_dice,
    setup_ends,
    supports,
    that_card,
    their_discard_pile,
    this,
    this_die,
    up_to,
    upgrades,
    you,
)
from lotcast_swd.common import cannot_learn_blue_abilities

cards = CardSet()


@cards.after("16001", activated(this))
async def alazmec_colonist(do: Effect) -> None:
    if relic := await do.set_aside(at_random(1, their_discard_pile)):
        await do.deal_indirect(relic.amount)


# A character that only borrows this ability has no mask to flip to.
@cards.after("16002A", defeated(this), when=this.named("Darth Momin"), label="Return as his mask")
async def darth_momin_returns(do: Effect) -> None:
    if do.this.defeated and (
        wearer := await do.choose_one(characters.yours, "wear the mask", purpose="host")
    ):
        await do.flip(do.this)
        await do.put_into_play(this, on=wearer, dice=1)


@cards.power_action("16002A")
async def darth_momin(do: Effect) -> None:
    await do.play(one(hand.blue.subtype("ability")), discount=int(do.any(opposing_blanks)))


cards.ongoing("16002B", cannot(discarded(this).because("replace")))


@cards.power_action("16002B")
async def mask_of_momin(do: Effect) -> None:
    await do.deal(1, host)
    await do.play(one(discard_pile.blue.subtype("ability")), discount=int(do.any(opposing_blanks)))


@cards.special("16003")
async def grand_inquisitor(do: Effect) -> None:
    await do.deal(1, one(characters))
    blows = dice.yours.of_type("character", "upgrade").showing(*DAMAGE)
    await do.resolve(one(blows), bonus=2 if do.any(opposing_blanks) else 0)


@cards.after("16013", activated(this), label="Place 1 resource on him")
async def dr_pershing_researches(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.power_action("16013", cost=[exhaust(this), remove_tokens(4, "resource", this)])
async def dr_pershing(do: Effect) -> None:
    await do.place_tokens(5, "damage", await do.put_into_play(one(fallen.yours)))


@cards.after("16014", defeated(this))
async def incinerator_trooper(do: Effect) -> None:
    await do.deal(1, characters.yours)


@cards.before("16025", defeated(characters.opposing))
async def cad_bane(do: Effect) -> None:
    await do.attach(maybe(upgrades.on(that_card).subtype("weapon", "equipment")), this)


@cards.power_action("16026")
async def gamorrean_fighter(do: Effect) -> None:
    own = await do.choose(one(this_die.yours), "reroll", do.can_reroll, purpose="reroll")
    theirs = await do.choose(one(dice.opposing.character), "reroll", do.can_reroll, purpose="reroll")
    if len(pair := await do.reroll([*own, *theirs])) == 2:
        lowest = min(die.value for die in pair)
        loser = await do.deal(2, one([die.home or die.card for die in pair if die.value == lowest]))
        if do.this in loser and await do.remove(own):
            await do.gain(1)


@cards.power_action("16038", cost=exhaust(exactly(2, upgrades.subtype("weapon").on(this))))
async def ahsoka_tano(do: Effect) -> None:
    await do.roll(resting_dice.of(do.paid))


cards.keyword("16040", "Guardian", 1)
cards.ongoing("16040", cannot_learn_blue_abilities)


@cards.after("16041", played(your_own_cards).by(you).from_zone("discard"), label="Give 1 shield")
async def ki_adi_mundi_shields(do: Effect) -> None:
    await do.shield(1, maybe(characters))


@cards.power_action("16041")
async def ki_adi_mundi(do: Effect) -> None:
    await do.play(one(discard_pile.blue.subtype("weapon", "equipment")))


cards.ongoing(
    "16051", may_resolve_as(dice.of(this).showing(*DAMAGE), RANGED), when=upgrades.subtype("weapon").on(this)
)


@cards.power_action("16051")
async def cara_dune(do: Effect) -> None:
    villains = characters.affiliated("villain")
    if not (
        shot := await do.choose(
            one(dice.yours.of(this).showing(*DAMAGE)), "resolve", do.can_resolve, purpose="resolve"
        )
    ):
        return
    if do.any(villains) and await do.which("Hit a villain for 1 more", "Hit any character") == 0:
        await do.resolve(shot, bonus=1, against=one(villains))
    elif await do.resolve(shot, against=one(characters)) and do.any(
        any_card.among(do.resolved[0].targets).affiliated("hero")
    ):
        await do.shield(1, one(characters))


cards.keywords("16052", "Piloting")

cards.keywords("16053", "Piloting")


def _blanks_rolled(activation: events.Activated) -> int:
    return sum(die.type == "character" and side.symbol == BLANK for die, side in activation.sides.items())


@cards.after(
    "16053",
    activated(characters.subtype("pilot")).by(you).where(_blanks_rolled),
    may=True,
    label="Give a shield for each blank",
)
async def wedge_antilles(do: Effect, activation: events.Activated) -> None:
    await do.shield(_blanks_rolled(activation), that_card)


cards.keywords("16064", "Detect")


@cards.after("16064", activated(this))
async def han_solo(do: Effect) -> None:
    if await do.discard(maybe(hand)):
        await do.draw(1)
    if do.this.elite:
        await do.roll(do.spare_dice("05013", 2))


@cards.power_action("16065", cost=remove(this_die))
async def kuiil(do: Effect) -> None:
    if machine := await do.choose_one(supports | upgrades, "add a token to or remove one from"):
        tokens = dict.fromkeys(("resource", "damage", "shield", *machine.tokens))
        modes = [("Add", token) for token in tokens] + [
            ("Remove", token) for token in tokens if machine.count(token)
        ]
        verb, token = modes[await do.which(*(f"{verb} 1 {token}" for verb, token in modes))]
        await (do.place_tokens(1, token, machine) if verb == "Add" else do.remove_tokens(1, token, machine))


@cards.before("16096", hands_drawn, label="Shuffle in bounties")
async def greef_karga_posts_bounties(do: Effect) -> None:
    await do.to_deck(
        up_to(2, brought.downgrade.subtype("bounty")).different(lambda card: card.name), in_order=False
    )


@cards.after("16096", setup_ends, may=True, label="Add a Bounty Board")
async def greef_karga(do: Effect) -> None:
    await do.put_into_play(do.bring("09047"))

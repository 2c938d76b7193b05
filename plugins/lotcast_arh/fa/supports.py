"""Faltering Allegiances: supports."""

from lotcast_duel.api import (
    DISRUPT,
    MELEE,
    RESOURCE,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    brought,
    characters,
    deck,
    dice,
    discard,
    downgrades,
    entered,
    events,
    exhaust,
    exhausted,
    fallen,
    hand,
    marked,
    may_resolve_as,
    maybe,
    one,
    opponents,
    played,
    resolved,
    resolving_event,
    spend,
    that_card,
    this,
    top,
    upgrades,
    upkeep_begins,
    you,
)
from lotcast_swd.common import spot_any_number, vehicles

cards = CardSet()


@cards.after("14010", played(this), label="Stock it with damage")
async def painful_lessons_begin(do: Effect) -> None:
    await do.place_tokens(await spot_any_number(do, characters.blue), "damage", this)


@cards.action("14010")
async def painful_lessons(do: Effect) -> None:
    if await do.move_tokens(1, "damage", this, one(characters.yours.blue)):
        await do.reroll(one(dice))


@cards.later("14019", upkeep_begins)
async def keep_or_discard_the_striker(do: Effect) -> None:
    if do.any(marked) and not await do.may_pay("discard your top 4 cards to keep it", discard(top(4, deck))):
        await do.discard(marked)


_launched = opponents.test(lambda them, do: do.history(activated(vehicles).by(them), "last_turn", them))


@cards.action("14019", zone="hand", when=_launched, cost=discard(one(hand.other)), label="Play it for free")
async def tie_striker(do: Effect) -> None:
    if await do.play(this, free=True):
        await do.start(keep_or_discard_the_striker, this)


cards.only_if("14035", lambda do: do.spot(any_card.subtype("jedi")))


@cards.enters_play("14035")
async def pursuit_of_perfection_arrives(do: Effect) -> None:
    await do.exhaust(this)


@cards.action("14035", cost=[exhaust(this), discard(this)])
async def pursuit_of_perfection(do: Effect) -> None:
    shares = [
        (each, await do.choose_number(f"Remove how many of {each.name}'s shields?", 0, each.shields))
        for each in do.you.characters
    ]
    shields = await do.remove_each("shield", shares)
    await do.resolve_many(dice.yours.blue, shields, least=shields)


@cards.after("14058", exhausted(this).by(you), may=True, cost=discard(one(hand)), label="Discard to draw")
async def stinger_mantis_cycles_a_card(do: Effect) -> None:
    await do.draw(1)


@cards.power_action("14058", cost=exhaust(this))
async def stinger_mantis(do: Effect) -> None:
    them = await do.opponent()
    await do.lose(2 if len(do.you.characters) < len(them.characters) else 1, them)


_blue_resolutions = resolved(dice.blue).by(you)


def _has_the_second_blue_die(resolution: events.Resolution, do: Context) -> bool:
    entries = [
        fact.entry
        for fact in do.history(_blue_resolutions, "action")
        for _ in do.find(dice.blue.among(fact.subjects))
    ]
    return len(entries) >= 2 and entries[1] is resolution.entry


@cards.after(
    "14068", _blue_resolutions.test(_has_the_second_blue_die).once, may=True, label="Place 1 resource"
)
async def prescient_leap_gathers(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("14068")
async def prescient_leap(do: Effect) -> None:
    reach = do.this.count("resource")
    if await do.discard(this):
        await do.discard(one((upgrades | downgrades).opposing.costing(at_most=reach)))


@cards.after("14072", resolved(dice.red).by(you), may=True, label="Place 1 resource")
async def kamino_grows_a_clone(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("14072", when=this.having(11, "resource"), cost=[discard(this), spend(2)])
async def kamino_cloning_facility(do: Effect) -> None:
    sides = {each.affiliation for each in do.find((characters | fallen).yours)} - {"neutral"} or {"neutral"}
    await do.put_into_play(
        one((brought | fallen.yours).character.non_unique.subtype("trooper").affiliated(*sides))
    )


cards.ongoing("14084", may_resolve_as(dice.yours.yellow.showing(RESOURCE, DISRUPT), MELEE, against=True))


@cards.action("14084")
async def incendiary_stockpile(do: Effect) -> None:
    blast = do.this.damage
    if await do.discard(this):
        await do.deal_indirect(blast)


_being_played = any_card.where(lambda card: card.zone == "queue")


@cards.would_be(
    "14085",
    resolving_event(any_card).by(opponents),
    entered(_being_played).by(opponents),
    may=True,
    cost=discard(this),
    label="Discard the card being played",
)
async def sliced_terminal(do: Effect, resolving: events.DuelEvent) -> None:
    do.instead()
    if await do.discard(that_card):
        await do.as_player(resolving.by).play(maybe(hand), free=True)

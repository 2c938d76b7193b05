"""Transformations: plots, with their other faces."""

from lotcast_duel.api import (
    ALL,
    DAMAGE,
    MELEE,
    RANGED,
    CardSet,
    Context,
    Effect,
    activated,
    any_card,
    aside,
    building,
    cannot,
    characters,
    dealt_damage,
    deck,
    defeated,
    dice,
    discard,
    discard_pile,
    events,
    exactly,
    exhaust,
    face_down,
    hand,
    host,
    maybe,
    one,
    opponents,
    played,
    players,
    plots,
    remove_tokens,
    removed,
    resting_dice,
    rolled_in,
    round_ends,
    set_aside,
    setup_ends,
    spend,
    that_die,
    this,
    turned,
    you,
)
from lotcast_swd.common import bountied, in_your_pool, leaving_play, set_aside_instead, spot_any_number

cards = CardSet()


async def _flip_to(do: Effect, code: str) -> None:
    """Two triggers waiting in the queue must not flip it there and back."""
    if do.this.in_play and do.this.code != code:
        await do.flip(do.this, code)


@cards.after("13004A", setup_ends, when=this.elite, label="Add a second copy")
async def sweeper_droid_infiltration_doubles(do: Effect) -> None:
    await do.put_into_play(do.bring("13004A"))


@cards.action("13004A")
async def sweeper_droid_infiltration(do: Effect) -> None:
    if await do.play(one(hand.event)) and await do.reroll(one(dice)):
        await _flip_to(do, "13004B")


@cards.action("13004B")
async def demolition_droid(do: Effect) -> None:
    if await do.play(one(hand.but(any_card.event))):
        await do.deal_indirect(1)
    bombs = plots.subtype("bomb")
    if do.count(bombs) >= 2 and await do.may_pay("set off the bombs", set_aside(bombs)):
        await do.deal_indirect(4)
    else:
        await _flip_to(do, "13004A")


TROOPERS = {
    "Arc Trooper Echo": "13005B",
    "Arc Trooper Fives": "13005C",
    "Clone Commander Wolffe": "13005D",
}


@cards.enters_play("13005A")
async def choose_its_back(do: Effect) -> None:
    do.note(back=await do.which(*(f"Hide {name} on its back" for name in TROOPERS), secret=True))


@cards.action(
    "13005A",
    when=lambda do: do.you.has_battlefield and do.count(dice.yours.showing(*DAMAGE)) >= 5,
)
async def send_in_the_troopers(do: Effect) -> None:
    guess = await do.which(*(f"Guess {name}" for name in TROOPERS), by=await do.opponent())
    back = do.notes.get("back", 0)
    await do.flip(do.this, list(TROOPERS.values())[back])
    if guess != back:
        await do.make_elite(do.this)


@cards.after("13005B", activated(this))
async def arc_trooper_echo(do: Effect) -> None:
    for _ in range(do.this.elite + do.you.has_battlefield):
        if die := await do.choose_one(resting_dice.character, "roll", optional=True):
            await do.roll(die, die.controller)


@cards.after("13005C", activated(this), label="Roll Clone Trooper dice")
async def arc_trooper_fives(do: Effect) -> None:
    await do.roll(do.spare_dice("05038", 2 if do.this.elite else 1))


@cards.after(
    "13005C",
    rolled_in(dice.yours.named("Clone Trooper")),
    label="Reroll a Clone Trooper die",
)
async def arc_trooper_fives_rerolls(do: Effect) -> None:
    if await do.reroll(maybe(that_die)) and do.you.has_battlefield:
        await do.reroll(maybe(that_die))


@cards.after("13005D", activated(this))
async def clone_commander_wolffe(do: Effect) -> None:
    if await do.may("Roll a Clone Trooper die and activate a Red character?"):
        await do.roll(do.spare_dice("05038"))
        await do.activate(one(characters.yours.red))
    if do.this.elite and do.you.has_battlefield:
        await do.deal_indirect(await spot_any_number(do, characters.red.unique))


cards.keyword("13006A", "Team Up", building.team_up(1, unique=True, subtypes="bounty-hunter"))
_hits_its_quarry = dealt_damage(bountied).by(you).of_kind(MELEE, RANGED)


@cards.after("13006A", _hits_its_quarry, provided=this.ready)
async def closing_in(do: Effect, damage: events.Dealt) -> None:
    quarry = damage.subject
    if quarry.in_play and await do.may_pay(f"capture {quarry.name}", exhaust(this)):
        await do.flip(do.this, on=quarry)


cards.would_be("13006B", *leaving_play)(set_aside_instead)
cards.ongoing("13006B", cannot(activated(host)))


@cards.action("13006B", users=players, cost=spend(1), label="Pay its controller 1 to flip it")
async def captured(do: Effect) -> None:
    await do.gain(1, do.this.controller)
    await do.flip(do.this)


cards.keyword(
    "13007A",
    "Team Up",
    building.team_up(1, "Chewbacca", "Lando Calrissian", "Leia Organa", "Luke Skywalker"),
)


@cards.action("13007A")
async def rescue_han_solo(do: Effect) -> None:
    if await do.play(one(hand.costing(do.this.count("resource"))), fixed_cost=True):
        await do.place_tokens(1, "resource", this)
        if do.this.count("resource") >= 5:
            await do.flip(do.this)
            await do.exhaust(this)


cards.keywords("13007B", "Piloting", "Parallel Die")


@cards.after(
    "13007B",
    activated(this),
    cost=remove_tokens(1, "resource", this),
    label="Take 1 resource",
)
async def han_solo(do: Effect) -> None:
    await do.gain(1)


@cards.after("13007B", defeated(this), label="Hand over your resources")
async def han_solo_falls(do: Effect) -> None:
    lost = await do.lose(ALL, you)
    await do.gain(lost.amount, opponents)


def _sets_played(play: events.Play, do: Context) -> set[str]:
    return {each.subject.printed.set for each in do.history(played(any_card).by(play.by))}


def _all_three_chosen(play: events.Play, do: Context) -> bool:
    """The chosen sets are those of your team and deck. If they are fewer, any others make up three."""
    piles = hand | deck | discard_pile | face_down | aside | any_card
    known = (*do.find(piles), *(each.subject for each in do.history(played(any_card))))
    chosen = {
        card.printed.set
        for card in known
        if card.owner is do.you and card.type != "battlefield" and card is not do.this
    }
    sets = _sets_played(play, do)
    return len(sets & chosen) + min(len(sets - chosen), max(0, 3 - len(chosen))) >= 3


cards.building("13008A", building.only_in_format("Infinite"))
cards.building("13008A", building.choose_sets(3))


@cards.after("13008A", played(any_card).by(you).test(_all_three_chosen))
async def choose_your_destiny(do: Effect) -> None:
    await _flip_to(do, "13008B")


cards.ongoing("13008B", cannot(turned(dice.yours).by(opponents)))


@cards.before("13008B", round_ends, label="Gain 1 resource")
async def i_will_not_turn(do: Effect) -> None:
    await do.gain(1)


@cards.after(
    "13008B",
    played(any_card).by(opponents).test(lambda play, do: len(_sets_played(play, do)) >= 3),
    label="Flip it",
)
async def i_will_not_turn_falters(do: Effect) -> None:
    await _flip_to(do, "13008A")


cards.building("13009A", building.characters_share_color())


@cards.after("13009A", removed(dice).by(opponents).test(in_your_pool))
async def united(do: Effect) -> None:
    if await do.roll(maybe(that_die)):
        await (_flip_to(do, "13009B") if do.this.elite else do.set_aside(this))


@cards.after("13009B", removed(dice.character).by(opponents).test(in_your_pool))
async def we_stand(do: Effect, removal: events.Removed) -> None:
    character = removal.subject.card
    question = f"spend 2 resources and discard 2 cards to ready {character.name}"
    if await do.may_pay(question, spend(2), discard(exactly(2, hand))) and await do.ready(character):
        await do.set_aside(this)

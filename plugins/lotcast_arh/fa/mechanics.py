"""The set's cards that lead a mechanic of their own."""

from lotcast_duel.api import (
    RESOURCE,
    Card,
    CardSet,
    Context,
    Effect,
    any_card,
    characters,
    detected,
    discard,
    discarded,
    events,
    face_down,
    gains_resources,
    hand,
    hand_of,
    may_play,
    one,
    opponents,
    played,
    remove_tokens,
    set_aside,
    takes_action,
    their_hand,
    this,
    this_die,
    you,
)

cards = CardSet()


cards.keywords("14014", "Detect")


def _could_go_instead(do: Context, event: events.Discarded) -> list[Card]:
    going = [each.subject for each in event.siblings]
    return [card for card in event.subject.owner.detected if card not in going and do.can_discard(card)]


_unseen_discard = discarded(hand_of(opponents).but(detected)).test(
    lambda event, do: _could_go_instead(do, event)
)


@cards.before("14014", _unseen_discard, label="Switch the discard")
async def isb_agent(do: Effect, event: events.Discarded) -> None:
    others, owner = _could_go_instead(do, event), event.subject.owner
    if others and event.subject.hidden and await do.may("Force a detected card to be discarded instead?"):
        do.redirect(await do.choose_one(others, "discard instead", by=owner, purpose="discard"))


@cards.would_be("14025", gains_resources(you).from_dice(this_die.showing(RESOURCE)), ordered=False)
async def hoard(do: Effect, event: events.ResourcesGained) -> None:
    do.instead()
    await do.place_tokens(event.amount, "resource", this)


@cards.action("14025", label="Take the character")
async def extort_cooperation(do: Effect) -> None:
    victim = do.host
    if victim and await do.pay(remove_tokens(victim.points, "resource", this), discard(this)):
        await do.take_control(victim)


@cards.event("14044")
async def rebel_schemes(do: Effect) -> None:
    if await do.activate(one(characters.yours.keyword("Detect")), skipping="Detect"):
        await do.detect(one(their_hand.among(await do.reveal(their_hand))))


_mission = face_down.test(lambda card, do: card is do.notes["card"])


@cards.later(
    "14045",
    played(any_card).test(lambda play, do: play.subject is do.notes["card"]),
    meanwhile=[may_play(_mission, as_in_hand=True)],
)
async def mission_accomplished(do: Effect) -> None:
    """The permission ends once it is used."""


@cards.event("14045")
async def secret_mission(do: Effect) -> None:
    drawn = await do.draw(len((await do.opponent()).detected))
    if len(drawn) and (kept := await do.put_under(one(hand), do.this)):
        await do.start(mission_accomplished, card=kept.one)


@cards.after(
    "14073", takes_action(opponents), provided=lambda do: do.you.has_claimed, may=True, cost=set_aside(this)
)
async def tactical_advantage(do: Effect) -> None:
    await do.gain_actions(despite_claim=True)

"""What A Renewed Hope's sets add: keywords (FKEY-1 to FKEY-7), a symbol and a kind of die cost."""

from lotcast_duel.api import (
    CardSet,
    Context,
    Die,
    DieCost,
    Done,
    Effect,
    Keyword,
    Symbol,
    activated,
    at_random,
    cannot,
    characters,
    dice,
    events,
    leaves_play,
    marked,
    may_play,
    maybe,
    one,
    played,
    removed,
    their_hand,
    this,
    this_die,
    up_to,
    you,
)

DETECT = Keyword(
    "Detect", "After activating, random cards in an opponent's hand stay revealed for the action phase."
)
RENEW = Keyword("Renew", "You may play it from your discard pile at this cost. It is then set aside.")
CHARM = Keyword("Charm", "After activating, it may put a charm token on a character.")
RESILIENCE = Keyword("Resilience", "Only one of its character dice can be removed in an action.")
KEYWORDS = (DETECT, RENEW, CHARM, RESILIENCE)


@DETECT.after(activated(this))
async def detect(do: Effect) -> None:
    await do.detect(at_random(do.this.number("Detect") or 1, their_hand))


@RENEW.printed
def playable_from_the_discard_pile(cards: CardSet, code: str, cost: int) -> None:
    offer = may_play(this, cost=int(cost), then="aside")
    cards.ongoing(code, offer, zone="discard", when=lambda do: "Renew" in do.this.keywords)

    @cards.enters_play(code)
    async def note_renewal(do: Effect) -> None:
        if do.history(played(this).from_zone("discard").cause("rule"), "action"):
            do.note(renewed=True)

    leaving = [each.where(lambda event: event.to != "aside") for each in leaves_play(this)]

    @cards.would_be(code, *leaving, when=lambda do: "renewed" in do.notes, label="Renew")
    async def set_aside_instead(do: Effect) -> None:
        do.instead()
        await do.set_aside(this)


@CHARM.after(activated(this))
async def charm(do: Effect) -> None:
    await do.place_tokens(1, "charm", maybe(characters))


def _has_lost_a_die(event: events.Removed, do: Context) -> bool:
    return "Resilience" in event.subject.keywords and bool(do.history(removed(dice.of(marked)), "action"))


_resisting = RESILIENCE.lasting(
    "resilience", cannot(removed(dice.of(marked)).test(_has_lost_a_die)), until="turn"
)


@RESILIENCE.limits_removal
def _is_resilient(do: Context, die: Die) -> bool:
    return die.type == "character" and die.card.in_play and do.in_action_phase


@RESILIENCE.before(
    removed(this_die.character).once, when=lambda do: do.this.in_play and do.in_action_phase, ordered=False
)
async def resist(do: Effect) -> None:
    removals = {event.subject: event for event in do.batch}
    if len(removals) > 1:
        remover = do.batch[0].effect_of
        lost = await do.choose(one(list(removals)).by(remover), "remove", purpose="remove")
        for die, event in removals.items():
            event.replaced = die not in lost
    await do.start(_resisting, this)


async def _reroll(do: Effect, plan: events.Resolution) -> Done[Die]:
    """FDIE-1. Rerolling a die that is about to leave the pool would change nothing."""
    leaving = [] if plan.keep else [die for die in plan.dice if die not in plan.rerolled]
    return await do.reroll(up_to(plan.amount, dice.but(leaving)))


SYMBOLS = (Symbol("Re", "reroll", _reroll),)
DIE_COSTS = (DieCost("i", "indirect", lambda do, size: True, lambda do, size: do.deal_indirect(size, you)),)

"""The set's keywords, its token, and the die symbol that places that token."""

from lotcast_duel.api import (
    Effect,
    Keyword,
    Symbol,
    action_phase_begins,
    characters,
    discarded,
    events,
    one,
    opponent,
    played,
    this,
)

TIDE = "tide"
HIGH_TIDE = 3

SWELL = Keyword(
    "Swell",
    f"After the action phase begins, place 1 [tide] token on this card if it has fewer than {HIGH_TIDE}.",
)
UNDERTOW = Keyword(
    "Undertow", "After this card is played or discarded from play, an opponent loses that many resources."
)

KEYWORDS = [SWELL, UNDERTOW]


@SWELL.after(action_phase_begins, ordered=False)
async def swell(do: Effect) -> None:
    if do.this.count(TIDE) < HIGH_TIDE:
        await do.place_tokens(1, TIDE, this)


@UNDERTOW.after(played(this), discarded(this).from_zone("play"))
async def undertow(do: Effect) -> None:
    await do.lose(do.this.number("Undertow") or 1, opponent)


async def raise_the_tide(do: Effect, resolution: events.Resolution) -> None:
    await do.place_tokens(resolution.amount, TIDE, one(characters.yours))


SYMBOLS = [Symbol("Td", TIDE, raise_the_tide)]

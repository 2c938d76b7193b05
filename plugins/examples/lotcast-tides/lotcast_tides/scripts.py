"""What each card does. Its numbers and text are in cards.json."""

from lotcast_duel.api import (
    DAMAGE,
    CardSet,
    Context,
    Effect,
    action_phase_ends,
    any_card,
    cannot,
    characters,
    dice,
    exhaust,
    gains_shields,
    has_keyword,
    host,
    marked,
    one,
    remove_tokens,
    takes_damage,
    this,
    x_equals,
)
from lotcast_tides.keywords import TIDE

cards = CardSet()

cards.keywords("tides-1", "Swell")


@cards.before("tides-1", takes_damage(this), may=True, cost=remove_tokens(1, TIDE, this))
async def raise_the_seawall(do: Effect) -> None:
    do.block(2)


def harpoon_reach(context: Context) -> int:
    return 1 + sum(bearer.count(TIDE) for bearer in context.find(host))


cards.ongoing("tides-2", has_keyword(host, "Swell"))
cards.inherent("tides-2", x_equals(harpoon_reach))


@cards.special("tides-2")
async def call_the_tide(do: Effect) -> None:
    await do.place_tokens(1, TIDE, one(any_card.yours.keyword("Swell")))


cards.keywords("tides-3", "Swell")


# Without `when`, the action would be offered with no token to pay, and count as a pass.
@cards.action("tides-3", cost=[exhaust(this), remove_tokens(1, TIDE, this)], when=this.having(1, TIDE))
async def open_the_sluice(do: Effect) -> None:
    rival = await do.opponent()
    threats = dice.theirs.showing(*DAMAGE)
    gives_way = do.any(threats) and await do.as_player(rival).may(
        "Remove one of your dice showing damage? If not, your opponent gains 2 resources."
    )
    if not (gives_way and await do.remove(one(threats).by(rival))):
        await do.gain(2)


@cards.later("tides-4", action_phase_ends)
async def wave_breaks(do: Effect) -> None:
    await do.deal(do.count(any_card.yours.having(1, TIDE)), marked)


@cards.event("tides-4")
async def gathering_wave(do: Effect) -> None:
    await do.start(wave_breaks, marking=one(characters.opposing))


stranded = cards.lasting("tides-5", "stranded", cannot(gains_shields(marked)), until="next_round")


@cards.claim("tides-5")
async def flood_the_causeway(do: Effect) -> None:
    await do.start(stranded, marking=one(characters.opposing))


cards.keyword("tides-6", "Undertow", 2)

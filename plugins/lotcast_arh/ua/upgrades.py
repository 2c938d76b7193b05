"""Uncharted Alliances: upgrades."""

from lotcast_arh.common import printed_blanks
from lotcast_arh.ua.words import creatures
from lotcast_duel.api import CardSet, Effect, dice, exhaust, fix, host, resolved, stats, this, x_equals, you

cards = CardSet()

cards.keywords("25004", "Redeploy")
cards.ongoing("25004", fix(stats.COUNTS_TO_LIMIT, this, False), when=host.named("Seventh Sister"))
cards.inherent("25004", x_equals(lambda do: min(2, do.count(printed_blanks))))

cards.keyword("25037", "Modify", creatures.support.yours)
cards.keywords("25037", "Ambush")


@cards.after("25037", resolved(dice.of(host)).by(you), may=True, cost=exhaust(this))
async def feral(do: Effect) -> None:
    await do.deal_indirect(1)

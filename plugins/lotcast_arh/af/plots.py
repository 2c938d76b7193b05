"""Awaiting Fate: plots."""

from lotcast_duel.api import (
    BLANK,
    CardSet,
    Effect,
    characters,
    dice,
    exhaust,
    has_color,
    marked,
    one,
    opponent,
    played,
    remove_tokens,
    resolved,
    several,
    spot,
    supports,
    this,
    upkeep_begins,
    you,
)
from lotcast_swd.common import add_to_team

cards = CardSet()


@cards.after("24010", upkeep_begins, ordered=False)
async def awaiting_fate_builds(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


@cards.action("24010")
async def awaiting_fate(do: Effect) -> None:
    most = min(3, do.this.count("resource"))
    count = await do.choose_number("Remove how many resources?", 0, most, default=most)
    await do.remove_tokens(count, "resource", this)
    if await do.set_aside(this) and await do.turn(several(count, dice), BLANK):
        await do.gain_actions(1)


@cards.after("24063", played(supports.red).by(you), may=True, cost=exhaust(this))
async def warfare(do: Effect) -> None:
    await do.deal(1, one(characters.exhausted))


@cards.after("24081", resolved(dice.subtype("vehicle")).by(you), ordered=False)
async def far_far_away_nears(do: Effect) -> None:
    await do.place_tokens(1, "resource", this)


_also_blue = cards.lasting("24081", "also_blue", has_color(marked, "blue"), until="game")


@cards.action("24081", cost=remove_tokens(12, "resource", this))
async def far_far_away(do: Effect) -> None:
    elite = do.this.elite
    if await do.set_aside(this) and do.spot(characters.affiliated("hero")):
        for ezra in await add_to_team(do, "22070"):
            await do.start(_also_blue, ezra)
            if elite:
                await do.make_elite(ezra)


@cards.action("24084", cost=[spot(characters.blue), exhaust(this)])
async def the_force(do: Effect) -> None:
    await do.reroll(one(dice))


@cards.after("24110", upkeep_begins, provided=lambda do: len(do.you.characters) >= 2)
async def dangerous_gambit(do: Effect) -> None:
    await do.deal(2, one(characters.yours).by(opponent), unblockable=True)

"""Keeps the leaderboard in order, at a cost that does not grow with the number of players."""

from collections import Counter
from collections.abc import Mapping

from lotcast.hosting import Store
from lotcast_ladders.records import Player
from lotcast_ladders.storage import Change, descending, shelves

SPREAD = "ratings"


def _key(player: Player) -> str:
    return f"{0 if player.ranked else 1}/{descending(player.skill.rating)}/{player.user}"


async def read_spread(store: Store, season: str) -> Counter[int]:
    return Counter(await shelves(season).spread.get(store, SPREAD))


def ranks(spread: Mapping[int, int]) -> dict[int, int]:
    """The rank that goes with each rating. Equal ratings share one."""
    by_rating, above = {}, 0
    for rating in sorted(spread, reverse=True):
        by_rating[rating] = above + 1
        above += spread[rating]
    return by_rating


async def update(change: Change, *players: tuple[Player, Player]) -> None:
    """Store each player, given as before and after. A change may call it only once."""
    kept, spread = change.shelves, await read_spread(change.store, change.season.id)
    for old, new in players:
        spread[old.skill.rating] -= old.ranked
        spread[new.skill.rating] += new.ranked
        change.season.players += new.listed - old.listed
        change.writes.append(kept.players.put(new.user, new))
        if old.listed:
            change.writes.append(kept.board.put(_key(old), None))
        if new.listed:
            change.writes.append(kept.board.put(_key(new), new))
    change.writes.append(kept.spread.put(SPREAD, dict(+spread)))

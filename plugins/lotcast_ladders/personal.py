"""Exports and erases what the ladders keep of one account."""

from functools import partial
from typing import Any

from lotcast.features import Desk
from lotcast_ladders import leaderboard, reports
from lotcast_ladders.records import Player
from lotcast_ladders.storage import MAX_SEASONS, SEASONS, Change, Seasons, history_key, shelves


async def export(desk: Desk, user: str, after: str | None) -> tuple[list[Any], str | None]:
    """A page of the user's matches in one season. `after` is the season, a space, and the place in it."""
    begun, _, place = (after or "").partition(" ")
    for season in (await SEASONS.page(desk.store, MAX_SEASONS)).values():
        if season.id >= begun and await shelves(season.id).players.get(desk.store, user):
            within = place if season.id == begun else None
            page = await reports.matches(desk, season=season.id, user=user, after=within)
            if page["items"]:
                lines = [{"season": season.title, **each} for each in page["items"]]
                return lines, f"{season.id} {page['next'] or f'{user}0'}"
    return [], None


async def erase(desk: Desk, user: str) -> None:
    """Opponents keep their matches, in which nothing is left of the user but an id and a team."""
    for season in await SEASONS.page(desk.store, MAX_SEASONS):
        await desk.service(Seasons).change(season, partial(_erase, user))


async def _erase(user: str, change: Change) -> None:
    kept = change.shelves
    if await kept.queue.get(change.store, user):
        change.writes.append(kept.queue.put(user, None))
    if player := await kept.players.get(change.store, user):
        await leaderboard.update(change, (player, Player(user)))
        change.writes += [kept.histories.put(history_key(user, at), None) for at in range(player.matches)]
        change.writes.append(kept.players.put(user, None))

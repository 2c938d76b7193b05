"""What anyone may read of the ladders. A page has `items`, and its `next` is the next one's `after`."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict

from lotcast.features import Desk, rate_limited
from lotcast_ladders import leaderboard, results
from lotcast_ladders.organising import manages
from lotcast_ladders.queue import unfinished_table
from lotcast_ladders.records import PLACING_GAMES, PLACING_OPPONENTS, Match, Player, Season
from lotcast_ladders.storage import MAX_SEASONS, SEASONS, Seasons, name_of, read_season, shelves
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word

ROWS = 50
DELETED = "Deleted player"

Cursor = Annotated[str, Meta(max_length=400)] | None
Json = dict[str, Any]


@rate_limited(per_minute=120)
async def seasons(desk: Desk) -> list[Json]:
    """The open ones first, and then the latest."""
    found = (await SEASONS.page(desk.store, MAX_SEASONS)).values()
    return [
        _season(desk, each) for each in sorted(found, key=lambda it: (not it.is_open(desk.now), -it.opened))
    ]


async def season(desk: Desk, *, season: Word) -> Json:
    """With the caller's own rating, and any rated match that they have yet to finish."""
    players = shelves(season).players
    table = await unfinished_table(desk, await players.get(desk.store, desk.user))
    found, own = await read_season(desk.store, season), await players.get(desk.store, desk.user)
    [you] = await _players(desk, season, [own or Player(desk.user)])
    return _season(desk, found) | {
        "you": you,
        "table": table,
        "manages": manages(desk.follower.session, found),
    }


@rate_limited(per_minute=300)
async def board(desk: Desk, *, season: Word, after: Cursor = None) -> Json:
    await read_season(desk.store, season)
    found = await shelves(season).board.page(desk.store, ROWS + 1, after)
    return _page(found, await _players(desk, season, list(found.values())[:ROWS]))


async def player(desk: Desk, *, season: Word, user: Word | None = None) -> Json:
    await read_season(desk.store, season)
    found = await shelves(season).players.get(desk.store, user := user or desk.user)
    if found is None and user != desk.user:
        raise Refused(Code.NOT_FOUND, "That player has not played in this season.")
    return (await _players(desk, season, [found or Player(user)]))[0]


@rate_limited(per_minute=300)
async def matches(desk: Desk, *, season: Word, user: Word | None = None, after: Cursor = None) -> Json:
    """A player's, the latest first, with their own side first in each."""
    await read_season(desk.store, season)
    kept, whose = shelves(season), user or desk.user
    # "0" is the character after the slash.
    rooms = await kept.histories.page(desk.store, ROWS + 1, max(after or "", f"{whose}/"), f"{whose}0")
    found = [each for each in await kept.matches.get_all(desk.store, list(rooms.values())[:ROWS]) if each]
    for match in found:
        match.sides.sort(key=lambda side: side.user != whose)
    return _page(rooms, await _matches(desk, found))


async def result(desk: Desk, *, season: Word, room: Word) -> Json | None:
    """What a match did to its players' ratings, by seat. None unless it has ended with a result."""
    await read_season(desk.store, season)
    await results.settle(desk.service(Seasons), desk.store, room)
    found = await shelves(season).matches.get(desk.store, room)
    return (await _matches(desk, [found]))[0] if found else None


async def teams(desk: Desk, *, season: Word, after: Cursor = None) -> Json:
    """The most played first."""
    await read_season(desk.store, season)
    found = await shelves(season).popular.page(desk.store, ROWS + 1, after)
    return _page(found, list(found.values())[:ROWS])


def _page(found: Mapping[str, Any], items: list[Any]) -> Json:
    return {"items": items, "next": list(found)[ROWS - 1] if len(found) > ROWS else None}


def _season(desk: Desk, season: Season) -> Json:
    shown = "title", "game", "options", "opened", "closes", "players", "matches"
    return {"season": season.id, "open": season.is_open(desk.now)} | {
        name: getattr(season, name) for name in shown
    }


async def _names(desk: Desk, users: Iterable[str]) -> dict[str, str]:
    return {user: await name_of(desk.store, user) or DELETED for user in set(users)}


async def _players(desk: Desk, season: str, players: list[Player]) -> list[Json]:
    ranks = leaderboard.ranks(await leaderboard.read_spread(desk.store, season))
    names = await _names(desk, (each.user for each in players))
    return [
        {
            "user": each.user,
            "name": names[each.user],
            "rank": ranks.get(each.skill.rating) if each.ranked else None,
            "rating": each.skill.rating,
            "wins": each.wins,
            "losses": each.losses,
            "draws": each.draws,
            "needs": {
                "games": max(0, PLACING_GAMES - each.games),
                "opponents": max(0, PLACING_OPPONENTS - each.opponents),
            },
            "removed": each.removed,
        }
        for each in players
    ]


async def _matches(desk: Desk, matches: list[Match]) -> list[Json]:
    names = await _names(desk, (side.user for each in matches for side in each.sides))
    return [
        asdict(each) | {"sides": [asdict(side) | {"name": names[side.user]} for side in each.sides]}
        for each in matches
    ]

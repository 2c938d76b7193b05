"""What an organiser does: open a season, close it, and remove a player from it."""

from secrets import token_hex
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import replace

from lotcast.features import Desk, Session, rate_limited
from lotcast_ladders import leaderboard
from lotcast_ladders.records import DAY, Season
from lotcast_ladders.storage import MAX_SEASONS, SEASONS, Change, Seasons
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word
from lotcast_protocol.text import checked_line


def manages(session: Session, season: Season) -> bool:
    return "administrator" in session.roles or (
        "organiser" in session.roles and session.user == season.organiser
    )


@rate_limited(per_minute=10)
async def open_season(
    desk: Desk,
    *,
    title: Annotated[str, Meta(max_length=60)],
    game: Word,
    options: dict[str, Any] | None = None,
    days: Annotated[int, Meta(ge=1, le=3_660)] | None = None,
) -> dict[str, str]:
    roles = desk.follower.session.roles
    if "organiser" not in roles or "muted" in roles:
        raise Refused(Code.FORBIDDEN, "Only an organiser, who is not muted, can open a season.")
    kind = desk.game(game)
    if kind.drop_in or not kind.min_seats <= 2 <= kind.max_seats:
        raise Refused(Code.ILLEGAL, f"{kind.title} is not a game for two players.")
    season = Season(
        id=token_hex(6),
        title=checked_line(title, "A season's title"),
        game=game,
        options=kind.check_options(options or {}),
        organiser=desk.user,
        opened=desk.now,
        closes=days and desk.now + days * DAY,
    )
    async with desk.service(Seasons).locks[SEASONS.owner]:
        others = (await SEASONS.page(desk.store, MAX_SEASONS)).values()
        if len(others) >= MAX_SEASONS:
            raise Refused(Code.FULL, f"This server has had {MAX_SEASONS:,} seasons, and takes no more.")
        if any(
            each.is_open(desk.now) and each.title.casefold() == season.title.casefold() for each in others
        ):
            raise Refused(Code.ILLEGAL, "An open season has that title already.")
        await desk.save(SEASONS.put(season.id, season, most=MAX_SEASONS))
    return {"season": season.id}


async def close_season(desk: Desk, *, season: Word) -> None:
    """The matches that are under way still count, or closing would be a way to escape one."""

    async def close(change: Change) -> None:
        _require_manager(desk, change.season)
        if change.season.is_open(change.now):
            change.season.closes = change.now

    await desk.service(Seasons).change(season, close)


async def remove_player(desk: Desk, *, season: Word, user: Word, removed: bool = True) -> None:
    async def remove(change: Change) -> None:
        _require_manager(desk, change.season)
        if (player := await change.shelves.players.get(change.store, user)) is None:
            raise Refused(Code.NOT_FOUND, "That player has not played in this season.")
        await leaderboard.update(change, (player, replace(player, removed=removed)))
        change.writes.append(change.shelves.queue.put(user, None))

    await desk.service(Seasons).change(season, remove)


def _require_manager(desk: Desk, season: Season) -> None:
    if not manages(desk.follower.session, season):
        raise Refused(Code.FORBIDDEN, "Only the season's organiser or an administrator can do that.")

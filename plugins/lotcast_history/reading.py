"""A player's matches, newest first, with those of the guests that they were."""

from collections.abc import AsyncGenerator

from lotcast.hosting import Store
from lotcast_history import records
from lotcast_history.records import Match

MATCHES_PER_READ = 500
MOST_MERGED = 500


async def identities(store: Store, user: str) -> dict[str, str]:
    """The users whose matches are this one's, each with the key that those come before."""
    merged = await store.page(records.merged_owner(user), None, None, MOST_MERGED, reverse=False)
    return {user: records.END} | {guest: bound.decode() for guest, bound in merged}


async def pages(
    store: Store, user: str, before: str | None = None, first: int = MATCHES_PER_READ
) -> AsyncGenerator[list[Match], None]:
    """Other rooms have their turns between pages. `first` is the size of the first."""
    bounds, before, size = await identities(store, user), before or records.END, first
    while bounds:
        read = {
            each: await store.page(records.owner(each), None, min(before, bound), size, reverse=True)
            for each, bound in bounds.items()
        }
        rows = sorted((row for page in read.values() for row in page), reverse=True)[:size]
        if not rows:
            return
        yield [records.decode(value) for _, value in rows]
        before = rows[-1][0]
        unread = [each for each, page in read.items() if page and (len(page) == size or page[-1][0] < before)]
        bounds, size = {each: bounds[each] for each in unread}, MATCHES_PER_READ


def cursor(match: Match) -> str:
    """The `before` of the matches that follow it."""
    return records.key(match.created, match.room, match.seat)

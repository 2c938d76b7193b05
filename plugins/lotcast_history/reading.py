"""A player's matches, newest first, with those of the guests that they were."""

from collections.abc import AsyncGenerator

from lotcast.hosting import Store
from lotcast_history import records
from lotcast_history.records import Match

MATCHES_PER_READ = 500
MOST_MERGED = 500


async def identities(store: Store, user: str) -> list[str]:
    merged = await store.page(records.merged_owner(user), None, None, MOST_MERGED, reverse=False)
    return [user, *(guest for guest, _ in merged)]


async def pages(
    store: Store, user: str, before: str | None = None, first: int = MATCHES_PER_READ
) -> AsyncGenerator[list[Match], None]:
    """Other rooms have their turns between pages. `first` is the size of the first."""
    owners, size = [records.owner(each) for each in await identities(store, user)], first
    while owners:
        read = {each: await store.page(each, None, before, size, reverse=True) for each in owners}
        rows = sorted((row for page in read.values() for row in page), reverse=True)[:size]
        if not rows:
            return
        yield [records.decode(value) for _, value in rows]
        before = rows[-1][0]
        owners = [each for each, page in read.items() if page and (len(page) == size or page[-1][0] < before)]
        size = MATCHES_PER_READ


def cursor(match: Match) -> str:
    """The `before` of the matches that follow it."""
    return records.key(match.created, match.room, match.seat)

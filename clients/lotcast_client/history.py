"""Players' finished matches and records. `docs/history.md` lists the filters and the fields."""

from collections.abc import AsyncIterator
from typing import Any

from lotcast_client.client import Client

MATCHES_PER_CALL = 200


async def matches(client: Client, player: str | None = None, **where: Any) -> AsyncIterator[dict[str, Any]]:
    """Newest first. `player` is a user's id or an account's name, and without it they are your own."""
    before = None
    while True:
        page = await client.call(
            "history.matches", player=player, where=where, before=before, limit=MATCHES_PER_CALL
        )
        for match in page["matches"]:
            yield match
        if (before := page["next"]) is None:
            return


async def record(client: Client, player: str | None = None, **where: Any) -> dict[str, Any]:
    """Wins and losses in `total`, and by `formats`, `decks` and the teams played `against`."""
    return dict(await client.call("history.record", player=player, where=where))

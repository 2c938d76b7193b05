"""Works through the rooms that wait to be packed or deleted. A trigger lists each as it ends."""

import asyncio
from time import monotonic

import structlog

from lotcast.hosting import StoreError
from lotcast_sqlite import packing, removal
from lotcast_sqlite.packs import UNREADABLE
from lotcast_sqlite.sql import Run

ROOMS_PER_READ = 16
RETRY_SECONDS = 60
REST = 0.5
"""For each second of work."""

NEWEST = """SELECT id, status FROM (SELECT number FROM backlog ORDER BY number DESC LIMIT ?1) AS newest
    JOIN rooms USING (number) ORDER BY number DESC"""

log = structlog.get_logger()


class Backlog:
    """The newest rooms go first, so that a migrated store's old matches do not delay today's."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._failed: dict[str, float] = {}
        """When each may be tried again. One damaged room must not keep the others waiting."""

    async def clear(self, *, gently: bool) -> None:
        """`gently` rests after each step, for the sake of the matches under way."""
        self._failed = {room: at for room, at in self._failed.items() if at > monotonic()}
        while rooms := await self._next():
            for room, status in rooms:
                step, done = removal.step if status == "closed" else packing.step, False
                try:
                    while not done:
                        began = monotonic()
                        done = await step(self._run, room)
                        await asyncio.sleep((monotonic() - began) * REST if gently else 0)
                except (StoreError, *UNREADABLE) as error:
                    log.warning("not compacted", room=room, error=str(error))
                    self._failed[room] = monotonic() + RETRY_SECONDS
                    if gently:  # The disk may be full, and then every other room would fail too.
                        return

    async def _next(self) -> list[tuple[str, str]]:
        rows = await self._run(lambda sql: sql(NEWEST, ROOMS_PER_READ + len(self._failed)))
        return [(room, status) for room, status in rows if room not in self._failed]

"""A node's membership. It is a member for as long as its row is in `nodes`, and holds rooms only as one."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

import asyncpg
import structlog

from lotcast.hosting import StoreError
from lotcast_cluster import schema

BEATS_PER_LEASE = 8
LEAVING_SECONDS = 1.0

# The expelled may be paused in a transaction, with locks on the very rooms that are to be taken over.
EXPEL = """
    WITH expelled AS (
        DELETE FROM nodes WHERE id IN (SELECT id FROM nodes WHERE expires < now() FOR UPDATE SKIP LOCKED)
        RETURNING id
    )
    SELECT id, (
        SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
        WHERE application_name = expelled.id AND usename = current_user
    ) FROM expelled
"""

log = structlog.get_logger()


class NodeInfo(NamedTuple):
    """A row of `nodes`."""

    id: str
    host: str
    port: int
    secret: bytes
    """What another node must show in order to relay to this one."""
    plugins: list[str]


class Lease:
    """The database's clock ends it. This node's own count ends sooner, so no two clocks need agree."""

    def __init__(self, url: str, node: NodeInfo, seconds: float) -> None:
        self.node, self.seconds = node, seconds
        self._url = url
        self._connection: asyncpg.Connection | None = None
        self._until = 0.0
        self._news = asyncio.Event()

    @property
    def held(self) -> bool:
        return monotonic() < self._until

    async def take(self) -> None:
        with schema.failures():
            connection, asked = await self._connected(), monotonic()
            await connection.execute(
                "INSERT INTO nodes VALUES ($1, $2, $3, $4, $5, now() + make_interval(secs => $6), $7)",
                *(*self.node, self.seconds, len(schema.MIGRATIONS)),
            )
        self._until = asked + self.seconds

    async def keep(self, look_around: Callable[[asyncpg.Connection], Awaitable[None]]) -> None:
        """Renew it, and look around each time, until it is lost."""
        while self.held:
            self._news.clear()
            try:
                with schema.failures():
                    async with asyncio.timeout(self._until - monotonic()):
                        await self._beat(look_around)
            except StoreError as error:
                log.warning("lease not renewed", error=str(error))
                self._hang_up()
            with suppress(TimeoutError):
                async with asyncio.timeout(self.seconds / BEATS_PER_LEASE):
                    await self._news.wait()
        log.warning("lease lost", node=self.node.id)

    async def give_up(self) -> None:
        """Free every room at once. If this fails, the lease runs out by itself."""
        self._until = 0.0
        self._hang_up()  # A beat may have been broken off in mid-statement.
        with suppress(StoreError), schema.failures():
            async with asyncio.timeout(LEAVING_SECONDS):
                await (await self._connected()).execute("DELETE FROM nodes WHERE id = $1", self.node.id)
        self._hang_up()

    async def _beat(self, look_around: Callable[[asyncpg.Connection], Awaitable[None]]) -> None:
        connection, asked = await self._connected(), monotonic()
        renew = "UPDATE nodes SET expires = now() + make_interval(secs => $2) WHERE id = $1 RETURNING true"
        if not await connection.fetchval(renew, self.node.id, self.seconds):
            self._until = 0.0
            return
        self._until = asked + self.seconds
        for node, _ in await connection.fetch(EXPEL):
            log.warning("node expelled", node=node)
        await look_around(connection)

    async def _connected(self) -> asyncpg.Connection:
        """Its own, so that a renewal never queues behind clients' requests."""
        if self._connection is None:
            self._connection = await schema.connect(self._url, self.node.id)
            await self._connection.add_listener(schema.CHANNEL, lambda *_: self._news.set())
        return self._connection

    def _hang_up(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None

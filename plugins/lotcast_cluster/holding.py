"""A node's store: which node holds each room, and how one comes to."""

import random
from collections.abc import Collection, Sequence
from functools import partial
from typing import TypeVar

from lotcast.hosting import StoreError
from lotcast.records import Append, StoredRoom, Write
from lotcast_cluster.lease import Lease, NodeInfo
from lotcast_cluster.schema import MIGRATIONS
from lotcast_cluster.store import PostgresStore
from lotcast_protocol.errors import Code, Refused
from lotcast_sqlite.api import Sql, Work, reads, record_from

T = TypeVar("T")


class NodeStore(PostgresStore):
    """It works only while the node has its lease."""

    def __init__(self, lease: Lease) -> None:
        super().__init__()
        self.node = lease.node.id
        self.held: dict[str, int] = {}
        """The rooms that are known to be this node's, with their fencing numbers."""
        self._lease = lease

    async def run(self, work: Work[T], *, atomic: bool = False) -> T:
        if not self._lease.held:
            raise StoreError("This node has lost its lease.")
        return await super().run(work, atomic=atomic)

    async def write(self, batch: Sequence[Write]) -> Sequence[StoreError | None]:
        self.held.update((it.room, it.owner) for it in batch if isinstance(it, Append) and it.seq == 1)
        return await super().write(batch)

    async def compact(self) -> None:
        """One node does it for all, and none while an older release that cannot read packs is among them."""
        query = "SELECT 1 FROM nodes HAVING min(id) = ?1 AND min(format) = ?2"
        if await self.run(lambda sql: sql(query, self.node, len(MIGRATIONS))):
            await super().compact()

    async def claim(self, room: str) -> StoredRoom | None:
        """Refused if the room is another node's. So only its holder takes its letters and admin jobs."""
        self.held.pop(room, None)
        found = await self.run(partial(self._claim, room), atomic=True)
        if isinstance(found, NodeInfo):
            raise Refused(Code.UNAVAILABLE, "The room is moving to another node. Try again.")
        if found is not None:
            self.held[room] = found.owner
        return found

    async def locate(self, room: str) -> NodeInfo | None:
        """The other node that holds a room, or None if it is this one's or does not exist."""
        query = "SELECT id, host, port, secret, plugins FROM heads JOIN nodes ON id = node WHERE room = ?1"
        for row in await self.run(lambda sql: sql(query, room)):
            return None if row["id"] == self.node else NodeInfo(*row)
        return await self.run(partial(self._settle, room), atomic=True)

    async def release(self, keep: Collection[str]) -> None:
        """Free the rooms that have left memory. One that has been claimed again has another number."""
        idle = {room: self.held.pop(room) for room in [each for each in self.held if each not in keep]}
        free = """UPDATE heads SET node = NULL FROM unnest(?1::text[], ?2::int8[]) AS idle (room, owner)
            WHERE heads.room = idle.room AND heads.owner = idle.owner AND node = ?3"""
        if idle:
            await self.run(lambda sql: sql(free, list(idle), list(idle.values()), self.node))

    async def orphans(self) -> list[str]:
        """The rooms that were in use when their nodes went, and those given to this node but never loaded."""
        query = """SELECT room FROM heads
            WHERE node IS NOT NULL AND node NOT IN (SELECT id FROM nodes WHERE id != ?1)"""
        return [
            room for (room,) in await self.run(lambda sql: sql(query, self.node)) if room not in self.held
        ]

    async def _claim(self, room: str, sql: Sql) -> NodeInfo | StoredRoom | None:
        if holder := await self._settle(room, sql):
            return holder
        await sql("UPDATE heads SET owner = owner + 1 WHERE room = ?1", room)
        return await reads.read(sql, room)

    async def _settle(self, room: str, sql: Sql) -> NodeInfo | None:
        """Give the room a holder if no living node has it. The answer is None if that is this node.

        Only a change of holder raises the fencing number: the room may have been loaded here meanwhile.
        """
        found = await sql("SELECT node FROM heads WHERE room = ?1 FOR UPDATE", room)
        if not found:
            return None
        [(holder,)] = found
        nodes = {
            row[0]: NodeInfo(*row) for row in await sql("SELECT id, host, port, secret, plugins FROM nodes")
        }
        if self.node not in nodes:
            raise StoreError("This node has been expelled.")
        if holder not in nodes or (holder == self.node and room not in self.held):
            [(record,)] = await sql("SELECT record FROM rooms WHERE id = ?1", room)
            needs = record_from(record).plugins.keys()
            able = [each.id for each in nodes.values() if needs <= set(each.plugins)]
            # If none is able, the room is parked here, as on a lone server.
            holder = self.node if self.node in able or not able else random.choice(able)
            move = (
                "UPDATE heads SET node = ?2, owner = owner + 1 WHERE room = ?1 AND node IS DISTINCT FROM ?2"
            )
            await sql(move, room, holder)
        return None if holder == self.node else nodes[holder]

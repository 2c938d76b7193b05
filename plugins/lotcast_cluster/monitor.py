"""What a node does about the rest of the cluster. It compares states, so it can miss no change."""

import asyncio
import random
from contextlib import suppress

import asyncpg

from lotcast.hosting import Server, StoreError
from lotcast_cluster.remote import RemotePeers
from lotcast_cluster.routing import Surroundings
from lotcast_protocol.errors import Refused

ADOPTION_LEASES = 1.0
"""The wait before taking orphaned rooms, since one is better placed by a player who returns."""
ADOPTIONS_AT_ONCE = 12
"""Enough to share commits and hide round trips, and few for a player's move to queue behind."""
PULSE_SECONDS = 2.0
PULSES_AT_ONCE = 100
PULSE = b"\x8a\x00"
"""An unasked pong, which clients ignore. Its absence lets a proxy tell a frozen node from a quiet room."""

STATE = """
    SELECT array(SELECT id FROM nodes), (SELECT count(*) || ' ' || sum(id) FROM letters),
        array(SELECT id || ' ' || "user" FROM dismissals WHERE at > now() - make_interval(secs => $1))
"""


class ClusterMonitor:
    """Watches for nodes that come and go, letters, and users who are to be disconnected."""

    def __init__(self, server: Server, around: Surroundings, remote: RemotePeers) -> None:
        self._server, self._rooms = server, server.rooms
        self._lease, self._store, self._links = around
        self._remote = remote
        self._nodes: set[str] = set()
        self._letters: str | None = None
        self._dismissals: set[str] | None = None
        self._orphaned = asyncio.Event()
        self._adopting = asyncio.Semaphore(ADOPTIONS_AT_ONCE)

    def start(self) -> None:
        self._orphaned.set()
        for work in self._adopt, self._pulse, self._release:
            self._server.guard.background(work)

    async def look(self, connection: asyncpg.Connection) -> None:
        # Taken first: a link that is made later may be from a node that the answer does not have yet.
        wires = self._links.wires | self._remote.wires
        [(nodes, letters, dismissals)] = await connection.fetch(STATE, 60 + 2 * self._lease.seconds)
        for wire in (wire for wire, node in wires.items() if node not in nodes):
            wire.cut()
        if set(nodes) != self._nodes:
            self._meet(set(nodes))
        if letters != self._letters:
            self._letters = letters
            self._server.journal.posted.set()
        if self._dismissals is not None:
            for dismissal in set(dismissals) - self._dismissals:
                self._server.listener.dismiss(dismissal.partition(" ")[2])
        self._dismissals = set(dismissals)

    def _meet(self, nodes: set[str]) -> None:
        if nodes - self._nodes:
            for room in list(self._rooms.rooms.values()):
                # The newcomer may be able to run it. A room that is being created has no record yet.
                if room.loaded and room.journal.seq and room.record.parked:
                    room.followers.disconnect()
                    self._server.guard.background(self._rooms.wake, room.id)
        self._nodes = nodes
        self._orphaned.set()
        self._links.nodes_changed()
        self._server.journal.posted.set()

    async def _adopt(self) -> None:
        """Load the rooms that nobody has come back to, so that their alarms still ring."""
        while True:
            await self._orphaned.wait()
            self._orphaned.clear()
            await asyncio.sleep(ADOPTION_LEASES * self._lease.seconds)
            try:
                orphans = await self._store.orphans()
            except StoreError:
                orphans = None
            if orphans != []:
                self._orphaned.set()
            for room in random.sample(orphans or [], len(orphans or [])):
                await self._adopting.acquire()
                self._server.guard.background(self._load, room)

    async def _load(self, room: str) -> None:
        try:
            with suppress(Refused):
                await self._rooms.wake(room, loaded=True)
        finally:
            self._adopting.release()

    async def _pulse(self) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS)
            for sent, connection in enumerate(list(self._server.listener.connections), 1):
                connection.write(PULSE)
                if sent % PULSES_AT_ONCE == 0:
                    await asyncio.sleep(0)

    async def _release(self) -> None:
        while True:
            await asyncio.sleep(self._lease.seconds / 4)
            with suppress(StoreError):  # They then stay this node's, which costs only a relay.
                await self._store.release(keep=self._rooms.rooms)

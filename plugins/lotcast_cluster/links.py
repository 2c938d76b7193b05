"""The client's end of a relay: one link to each node that holds rooms which are followed from here."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Protocol

import structlog

from lotcast.hosting import Guard
from lotcast_cluster.lease import NodeInfo
from lotcast_cluster.wire import GREETING_SECONDS, Ask, Close, Frames, Joined, Standing, Wire

RETRY_SECONDS = 1.0

log = structlog.get_logger()


class Channel(Protocol):
    """One client in one room."""

    write: Callable[[bytes], None]

    def hear(self, note: Standing | Joined) -> None: ...

    def broken(self) -> None: ...


class Link:
    """The channels to one other node."""

    def __init__(self, wire: Wire) -> None:
        self.wire = wire
        self.is_open = True
        self._channels: dict[int, Channel] = {}
        self._numbers = count()

    def attach(self, channel: Channel) -> int:
        self._channels[number := next(self._numbers)] = channel
        return number

    def detach(self, number: int) -> None:
        if self._channels.pop(number, None):
            self.wire.send(Close(number))

    async def run(self) -> None:
        channels = self._channels
        try:
            async for notes in self.wire.notes():
                for note in notes:
                    if isinstance(note, Frames):
                        for number in note.channels:
                            if number in channels:
                                channels[number].write(note.frames)
                    elif note.channel in channels and not isinstance(note, Ask):
                        channel = channels[note.channel]
                        channel.broken() if isinstance(note, Close) else channel.hear(note)
        finally:
            self.is_open = False
            self.wire.cut()
            for channel in list(channels.values()):
                channel.broken()


class Links:
    """Each is opened when it is first needed."""

    def __init__(self, node: str, most_unsent: int) -> None:
        self.wires: dict[Wire, str] = {}
        """The node at the other end of each."""
        self._node, self._most_unsent = node, most_unsent
        self._links: dict[str, asyncio.Future[Link | None]] = {}
        self._nodes_changed = asyncio.Event()

    async def to(self, holder: NodeInfo, guard: Guard) -> Link | None:
        """None if it cannot be reached, and it is time to ask again who holds the room."""
        if holder.id not in self._links:
            self._links[holder.id] = asyncio.get_running_loop().create_future()
            guard.background(self._run, holder, self._links[holder.id])
        link = await asyncio.shield(self._links[holder.id])
        return link if link and link.is_open else None

    def nodes_changed(self) -> None:
        self._nodes_changed.set()
        self._nodes_changed = asyncio.Event()

    async def _run(self, holder: NodeInfo, opened: asyncio.Future[Link | None]) -> None:
        nodes_changed = self._nodes_changed
        try:
            link = Link(await self._dial(holder))
        except (asyncio.IncompleteReadError, OSError) as error:
            log.warning("node out of reach", host=holder.host, port=holder.port, error=repr(error))
            with suppress(TimeoutError):
                async with asyncio.timeout(RETRY_SECONDS):
                    await nodes_changed.wait()
            opened.set_result(None)
        else:
            opened.set_result(link)
            self.wires[link.wire] = holder.id
            await link.run()
            del self.wires[link.wire]
        finally:
            del self._links[holder.id]

    async def _dial(self, holder: NodeInfo) -> Wire:
        async with asyncio.timeout(GREETING_SECONDS):
            reader, writer = await asyncio.open_connection(holder.host, holder.port)
            try:
                writer.write(self._node.encode().ljust(32) + holder.secret)
                await reader.readexactly(1)
            except BaseException:
                writer.transport.abort()
                raise
        return Wire(reader, writer, self._most_unsent)

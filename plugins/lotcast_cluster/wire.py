"""A link between two nodes. Each channel on it is one client in one room."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from msgspec import Struct, msgpack

from lotcast_protocol.errors import Code

GREETING_SECONDS = 2.0
GREETING_BYTES = 64
"""The caller's id in ASCII, padded to 32 bytes, then the called node's secret."""
WELCOME = b"\1"


class _Note(Struct, array_like=True, tag=True):
    """A new field goes last and has a default, so that two releases can talk during an upgrade."""


class Ask(_Note):
    """A client's request."""

    channel: int
    user: str
    name: str
    address: str
    request: bytes
    for_desk: bool
    """A join that a plugin makes for the client. `Joined` answers it, and the client gets no reply."""
    takes_patches: bool = False
    roles: tuple[str, ...] = ()
    badge: str = ""


class Close(_Note):
    """Either end may send it."""

    channel: int


class Frames(_Note):
    """WebSocket frames for some clients."""

    channels: list[int]
    frames: bytes


class Standing(_Note):
    """Whether one more request has been answered, and whether the client follows the room."""

    channel: int
    answered: int
    following: bool


class Joined(_Note):
    """How a plugin's join went."""

    channel: int
    refusal: tuple[Code, str] | None


Note = Ask | Close | Frames | Standing | Joined

_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(list[Note]).decode


class Wire:
    """All the notes of one turn of the event loop go in one write."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, most_unsent: int) -> None:
        self._reader, self._writer, self._most_unsent = reader, writer, most_unsent
        self._outbox: list[Note] = []

    def send(self, note: Note) -> None:
        if not self._outbox:
            asyncio.get_running_loop().call_soon(self._flush)
        self._outbox.append(note)

    def show(self, channel: int, frames: bytes) -> None:
        """A broadcast crosses once, however many spectators are at the other end."""
        last = self._outbox[-1] if self._outbox else None
        if isinstance(last, Frames) and last.frames is frames:
            last.channels.append(channel)
        else:
            self.send(Frames([channel], frames))

    async def notes(self) -> AsyncIterator[list[Note]]:
        """Until the link ends."""
        with suppress(asyncio.IncompleteReadError, OSError):
            while not self._writer.is_closing():
                size = int.from_bytes(await self._reader.readexactly(4))
                yield _decode(await self._reader.readexactly(size))

    def cut(self) -> None:
        self._writer.transport.abort()

    def _flush(self) -> None:
        body, self._outbox = _encode(self._outbox), []
        if self._writer.is_closing():
            return
        if self._writer.transport.get_write_buffer_size() > self._most_unsent:
            self.cut()
        else:
            self._writer.write(len(body).to_bytes(4) + body)

"""A slow network between a browser and a server, both on loopback."""

import asyncio
from contextlib import asynccontextmanager, suppress
from time import monotonic

PACKET = 1460
FIRST_WINDOW = 10 * PACKET
"""What TCP sends in a connection's first round trip. It doubles in each one after."""


class SlowNetwork:
    """A proxy with a delay, TCP's handshake and slow start, and one rate for all that comes back.

    A browser's own throttling has no handshake, which flatters a page that opens many connections.
    """

    def __init__(self, port, round_trip, bits_a_second):
        self.target, self.round_trip, self.rate = port, round_trip, bits_a_second / 8
        self.connections = self.received = 0
        self._free = 0.0

    @asynccontextmanager
    async def listening(self):
        async with await asyncio.start_server(self._connect, "127.0.0.1", 0) as server:
            yield server.sockets[0].getsockname()[1]

    async def _connect(self, from_browser, to_browser):
        self.connections += 1
        await asyncio.sleep(self.round_trip)
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.target)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(self._up(from_browser, to_server), self._down(from_server, to_browser))
        to_server.close()
        to_browser.close()

    async def _up(self, reader, writer):
        while data := await reader.read(FIRST_WINDOW):
            self._deliver(writer.write, data)
        self._deliver(writer.close)

    async def _down(self, reader, writer):
        window = left = FIRST_WINDOW
        round_began = None
        while data := await reader.read(min(left or FIRST_WINDOW, FIRST_WINDOW)):
            round_began = round_began or monotonic()
            if not left:
                window = left = 2 * window
                await asyncio.sleep(round_began + self.round_trip - monotonic())
                round_began = monotonic()
            left -= len(data)
            self.received += len(data)
            self._free = max(self._free, monotonic()) + len(data) / self.rate
            await asyncio.sleep(self._free - monotonic())
            self._deliver(writer.write, data)
        self._deliver(writer.close)

    def _deliver(self, act, *arguments):
        asyncio.get_running_loop().call_later(self.round_trip / 2, act, *arguments)

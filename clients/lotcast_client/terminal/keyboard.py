"""Lines from standard input, without blocking the event loop."""

import asyncio
import sys
import threading
from contextlib import suppress


class Keyboard:
    """The lines that the user types, without blocking the event loop."""

    def __init__(self) -> None:
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        # A daemon, since a thread that waits for a line cannot be told to stop.
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    async def line(self) -> str | None:
        """The next line, or None at the end of input."""
        if (line := await self._lines.get()) is None:
            self._lines.put_nowait(None)
        return line

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            while line := sys.stdin.readline():
                loop.call_soon_threadsafe(self._lines.put_nowait, line.strip())
            loop.call_soon_threadsafe(self._lines.put_nowait, None)

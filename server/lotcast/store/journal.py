"""Group commits: whatever arrives during one commit is stored together in the next."""

import asyncio
from collections.abc import Callable, Sequence

import structlog

from lotcast.records import Append, Batch, Letter, Write
from lotcast.runtime.metrics import Metrics
from lotcast.store.interface import Store, StoreError

log = structlog.get_logger()


def _posts(write: Write) -> bool:
    if type(write) is Append:
        return bool(write.letters or (write.also and any(map(_posts, write.also))))
    return type(write) is Letter or (type(write) is Batch and any(map(_posts, write.also)))


class Journal:
    """The one way to write to the store."""

    def __init__(self, store: Store, metrics: Metrics) -> None:
        self.metrics = metrics
        self._store = store
        self._loop = asyncio.get_running_loop()
        self.posted = asyncio.Event()
        """Set when there may be new letters in the store."""
        self.on_write: list[Callable[[Write], None]] = []
        """Told of each write, in the task that asks for it."""
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushes: list[asyncio.Future[None]] = []
        self._wake = asyncio.Event()
        self._closing = False
        self._task = asyncio.create_task(self._run())

    def write(self, write: Write) -> asyncio.Future[None]:
        """Done once the write is durable, or failed with `StoreError`."""
        waiter: asyncio.Future[None] = asyncio.Future(loop=self._loop)
        if self._task.done():
            waiter.set_exception(StoreError("The journal is closed."))
        else:
            if not self._waiting:
                self._wake.set()
            self._waiting.append((write, waiter))
            for listener in self.on_write:
                listener(write)
        return waiter

    async def flushed(self) -> None:
        """Wait until every write so far has been stored or has failed, even one that nobody waits for."""
        self._flushes.append(done := self._loop.create_future())
        self._wake.set()
        await done

    async def close(self) -> None:
        """Store what is waiting, then stop."""
        self._closing = True
        self._wake.set()
        await self._task

    async def _run(self) -> None:
        while self._waiting or not self._closing:
            if not self._waiting and not self._flushes:
                self._wake.clear()
                await self._wake.wait()
            waiting, flushes, self._waiting, self._flushes = self._waiting, self._flushes, [], []
            errors = await self._commit([write for write, _ in waiting]) if waiting else ()
            for (write, waiter), error in zip(waiting, errors, strict=True):
                if _posts(write):
                    self.posted.set()
                if error is not None:
                    self.metrics.failed_writes.inc()
                if not waiter.cancelled():
                    waiter.set_result(None) if error is None else waiter.set_exception(error)
            for flush in flushes:
                if not flush.cancelled():
                    flush.set_result(None)

    async def _commit(self, writes: Sequence[Write]) -> Sequence[StoreError | None]:
        self.metrics.writes.inc(len(writes))
        try:
            with self.metrics.commits.time():
                return await self._store.write(writes)
        except Exception as error:
            log.exception("commit failed", writes=len(writes))
            return [StoreError(str(error)) for _ in writes]

"""The one place where plugin code is guarded. Every task that may run any is started here."""

import asyncio
from collections.abc import Awaitable, Callable, Generator
from contextvars import copy_context
from time import monotonic
from types import coroutine
from typing import Any, TypeVar

import structlog

from lotcast.engine.game import Fault
from lotcast.engine.watchdog import watched
from lotcast.plugins.offload import Pool, guard
from lotcast.runtime.metrics import Metrics
from lotcast.runtime.shares import SERVER, Account, payer
from lotcast.store.interface import StoreError
from lotcast_protocol.errors import Code, Refused

T = TypeVar("T")

PATIENCE_SECONDS = 20.0
"""How long plugin code may wait for anything. In a room, everyone else there waits with it."""
CLOSING_SECONDS = 1.0
_DONE = object()
"""Ending with it costs less than catching `StopIteration`."""

log = structlog.get_logger()


class Guard:
    """Owns the server's tasks. Each runs under the watchdog, and is charged to whoever asked for it."""

    def __init__(self, metrics: Metrics) -> None:
        self.closing = False
        self.pool = Pool()
        """What `offload` uses. A service may replace it."""
        self._metrics = metrics
        self._context = copy_context()
        self._context.run(guard.set, self)
        self._loop = asyncio.get_running_loop()
        self._tasks: dict[asyncio.Task[None], bool] = {}
        """Each, with whether it is a request."""

    def request(self, account: Account, work: Callable[..., Awaitable[object]], *arguments: Any) -> None:
        """Do it in a task of its own, once the account may. One account's requests begin in order."""
        running = self._run(account, work, arguments)
        self._tasks[asyncio.Task(running, loop=self._loop, context=self._context.copy())] = (
            account is not SERVER
        )

    def background(self, work: Callable[..., Awaitable[object]], *arguments: Any) -> None:
        """Do the server's own work, which stops with it."""
        self.request(SERVER, work, *arguments)

    def refusal(self, error: Exception, room: str | None = None) -> Refused:
        """What to tell a client whose request raised. The operator gets the details."""
        if isinstance(error, StoreError):
            log.error("store failed", room=room, user=payer.get().user, error=str(error))
            return Refused(Code.UNAVAILABLE, "The server cannot use its store just now. Try again.")
        if isinstance(error, Refused):
            if error.code is Code.FAULT and error.__cause__:
                self.report(error.__cause__, room=room)
            return Refused(error.code, error.message)
        self.report(error, room=room)
        return Refused(Code.FAULT, "That failed, and changed nothing.")

    def report(self, error: BaseException, **about: str | None) -> None:
        """Log and count a failure of a plugin or of the server."""
        if isinstance(error, Fault):
            about |= {"plugin": error.plugin, "card": error.name, "ability": error.ability}
        self._metrics.faults.inc()
        running, watched[0] = watched[0], None  # The watchdog is for the plugin, and not for its report.
        log.error("fault", user=payer.get().user, exc_info=error, **about)
        watched[0] = running and object()

    async def close(self) -> None:
        """Give the requests in hand a moment to finish, and cancel all else."""
        self.closing = True
        if requests := [task for task, is_request in self._tasks.items() if is_request]:
            await asyncio.wait(requests, timeout=CLOSING_SECONDS)
        while tasks := [task for task in self._tasks if task.cancel()]:
            await asyncio.wait(tasks)
        self.pool.close()

    async def _run(
        self, account: Account, work: Callable[..., Awaitable[object]], arguments: tuple[Any, ...]
    ) -> None:
        task = asyncio.current_task(self._loop)
        assert task is not None
        payer.set(account)
        try:
            if not account.enter_at_once():
                await account.enter()
            try:
                await _watching(work(*arguments), account)
            finally:
                account.leave()
        except Exception as error:
            self.refusal(error)
        finally:
            del self._tasks[task]


async def patiently(work: Awaitable[T]) -> T:
    """Await a plugin's coroutine, which may then neither wait for ever nor take its task down with it."""
    task = asyncio.current_task()
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            return await work
    except (SystemExit, asyncio.CancelledError) as error:
        if task is not None and task.cancelling():
            raise
        raise RuntimeError(f"Plugin code raised {error!r}.") from error


@coroutine
def _watching(work: Awaitable[object], account: Account) -> Generator[Any, None, None]:
    """Await it, with each stretch between two of its waits timed and under the watchdog."""
    steps = work.__await__()
    thrown: BaseException | None = None
    while True:
        began = watched[0] = monotonic()
        try:
            waiting_for = next(steps, _DONE) if thrown is None else steps.throw(thrown)
        except StopIteration:
            return
        finally:
            watched[0] = None
            account.charge_since(began)
        if waiting_for is _DONE:
            return
        try:
            thrown = yield waiting_for
        except BaseException as error:
            thrown = error

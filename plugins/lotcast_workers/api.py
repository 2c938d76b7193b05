"""The public way to run work that can wait, such as a hint or a test of a deck."""

from asyncio import Semaphore
from collections.abc import Callable
from typing import Self, TypeVar

from lotcast.hosting import Server

T = TypeVar("T")


class SpareWorkers:
    """Its jobs take turns, and leave one worker to bots and all other work, unless there is only one."""

    def __init__(self, server: Server) -> None:
        self._guard = server.guard
        self._vacancies = Semaphore(max(1, server.settings.limits.workers - 1))

    @classmethod
    def of(cls, server: Server) -> Self:
        """The one that all of a server's plugins share."""
        shared: Self = server.services.setdefault(cls, cls(server))
        return shared

    async def run(self, job: Callable[[], T]) -> T:
        """As `lotcast.offload` does, at the cost of the task's user."""
        async with self._vacancies:
            return await self._guard.pool.run(job)

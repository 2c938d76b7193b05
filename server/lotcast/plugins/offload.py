"""How a plugin keeps heavy work off the event loop."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Pool:
    """Where heavy work runs. This one does it in place, until a plugin provides worker processes."""

    async def run(self, job: Callable[[], T], seconds: float = 5.0, bot_of: str | None = None) -> T:
        """Run it for the task's user, who is charged for it, or else free of charge for that user's bot."""
        return job()

    def close(self) -> None:
        """The server has stopped."""


class HasPool(Protocol):
    """The guard of the server whose task is running."""

    pool: Pool


guard: ContextVar[HasPool | None] = ContextVar("guard", default=None)


async def offload(function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """Call a function in one of the server's worker processes or, with no server, here.

    It must be a module's function or a `GameType`'s method. Its arguments and result are pickled, except
    that a `GameType` stands for the worker's own. It may raise `Refused`, and may compute for 5 seconds.
    """
    own, job = guard.get(), partial(function, *arguments, **named)
    return await own.pool.run(job) if own else job()

"""How a plugin keeps heavy work off the event loop."""

from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from typing import ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Pool(Protocol):
    """The server's worker processes."""

    async def run(self, job: Callable[[], T]) -> T: ...


pool: ContextVar[Pool | None] = ContextVar("pool", default=None)


async def offload(function: Callable[P, T], *arguments: P.args, **named: P.kwargs) -> T:
    """Call a function in one of the server's worker processes or, with no server, here.

    It must be a module's function or a `GameType`'s method. Its arguments and result are pickled, except
    that a `GameType` stands for the worker's own. It may raise `Refused`, and may compute for 5 seconds.
    """
    workers, job = pool.get(), partial(function, *arguments, **named)
    return await workers.run(job) if workers else job()

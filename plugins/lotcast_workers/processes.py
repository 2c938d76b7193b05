"""Worker processes for bots and other heavy work. Each loads the same plugins as the server."""

import asyncio
import faulthandler
import gc
import io
import multiprocessing
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from time import process_time
from types import ModuleType
from typing import Any, TypeVar

from lotcast import GameType, Plugins
from lotcast.hosting import Locks, Pool, payer
from lotcast.testing import watchdog
from lotcast_protocol.errors import Refused

T = TypeVar("T")

CPU_SECONDS = 5.0
"""The watchdog looks at these intervals, and so breaks in after one or two of them."""
STUCK_SECONDS = 30.0
"""For what the watchdog cannot break into, such as a sleep. The worker then exits, and is replaced."""

YOUNG_OBJECTS = 50_000
_SPAWN = multiprocessing.get_context("spawn")
"""Not a fork, which would hold the server's sockets and locks."""


class Workers(Pool):
    """A job is timed from when a worker starts it. Users take turns, with one job each at a time.

    They are not a `ProcessPoolExecutor`, which fails all its jobs when it loses one process.
    """

    def __init__(self, plugins: Plugins, count: int) -> None:
        self._recipe = partial(
            Plugins, cards=plugins.cards, disabled=plugins.disabled, settings=plugins.settings
        )
        self._extra = plugins.extra
        self._turns = Locks()
        self._threads = ThreadPoolExecutor(count, "worker")
        self._processes: dict[Connection, multiprocessing.process.BaseProcess] = {}
        self._idle: list[Connection] = []

    async def run(self, job: Callable[[], T], seconds: float = CPU_SECONDS, bot_of: str | None = None) -> T:
        account, loop = payer.get(), asyncio.get_running_loop()
        async with self._turns[(account.user or "") if bot_of is None else f"{bot_of}/bots"]:
            request = (_pickled(job, games=True), seconds, STUCK_SECONDS)
            outcome, spent = await loop.run_in_executor(self._threads, self._exchange, request)
        account.charge(spent if bot_of is None else 0)
        if isinstance(outcome, Exception):
            raise outcome
        value: T = outcome
        return value

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in list(self._processes.values()):
            process.kill()

    def _exchange(self, request: object) -> Any:
        try:
            while not self._processes[pipe := self._idle.pop()].is_alive():  # That is no fault of this job's.
                del self._processes[pipe]
        except IndexError:
            pipe = self._start()
        try:
            pipe.send(request)
            reply = pipe.recv()
        except (EOFError, OSError):
            raise RuntimeError(f"A worker process ended: {self._processes.pop(pipe)}") from None
        self._idle.append(pipe)
        return reply

    def _start(self) -> Connection:
        pipe, far_end = _SPAWN.Pipe()
        arguments = far_end, self._recipe, _pickled(self._extra)
        (process := _SPAWN.Process(target=_serve, args=arguments, daemon=True)).start()
        self._processes[pipe] = process
        far_end.close()
        return pipe


class _Pickler(pickle.Pickler):
    games = False

    def persistent_id(self, it: Any) -> tuple[str, str] | None:
        if self.games and isinstance(it, GameType):
            return "game", it.name
        return ("module", it.__name__) if isinstance(it, ModuleType) else None


def _pickled(value: object, *, games: bool = False) -> bytes:
    """Modules, and with `games` each `GameType`, stand for the worker's own."""
    pickler = _Pickler(buffer := io.BytesIO())
    pickler.games = games
    pickler.dump(value)
    return buffer.getvalue()


def _serve(pipe: Connection, recipe: Callable[..., Plugins], extra: bytes) -> None:
    """A worker's life. It ends when the server closes the pipe or is killed."""

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, reference: tuple[str, str]) -> Any:
            return games[reference[1]] if reference[0] == "game" else import_module(reference[1])

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's.
    if sys.platform != "win32":
        os.nice(10)
    gc.set_threshold(YOUNG_OBJECTS)
    games = recipe(extra=Unpickler(io.BytesIO(extra)).load()).registry.games
    gc.freeze()  # The cards live for good, and a bot's thinking time should not go on visiting them.
    with suppress(EOFError, OSError):
        while True:
            job, seconds, stuck_seconds = pipe.recv()
            began = process_time()
            faulthandler.dump_traceback_later(stuck_seconds, exit=True)
            try:
                with watchdog(seconds, whole=True):
                    outcome = Unpickler(io.BytesIO(job)).load()()
            except Refused as refusal:
                outcome = refusal
            except (Exception, SystemExit):  # A plugin's own exception may not survive pickling.
                outcome = RuntimeError(f"In a worker process:\n{traceback.format_exc()}")
            faulthandler.cancel_dump_traceback_later()
            pipe.send((outcome, process_time() - began))

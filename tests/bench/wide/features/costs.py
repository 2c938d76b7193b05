"""What one step costs: the wait for it, and the CPU time of every process that takes part."""

import asyncio
import os
import resource
import subprocess
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from statistics import median
from time import clock_gettime, perf_counter, process_time
from typing import Any, NamedTuple

from tests.bench import servers

SDK, CLI, HTTP, BROWSER, NODE = "Python SDK", "CLI", "HTTP", "Browser", "JavaScript SDK"
LULL_SECONDS, MOST_LULLS = 0.05, 20


class Cost(NamedTuple):
    """In milliseconds."""

    elapsed: float
    cpu: float


Rows = AsyncIterator[tuple[str, str, str, Cost]]
"""What was timed, through which interface, at what size, and its cost."""


async def cost(work: Callable[[], Awaitable[Any]], times: int = 5) -> Cost:
    """The medians."""
    taken = []
    await _quiet()
    for _ in range(times):
        others, own, began = _descendants_seconds(), _own_seconds(), perf_counter()
        await work()
        elapsed, cpu = perf_counter() - began, _own_seconds() - own
        cpu += sum(now - others.get(pid, 0) for pid, now in _descendants_seconds().items())
        taken.append((elapsed, cpu))
    return Cost(*(1000 * median(each) for each in zip(*taken, strict=True)))


async def command(*arguments: object, **variables: str) -> Cost:
    """One run of `lotcast`."""
    return await cost(lambda: run(servers.LOTCAST, *arguments, **variables), 1)


async def run(*arguments: object, **variables: str) -> None:
    done = await asyncio.to_thread(
        subprocess.run, list(map(str, arguments)), capture_output=True, text=True, env=os.environ | variables
    )
    assert done.returncode == 0, done.stdout + done.stderr


async def _quiet() -> None:
    """Lets a server or a browser finish what earlier steps began, which would count against the next."""
    for _ in range(MOST_LULLS):
        before = sum(_descendants_seconds().values())
        await asyncio.sleep(LULL_SECONDS)
        if sum(_descendants_seconds().values()) - before < LULL_SECONDS / 10:
            return


def _own_seconds() -> float:
    ended = resource.getrusage(resource.RUSAGE_CHILDREN)
    return process_time() + ended.ru_utime + ended.ru_stime


def _descendants_seconds() -> dict[int, float]:
    children = defaultdict(list)
    for pid in map(int, filter(str.isdigit, os.listdir("/proc"))):
        with suppress(OSError):  # It has just ended.
            children[int(Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[1])].append(pid)
    found, seconds = children[os.getpid()], {}
    for pid in found:
        found += children[pid]
        with suppress(OSError):
            seconds[pid] = clock_gettime(~pid << 3 | 2)  # What `clock_getcpuclockid` gives on Linux.
    return seconds

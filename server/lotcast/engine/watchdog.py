"""Breaks into plugin code that loops without ever pausing."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from lotcast.engine.queue import Runaway

TICK_SECONDS = 0.5

watched: list[object | None] = [None]
"""A token for the stretch of code that is running under the watchdog, or None."""


@contextmanager
def watchdog(tick: float = TICK_SECONDS, *, whole: bool = False) -> Iterator[None]:
    """Raise `Runaway` in any input that spans two ticks of CPU time. Main thread of a POSIX process only.

    With `whole`, all of the block counts as one input.
    """
    if not hasattr(signal, "setitimer"):
        yield
        return
    seen: object | None = None
    if whole:
        watched[0] = object()

    def check(signum: int, frame: FrameType | None) -> None:
        nonlocal seen
        stuck, seen = watched[0] is not None and watched[0] is seen, watched[0]
        if stuck:
            seen = None
            raise Runaway(f"Plugin code ran for more than {tick} seconds without pausing.")

    previous = signal.signal(signal.SIGVTALRM, check)
    signal.setitimer(signal.ITIMER_VIRTUAL, tick, tick)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)

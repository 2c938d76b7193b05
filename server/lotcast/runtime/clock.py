"""The server's two kinds of time."""

from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic, time


@dataclass
class Clock:
    """`now` is the system's date, which may be stepped. `steady` only counts the seconds that pass."""

    now: Callable[[], float] = time
    steady: Callable[[], float] = monotonic

    def stopwatch(self) -> Callable[[], float]:
        """A clock that starts at the present date, and that no later step of the date affects."""
        offset = self.now() - self.steady()
        return lambda: self.steady() + offset

"""A countdown that does not run while the server is down."""

from msgspec import Struct

BEAT_SECONDS = 15
"""It is stored this often, so a restart gives back at most this much."""


class Timer(Struct):
    """`left` is as of `since`, which is None while it is stopped."""

    left: float
    since: float | None = None

    def at(self, now: float) -> float:
        return self.left if self.since is None else max(0.0, self.left - max(0.0, now - self.since))

    def charge(self, now: float) -> None:
        if self.since is not None:
            self.left, self.since = self.at(now), now

    def run(self, now: float, running: bool) -> None:
        """Start or stop it. One that has run out stops."""
        if (running := running and self.left > 0) != (self.since is not None):
            self.left, self.since = self.at(now), now if running else None

    def restore(self, now: float) -> None:
        """Nobody knows when the server went down, so the time since the last beat is not charged."""
        self.since = None if self.since is None else now

    def alarm(self) -> float | None:
        return None if self.since is None else self.since + min(self.left, BEAT_SECONDS)

    def view(self, now: float) -> dict[str, float | bool]:
        return {"left": round(self.at(now), 1), "running": self.since is not None}

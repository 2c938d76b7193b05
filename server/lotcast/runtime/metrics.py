"""What `/metrics` shows. It names no room, user or address."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest

from lotcast_protocol.pages import Page

CONTENT_TYPE = "text/plain; version=0.0.4; charset=utf-8"
COMMIT_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics:
    """The Prometheus series of one server."""

    def __init__(self) -> None:
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self.connections = Gauge("lotcast_connections", "Open connections.", registry=self._registry)
        self.rooms = Gauge("lotcast_rooms", "Rooms that are followed or busy.", registry=self._registry)
        self.games = Gauge("lotcast_games", "Games whose state is in memory.", registry=self._registry)
        self.commits = Histogram(
            "lotcast_commit_seconds", "Group commits.", buckets=COMMIT_BUCKETS, registry=self._registry
        )
        self.writes = self._counter("writes", "Moves and other changes sent to the store.")
        self.failed_writes = self._counter("failed_writes", "Those that the store did not take.")
        self.finished = self._counter("finished", "Matches that ended.")
        self.faults = self._counter("faults", "Failures of a card, a game or the server.")
        self.refusals = self._counter("refusals", "Requests refused.", "code")
        self.limited = self._counter("limited", "Connections turned away, slowed or dropped.", "limit")

    def page(self, rest: str) -> Page | None:
        return None if rest else Page(generate_latest(self._registry), CONTENT_TYPE)

    def _counter(self, name: str, meaning: str, *labels: str) -> Counter:
        return Counter(f"lotcast_{name}", meaning, labels, registry=self._registry)

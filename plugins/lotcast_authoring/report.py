"""One run of `lotcast plugins check`, and what it finds."""

import traceback
from collections.abc import Callable
from dataclasses import dataclass, field

from lotcast import Plugins
from lotcast_authoring.audit import Broken
from lotcast_authoring.simulation import Outcome

MAX_FAILURES = 3


@dataclass
class Report:
    """What checking a plugin found."""

    games: int = 0
    problems: list[str] = field(default_factory=list)
    failures: dict[int, str] = field(default_factory=dict)
    """What went wrong, by seed."""
    notes: list[str] = field(default_factory=list)
    """What the author should know, though it fails nothing."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many things of each sort were checked, such as `cards`."""
    details: dict[str, object] = field(default_factory=dict)
    """More keys for `--json`."""


@dataclass
class Check:
    """What was asked for, and the report to add to."""

    plugins: Plugins
    plugin: str
    seed: int = 0
    games: int | None = None
    """None leaves the number to each check."""
    advance: Callable[[], None] = lambda: None
    report: Report = field(default_factory=Report)

    @property
    def given_up(self) -> bool:
        """Whether so many games have failed that no more should be played."""
        return len(self.report.failures) >= MAX_FAILURES

    def record(self, outcome: Outcome) -> None:
        """Count a game, and keep its first error."""
        self.report.games += 1
        for error in outcome.errors[:1]:
            cause = "".join(traceback.format_exception(error.__cause__)) if error.__cause__ else ""
            if isinstance(error, Broken):
                self.report.failures[outcome.seed] = f"{cause}{error}\n"
            else:
                self.report.failures[outcome.seed] = cause or "".join(traceback.format_exception(error))
        self.advance()

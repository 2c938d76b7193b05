"""`pytest --every-ability`, which fails a run in which an ability never worked."""

import fnmatch
from collections.abc import Sequence
from typing import Any, TypedDict

import pytest

from lotcast_duel.coverage import Coverage


class Findings(TypedDict):
    """What one process saw. It is plain data, so that a worker of pytest-xdist can send it."""

    worked: list[str]
    plugins: list[tuple[str, str | None, list[str]]]
    """For each plugin of each library: its name, its error and its idle abilities."""


class EveryAbility:
    """A pytest plugin. The `duel` fixture has its `coverage` watch each library."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self.coverage = Coverage()
        self._patterns = patterns
        self._from_workers: list[Findings] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if findings := getattr(node, "workeroutput", {}).get("every_ability"):  # One that crashed has none.
            self._from_workers.append(findings)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if (output := getattr(session.config, "workeroutput", None)) is not None:
            output["every_ability"] = self._findings()
            return
        findings = [self._findings(), *self._from_workers]
        for pattern in self._patterns:
            passed, report = judge(pattern, findings)
            print(f"\n{report}")
            if not passed:
                session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def _findings(self) -> Findings:
        plugins = [
            (name, info.error, self.coverage.idle(library, name))
            for library in self.coverage.libraries
            for name, info in library.plugins.info.items()
            if any(fnmatch.fnmatch(name, pattern) for pattern in self._patterns)
        ]
        return {"worked": list(self.coverage.worked), "plugins": plugins}


def judge(pattern: str, findings: Sequence[Findings]) -> tuple[bool, str]:
    """Whether each ability of the plugins that match worked in some process, and what to say of it."""
    plugins = [each for found in findings for each in found["plugins"] if fnmatch.fnmatch(each[0], pattern)]
    if not plugins:
        return False, f"No test played with a plugin that matches {pattern}."
    if errors := [error for _, error, _ in plugins if error]:
        return False, f"A plugin that matches {pattern} has a problem. {errors[0]}"
    worked = {ability for found in findings for ability in found["worked"]}
    missed = sorted({ability for _, _, idle in plugins for ability in idle} - worked)
    if not missed:
        return True, f"Every ability of {pattern} worked in a test."
    return False, "\n".join([f"{len(missed)} abilities of {pattern} never worked in a test.", *missed])

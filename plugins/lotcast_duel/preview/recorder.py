"""The pytest plugin that keeps each test's outcome and steps for the preview."""

from collections.abc import Generator

import pytest

from lotcast_duel.preview.positions import recording_of
from lotcast_duel.preview.runs import SUMMARY, Result, Run, Tests
from lotcast_duel.pytest_plugin import started_by


class Recorder:
    """It writes after every test, so that the page need not wait for the last."""

    def __init__(self, run: Run, tests: Tests) -> None:
        self._run, self._tests = run, tests
        self._result = Result("", "passed")

    def pytest_exception_interact(
        self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[object]
    ) -> None:
        assert call.excinfo is not None
        result = Result(node.nodeid, "failed", self._run.explain(call.excinfo.value))
        if isinstance(node, pytest.Item):
            self._result = result
        else:
            self._add(result)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not report.passed:
            reason = report.longrepr[2] if isinstance(report.longrepr, tuple) else ""
            self._result = Result(report.nodeid, report.outcome, reason)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        self._result = Result(item.nodeid, "passed")
        outcome = yield
        self._run.write(item.nodeid, recording := recording_of(started_by(item)))
        self._result.steps = len(recording.steps)
        self._add(self._result)
        return outcome

    def _add(self, result: Result) -> None:
        self._tests.results.append(result)
        self._run.write(SUMMARY, self._tests)

"""What holds for a whole run: how it stays quick, and what it says of skipped tests."""

import gc
import os
import sys
from collections import Counter, defaultdict

import pytest

# Many container images turn Python's cache of compiled modules off. The tests start hundreds of processes,
# and each would compile the whole project again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# Left alone, the cycle collector keeps walking the collected tests and the cards, which live for good.
gc.set_threshold(25_000)

skipped = []


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail the run if any test is skipped.")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since many tests wait for a browser or another process."""
    return (yield) + 1


def pytest_configure():
    if folder := os.environ.get("LOTCAST_CARDS"):  # Some tests change the working folder.
        os.environ["LOTCAST_CARDS"] = os.path.abspath(folder)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_runtest_logreport(report):
    if report.skipped:
        skipped.append(report)


pytest_collectreport = pytest_runtest_logreport


def pytest_report_teststatus(report):
    """No letter for a skip, since thousands of tests need the real cards."""
    if report.skipped and not hasattr(report, "wasxfail"):
        return "skipped", "", "SKIPPED"
    return None


def pytest_terminal_summary(terminalreporter):
    """One line for each thing that is missing."""
    reasons = defaultdict(Counter)
    for report in terminalreporter.stats.get("skipped", []):
        _, _, reason = report.longrepr
        reasons[reason.removeprefix("Skipped: ")]["whole file" if report.when == "collect" else "test"] += 1
    for reason, counts in sorted(reasons.items(), key=lambda each: -each[1].total()):
        amount = " and ".join(f"{count:,} {noun}{'s' * (count > 1)}" for noun, count in counts.items())
        terminalreporter.write_line(f"Skipped {amount}. {reason}", yellow=True)


def pytest_sessionfinish(session):
    if skipped and session.config.getoption("no_skips"):
        print("\nTests were skipped, which --no-skips forbids.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

import os

import pytest

skipped = []


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="Fail the run if any test is skipped.")


def pytest_configure():
    if folder := os.environ.get("LOTCAST_CARDS"):  # Some tests change the working folder.
        os.environ["LOTCAST_CARDS"] = os.path.abspath(folder)


def pytest_runtest_logreport(report):
    if report.skipped:
        skipped.append(report.nodeid)


pytest_collectreport = pytest_runtest_logreport


def pytest_sessionfinish(session):
    if skipped and session.config.getoption("no_skips"):
        print(f"\n{len(skipped)} tests were skipped, which --no-skips forbids.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED

"""The process that runs an author's tests."""

from contextlib import redirect_stderr, redirect_stdout
from importlib.util import find_spec
from io import StringIO

from lotcast.testing import watchdog
from lotcast_duel.preview.runs import SUMMARY, Run, Tests, join_run

OPTIONS = ["-q", "--tb=short", "--color=no", "--continue-on-collection-errors", "-p", "no:cacheprovider"]


def run_tests(run: Run) -> Tests:
    if find_spec("pytest") is None:
        return Tests(problem="Install pytest to see your tests here.")
    from pytest import ExitCode, main

    from lotcast_duel.preview.recorder import Recorder

    tests, said = Tests(), StringIO()
    with watchdog(), redirect_stdout(said), redirect_stderr(said):
        code = main(OPTIONS, [Recorder(run, tests)])
    if code not in (ExitCode.OK, ExitCode.TESTS_FAILED, ExitCode.NO_TESTS_COLLECTED):
        tests.problem = run.without_folder(f"pytest could not run the tests.\n{said.getvalue().strip()}")
    return tests


def report(run: Run, tests: Tests) -> None:
    tests.done = True
    run.write(SUMMARY, tests)
    failed = [each for each in tests.results if each.outcome == "failed"]
    first = "".join(f" The first is {each.id}.\n{each.message}" for each in failed[:1])
    print(tests.problem or f"Tests: {len(tests.results)}. Failed: {len(failed)}.{first}", flush=True)


if __name__ == "__main__":
    current = join_run()
    report(current, run_tests(current))

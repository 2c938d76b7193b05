"""The test kit's fixtures. pytest loads this by entry point, so it imports the engine only when used."""

from __future__ import annotations

import fnmatch
import os
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from lotcast_duel.coverage import Coverage
    from lotcast_duel.library import Library
    from lotcast_duel.testing import Scenarios

_SCENARIOS = pytest.StashKey["list[Scenarios]"]()
_COVERAGE = pytest.StashKey["Coverage"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--every-ability",
        metavar="PLUGIN",
        help="Fail unless each ability of these plugins (a pattern, such as 'swd-*') works in some test.",
    )


def pytest_sessionfinish(session: pytest.Session) -> None:
    if not (pattern := session.config.getoption("every_ability")):
        return
    coverage = _coverage(session.config)
    plugins = {
        (library, name)
        for library in coverage.libraries
        for name in fnmatch.filter(library.plugins.info, pattern)
    }
    missed = sorted({ability for library, name in plugins for ability in coverage.idle(library, name)})
    if broken := [error for library, name in plugins if (error := library.plugins.info[name].error)]:
        print(f"\nA plugin that matches {pattern} has a problem. {broken[0]}")
    elif not plugins:
        print(f"\nNo test played with a plugin that matches {pattern}.")
    else:
        print(f"\n{len(missed)} abilities of {pattern} never worked in a test.", *missed, sep="\n")
    if missed or broken or not plugins:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def real_cards() -> Path:
    """The folder of the real card data."""
    from lotcast_duel.data.location import default_folder

    folder = Path(os.environ.get("LOTCAST_CARDS") or default_folder())
    if not folder.is_dir():
        pytest.skip(
            "This needs the real card data: run `lotcast cards fetch`, or set LOTCAST_CARDS to its folder."
        )
    return folder.resolve()


@pytest.fixture(scope="session")
def library() -> Library:
    """The installed plugins, without any outside card data."""
    from lotcast import Plugins
    from lotcast_duel.library import Library

    return Library(Plugins(), host_data=False)


@pytest.fixture(scope="session")
def real_library(real_cards: Path) -> Library:
    from lotcast import Plugins
    from lotcast_duel.library import Library

    return Library(Plugins(cards=real_cards))


@pytest.fixture
def duel(request: pytest.FixtureRequest, library: Library) -> Scenarios:
    """Starts positions. Override `library` with `real_library` to use the real cards."""
    from lotcast_duel.testing import Scenarios

    scenarios = Scenarios(library)
    if request.config.getoption("every_ability"):
        _coverage(request.config).watch(library)
    request.node.stash.setdefault(_SCENARIOS, []).append(scenarios)
    return scenarios


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    yield
    for scenarios in item.stash.get(_SCENARIOS, []):
        for scenario in scenarios.started:
            scenario.finish()


def _coverage(config: pytest.Config) -> Coverage:
    from lotcast_duel.coverage import Coverage

    return config.stash.setdefault(_COVERAGE, Coverage())

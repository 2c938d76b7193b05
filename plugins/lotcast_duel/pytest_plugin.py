"""The test kit's fixtures. pytest loads this by entry point, so it imports the engine only when used."""

from __future__ import annotations

import os
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from lotcast_duel.library import Library
    from lotcast_duel.testing import Scenario, Scenarios

_SCENARIOS = pytest.StashKey["list[Scenarios]"]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--every-ability",
        action="append",
        metavar="PLUGIN",
        help="Fail unless each ability of these plugins (a pattern, such as 'swd-*') works in some test.",
    )


def pytest_configure(config: pytest.Config) -> None:
    if patterns := config.getoption("every_ability"):
        from lotcast_duel.every_ability import EveryAbility

        config.pluginmanager.register(EveryAbility(patterns), "every-ability")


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
    if proof := request.config.pluginmanager.get_plugin("every-ability"):
        proof.coverage.watch(library)
    request.node.stash.setdefault(_SCENARIOS, []).append(scenarios)
    return scenarios


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    yield
    for scenario in started_by(item):
        scenario.finish()


def started_by(item: pytest.Item) -> list[Scenario]:
    return [scenario for each in item.stash.get(_SCENARIOS, []) for scenario in each.started]


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_protocol(item: pytest.Item) -> Generator[None, object, object]:
    """pytest keeps every test, and would keep its games. They go last, once other plugins have read them."""
    try:
        return (yield)
    finally:
        item.stash[_SCENARIOS] = []

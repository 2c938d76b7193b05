"""`lotcast deck test`, and the call behind the workshop's test."""

import asyncio
import json
import threading
from functools import partial
from multiprocessing.process import BaseProcess
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from lotcast import Plugins
from lotcast.cli import build
from lotcast.hosting import Limits
from lotcast_authoring.api import Outcome
from lotcast_duel import deck_tests
from lotcast_duel.matchups import Tally
from lotcast_protocol.errors import Code, Refused
from lotcast_workers.api import SpareWorkers
from tests.support.hosting import bundled
from tests.support.play import refusal

HOPELESS = "Name: [b]Hopeless\nKite Scamp\nCloud Market\nSpark Pistol"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """With the bundled cards alone, which load sooner."""
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "hopeless.txt").write_text(HOPELESS)
    app = build(Plugins())
    return lambda *given: CliRunner().invoke(app, ["deck", "test", *given], env={"COLUMNS": "300"})


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert Tally(games, wins, games - wins).interval() == pytest.approx(interval, abs=1e-4)


def test_a_draw_is_half_a_win_and_a_failed_game_does_not_count():
    tally = Tally()
    tally.add(Outcome(0, winners=[1], errors=[ValueError()]))
    assert (tally.win_rate(), tally.interval()) == (None, None)
    for winners in [0], [], [0], [1]:
        tally.add(Outcome(0, winners=winners))
    assert (tally, tally.win_rate()) == (Tally(5, 2, 1, 1, 1), 2.5 / 4)


def test_wins_belong_to_the_deck_in_either_seat_on_any_number_of_cores(run):
    arguments = "Kite Pirates", "hopeless.txt", "Moth Court", "--games", "4", "--bot", "random"
    report = json.loads(run(*arguments, "--json", "--jobs", "2").stdout)
    hopeless, moths = report["matchups"]
    assert (hopeless["against"], hopeless["wins"], hopeless["losses"]) == ("[b]Hopeless", 4, 0)
    assert report["overall"]["wins"] == 4 + moths["wins"]
    lines = [line.split() for line in run(*arguments, "--jobs", "1").stdout.splitlines()]
    assert lines[2] == ["[b]Hopeless", "4", "0", "100%", "51%", "to", "100%"]
    assert lines[3][:4] == ["Moth", "Court", str(moths["wins"]), str(moths["losses"])]


def test_no_process_is_forked_beside_the_progress_bars_threads(run, monkeypatch):
    """The child would inherit any lock that they held."""
    start, beside = BaseProcess.start, []

    def noting_threads(process):
        beside.append([each for each in threading.enumerate() if type(each).__module__.startswith("rich.")])
        start(process)

    monkeypatch.setattr(BaseProcess, "start", noting_threads)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    result = run("Kite Pirates", "Moth Court", "--games", "2", "--bot", "random", "--jobs", "2")
    assert (result.exit_code, "Playing" in result.stderr) == (0, True)
    assert beside == [[], []]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Kite Pirates", "missing.txt"], "OTHER: missing.txt"),
        (["hopeless.txt", "Moth Court", "--format", "ALL"], "MINE: hopeless.txt: The deck has 1 card"),
        (["Kite Pirates", "Moth Court", "--bot", "nobody"], "There is no 'nobody'"),
        (["Kite Pirates", "Moth Court", "--format-file", "missing.toml"], "missing.toml"),
    ],
)
def test_a_mistake_is_named_before_any_game(run, arguments, message):
    result = run(*arguments)
    assert (result.exit_code, message in result.stderr, result.stdout) == (2, True, "")


async def test_the_call_gives_the_commands_results_and_a_user_has_one_at_a_time(host, run):
    await host.start(bundled())
    test = partial((await host.client()).call, "duel.test", deck="Kite Pirates", against="Moth Court")
    first, second = await asyncio.gather(test(seed=5), test(), return_exceptions=True)
    assert (0 < first["games"] < 100, second.code) == (True, Code.LIMITED)
    result = run(
        "Kite Pirates", "Moth Court", "--seed", "5", "--games", str(first["games"]), "--jobs", "1", "--json"
    )
    assert first.items() <= json.loads(result.stdout)["overall"].items()
    assert await test(deck=HOPELESS, games=1) == {"games": 1, "wins": 0, "losses": 1, "draws": 0, "errors": 0}
    with pytest.raises(Refused, match=r"The other deck cannot be played\. The deck has 1 card"):
        await test(against=HOPELESS, format="all")


async def test_tests_leave_a_worker_free_and_a_long_queue_is_refused():
    running, done = [], asyncio.Event()

    async def work(job):
        running.append(job)
        await done.wait()

    guard, settings = (
        SimpleNamespace(pool=SimpleNamespace(run=work)),
        SimpleNamespace(limits=Limits(workers=3)),
    )
    server = SimpleNamespace(guard=guard, settings=settings, services={})
    test = partial(deck_tests.DeckTests(server).run, kind=None, decks=[], format="open", seeds=range(1))
    tasks = [asyncio.create_task(test(f"user {number}")) for number in range(deck_tests.MOST_WAITING)]
    tasks.append(asyncio.create_task(SpareWorkers.of(server).run("a hint")))
    await asyncio.sleep(0)
    assert (len(running), await refusal(test("one more"))) == (2, Code.LIMITED)
    done.set()
    await asyncio.gather(*tasks)
    await test("one more")
    assert len(running) == len(tasks) + 1

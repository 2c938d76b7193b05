"""`lotcast simulate`, `lotcast cards status` and `lotcast cards show`."""

import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from lotcast import Plugins
from lotcast.cli import build
from lotcast_duel import library as library_module


@pytest.fixture
def run(monkeypatch, tmp_path):
    """As on a machine with no card data."""
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)
    monkeypatch.setattr(library_module, "default_folder", lambda: tmp_path / "none")
    app = build(Plugins())
    return lambda *arguments: CliRunner().invoke(app, list(map(str, arguments)), env={"COLUMNS": "200"})


def simulate(run, *arguments):
    result = run("simulate", "--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.mark.parametrize("players", [2, 4])
def test_simulate_reports_the_fixed_fields(run, players):
    summary = simulate(run, "--games", 3, "--players", players)
    assert summary.keys() >= {
        "games",
        "finished",
        "errors",
        "actions",
        "decisions",
        "cpu_seconds",
        "digest",
        "wins",
    }
    assert (summary["games"], summary["finished"], summary["errors"]) == (3, 3, 0)
    assert (len(summary["wins"]), sum(summary["wins"])) == (players, 3)
    assert summary["decisions"] > summary["actions"] > 0 and summary["cpu_seconds"] > 0


def test_wins_are_counted_by_deck_too(run, library):
    names = [deck.name for deck in library.bundled_decks[:2]]
    arguments = "--games", 6, "--deck", names[0], "--deck", names[1]
    summary = simulate(run, *arguments)
    assert (list(summary["deck_wins"]), sum(summary["deck_wins"].values())) == (names, 6)
    first, second = summary["deck_records"].values()
    assert 0 < first["games"] == second["games"] == first["wins"] + second["wins"] < 6
    text = run("simulate", *arguments).stdout
    assert "Wins by bot" in text and f"{names[0]} won {first['wins']} of {first['games']}." in text


def test_the_digest_follows_the_seed_and_not_the_audit(run):
    first, audited, other = (
        simulate(run, "--games", 1, *more)["digest"]
        for more in (["--seed", 1], ["--seed", 1, "--audit"], ["--seed", 2])
    )
    assert first == audited != other


def digests_across_processes(*arguments):
    command = [
        sys.executable,
        "-c",
        "from lotcast.cli import main; main()",
        "simulate",
        "--json",
        "--games",
        "22",
        *arguments,
    ]
    environment = {name: value for name, value in os.environ.items() if name != "LOTCAST_CARDS"}
    runs = [
        subprocess.Popen(
            [*command, "--jobs", jobs], stdout=subprocess.PIPE, env=environment | {"PYTHONHASHSEED": jobs}
        )
        for jobs in "12"
    ]
    return {json.loads(each.communicate(timeout=60)[0])["digest"] for each in runs}


def test_the_digest_ignores_the_hash_seed_and_the_number_of_jobs():
    assert len(digests_across_processes()) == 1


def test_so_does_that_of_random_real_decks(real_cards):
    assert len(digests_across_processes("--cards", str(real_cards), "--sets", "AW,SoR")) == 1


@pytest.mark.parametrize(
    ("arguments", "blamed"),
    [
        ("--games 0", "--games"),
        ("--players 5", "--players"),
        ("--game chess", "chess"),
        ("--options {}", "does not take it"),
        ("--bot genius", "genius"),
        ("--players 2 --bot random --bot random --bot random", "--bot"),
        ("--format vintage", "vintage"),
        ("--sets XYZ", "XYZ"),
        ("--deck nowhere", "nowhere"),
        ("--deck nowhere --sets XYZ", "not both"),
        ("--cards nowhere", "nowhere"),
        ("--disable-plugin starter", "ready deck"),
    ],
)
def test_simulate_explains_a_bad_option(run, arguments, blamed):
    result = run("simulate", "--json", *arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert blamed in result.stderr


def test_simulate_holds_given_decks_to_the_format(run, library):
    name = library.bundled_decks[0].name
    assert simulate(run, "--games", 1, "--deck", name, "--format", "all")["finished"] == 1
    assert "20" in run("simulate", "--deck", name, "--format", "starter").stderr


@pytest.fixture
def folder(tmp_path):
    usual = {"set_code": "T", "type_code": "event", "affiliation_code": "neutral", "faction_code": "gray"}
    records = [
        usual | {"code": "t1", "name": "Plain"},
        usual | {"code": "t2", "name": "Wordy", "text": "Do wonders."},
    ]
    (tmp_path / "set").mkdir()
    (tmp_path / "set/T.json").write_text(json.dumps(records))
    return tmp_path


def test_status_counts_a_card_with_text_and_no_script_as_unplayable(run, folder):
    assert json.loads(run("cards", "status", "--json", "--cards", folder).stdout)["T"] == {
        "total": 2,
        "playable": 1,
    }
    assert run("cards", "status", "--missing", "T", "--cards", folder).stdout == "t2 Wordy\n"


def test_show_puts_the_text_beside_the_script(run, library, folder):
    code = next(code for code in library.printed if code in library.scripts)
    shown = run("cards", "show", code).stdout
    assert library.printed[code].name in shown and f'"{code}"' in shown
    shown = run("cards", "show", "wordy", "--cards", folder).stdout
    assert "Do wonders." in shown and "no script" in shown
    assert run("cards", "show", "nothing").exit_code == 2

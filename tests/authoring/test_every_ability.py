import subprocess
import sys

from lotcast_duel.every_ability import judge

TEST = """
from lotcast_duel.testing import side

def test_it(duel):
    a, _ = duel(side(hand="{title}", resources=3))
    a.play("{title}")
"""


def test_the_workers_findings_are_joined_and_can_fail_the_run(tmp_path, monkeypatch, library):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    played = "Hot Chowder", "Salt Circle"
    for number, title in enumerate(played):
        (tmp_path / f"test_{number}.py").write_text(TEST.format(title=title))
    flags = "-v -p xdist.plugin -p lotcast_duel.pytest_plugin -n2 --every-ability st*"
    command = [sys.executable, "-m", "pytest", *flags.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert all(each in done.stdout for each in ("[gw0] [", "[gw1] [", "2 passed")), done.stdout
    missed = {
        library.printed[each.code].name for each in map(library.abilities.get, done.stdout.split()) if each
    }
    assert "Rolling Fog" in missed and missed.isdisjoint(played)
    assert done.returncode == 1


def test_a_pattern_that_matches_no_plugin_proves_nothing():
    findings = [{"worked": [], "plugins": [("frost", None, [])]}]
    assert judge("fr*", findings) == (True, "Every ability of fr* worked in a test.")
    assert judge("forst", findings) == (False, "No test played with a plugin that matches forst.")

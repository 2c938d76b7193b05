import subprocess
import sys

import pytest

from tests.support.process import ROOT

SOME = """
import pytest

@pytest.mark.parametrize("number", range(200))
def test_with_cards(number):
    pytest.skip("This needs cards.")

@pytest.mark.skip(reason="This needs a database.")
def test_with_a_database(): ...

def test_plain(): ...
"""
WHOLE = "import pytest\npytest.importorskip('no_such_driver', reason='This needs a database.')"


@pytest.mark.parametrize(("flags", "status"), [([], 0), (["--no-skips"], 1)])
def test_each_missing_thing_is_one_line(tmp_path, monkeypatch, flags, status):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.delenv("PYTEST_ADDOPTS", raising=False)
    files = {"conftest": (ROOT / "conftest.py").read_text(), "test_some": SOME, "test_whole": WHOLE}
    for name, text in files.items():
        (tmp_path / f"{name}.py").write_text(text)
    command = [sys.executable, "-m", "pytest", "-q", *flags]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    lines = done.stdout.splitlines()
    assert [line for line in lines if "This needs" in line] == [
        "Skipped 200 tests. This needs cards.",
        "Skipped 1 whole file and 1 test. This needs a database.",
    ]
    assert (done.returncode, "sss" in done.stdout) == (status, False)

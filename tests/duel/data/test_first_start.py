"""`lotcast serve` with no card data (through `ops_preparations`), and with data newer than its scripts."""

import fcntl
import json
import os
import pty
import re
import subprocess
import sys
import termios
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from lotcast import Plugins
from lotcast_protocol.errors import Refused
from tests.duel.data.test_fetch import CARD, GOOD, repository

QUESTION = "Download it now?"


@pytest.fixture
def start(tmp_path):
    """Runs a server until it listens, and gives what it printed and whether it has the mock's card."""

    @contextmanager
    def terminal():
        ours, theirs = pty.openpty()
        with open(ours, "r+b", 0) as keyboard, open(theirs, "r+b", 0) as line:
            yield keyboard, line

    def run(url, typed=None):
        environment = {name: value for name, value in os.environ.items() if name != "LOTCAST_CARDS"}
        command = [Path(sys.executable).with_name("lotcast"), "serve", "--port", "0", "--cards-url", url]
        with terminal() as (keyboard, line):
            server = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL if typed is None else line,
                stdout=line,
                stderr=line,
                env=environment | {"XDG_DATA_HOME": str(tmp_path)},
                start_new_session=True,
                preexec_fn=lambda: fcntl.ioctl(1, termios.TIOCSCTTY, 0),
            )
            line.close()
            try:
                keyboard.write((typed or "").encode())
                shown = ""
                while not (page := re.search(r"browser at (\S+) ", shown)):
                    shown += keyboard.read(4096).decode(errors="replace")
                cards = httpx.get(f"{page[1]}games/duel/catalogue.json", trust_env=False).json()["cards"]
            finally:
                server.kill()
                server.wait()
        return shown, "new" in cards

    return run


def test_with_no_terminal_it_never_asks_and_a_yes_then_gets_the_cards(start, tmp_path):
    with repository(GOOD) as url:
        shown, installed = start(url)
        assert (QUESTION in shown, installed) == (False, False)
        shown, installed = start(url, "\n")
    assert (QUESTION in shown, "Saved 1 cards" in shown, installed) == (True, True, True)


@pytest.mark.parametrize(("typed", "status", "words"), [("n\n", 200, ""), ("y\n", 503, "status 503")])
def test_after_a_no_or_a_failure_it_carries_on_and_does_not_ask_again(start, typed, status, words):
    with repository(GOOD, status) as url:
        shown, installed = start(url, typed)
        assert (words in shown, "lotcast cards fetch" in shown, installed) == (True, True, False)
        shown, installed = start(url, "y\n")
    assert (QUESTION in shown, installed) == (False, False)


async def test_a_set_with_no_scripts_harms_nothing_else(host, tmp_path):
    novel = {"text": "Phase 2.", "sides": ["1Zz"] * 6, "subtypes": ["rumor"], "field_of_the_future": 1}
    formats = [{"code": "NEW", "name": "New", "data": {"sets": ["X"], "banned": ["none"], "errata": ["new"]}}]
    (tmp_path / "set").mkdir()
    (tmp_path / "set/X.json").write_text(json.dumps([CARD | novel]))
    (tmp_path / "formats.json").write_text(json.dumps(formats))
    await host.start(Plugins(cards=tmp_path))
    client = await host.client()
    catalogue = await client.catalogue("duel")
    assert (catalogue["cards"]["new"]["playable"], catalogue["formats"][-1]["playable"]) == (False, False)
    deck = catalogue["decks"][0]
    with pytest.raises(Refused, match=r"Gust \(new\) has no script"):
        await client.create("duel", deck | {"cards": {"new": 2}}, options={"format": "open"})
    assert (await client.create("duel", deck, options={"format": "open"})).seat == 0

import asyncio
import json
import re
import signal
import sys
from subprocess import PIPE

import pytest
import typer
from typer.testing import CliRunner

from lotcast import Plugins, hookimpl
from lotcast.cli import build
from lotcast_client import Client
from lotcast_ops import plugin as ops
from tests.support.hosting import only
from tests.support.process import ROOT


class Maker:
    @hookimpl
    def lotcast_commands(self):
        group = typer.Typer(name="plugins")
        group.command("new")(lambda: print("made"))
        return [group]


def test_groups_of_the_same_name_are_merged():
    app = build(only(maker=Maker(), ops=ops))
    assert CliRunner().invoke(app, ["plugins", "new"]).output == "made\n"
    assert "list" in CliRunner().invoke(app, ["plugins", "--help"]).output


def help_pages(app, command, path=()):
    yield path, CliRunner().invoke(app, [*path, "--help"]).output
    for name, each in getattr(command, "commands", {}).items():
        yield from help_pages(app, each, (*path, name))


def test_help_shows_whole_summaries_and_no_python_types():
    app = build(Plugins())
    pages = dict(help_pages(app, typer.main.get_command(app)))
    assert ("admin", "backup") in pages
    unfit = re.compile(r".*(?:<bool>|--\S+ <list|[a-z,]\.\.\.$).*", re.MULTILINE)
    assert [(path, line) for path, page in pages.items() for line in unfit.findall(page)] == []


async def test_plugins_list(shell):
    _, out, _ = await shell.run("plugins", "list", "--json", "--disable-plugin", "duel")
    found = {each.pop("name"): each for each in json.loads(out)}
    assert found["games"] == {"version": "1.0", "provides": ["game lots", "game board"], "error": None}
    assert {"command play", "command history"} < set(found["client"]["provides"])
    assert found["duel"]["error"] == "It is turned off."


async def test_building_the_command_loads_neither_the_server_nor_the_sdk():
    check = (
        "import sys, lotcast.cli, lotcast_client.plugin;"
        "sys.exit(bool({'websockets', 'sqlite3', 'structlog', 'httpx'} & set(sys.modules)))"
    )
    assert await (await asyncio.create_subprocess_exec(sys.executable, "-c", check)).wait() == 0


async def test_serve_says_how_to_play_keeps_its_folder_and_stops_on_a_signal(shell):
    shell.use_only_test_games()
    server, url = await shell.serve()
    assert url.startswith("ws://127.0.0.1:")
    status, _, complaint = await shell.run("serve", "--port", 0, "--data-dir", shell.folder / "store")
    assert (status, "Another server is using" in complaint, "Traceback" in complaint) == (1, True, False)
    async with Client(url) as client:
        await client.create("lots")
        server.send_signal(signal.SIGTERM)
        out, err = await asyncio.wait_for(server.communicate(), 5)
    assert (server.returncode, f"lotcast play --url {url}" in out.decode()) == (0, True)
    assert client.welcome.token not in err.decode()


async def test_serve_gives_the_browser_link_first(shell):
    shell.use_only_test_games()
    server = await shell.start("serve", "--port", 0, "--data-dir", shell.folder / "store")
    assert (await server.stdout.readline()).startswith(b"Play in your browser at http://127.0.0.1:")


async def test_a_signal_ends_the_process_even_if_the_disk_hangs(tmp_path):
    script = (
        "import os, signal, sys; from lotcast_ops import serve; from lotcast_sqlite import folder;"
        "from lotcast.hosting import Settings; from tests.support.hosting import only;"
        "serve.DRAIN_SECONDS = 0.1; "
        "folder.SqliteStore.close = lambda store: serve.asyncio.sleep(600);"
        "serve._banner = lambda *parts: os.kill(os.getpid(), signal.SIGTERM);"
        "serve.run(only(), Settings(), folder.Folder(sys.argv[1]))"
    )
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-uc", script, tmp_path, cwd=ROOT, stdout=PIPE
    )
    out, _ = await process.communicate()
    assert (process.returncode, b"stopped with work unfinished" in out) == (1, True)


@pytest.mark.parametrize(
    ("named", "content", "why"),
    [(True, None, "There is no folder"), (True, "[{", "AW.json"), (False, '[{"code": 1}]', "AW.json")],
)
async def test_serve_does_not_start_on_card_data_that_it_cannot_read(shell, named, content, why):
    shell.environment.pop("LOTCAST_CARDS", None)
    cards, store = shell.folder / ("mine" if named else "data/lotcast/cards"), shell.folder / "store"
    if content:
        (cards / "set").mkdir(parents=True)
        (cards / "set" / "AW.json").write_text(content)
    status, out, err = await shell.run("serve", "--port", 0, "--data-dir", store, *["--cards", cards] * named)
    assert (status, out, store.exists()) == (1, "", False)
    assert err.startswith("The server cannot start: The card data") and why in err and str(cards) in err

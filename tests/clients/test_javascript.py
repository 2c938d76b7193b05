"""The JavaScript SDK as its user gets it: packed, installed, and run by Node."""

import asyncio
import json
import re
import shutil
import subprocess
from pathlib import Path
from subprocess import PIPE

import httpx
import jsonpatch
import msgspec
import pytest

from lotcast import Plugins
from lotcast.hosting import Settings
from lotcast_protocol.prompts import Distribute, Number, Order, Pick, Text
from tests.clients import js_types
from tests.clients.js_types import SDK, TOOLS
from tests.hints.test_hints import with_hints
from tests.support.hosting import INSTALLED
from tests.support.process import ROOT

PAGE = (ROOT / "docs/javascript.md").read_text("utf-8")

pytestmark = pytest.mark.skipif(
    not (TOOLS / "ws").exists(), reason="This needs Node and its tools: run `make clients/node_modules`."
)


def example(language):
    return re.search(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[1]


def documented(start):
    return re.search(rf"^{start} .*", PAGE, re.MULTILINE)[0].replace("LOTCAST", str(ROOT)).split()


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A folder that is set up as the page says, but with the checks' copies of the other packages."""
    folder = tmp_path_factory.mktemp("bot")
    (folder / "package.json").write_text('{"type": "module"}')
    for command in documented("npm pack"), documented("npm install")[:3]:
        subprocess.run([*command, "--offline", "--silent", "--no-audit"], cwd=folder, check=True)
    for name in "ws", "@types":
        (folder / "node_modules" / name).symlink_to(TOOLS / name)
    shutil.copy(Path(__file__).with_name("scenarios.js"), folder)
    return folder


async def node(folder, *arguments):
    return await asyncio.create_subprocess_exec(
        "node", *arguments, cwd=folder, stdin=PIPE, stdout=PIPE, stderr=PIPE
    )


async def output(folder, *arguments, given=b""):
    process = await node(folder, *arguments)
    out, err = await process.communicate(given)
    assert process.returncode == 0, err.decode()
    return out.decode()


def test_the_types_are_current():
    written = {path.relative_to(SDK).as_posix(): path.read_text("utf-8") for path in SDK.rglob("*.d.ts")}
    expected = js_types.schema_types() | js_types.declarations()
    assert written == expected, "Run `python -m tests.clients.js_types`."


async def test_the_bots_in_the_docs_play_a_duel(host, project, monkeypatch):
    monkeypatch.delenv("LOTCAST_CARDS", raising=False)
    await host.start(Plugins(disabled=set(INSTALLED) - {"duel", "keywords", "starter"}))
    (project / "bot.js").write_text(example("js"))
    assert len(example("js").splitlines()) <= 20
    assert await output(project, "bot.js", host.url) in ("I won.\n", "I lost.\n")

    (project / "bot.ts").write_text(example("ts"))
    (project / "wrong.ts").write_text(example("ts").replace("card.damage", "card.wounds"))
    compile = [TOOLS / ".bin/tsc", *documented("npx tsc")[2:], "wrong.ts"]
    errors = subprocess.run(compile, cwd=project, capture_output=True, text=True).stdout
    assert re.fullmatch(r"wrong.ts.*'wounds' does not exist on type 'CardView'.\n", errors)
    assert re.search(r"\bwins?\b", (await output(project, "bot.js", host.url)).splitlines()[-1])


@pytest.mark.parametrize(
    "name",
    [
        "play goes on through drops and a restart",
        "a prompt comes again only after a refusal",
        "every wait ends with its cause",
    ],
)
async def test_scenario(host, project, name):
    process, lost = await node(project, "scenarios.js", name, host.url), []
    try:
        async for line in process.stdout:
            act, connections = line.decode().strip(), list(host.server.listener.connections)
            while act == "drop once it has moved" and not any(b'"answered"' in each for each in lost):
                await asyncio.sleep(0.01)
            for connection in connections:
                if act == "lose replies":
                    connection.transport = Deaf(connection.transport, lost)
                elif act.startswith("drop"):
                    connection.transport.abort()
            if act in ("restart", "stop"):
                await (host.start() if act == "restart" else host.stop())
            process.stdin.write(b"done\n")
        assert await process.wait() == 0, (await process.stderr.read()).decode()
    finally:
        if process.returncode is None:
            process.kill()


async def test_a_hint_is_an_answer(host, project, tmp_path):
    (tmp_path / "notes").touch()
    await host.start(with_hints(tmp_path / "notes"))
    await output(project, "scenarios.js", "hint", host.url)
    assert "secret" in (tmp_path / "notes").read_text()


class Deaf:
    """A transport whose writes never arrive."""

    def __init__(self, transport, lost):
        self.transport, self.write, self.writelines = transport, lost.append, lost.extend

    def __getattr__(self, name):
        return getattr(self.transport, name)


async def test_random_answers_are_legal_and_patches_agree_with_a_library(project):
    options = [
        {"label": "x", "group": "ab"[at % 2], "weight": at, "min": at % 2, "max": 3} for at in range(4)
    ]
    asked = {"seat": 0, "text": "", "options": options}
    prompts = [
        Pick(**asked, min=0, max=4, default=[]),
        Pick(**asked, min=2, max=2, groups="same", default=[0, 2]),
        Pick(**asked, min=1, max=3, groups="different", default=[0]),
        Pick(**asked, min=0, max=3, min_weight=3, max_weight=4, default=[]),
        Distribute(**asked, total=9, default=[3, 3, 2, 1]),
        Order(**asked, default=[0, 1, 2, 3]),
        Number(seat=0, text="", min=-1, max=1, default=0),
        Text(seat=0, text="", max_length=3, default="a"),
    ]
    old = {"a/b": {"~": [1, [2], 3]}, "": 0, "__proto__": {"x": 1}}
    paths = ["/a~1b/~0/0", "/a~1b/~0/1/0", "/a~1b/~0/2", "/a~1b", "/", "/__proto__/x", "/__proto__"]
    changes = [(op, path) for op in ("add", "remove", "replace") for path in paths]
    changes += [("add", "/a~1b/~0/-"), ("add", "/a~1b/~0/3"), ("add", "/a~1b/__proto__"), ("replace", "")]
    patches = [[{"op": op, "path": path, "value": [None]}] for op, path in changes]
    given = msgspec.json.encode({"prompts": prompts, "patches": [(old, ops) for ops in patches]})
    answers, documents = json.loads(await output(project, "scenarios.js", "answer and patch", given=given))
    for prompt, tried in zip(prompts, answers, strict=True):
        assert len({str(prompt.check(answer)) for answer in tried}) > (0 if prompt is prompts[-1] else 2)
    assert documents == [jsonpatch.apply_patch(old, ops) for ops in patches]


async def test_a_node_with_no_websocket_is_told_what_to_install(project, tmp_path):
    shutil.copytree(project / "node_modules/lotcast", tmp_path / "node_modules/lotcast")
    script = "delete globalThis.WebSocket; await (await import('lotcast')).connect('ws://127.0.0.1:1/ws');"
    process = await node(tmp_path, "--input-type=module", "-e", script)
    assert b"Run `npm install ws`, or use Node 22" in (await process.communicate())[1]


async def test_only_an_allowed_site_may_read_the_data_pages(host):
    host.settings = Settings(origins=["https://ours.example"])
    await host.start()

    async def allowed(path, origin):
        async with httpx.AsyncClient() as http:
            page = await http.get(f"http://127.0.0.1:{host.port}{path}", headers={"Origin": origin})
        return page.headers.get("Access-Control-Allow-Origin"), "Origin" in page.headers["Vary"]

    for path in "/games/lots/catalogue.json", "/games/none/catalogue.json":
        assert await allowed(path, "https://ours.example") == ("https://ours.example", True)
        assert await allowed(path, "https://theirs.example") == (None, True)
    assert await allowed("/metrics", "https://ours.example") == (None, False)

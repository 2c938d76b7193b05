"""A player's own set of cards with art: served, and previewed while it is edited."""

import asyncio
import json
import re
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from subprocess import DEVNULL, PIPE

import httpx

from lotcast_duel.data.pictures import PREFIX
from lotcast_duel.preview.project import Project
from tests.bench import servers
from tests.bench.wide.features.costs import CLI, HTTP, Rows, cost
from tests.bench.wide.features.hosting import Served, served

CARDS, PICTURE_BYTES = 100, 100_000
PLUGIN = """from pathlib import Path
from lotcast_duel import hookimpl
LOTCAST_API = 1
@hookimpl
def duel_card_files():
    return [Path(__file__).with_name("cards.json")]
"""


def _write_set(folder: Path, count: int) -> None:
    """The server reads only a picture's first bytes as a PNG."""
    (package := folder / "lotcast_own").mkdir()
    (folder / "pyproject.toml").write_text('[project.entry-points.lotcast]\nown = "lotcast_own"\n')
    (package / "__init__.py").write_text(PLUGIN)
    shared = {
        "set_code": "OWN",
        "type_code": "upgrade",
        "affiliation_code": "neutral",
        "faction_code": "gray",
    }
    shared |= {"cost": 2, "sides": ["1RD", "2RD", "1F", "1Sh", "1R", "-"]}
    cards = [
        shared | {"code": f"own-{at}", "name": f"Tool {at}", "image": f"{at}.png"} for at in range(count)
    ]
    (package / "cards.json").write_text(json.dumps(cards, indent=2))
    for at in range(count):
        (package / f"{at}.png").write_bytes(b"\x89PNG" + Random(at).randbytes(PICTURE_BYTES))


async def _serving(preview: asyncio.subprocess.Process, count: int) -> None:
    assert preview.stdout
    while not (line := await preview.stdout.readline()).startswith(b"Serving"):
        assert line, "The preview has ended."
    assert f"Cards: {count}.".encode() in line, line


async def measure(folder: Path, scale: int) -> Rows:
    size = f"{CARDS * scale:,} cards"
    _write_set(folder, CARDS * scale)
    async with AsyncExitStack() as stack:

        async def start() -> None:
            command = servers.LOTCAST, "cards", "preview", str(folder), "--port", "0"
            previews.append(
                preview := await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=DEVNULL)
            )
            stack.push_async_callback(preview.wait)
            stack.callback(preview.terminate)
            await _serving(preview, CARDS * scale)

        async def edit() -> None:
            (folder / "lotcast_own/cards.json").touch()
            await _serving(previews[0], CARDS * scale)

        previews: list[asyncio.subprocess.Process] = []
        yield "`cards preview` starts", CLI, size, await cost(start, 1)
        yield "It reloads after an edit", CLI, size, await cost(edit, 1)
    Project(folder).declare(folder)
    async with AsyncExitStack() as stack:

        async def serve() -> None:
            started.append(await stack.enter_async_context(served(folder)))

        started: list[Served] = []
        yield "`serve` starts with a set and its art", CLI, size, await cost(serve, 1)
        async with httpx.AsyncClient(base_url=started[0].home, trust_env=False) as http:
            catalogue = partial(http.get, "/games/duel/catalogue.json")
            yield "The first catalogue with it", HTTP, size, await cost(catalogue, 1)
            pictures = set(re.findall(rf'{PREFIX}[^"]+', (await catalogue()).text))
            assert len(pictures) == CARDS * scale

            async def fetch() -> None:
                (await http.get(pictures.pop())).raise_for_status()

            yield "One of its pictures", HTTP, size, await cost(fetch)

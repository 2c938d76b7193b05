"""Starts each server on loopback and on one core, and points the load generator at it from another."""

import json
import os
import re
import resource
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from tests.bench import rows

HERE = Path(__file__).parent
LOTCAST = str(Path(sys.executable).with_name("lotcast"))
LIFETIME_SECONDS = 3600
FLUSHES, FLUSHED_BYTES = 500, 32 * 1024
SERVER_CORE, GENERATOR_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))

PEERS = {
    rows.BOARDGAME: ("boardgame", "boardgame.js"),
    rows.PATCHES: ("boardgame", "boardgame.js", "patches"),
    rows.COLYSEUS: ("colyseus", "colyseus.js"),
}
"""The protocol of each, then its script and arguments."""


@dataclass
class Running:
    protocol: str
    pid: int
    port: int

    @property
    def url(self) -> str:
        return f"ws://127.0.0.1:{self.port}/ws"


@contextmanager
def scratch() -> Iterator[Path]:
    """Beside the checkout, since a temporary folder may be in memory, where a commit costs nothing."""
    build = HERE.parents[1] / "build"
    build.mkdir(exist_ok=True)
    with TemporaryDirectory(prefix="bench-", dir=build) as folder:
        yield Path(folder)


@contextmanager
def lotcast(folder: Path, checkout: Path | None = None) -> Iterator[Running]:
    """`lotcast serve`, with relay installed by entry point beside every built-in plugin."""
    installed = folder / "relay-1.0.dist-info"
    installed.mkdir(exist_ok=True)
    (installed / "METADATA").write_text("Name: relay\nVersion: 1.0\n")
    (installed / "entry_points.txt").write_text("[lotcast]\nrelay = tests.bench.relay\n")
    path = os.pathsep.join([str(folder), str(checkout or HERE.parents[1])])
    program = str(checkout / ".venv/bin/lotcast") if checkout else LOTCAST
    # All of a load comes from one address, and faster than a person plays.
    command = [program, "serve", "--port", "0", "--data-dir", str(folder), "--no-rate-limits"]
    with _serving("lotcast", command, {"PYTHONPATH": path}, folder) as running:
        yield running


def measure(server: str, load: str, **settings: Any) -> dict[str, float]:
    """The figures of one of the generator's loads, on a fresh server."""
    with scratch() as folder, started(server, folder) as running:
        figures: dict[str, float] = generate(running, load, **settings)
    return figures


def started(server: str, folder: Path) -> AbstractContextManager[Running]:
    return lotcast(folder) if server == rows.LOTCAST else _peer(server, folder)


def generate(running: Running, load: str, **settings: Any) -> Any:
    done = subprocess.run(
        ["node", HERE / "generator/main.js"],
        input=json.dumps(vars(running) | {"load": load} | settings).encode(),
        stdout=subprocess.PIPE,
        preexec_fn=partial(confine, GENERATOR_CORE),
        check=True,
    )
    return json.loads(done.stdout)


def flush_milliseconds() -> list[float]:
    """The disk's own time to make a small write durable, which every move on Lotcast waits for."""
    taken = []
    with scratch() as folder, (folder / "flushed").open("wb", buffering=0) as file:
        for _ in range(FLUSHES):
            os.pwrite(file.fileno(), bytes(FLUSHED_BYTES), 0)
            began = perf_counter()
            os.fdatasync(file.fileno())
            taken.append((perf_counter() - began) * 1000)
    return taken


def confine(core: int) -> None:
    """For a child process. The alarm outlives `exec`, and ends the child even if the benchmark has died."""
    os.sched_setaffinity(0, {core})
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    signal.alarm(LIFETIME_SECONDS)


@contextmanager
def _peer(name: str, folder: Path) -> Iterator[Running]:
    _install_peers()
    protocol, script, *arguments = PEERS[name]
    command = ["node", "--expose-gc", str(HERE / "peers" / script), *arguments]
    with _serving(protocol, command, {"NODE_ENV": "production"}, folder) as running:
        yield running


@cache
def _install_peers() -> None:
    quietly = ["--no-audit", "--no-fund", "--loglevel=error"]
    command = ["npm", "install", "--ignore-scripts", "--no-package-lock", *quietly]
    subprocess.run(command, cwd=HERE / "peers", stdout=sys.stderr, check=True)


@contextmanager
def _serving(protocol: str, command: list[str], settings: dict[str, str], folder: Path) -> Iterator[Running]:
    # Any other setting of the caller's would take Lotcast off its defaults.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("LOTCAST_") or name == "LOTCAST_CARDS"
    }
    log = folder / "server.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            command,
            stdout=subprocess.PIPE,
            stderr=errors,
            env=inherited | settings,
            preexec_fn=partial(confine, SERVER_CORE),
        ) as process,
    ):
        try:
            assert process.stdout
            address = re.search(rb"ws://127\.0\.0\.1:(\d+)", process.stdout.readline())
            if address is None:
                raise RuntimeError(f"The server did not start: {log.read_text()}")
            yield Running(protocol, process.pid, int(address[1]))
        finally:
            process.kill()

"""Runs the author's code in other processes, so that no mistake in it can stop the preview."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from lotcast_duel.preview.project import Project, ProjectError
from lotcast_duel.preview.runs import HOST, RUN_VARIABLE, Run

POLL_SECONDS = 0.2
MOST_NAMED = 5


def free_port(wanted: int) -> int:
    with socket.create_server((HOST, wanted)) as listener:
        port: int = listener.getsockname()[1]
        return port


def watch(project: Project, port: int, cards: Path | None, disabled: list[str]) -> None:
    """Until Ctrl-C. Matches and decks last that long, and never reach the host's own store."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    card_data = str(cards.resolve()) if cards else None
    print(f"The preview is at http://{HOST}:{port}/#/preview (Ctrl-C stops it)", flush=True)
    with TemporaryDirectory(prefix="lotcast-preview-") as scratch, suppress(KeyboardInterrupt):
        while True:
            with TemporaryDirectory(dir=scratch) as results:
                stamps = project.stamps()
                run = Run(str(project.folder), port, card_data, scratch, results, disabled)
                try:
                    run.plugins = project.declare(Path(results))
                except ProjectError as error:
                    run.problem = str(error)
                with _running("server", run, project) as server, _running("tester", run, project):
                    stopped = False
                    while (latest := project.stamps()) == stamps:
                        if not stopped and (stopped := server.poll() is not None):
                            print("The server has stopped. It starts again when a file changes.", flush=True)
                        time.sleep(POLL_SECONDS)
            changed = sorted({path.name for path, _ in stamps.items() ^ latest.items()})
            more = " and more" if len(changed) > MOST_NAMED else ""
            print(f"\nReloading for {', '.join(changed[:MOST_NAMED])}{more}.", flush=True)


@contextmanager
def _running(module: str, run: Run, project: Project) -> Iterator[subprocess.Popen[bytes]]:
    paths = [run.results, *map(str, project.import_paths), *filter(None, [os.environ.get("PYTHONPATH")])]
    environment = os.environ | {
        RUN_VARIABLE: msgspec.json.encode(run).decode(),
        "PYTHONPATH": os.pathsep.join(paths),
        # Cached bytecode misses a second edit of the same length within one second.
        "PYTHONDONTWRITEBYTECODE": "1",
        **({"LOTCAST_CARDS": run.cards} if run.cards else {}),
    }
    command = [sys.executable, "-m", f"lotcast_duel.preview.{module}"]
    with subprocess.Popen(command, cwd=project.folder, env=environment, stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()  # A server has shown nothing that it has not stored.

"""The `lotcast` command in a process of its own, with the test games installed by entry point."""

import asyncio
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE

from tests.support.hosting import INSTALLED

ROOT = Path(__file__).parents[2]


class Shell:
    def __init__(self, folder):
        self.folder = folder
        self._processes = []
        installed = folder / "site" / "test_games-1.0.dist-info"
        installed.mkdir(parents=True)
        (installed / "METADATA").write_text("Name: test-games\nVersion: 1.0\n")
        (installed / "entry_points.txt").write_text(
            "[lotcast]\ngames = tests.support.games:GAMES\nsticks = tests.support.games:STICKS\n"
        )
        inherited = filter(None, [os.environ.get("PYTHONPATH")])
        self.environment = os.environ | {
            "PYTHONPATH": os.pathsep.join([str(installed.parent), str(ROOT), *inherited]),
            "XDG_STATE_HOME": str(folder / "state"),
            "XDG_DATA_HOME": str(folder / "data"),
        }

    def use_only_test_games(self, *plugins):
        """And those plugins. It makes the server start sooner."""
        self.environment["LOTCAST_DISABLE_PLUGINS"] = " ".join(set(INSTALLED) - set(plugins))

    async def start(self, *arguments, stderr=PIPE):
        command = [Path(sys.executable).with_name("lotcast"), *map(str, arguments)]
        process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, stderr=stderr, env=self.environment
        )
        self._processes.append(process)
        return process

    async def run(self, *arguments, typed=""):
        process = await self.start(*arguments)
        out, err = await process.communicate(typed.encode())
        return process.returncode, out.decode(), err.decode()

    async def serve(self, port=0, *flags):
        process = await self.start("serve", "--port", port, "--data-dir", self.folder / "store", *flags)
        url = re.search(r"ws://\S+/ws", (await process.stdout.readline()).decode())
        assert url, await process.stderr.read()
        return process, url[0]

    async def close(self):
        for process in self._processes:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()

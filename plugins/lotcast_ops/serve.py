"""The server as a process: its folder, event loop and signals."""

import asyncio
import gc
import os
import shutil
import signal
import sys
import threading
from contextlib import suppress

import structlog

from lotcast import Plugins, Unavailable
from lotcast.hosting import Database, Server, Settings, StoreError
from lotcast.testing import watchdog
from lotcast_ops.gc_tuning import collect_garbage

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    import resource

    from uvloop import new_event_loop

DRAIN_SECONDS = 4.0
SPARE_FILES = 256
SWITCH_SECONDS = 0.0003
"""How long the store's thread waits for the GIL before it demands it. The wait starts again whenever the
event loop polls, so under the usual 5 ms a loop with short, busy turns holds up a commit for 100s of ms."""

BANNER = """\
Play in your browser at {page}/ (other clients connect to {url})

Or in another terminal:
  {program} play --url {url}           play the bot
  {program} play --url {url} --host    invite a friend
  {program} watch --url {url}          watch a match

Games: {games}. Matches are kept in {database}. Ctrl-C stops the server.
"""

log = structlog.get_logger()


def run(plugins: Plugins, settings: Settings, database: Database) -> None:
    _check_plugins(plugins)
    _allow_open_files(settings.limits.connections + SPARE_FILES)
    sys.setswitchinterval(SWITCH_SECONDS)
    try:
        with watchdog(), asyncio.Runner(loop_factory=new_event_loop) as runner:
            runner.run(_serve(plugins, settings, database))
    except (StoreError, OSError) as error:
        sys.exit(f"The server cannot start: {error}")


def _check_plugins(plugins: Plugins) -> None:
    """Before the store is opened, so that a server that cannot start parks nothing."""
    left_out = [info for info in plugins.registry.plugins.values() if info.error]
    for failure in plugins.failures:
        if isinstance(failure, Unavailable):
            sys.exit(f"The server cannot start: {failure}")
    for info in left_out:
        log.warning("plugin left out", plugin=info.name, reason=info.error)


async def _serve(plugins: Plugins, settings: Settings, database: Database) -> None:
    stop, collector = asyncio.Event(), None
    with suppress(NotImplementedError):  # On Windows, Ctrl-C cancels this task instead.
        for each in signal.SIGINT, signal.SIGTERM:
            asyncio.get_running_loop().add_signal_handler(each, _begin_stopping, stop)
    if sys.platform == "win32":
        log.warning("no watchdog on this system: a plugin that loops for ever will hold up every room")

    def started(server: Server) -> None:
        nonlocal collector
        if collector is None:
            print(_banner(server, database), flush=True)
        else:
            collector.cancel()
            gc.unfreeze()
            gc.collect()  # Or what the last server left behind would be frozen for good.
        # So that the first deck need not wait for a worker.
        server.guard.background(server.guard.pool.run, int)
        # Not one of the guard's tasks, since the watchdog would take a long collection for a loop.
        collector = asyncio.create_task(collect_garbage(server.listener.connections, server.rooms.rooms))

    await database.serve(plugins, settings, stop, started)


def _begin_stopping(stop: asyncio.Event) -> None:
    log.info("stopping")
    stop.set()
    deadline = threading.Timer(DRAIN_SECONDS, _give_up)
    deadline.daemon = True
    deadline.start()


def _banner(server: Server, database: Database) -> str:
    page = server.settings.public_url or server.local_url
    games = ", ".join(server.plugins.registry.games) or "none"
    # `make run` starts it from a folder that is not on the PATH.
    program = "lotcast" if shutil.which("lotcast") else sys.argv[0]
    return BANNER.format(program=program, page=page, url=server.url, games=games, database=database)


def _give_up() -> None:
    """It is safe at any moment, since whatever is not yet stored has not been shown."""
    log.error("stopped with work unfinished")
    os._exit(1)


def _allow_open_files(wanted: int) -> None:
    """The usual soft limit, 1,024, is one that a single address could use up."""
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError):  # macOS may allow less than its hard limit says.
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))

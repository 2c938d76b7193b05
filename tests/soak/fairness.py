"""Another room's moves beside each kind of request: python -m tests.soak.fairness [SECONDS] [KIND]..."""

import asyncio
import json
import os
import sys
import time
from random import Random
from subprocess import PIPE

from lotcast_client import Client
from tests.soak.hog import KINDS
from tests.soak.rig import Rig, main
from tests.support.hosting import INSTALLED
from tests.support.process import ROOT

P99_MS, WORST_MS, GROWTH_MIB = 50, 250, 256
PAUSE_SECONDS = 0.01


async def moves(url, until):
    """The milliseconds from each answer to its update, in duels between two others at the same address."""
    taken, rng = [], Random(1)
    async with Client(url) as ann, Client(url) as bob:
        while not until():
            rooms = [room := await ann.create("duel"), await bob.join(room.id)]
            while not until() and room.result is None:
                await asyncio.sleep(PAUSE_SECONDS)
                if mover := next((each for each in rooms if each.prompt), None):
                    began = time.perf_counter()
                    await mover.answer(mover.prompt, mover.prompt.random(rng))
                    taken.append((time.perf_counter() - began) * 1000)
        assert ann.reconnects == bob.reconnects == 0
    return sorted(taken)


async def beside(rig, kind, seconds, scale=1):
    """Measured from before the guest prepares, until it has kept up its requests for that long."""
    end, before = float("inf"), rig.mebibytes()
    playing = asyncio.create_task(moves(rig.url, lambda: time.monotonic() > end))
    command = sys.executable, "-m", "tests.soak.hog", rig.url, kind, str(scale)
    # A real guest has a machine of their own, and does not take the server's cores.
    hog = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, cwd=ROOT)
    try:
        os.setpriority(os.PRIO_PROCESS, hog.pid, 10)
        ready = await hog.stdout.readline()
        end = time.monotonic() + seconds
        taken = await playing
        hog.stdin.close()
        asked = await hog.stdout.readline()
        assert ready and asked, f"The guest failed at {kind}."
    finally:
        if hog.returncode is None:
            hog.kill()
        await hog.communicate()
    return {
        "moves": len(taken),
        "ms: median, p99, worst": [
            round(taken[int(share * (len(taken) - 1))], 1) for share in (0.5, 0.99, 1)
        ],
        "MiB more at the peak": round(rig.mebibytes("VmHWM") - before),
        "asked": json.loads(asked),
    }


async def soak(shell, seconds):
    """Each kind gets a new server with the default limits."""
    figures, passed = {}, True
    for kind in sys.argv[2:] or KINDS:
        rig = Rig(shell, INSTALLED, "--data-dir", shell.folder / kind)
        await rig.start()
        found = await beside(rig, kind, seconds)
        await rig.kill()
        _, p99, worst = found["ms: median, p99, worst"]
        passed &= p99 < P99_MS and worst < WORST_MS and found["MiB more at the peak"] < GROWTH_MIB
        figures[kind] = json.dumps(found)
        print(kind, figures[kind], file=sys.stderr)
    return {**figures, "logged errors": rig.complaints(), "passed": passed and not rig.complaints()}


if __name__ == "__main__":
    main(soak, 8)

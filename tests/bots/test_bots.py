"""Bots think in worker processes, which import them from here."""

import asyncio
import os
import time
from functools import partial
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from lotcast_bots import playing as bots
from lotcast_protocol.requests import BotSeat
from lotcast_workers import processes
from tests.support.hosting import Offer, only
from tests.support.lots import LotsType
from tests.support.play import play_out, say


async def serve(host, **named):
    kind = LotsType()
    kind.bots = named
    await host.start(only(games=Offer(kind)))


async def against(host, bot="test"):
    return await (await host.client()).create("lots", bots=[BotSeat(bot)])


def noting(path, prompt, view, rng):
    with path.open("a") as notes:
        print(os.getpid(), view(), file=notes)
    return prompt.default


async def test_a_bot_sees_only_its_own_seat_and_thinks_in_another_process(host, tmp_path):
    await serve(host, test=partial(noting, tmp_path / "seen"))
    await play_out(await against(host))
    seen = (tmp_path / "seen").read_text().splitlines()
    assert len(seen) > 1
    assert all("secret1" in view and "secret0" not in view for view in seen)
    assert str(os.getpid()) not in {line.split()[0] for line in seen}


def waiting_for(path, prompt, view, rng):
    while not path.exists():
        time.sleep(0.01)
    return prompt.default


def quick(prompt, view, rng):
    return prompt.default


async def test_other_rooms_and_their_bots_play_on_while_one_users_bots_think(host, tmp_path):
    await serve(host, test=partial(waiting_for, tmp_path / "go"), quick=quick)
    client = await host.client()
    waiting = [await client.create("lots", bots=[BotSeat("test")]) for _ in range(3)]
    await play_out(await against(host, "quick"))
    assert [room.waiting for room in waiting] == [[0, 1]] * 3
    (tmp_path / "go").touch()
    await play_out(*waiting)


def slow(prompt, view, rng):
    until = time.process_time() + 0.06
    while time.process_time() < until:
        pass
    return prompt.default


async def test_a_bots_time_counts_from_when_it_starts(host, monkeypatch):
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0.2)
    await serve(host, test=slow)
    with capture_logs() as logs:
        for room in await asyncio.gather(*(against(host) for _ in range(30))):
            await room.until(lambda room=room: room.waiting == [0])
    assert [each for each in logs if each["log_level"] == "error"] == []


def looping(prompt, view, rng):
    while True:
        pass


def raising(prompt, view, rng):
    return 1 / 0


def cheating(prompt, view, rng):
    return "illegal"


def crashing(prompt, view, rng):
    os._exit(1)


def sleeping(prompt, view, rng):
    time.sleep(600)


@pytest.mark.parametrize("bot", [looping, raising, cheating, crashing, sleeping])
async def test_a_broken_bot_is_stopped_and_its_match_and_other_bots_go_on(host, monkeypatch, bot):
    monkeypatch.setattr(bots, "THINKING_SECONDS", 0.2)
    monkeypatch.setattr(processes, "STUCK_SECONDS", 0.5 if bot is sleeping else 30)
    await serve(host, test=bot, quick=quick)
    with capture_logs() as logs:
        await play_out(room := await against(host))
        monkeypatch.undo()
        await play_out(await against(host, "quick"))
    assert room.result.reason == "goal"
    assert [each.get("bot") for each in logs if each["log_level"] == "error"] == ["test"]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="This finds processes in Linux's /proc.")
async def test_workers_end_when_their_server_is_killed(shell, host):
    await host.stop()
    server, host.url = await shell.serve()
    room = await (await host.client()).create("duel", bots=[BotSeat("standard")])
    await room.until(lambda: room.waiting == [room.seat])
    children = "".join(each.read_text() for each in Path(f"/proc/{server.pid}").glob("task/*/children"))
    server.kill()
    await server.communicate()  # They hold its pipes open for as long as they live.
    assert children


async def test_bots_carry_on_after_a_restart(host):
    room = await (await host.client()).create("lots", bots=[BotSeat("random")] * 2)
    await say(room, 0)
    await host.start()
    await play_out(room)
    assert (room.result.reason, sum(each.bot for each in room.info.players)) == ("goal", 2)


async def test_several_bots_are_numbered(host):
    room = await (await host.client("Ann")).create("lots", bots=[BotSeat("random")] * 2)
    assert sorted(each.name for each in room.info.players) == ["Ann", "Bot 1 (random)", "Bot 2 (random)"]

"""Each soak at a size that suits the suite."""

import sys

import pytest

from tests.soak import disk, garbage, kills, memory

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Memory is read from /proc.")


async def test_kills_lose_no_answer(shell):
    figures = await kills.soak(shell, 2, game="lots", matches=8)
    assert figures["passed"], figures


async def test_bad_messages_change_nothing(shell):
    figures = await garbage.soak(shell, 1_500)
    assert figures["passed"], figures


@on_linux
async def test_finished_matches_leave_memory(shell):
    figures = await memory.over_matches(shell, 100, start_ups=1)
    assert figures["passed"], figures


@on_linux
async def test_stalled_readers_and_floods_leave_memory_bounded(shell):
    figures = await memory.under_abuse(shell, 8, 0.7)
    assert figures["passed"], figures


async def test_a_finished_duel_takes_little_of_a_backup(shell):
    figures = await disk.duels(shell, 6)
    assert figures["passed"], figures

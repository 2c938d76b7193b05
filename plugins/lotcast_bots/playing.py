"""Server-side bots. They think in worker processes, and think less when those are in demand."""

import asyncio
from collections.abc import Callable
from random import Random
from time import time
from typing import Any
from weakref import WeakKeyDictionary

from lotcast import random_bot
from lotcast.hosting import Account, Accounts, Guard, Room, RoomRegistry
from lotcast.testing import Runner
from lotcast_bots.searching import Effort, bot_job
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.prompts import Prompt

THINKING_SECONDS = 2.0
"""Of CPU time, after which a bot counts as broken."""
ANSWER_SECONDS = 0.8
"""From its prompt, with any wait for a worker. A bot that searches stops then."""
RETRY_SECONDS = 1.0


class Bots:
    """They play while anyone follows their room. Their moves count against its first human's share."""

    def __init__(self, rooms: RoomRegistry, guard: Guard, accounts: Accounts, workers: int) -> None:
        self._rooms, self._guard, self._accounts, self._workers = rooms, guard, accounts, workers
        self._busy: set[tuple[str, int]] = set()
        self._fallbacks: WeakKeyDictionary[Room, set[int]] = WeakKeyDictionary()
        """The seats whose bots have failed, and that play at random."""

    def prompt(self, room: Room) -> bool:
        """Set each bot that holds a prompt thinking. No room stays in memory for them."""
        if (runner := room.runner) is not None:
            for seat, member in enumerate(room.record.members):
                if member.bot and (prompt := runner.prompts.get(seat)) and self._may_think(room, seat):
                    self._start(room, runner, prompt, member.bot)
        return False

    def _may_think(self, room: Room, seat: int) -> bool:
        idle = (room.id, seat) not in self._busy
        return idle and bool(room.followers.audiences) and not (room.record.paused or self._guard.closing)

    def _start(self, room: Room, runner: Runner, prompt: Prompt, name: str) -> None:
        self._busy.add((room.id, prompt.seat))
        account = self._accounts.of(next((each.user for each in room.record.members if each.user), None))
        if prompt.seat in self._fallbacks.get(room, ()) or runner.kind.bots.get(name) in (None, random_bot):
            self._guard.request(account, self._answer, room.id, prompt, prompt.random(Random()))
        else:
            effort = Effort(min(1, self._workers / len(self._busy)), time() + ANSWER_SECONDS)
            job = bot_job(runner, name, prompt.seat, effort)
            self._guard.background(self._consult, room, prompt, job, account)

    async def _consult(self, room: Room, prompt: Prompt, job: Callable[[], Any], account: Account) -> None:
        try:
            answer = await self._guard.pool.run(job, THINKING_SECONDS, bot_of=account.user or "")
        except Exception as error:
            room.report(error, bot=room.record.members[prompt.seat].bot)
            self._fallbacks.setdefault(room, set()).add(prompt.seat)
            answer = prompt.default
        self._guard.request(account, self._answer, room.id, prompt, answer)

    async def _answer(self, room_id: str, prompt: Prompt, answer: Any) -> None:
        seat = prompt.seat

        async def give(room: Room) -> None:
            await room.answer(seat, prompt.id, answer)
            self._busy.discard((room.id, seat))

        try:
            await self._rooms.run(room_id, give)
        except Refused as refusal:
            pause = 0 if refusal.code in (Code.LATE, Code.FINISHED) else RETRY_SECONDS
            self._guard.background(self._try_again, room_id, seat, pause)

    async def _try_again(self, room_id: str, seat: int, pause: float) -> None:
        await asyncio.sleep(pause)
        self._busy.discard((room_id, seat))
        await self._rooms.wake(room_id)

"""Works out each hint that has been asked for in a worker process, at the cost of the player who asked."""

from collections.abc import Callable
from time import time
from typing import Any

from lotcast.hosting import Room, Server
from lotcast.testing import Input
from lotcast_bots.api import Effort, bot_job
from lotcast_hints.feature import Hint, advising_bot
from lotcast_workers.api import SpareWorkers

ANSWER_SECONDS = 1.5
"""From the request. A hint that must wait for a worker gets less thought."""


class Adviser:
    """A request is stored in its room, so it is also answered after a restart or on another node."""

    def __init__(self, server: Server) -> None:
        self._rooms, self._guard, self._accounts = server.rooms, server.guard, server.accounts
        self._workers = SpareWorkers.of(server)
        self._busy: set[str] = set()

    def attend(self, room: Room) -> bool:
        """Start on the room's hint, if one is wanted for a prompt that is still open."""
        hint, runner = room.features.active.get(Hint.name), room.runner
        if not (isinstance(hint, Hint) and hint.pending and runner) or room.id in self._busy:
            return False
        prompt, bot = runner.prompts.get(hint.seat), advising_bot(runner.kind)
        if bot and prompt and prompt.id == hint.prompt and not self._guard.closing:
            job = bot_job(runner, bot, hint.seat, Effort(deadline=time() + ANSWER_SECONDS))
            account = self._accounts.of(room.record.members[hint.seat].user)
            self._busy.add(room.id)
            self._guard.request(account, self._advise, room, prompt.id, job)
        return False

    async def _advise(self, room: Room, prompt: int, job: Callable[[], Any]) -> None:
        try:
            answer = await self._workers.run(job)
        except Exception as error:
            room.report(error, feature=Hint.name)
            answer = None
        try:
            await self._rooms.run(room.id, _deliver, prompt, answer)
        finally:
            self._busy.discard(room.id)
        await self._rooms.wake(room.id)  # Another hint may have been asked for meanwhile.


async def _deliver(prompt: int, answer: Any, room: Room) -> None:
    hint = room.features.active.get(Hint.name)
    if isinstance(hint, Hint) and hint.prompt == prompt:
        hint.answer, hint.failed = answer, answer is None
        await room.save_features(Input("call", hint.seat, room.now(), "hint.ask"))

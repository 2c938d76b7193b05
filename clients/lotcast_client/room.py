"""A room as one player or spectator sees it, kept up to date."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable
from typing import Any

import msgspec

from lotcast_client.link import Link
from lotcast_protocol import patches, requests
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import FeaturePatch, FeatureState, History, Presence
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Narration, Result, Snapshot, Update

EVENTS_KEPT = 1_000


class Room:
    """One room that a `Client` follows: its view and prompt as they stand, and all that can be done in it."""

    def __init__(self, link: Link, presence: Presence) -> None:
        self.id = presence.info.room
        self.info, self.seat, self.code = presence.info, presence.seat, presence.code
        self.watch_code = presence.watch_code
        self.seq: int | None = None
        self.view: Any = {}
        self.prompt: Prompt | None = None
        self.waiting: list[int] = []
        self.result: Result | None = None
        self.events: deque[Narration] = deque(maxlen=EVENTS_KEPT)
        """The latest events, oldest first. Pop those that you have dealt with."""
        self.features: dict[str, Any] = {}
        """What you may see of the room's clock, chat and so on, by name."""
        self.attached = True
        """False while the server cannot take this connection back into the room."""
        self._link = link
        self._moves: list[requests.Answer | requests.Cancel] = []
        self._in_step = link.reconnects
        """The count of reconnections when the last missed update was known to be in."""
        self._changed = asyncio.Event()
        self._failure: Exception | None = None

    @property
    def invitation(self) -> str:
        """What someone else needs in order to join or watch."""
        return f"{self.id}/{self.code}" if self.code else self.id

    @property
    def watch_invitation(self) -> str:
        """What lets someone watch, and never take a seat."""
        return f"{self.id}/{self.watch_code}" if self.watch_code else self.id

    @property
    def away(self) -> list[int]:
        """The seats whose players are not connected to them."""
        return list(self.features.get("presence", {}).get("away", ()))

    @property
    def called(self) -> bool:
        """Whether a table that you only watch has filled, and waits for you to resume your seat."""
        return bool(self.features.get("presence", {}).get("called"))

    @property
    def chat(self) -> list[dict[str, Any]]:
        """The table's lines, without those of anyone whom `Client.account` knows you to have blocked."""
        lines = self.features.get("chat", {}).get("lines", ())
        return [line for line in lines if line["user"] not in self._link.blocked]

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait until the condition holds. It is tried after each change."""
        while not condition():
            if self._failure is not None:
                raise self._failure
            self._changed.clear()
            await self._changed.wait()

    async def finished(self) -> Result:
        await self.until(lambda: self.result)
        assert self.result is not None
        return self.result

    async def prompts(self) -> AsyncIterator[Prompt]:
        """Your open prompt, whenever there is one, until the game ends."""
        while True:
            await self.until(lambda: self.prompt or self.result)
            if self.prompt is None:
                return
            yield self.prompt

    async def answer(self, prompt: Prompt, answer: Any) -> bool:
        """True once this answer is stored. False if the prompt had gone. `Refused` if it is illegal."""
        return await self._move(requests.Answer(room=self.id, prompt=prompt.id, answer=answer))

    async def cancel(self, prompt: Prompt) -> bool:
        """Take back the action that a `cancellable` prompt belongs to."""
        return await self._move(requests.Cancel(room=self.id, prompt=prompt.id))

    async def hint(self, prompt: Prompt) -> Any:
        """What the game's best bot would answer, if you face only bots. None if the prompt has gone."""

        def state() -> dict[str, Any]:
            hint = self.features.get("hint") or {}
            return hint if hint.get("prompt") == prompt.id else {}

        def is_open() -> bool:
            return self.prompt is not None and self.prompt.id == prompt.id

        if is_open():
            await self.call("hint.ask", prompt=prompt.id)
        await self.until(lambda: not is_open() or state().get("answer") is not None or state().get("failed"))
        if is_open() and state()["failed"]:
            raise Refused(Code.FAULT, "The bot could not work out a hint.")
        return state()["answer"] if is_open() else None

    async def concede(self) -> None:
        await self._link.request(requests.Concede(room=self.id))

    async def claim_win(self) -> None:
        """Take out of the game a player who has been away for too long while it waited for them."""
        await self.call("presence.claim")

    async def end_with_no_result(self) -> None:
        """The alternative to `claim_win`. Every player who is there must ask for it."""
        await self.call("presence.end")

    async def free_seat(self, seat: int) -> None:
        """As the host of a waiting table, remove a player who is away or not ready."""
        await self.call("presence.free", seat=seat)

    async def command(self, name: str, /, **arguments: Any) -> None:
        await self._link.request(requests.Command(room=self.id, name=name, arguments=arguments))

    async def ready(self) -> str:
        """Agree to start. Gives the fresh randomness that it sent for the dice."""
        await self._link.request(requests.Ready(room=self.id, randomness=(sent := secrets.token_hex(16))))
        return sent

    async def query(self, name: str, /, **arguments: Any) -> Any:
        return await self._link.value(requests.Query(room=self.id, name=name, arguments=arguments))

    async def pinned(self, catalogue: dict[str, Any]) -> dict[str, Any]:
        """The game's catalogue with the printed data that this match began with."""
        if self.info.edition not in ("", catalogue.get("edition")) and not self.info.parked:
            try:
                return catalogue | dict(await self.query("printed"))
            except Refused as refusal:
                if refusal.code is not Code.FINISHED:
                    raise
        if self.info.status != "finished":
            return catalogue
        page = await self._link.request(requests.GetHistory(room=self.id, limit=1))
        assert isinstance(page, History)
        return catalogue | (page.printed or {})

    async def call(self, name: str, /, **arguments: Any) -> Any:
        """Use one of the room's features, as in `call("chat.say", text="Hello")`."""
        return await self._link.value(requests.Call(room=self.id, name=name, arguments=arguments))

    async def feed(self) -> AsyncIterator[Update]:
        """For an approved caster, the delayed updates that show every hand, until the match ends."""
        after = 0

        def moved_on() -> bool:
            return bool(self.features["caster"]["shown"] > after)

        while True:
            await self.until(moved_on)
            page = await self.call("caster.feed", after=after)
            for update in msgspec.convert(page["updates"], list[Update]):
                after = update.seq
                yield update
                if update.result is not None:
                    return

    async def leave(self) -> None:
        await self._link.request(requests.Leave(room=self.id))

    async def history(self, after: int = 0) -> AsyncIterator[Update]:
        """The stored updates of this view, oldest first."""
        while True:
            page = await self._link.request(requests.GetHistory(room=self.id, after=after))
            assert isinstance(page, History)
            if not page.updates:
                return
            after = page.updates[-1].seq
            for update in page.updates:
                yield update

    def receive(
        self, message: Presence | FeatureState | FeaturePatch | Snapshot | Update | Exception
    ) -> None:
        """Called by the client for each message about this room."""
        if isinstance(message, Exception):
            self._failure = message
        elif isinstance(message, FeatureState):
            self.features[message.name] = message.state
        elif isinstance(message, FeaturePatch):
            # A program may have kept the earlier state to compare with.
            self.features[message.name] = patches.patched(self.features[message.name], message.ops)
        elif isinstance(message, Presence):
            self.info, self.seat = message.info, message.seat
            self.code = (message.code or self.code or message.watch_code) if message.info.private else None
            self.watch_code, self.attached = message.watch_code, True
        else:
            if isinstance(message, Snapshot):
                self.view = message.view
            elif not self._apply(message):
                return
            self.seq, self.prompt = message.seq, message.prompt
            self.waiting, self.result = message.waiting, message.result
        self._changed.set()

    def _apply(self, update: Update) -> bool:
        if self.seq is None or update.seq > self.seq + 1:
            raise ConnectionError(f"The server sent update {update.seq} after {self.seq}.")
        if update.seq <= self.seq:
            return False
        self.view = patches.apply(self.view, update.ops)
        self.events += update.events
        for move in self._moves:
            if move.prompt == update.answered and not move.confirm and self._link.settle(move.id, None):
                break
        return True

    async def _move(self, move: requests.Answer | requests.Cancel) -> bool:
        await self.until(lambda: self.attached)
        # An update that was missed may acknowledge another connection's answer to the same prompt.
        reconnects = self._link.reconnects
        move.confirm = self._in_step != reconnects
        self._moves.append(move)
        try:
            await self._link.request(move)
        except Refused as refusal:
            if refusal.code in (Code.LATE, Code.FINISHED):
                return False
            if refusal.code is not Code.FORBIDDEN or self.attached:
                raise
        else:
            self._in_step = reconnects
            return True
        finally:
            self._moves.remove(move)
        return await self._move(move)  # It followed a resume that the server could not take just then.

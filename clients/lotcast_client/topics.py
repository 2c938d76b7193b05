"""What a server tells a client unasked, once the client follows it."""

import asyncio
from collections.abc import Callable
from typing import Any, ClassVar

import msgspec

from lotcast_client.link import Link
from lotcast_protocol.accounts import ChatLine

LINES_KEPT = 50


class Topic:
    """It is followed again after each reconnection."""

    name: ClassVar[str]
    call: ClassVar[str]
    """The call that asks for it."""

    def __init__(self, link: Link) -> None:
        self.followed = False
        self._link, self._changed = link, asyncio.Event()

    async def follow(self) -> None:
        """Get its state now, and keep it current."""
        await self._link.call(self.call)
        self.followed = True

    async def until(self, condition: Callable[[], object]) -> None:
        """Follow it until the condition holds."""
        if not self.followed:
            await self.follow()
        while not condition():
            self._link.check()
            self._changed.clear()
            await self._changed.wait()

    def receive(self, value: Any) -> None:
        self.wake()

    def wake(self) -> None:
        self._changed.set()


class Lobby(Topic):
    """The lobby's latest `lines` of chat, the host's `notice`, and how many are `online`."""

    name, call = "lobby", "lobby.follow"

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self.lines: list[ChatLine] = []
        self.notice, self.online = "", 0

    async def say(self, text: str) -> None:
        await self._link.call("lobby.say", text=text)

    async def post_notice(self, text: str) -> None:
        """For an administrator. Empty text takes it down."""
        await self._link.call("lobby.notice", text=text)

    def receive(self, value: Any) -> None:
        self.notice, self.online = value.get("notice", self.notice), value.get("online", self.online)
        if "lines" in value:
            self.lines = []
        new = msgspec.convert(value.get("lines") or value.get("said", []), list[ChatLine])
        self.lines = (self.lines + new)[-LINES_KEPT:]
        self.wake()

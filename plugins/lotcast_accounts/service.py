"""The plugin's part of a running server. It follows the log of changes, which every node writes."""

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TypeVar

from lotcast.hosting import Server, StoreError
from lotcast_accounts import seats, upkeep
from lotcast_accounts.connections import Connections
from lotcast_accounts.gatekeeper import Gatekeeper
from lotcast_accounts.lobby import Lobby
from lotcast_accounts.online import Online
from lotcast_accounts.settings import AccountSettings
from lotcast_accounts.storage import CHANGES, CHANGES_KEPT, Change, Records, Work, change_id, transact

POLL_SECONDS = 0.5
COUNT_SECONDS = 2
FRESH_SECONDS = 0.25

T = TypeVar("T")


class Community:
    """What every call of the plugin finds with `desk.service`."""

    def __init__(self, server: Server) -> None:
        requires = server.plugins.setting(AccountSettings).requires
        self.server, self.gatekeeper = server, Gatekeeper(server)
        self.connections = Connections(server, requires)
        self.lobby, self._online = Lobby(server.store, self.connections), Online(server)
        self._applied: int | None = None
        """The number of the last change that the connections have."""
        self._turn, self._freshened = asyncio.Lock(), 0.0
        server.seating.checks.append(partial(seats.check, server.store, requires))
        server.every(POLL_SECONDS, lambda _: self.catch_up())
        server.every(COUNT_SECONDS, lambda _: self.take_count())
        server.every(upkeep.SECONDS, upkeep.remove_old)

    async def commit(self, work: Work[T], *, reply_first: bool = False) -> T:
        """Store it, and bring this node's connections up to date.

        With `reply_first` that comes after the reply, for a call that ends its own connection or tells many.
        """
        server = self.server
        async with self._turn:  # It only spares retries. Between nodes, the conditional writes decide.
            value = await transact(server.store, server.journal.write, server.clock.now(), work)
        if reply_first:
            server.guard.background(self.catch_up)
        else:
            await self.catch_up()
        return value

    async def catch_up(self) -> None:
        """If the store is away, the next poll does it."""
        if self.connections.open:
            async with self._turn:
                with suppress(StoreError):
                    await self._apply_changes()

    async def freshen(self) -> None:
        """For a newcomer to the lobby. A crowd that arrives at once shares one look."""
        if monotonic() - self._freshened > FRESH_SECONDS:
            self._freshened = monotonic()
            await self.catch_up()
            await self.take_count()

    async def take_count(self) -> None:
        async with self._turn:
            with suppress(StoreError):
                users = await self.connections.tidy()
                await self.lobby.count(await self._online.count(users))

    async def _apply_changes(self) -> None:
        applied = self._applied
        found = await Records(self.server.store).page(CHANGES, CHANGES_KEPT, change_id(applied or 0))
        numbers = [int(each) for each in found]
        if applied is not None and not numbers:
            return
        missed = numbers and numbers[0] != (applied or 0) + 1
        change = Change(lobby=applied is None)
        for each in found.values():
            change.users |= each.users
            change.addresses |= each.addresses
            change.name_keys |= each.name_keys
            change.lobby |= each.lobby
        await self.connections.refresh(None if missed else change)
        if missed or change.lobby:
            await self.lobby.reload()
        self._applied = max(numbers, default=0)

"""The lobby's chat, notice and count, as this node shows them."""

import asyncio
from typing import Any

from lotcast.hosting import Store
from lotcast_accounts.connections import Connected, Connections, news
from lotcast_accounts.records import LINES, NOTICES
from lotcast_accounts.storage import Records, Transaction
from lotcast_protocol.accounts import ChatLine

LINES_KEPT = 50
SENDS_AT_ONCE = 100


async def latest_lines(records: Records, limit: int = LINES_KEPT) -> list[ChatLine]:
    """Oldest first."""
    return [*reversed((await records.page(LINES, limit, reverse=True)).values())]


async def add_line(transaction: Transaction, line: ChatLine) -> None:
    for old in (await latest_lines(transaction, 2 * LINES_KEPT))[: 1 - LINES_KEPT]:
        transaction.put(LINES, old.id, None)
    transaction.put(LINES, line.id, line)
    transaction.change.lobby = True


async def remove_lines(transaction: Transaction, user: str) -> None:
    async for id, line in transaction.each(LINES):
        if line.user == user:
            transaction.put(LINES, id, None)
            transaction.change.lobby = True


class Lobby:
    """Each piece of news has only what has changed: `online`, `notice`, all `lines`, or those just `said`."""

    def __init__(self, store: Store, connections: Connections) -> None:
        self._store, self._connections = store, connections
        self._lines: list[ChatLine] = []
        self._notice, self._online = "", 0
        connections.on_change.append(self.greet)

    def greet(self, connected: Connected) -> None:
        if connected.follows_lobby:
            state = {"online": max(1, self._online), "notice": self._notice, "lines": self._lines}
            connected.follower.sender.send(news("lobby", _for(connected, state)))

    async def reload(self) -> None:
        records = Records(self._store)
        lines, notice = await latest_lines(records), await records.get(NOTICES, "lobby") or ""
        known = {each.id for each in self._lines}
        said = [each for each in lines if each.id not in known]
        changed: dict[str, Any] = {} if notice == self._notice else {"notice": notice}
        if lines != (self._lines + said)[-LINES_KEPT:]:
            changed["lines"] = lines
        elif said:
            changed["said"] = said
        self._lines, self._notice = lines, notice
        await self._send(changed)

    async def count(self, online: int) -> None:
        if online != self._online:
            self._online = online
            await self._send({"online": online})

    async def _send(self, changed: dict[str, Any]) -> None:
        if not changed:
            return
        payload = news("lobby", changed)
        for sent, connected in enumerate(
            [it for it in self._connections.open.values() if it.follows_lobby], 1
        ):
            own = news("lobby", _for(connected, changed)) if connected.standing.blocked else payload
            connected.follower.sender.send(own)
            if sent % SENDS_AT_ONCE == 0:
                await asyncio.sleep(0)


def _for(connected: Connected, state: dict[str, Any]) -> dict[str, Any]:
    blocked = {each.user for each in connected.standing.blocked}
    chat = state.keys() & {"lines", "said"}
    return state | {name: [line for line in state[name] if line.user not in blocked] for name in chat}

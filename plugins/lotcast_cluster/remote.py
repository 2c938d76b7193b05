"""The holder's end of a relay: another node's clients, as ordinary peers of the rooms here."""

import asyncio
from contextlib import suppress
from secrets import compare_digest

from lotcast.hosting import Account, Accounts, Server, text_frame
from lotcast.records import Session
from lotcast_cluster.lease import Lease
from lotcast_cluster.wire import GREETING_BYTES, GREETING_SECONDS, WELCOME, Ask, Close, Joined, Standing, Wire
from lotcast_protocol import requests
from lotcast_protocol.errors import Refused


class RemotePeers:
    """Takes the links that other nodes open to this one."""

    def __init__(self, server: Server, lease: Lease) -> None:
        self.wires: dict[Wire, str] = {}
        """The node at the other end of each."""
        self._server, self._lease = server, lease
        # Not the server's own, or a user with requests relayed both ways could wait for themselves.
        self._accounts = Accounts(server.settings.limits)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        wire = Wire(reader, writer, self._server.settings.limits.total_unsent_bytes)
        clients: dict[int, _RemoteClient] = {}
        try:
            with suppress(asyncio.IncompleteReadError, OSError):
                async with asyncio.timeout(GREETING_SECONDS):
                    greeting = await reader.readexactly(GREETING_BYTES)
                if compare_digest(greeting[32:], self._lease.node.secret):
                    self.wires[wire] = greeting[:32].decode().strip()
                    writer.write(WELCOME)
                    await self._listen(wire, clients)
        finally:
            self.wires.pop(wire, None)
            wire.cut()
            for client in clients.values():
                client.depart()

    async def _listen(self, wire: Wire, clients: dict[int, "_RemoteClient"]) -> None:
        async for notes in wire.notes():
            if self._server.guard.closing or not self._lease.held:
                return
            for note in notes:
                if isinstance(note, Ask):
                    if note.channel not in clients:
                        account = self._accounts.of(note.user, note.address)
                        clients[note.channel] = _RemoteClient(self._server, account, wire, note)
                    clients[note.channel].take(note)
                elif isinstance(note, Close) and note.channel in clients:
                    clients.pop(note.channel).depart()


class _RemoteClient:
    """One channel of a link, as the `Sender` of a peer."""

    def __init__(self, server: Server, account: Account, wire: Wire, first: Ask) -> None:
        self.is_open, self.lagging, self.address = True, False, first.address
        self.account = account
        self._guard, self._wire, self._channel = server.guard, wire, first.channel
        self._peer = server.peer(self)
        self._peer.follower.takes_patches = first.takes_patches

    def take(self, ask: Ask) -> None:
        self._peer.follower.session = Session(b"", ask.user, ask.name, 0, roles=ask.roles, badge=ask.badge)
        self._guard.request(self.account, self._join if ask.for_desk else self._serve, ask.request)

    def depart(self) -> None:
        self.is_open = False
        self._peer.disconnected()

    def send(self, payload: bytes) -> None:
        if self.is_open:
            self._wire.show(self._channel, text_frame(payload))
            if not self._peer.follower.following:  # The room may have sent the client away unasked.
                self._report(answered=0)

    def close(self, reason: str) -> None:
        self.is_open = False
        self._wire.send(Close(self._channel))

    def hold(self, held: bool) -> None:
        """The client's own node has paced it already."""

    def signed_in(self, user: str) -> None:
        """The client's own node has."""

    async def _serve(self, request: bytes) -> None:
        await self._peer.serve(request)
        self._report(answered=1)

    async def _join(self, encoded: bytes) -> None:
        request = requests.parse(encoded)
        assert isinstance(request, requests.Join)
        try:
            await self._peer.join(request)
            self._wire.send(Joined(self._channel, None))
        except Refused as refusal:
            self._wire.send(Joined(self._channel, (refusal.code, refusal.message)))
        self._report(answered=0)

    def _report(self, answered: int) -> None:
        self._wire.send(Standing(self._channel, answered, bool(self._peer.follower.following)))

"""A session's socket: it matches replies to requests, and reconnects when it drops."""

import asyncio
import itertools
import random
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.frames import CloseCode

from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import Error, Message, Reply, Value, Welcome
from lotcast_protocol.requests import PROTOCOL_VERSION, Call, Command, Create, Hello, Move, Request

LONGEST_PAUSE_SECONDS = 2.0
RETRY_SECONDS = 0.5
SHORTEST_ATTEMPT_SECONDS = 1.0
"""So that a client with no patience can still connect."""
REOPENING_SECONDS = 10.0
"""A handshake that takes longer is begun again, since that may reach another node."""
MAX_MESSAGE_BYTES = 64 * 1024 * 1024
PASSING = (Code.UNAVAILABLE, Code.LIMITED)
"""The same request may work later."""

_encode = msgspec.json.Encoder().encode
_decode: Callable[[bytes], Message] = msgspec.json.Decoder(Message).decode
_decode_greeting: Callable[[bytes], Welcome | Error] = msgspec.json.Decoder(Welcome | Error).decode


def described(error: Exception) -> str:
    """Many of the network's errors have no message."""
    return str(error) or type(error).__name__


def _continuing(token: str) -> Hello:
    return Hello(protocol=PROTOCOL_VERSION, token=token, feature_patches=True)


class Link:
    """One session's connection, through any number of sockets."""

    welcome: Welcome

    def __init__(
        self,
        url: str,
        hello: Hello,
        patience: float,
        on_message: Callable[[Message], None],
        on_return: Callable[[], Iterable[Request]],
        on_failure: Callable[[Exception], None],
    ) -> None:
        self.reconnects = 0
        self.blocked: frozenset[str] = frozenset()
        """The users whom this one has blocked, as of the latest profile."""
        self._url, self._hello, self._patience = url, hello, patience
        self._on_message, self._on_return, self._on_failure = on_message, on_return, on_failure
        self._socket: ClientConnection | None = None
        self._task: asyncio.Task[None] | None = None
        self._failure: Exception | None = ConnectionError("The client is not connected.")
        self._retries: set[asyncio.Task[None]] = set()
        self._ids = itertools.count(1)
        self._unanswered: dict[int, tuple[Request, asyncio.Future[Reply | None]]] = {}

    async def open(self) -> None:
        self._begin(await self._connect(self._hello, self._patience))

    async def become(self, token: str) -> None:
        """Go on as the session of another token. If that is refused, nothing changes."""
        socket = await self._connect(_continuing(token), self._patience)
        hello, welcome = self._hello, self.welcome
        await self.close()
        self._hello, self.welcome = hello, welcome  # The old session may have reconnected meanwhile.
        self._begin(socket)

    def check(self) -> None:
        """Raise whatever has ended it."""
        if self._failure is not None:
            raise self._failure

    async def close(self) -> None:
        for retry in self._retries:
            retry.cancel()
        if self._task is not None:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._fail(ConnectionError("The client was closed."))
        if self._socket is not None:
            await self._socket.close()

    async def request(self, request: Request) -> Reply | None:
        """The reply, or `Refused`. A request that is safe to repeat is sent again after a reconnection."""
        self.check()
        request_id = request.id = next(self._ids)
        reply: asyncio.Future[Reply | None] = asyncio.get_running_loop().create_future()
        self._unanswered[request_id] = (request, reply)
        try:
            if self._socket is not None:
                with suppress(ConnectionClosed):
                    await self._socket.send(_encode(request), text=True)
            return await reply
        finally:
            del self._unanswered[request_id]

    async def value(self, request: Request) -> Any:
        reply = await self.request(request)
        assert isinstance(reply, Value)
        return reply.value

    async def call(self, name: str, /, **arguments: Any) -> Any:
        return await self.value(Call(name=name, arguments=arguments))

    def send_later(self, make: Callable[[], Iterable[Request]]) -> None:
        """After a pause, send requests that expect no reply, unless a reconnection has come first."""

        async def send(socket: ClientConnection) -> None:
            await asyncio.sleep(RETRY_SECONDS)
            with suppress(ConnectionClosed):
                for request in list(make()):
                    await socket.send(_encode(request), text=True)

        if self._socket is not None:
            self._retries.add(retry := asyncio.create_task(send(self._socket)))
            retry.add_done_callback(self._retries.discard)

    def settle(self, request_id: int | None, outcome: Reply | Exception | None) -> bool:
        """False if the request is not waiting."""
        if request_id not in self._unanswered or (reply := self._unanswered[request_id][1]).done():
            return False
        if isinstance(outcome, Exception):
            reply.set_exception(outcome)
        else:
            reply.set_result(outcome)
        return True

    def _begin(self, socket: ClientConnection) -> None:
        self._socket, self._failure = socket, None
        self._task = asyncio.create_task(self._run())

    async def _connect(self, hello: Hello, seconds: float, opening: float | None = None) -> ClientConnection:
        try:
            async with asyncio.timeout(max(seconds, SHORTEST_ATTEMPT_SECONDS)):
                return await self._greet(hello, opening)
        except TimeoutError as error:
            raise ConnectionError(f"{self._url} did not answer within {self._patience:g} seconds.") from error
        except InvalidStatus as error:
            why = f"{error.response.status_code} {error.response.reason_phrase}"
            raise ConnectionError(f"{self._url} refused the connection: {why}.") from error
        except (OSError, ValueError, WebSocketException) as error:
            raise ConnectionError(f"There is no Lotcast server at {self._url}: {described(error)}") from error

    async def _greet(self, hello: Hello, opening: float | None) -> ClientConnection:
        socket = await connect(
            self._url, compression=None, max_size=MAX_MESSAGE_BYTES, open_timeout=opening, close_timeout=1
        )
        try:
            await socket.send(_encode(hello), text=True)
            reply = _decode_greeting(await socket.recv(decode=False))
            if isinstance(reply, Error):
                raise Refused(reply.code, reply.message)
        except BaseException:
            socket.transport.abort()
            raise
        self.welcome = reply
        self._hello = _continuing(reply.token)
        return socket

    async def _run(self) -> None:
        try:
            while True:
                try:
                    await self._listen(self._socket or await self._return())
                except ConnectionClosed as closed:
                    if closed.rcvd and closed.rcvd.code == CloseCode.MESSAGE_TOO_BIG:
                        self._refuse_largest()
                self._socket = None
                for request_id, (request, _) in self._unanswered.items():
                    if isinstance(request, Create | Command | Call):
                        lost = ConnectionError("The connection dropped, and that may or may not be done.")
                        self.settle(request_id, lost)
        except Exception as error:
            self._fail(error)

    def _refuse_largest(self) -> None:
        """The server does not say which request it was, and sending it again would never end."""
        waiting = [request for request, reply in self._unanswered.values() if not reply.done()]
        if largest := max(waiting, key=lambda request: len(_encode(request)), default=None):
            self.settle(largest.id, Refused(Code.MALFORMED, "That is too large for the server."))

    async def _listen(self, socket: ClientConnection) -> None:
        while True:
            try:
                message = _decode(await socket.recv(decode=False))
            except msgspec.DecodeError as error:
                raise ConnectionError(f"The server sent a message that cannot be read: {error}") from error
            if isinstance(message, Reply) and message.id is not None:
                refused = Refused(message.code, message.message) if isinstance(message, Error) else None
                self.settle(message.id, refused or message)
            else:
                self._on_message(message)

    async def _return(self) -> ClientConnection:
        """Reconnect, return to each room, and then repeat the unanswered requests in order."""
        deadline, pause = time.monotonic() + self._patience, 0.05
        while True:
            await asyncio.sleep(random.uniform(pause / 2, pause))
            try:
                socket = await self._connect(self._hello, deadline - time.monotonic(), REOPENING_SECONDS)
                break
            except (ConnectionError, Refused) as error:
                lasting = isinstance(error, Refused) and error.code not in PASSING
                if lasting or time.monotonic() > deadline:
                    raise
                pause = min(pause * 2, LONGEST_PAUSE_SECONDS)
        self.reconnects += 1
        self._socket = socket
        unanswered = [request for request, reply in self._unanswered.values() if not reply.done()]
        for request in unanswered:
            if isinstance(request, Move):
                request.confirm = True  # Only the server knows whose answer a missed update acknowledges.
        for request in [*self._on_return(), *unanswered]:
            await socket.send(_encode(request), text=True)
        return socket

    def _fail(self, error: Exception) -> None:
        self._failure = error
        for request_id in self._unanswered:
            self.settle(request_id, error)
        self._on_failure(error)

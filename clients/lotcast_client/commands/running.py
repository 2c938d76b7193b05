"""What the subcommands share."""

import sys
import time
from collections.abc import Awaitable, Callable, Coroutine
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from lotcast_protocol.errors import Code, Refused

if TYPE_CHECKING:
    from lotcast_client.client import Client

LOCAL_URL = "ws://127.0.0.1:8765/ws"
HINTS = {
    Code.PASSWORD: "Put it in LOTCAST_PASSWORD.",
    Code.UNAUTHORIZED: "If your account's session has ended, use `lotcast account sign-in` or `sign-out`.",
}

T = TypeVar("T")
Url = Annotated[str, typer.Option(envvar="LOTCAST_URL", help="The server's WebSocket address.")]
GameName = Annotated[str, typer.Option(help="Which of the server's games.")]
Name = Annotated[str, typer.Option(envvar="LOTCAST_NAME", help="What others see you as.")]


def run_client(main: Coroutine[Any, Any, T]) -> T:
    """A refusal or a network failure ends the command with its message."""
    if sys.platform == "win32":
        from asyncio import run
    else:
        from uvloop import run
    from lotcast_client.terminal.text import printable

    try:
        return run(main)
    except (Refused, OSError, UnicodeDecodeError) as error:
        hint = HINTS.get(error.code, "") if isinstance(error, Refused) else ""
        sys.exit(printable(f"{error} {hint}".rstrip()))


def as_account(url: str, work: Callable[["Client"], Awaitable[T]], *, forget: bool = False) -> T:
    """Do work in the session of `lotcast account sign-in`. With `forget`, the work ends that session."""
    from lotcast_client.client import Client
    from lotcast_client.terminal import seats

    if (token := seats.recall(url, seats.ACCOUNT)) is None:
        sys.exit(f"You are not signed in at {url}. Use `lotcast account sign-in NAME`, or `claim`.")

    async def run() -> T:
        try:
            async with Client(url, token=token) as client:
                value = await work(client)
        except Refused as refusal:
            if refusal.code is not Code.UNAUTHORIZED:
                raise
            seats.forget(url, seats.ACCOUNT)
            sys.exit("Your session has ended, so you are signed out. Use `lotcast account sign-in NAME`.")
        if forget:
            seats.forget(url, seats.ACCOUNT)
        return value

    return run_client(run())


def say(text: str) -> None:
    """Print text that may have come from other people."""
    from lotcast_client.terminal.text import printable

    typer.echo(printable(text))


def when(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))

"""What the subcommands share."""

import sys
from collections.abc import Coroutine
from typing import Annotated, Any, TypeVar

import typer

from lotcast_protocol.errors import Code, Refused

LOCAL_URL = "ws://127.0.0.1:8765/ws"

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
        locked = isinstance(error, Refused) and error.code is Code.PASSWORD
        sys.exit(printable(f"{error} Put it in LOTCAST_PASSWORD." if locked else str(error)))

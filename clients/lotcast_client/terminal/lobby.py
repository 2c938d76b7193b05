"""The lobby's chat in a terminal."""

import asyncio

from rich.console import Console

from lotcast_client.client import Client
from lotcast_client.terminal import seats
from lotcast_client.terminal.keyboard import Keyboard
from lotcast_client.terminal.text import plain
from lotcast_client.topics import Lobby
from lotcast_protocol.errors import Refused


async def chat(url: str, name: str) -> None:
    """Until the input ends."""
    console = Console(soft_wrap=True)
    async with Client(url, name, token=seats.signed_in(url)) as client:
        await client.lobby.follow()
        console.print(plain(f"You are {client.welcome.name}. Type a line to say it, or /online.", "dim"))
        tasks = [asyncio.create_task(work(client.lobby, console)) for work in (_show, _speak)]
        done, pending = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in pending:
            task.cancel()
        done.pop().result()


async def _show(lobby: Lobby, console: Console) -> None:
    console.print(plain(f"{lobby.online} online", "dim"))
    notice, shown = "", set[str]()

    def print_news() -> bool:
        nonlocal notice, shown
        if lobby.notice not in ("", notice):
            console.print(plain(f"Notice: {lobby.notice}", "yellow"))
        for line in lobby.lines:
            if line.id not in shown:
                speaker = plain(f"{line.name} [{line.badge}]: " if line.badge else f"{line.name}: ", "bold")
                console.print(speaker, plain(line.text), sep="")
        notice, shown = lobby.notice, {line.id for line in lobby.lines}
        return False

    await lobby.until(print_news)


async def _speak(lobby: Lobby, console: Console) -> None:
    keyboard = Keyboard()
    while (line := await keyboard.line()) is not None:
        try:
            if line == "/online":
                console.print(plain(f"{lobby.online} online", "dim"))
            elif line:
                await lobby.say(line)
        except Refused as refusal:
            console.print(plain(refusal.message, "red"))

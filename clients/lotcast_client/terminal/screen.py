"""Follows a room in the terminal: narrates its events, draws its view, and takes the user's lines."""

import asyncio
import sys
from typing import Any

from rich.console import Console

from lotcast_client.room import Room
from lotcast_client.terminal import features
from lotcast_client.terminal.asking import describe_hint, draw_prompt, read_answer
from lotcast_client.terminal.keyboard import Keyboard
from lotcast_client.terminal.text import marked, plain, players_of
from lotcast_client.terminal.views import View
from lotcast_protocol.errors import Refused
from lotcast_protocol.prompts import Prompt
from lotcast_protocol.updates import Result

HELP = "/table draws the table, /card NAME shows a card, /cancel, /concede, /quit leaves with your seat kept."
TOO_LATE = "Your choice was not taken: the question had already been answered or withdrawn."
CARDS_SHOWN = 5


class Screen:
    """One room, as a player or a spectator follows it."""

    def __init__(self, room: Room, catalogue: dict[str, Any], console: Console) -> None:
        self._room = room
        self._catalogue, self._view = catalogue, View(room.info.game, catalogue)
        self._features = features.Features(room)
        self._console = console
        self._shown: object = None
        self._drawn = self._asked = self._notice = ""
        self._introduced = False

    async def follow(self, keyboard: Keyboard | None) -> None:
        """Until the game ends, or the player quits."""
        await self._pin()
        tasks = [asyncio.create_task(self._show_changes())]
        if keyboard is not None:
            self._console.print(plain(f"{HELP} /help has more.", "dim"))
            tasks.append(asyncio.create_task(self._take_lines(keyboard)))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
        await asyncio.gather(*done)
        self._refresh()

    async def _show_changes(self) -> None:
        room = self._room
        while room.result is None:
            self._refresh()
            await room.until(lambda: self._state() != self._shown or room.result)
            if room.result is None:
                await self._pin()

    async def _pin(self) -> None:
        """The match may begin, or come off hold, with other printed data than was fetched."""
        if (catalogue := await self._room.pinned(self._catalogue)) is not self._catalogue:
            self._catalogue, self._view = catalogue, View(self._room.info.game, catalogue)

    def _state(self) -> object:
        return self._room.seq, self._room.info, dict(self._room.features)

    def _refresh(self) -> None:
        room, show = self._room, self._console.print
        if self._state() == self._shown:
            return
        self._shown = self._state()
        if room.info.status != "waiting" and not self._introduced:
            self._introduced = True
            show(plain(players_of(room.info), "bold"))
        for line in self._features.news():
            show(plain(line, "cyan"))
        while room.events:
            show(plain(f"  {room.events.popleft().get('text', '')}"))
        if room.view and (room.prompt or room.result or room.seat is None) and repr(room.view) != self._drawn:
            self._drawn = repr(room.view)
            show(self._view.table(room.view, room.seat))
        if room.result is not None:
            show(plain(self._outcome(room.result), "bold green"))
        elif room.prompt is not None:
            if repr(room.prompt) != self._asked:
                self._asked, self._notice = repr(room.prompt), ""
                if clocks := self._features.clocks():
                    show(plain(clocks, "dim"))
                show(draw_prompt(room.prompt))
        elif self._status() != self._notice:
            self._notice = self._status()
            show(plain(self._notice, "dim"))

    def _names(self, seats: list[int]) -> str:
        return " and ".join(self._room.info.players[seat].name for seat in seats)

    def _status(self) -> str:
        info = self._room.info
        if info.parked:
            return f"This match is on hold. {info.parked}"
        if info.status == "waiting":
            return "\n".join(
                [f"Waiting for players: {len(info.players)} of {info.seats} seats are taken."]
                + [self._seat(seat) for seat in range(len(info.players))]
            )
        return f"Waiting for {self._names(self._room.waiting)}." if self._room.waiting else ""

    def _seat(self, seat: int) -> str:
        player = self._room.info.players[seat]
        state = "away" if seat in self._room.away else "ready" if player.ready else "not ready"
        return f"  {seat + 1}. {marked(player.name, player.badge)}: {state}"

    def _outcome(self, result: Result) -> str:
        who = "You" if self._room.seat in result.winners else self._names(result.winners) or "Nobody"
        return f"{who} won ({result.reason.replace('_', ' ')})."

    async def _take_lines(self, keyboard: Keyboard) -> None:
        while (line := await keyboard.line()) not in (None, "/quit"):
            try:
                await self._obey(line or "")
            except Refused as refusal:
                self._console.print(plain(refusal.message, "red"))

    async def _obey(self, line: str) -> None:
        room, show = self._room, self._console.print
        command, _, rest = line.partition(" ")
        if command == "/concede":
            await room.concede()
        elif command == "/table" and room.view:
            show(self._view.table(room.view, room.seat))
        elif command == "/card":
            found = self._view.cards_named(rest, room.view)[:CARDS_SHOWN]
            show(*found or [plain("No card has that name.", "red")])
        elif command == "/cancel" and room.prompt is not None:
            if not await room.cancel(room.prompt):
                show(plain(TOO_LATE, "red"))
        elif command == "/hint":
            await self._hint()
        elif command.startswith("/"):
            if not await self._features.obey(command, rest):
                show(plain(f"{HELP}\n{features.HELP}", "dim"))
        elif (prompt := await self._prompt()) and not await room.answer(prompt, read_answer(prompt, line)):
            show(plain(TOO_LATE, "red"))

    async def _hint(self) -> None:
        if (prompt := await self._prompt()) and (answer := await self._room.hint(prompt)) is not None:
            self._console.print(plain(describe_hint(prompt, answer), "cyan"))

    async def _prompt(self) -> Prompt | None:
        """Piped lines wait for their prompts. A stray key press must not answer one that is yet to come."""
        room = self._room
        if sys.stdin.isatty() and room.prompt is None:
            self._console.print(plain(self._status(), "dim"))
            return None
        await room.until(lambda: room.prompt or room.result)
        self._refresh()
        return room.prompt

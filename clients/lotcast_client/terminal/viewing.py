"""Shows stored updates: a replay, or a caster's feed."""

from pathlib import Path
from typing import Any

import msgspec
from rich.console import Console

from lotcast_client.client import Client
from lotcast_client.terminal import seats
from lotcast_client.terminal.text import plain
from lotcast_client.terminal.views import View
from lotcast_protocol import patches
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.replays import Replay


async def replay(url: str, source: str, seat: int | None, save: Path | None) -> None:
    console = Console()
    found = _read(Path(source)) if Path(source).is_file() else await _fetch(url, source, seat)
    if save is not None:
        save.write_bytes(msgspec.json.encode(found))
        console.print(plain(f"Saved. To check its dice: lotcast verify {save}"), soft_wrap=True)
        return
    view: Any = {}
    for update in found.updates:
        view = patches.apply(view, update.ops)
        void = any(first <= update.seq <= last for first, last in found.voided)
        for event in update.events:
            console.print(plain(f"  {event.get('text', '')}{' (taken back)' * void}", "dim" * void))
    console.print(View(found.info.game, found.printed).table(view, found.seat))


async def cast(url: str, name: str, invitation: str) -> None:
    console = Console()
    async with Client(url, name) as client:
        room = await client.watch(invitation)
        drawing = View(room.info.game, await client.catalogue(room.info.game))
        await room.call("caster.ask")
        console.print("The feed begins once every player has approved you and the delay has passed.")
        view: Any = {}
        async for update in room.feed():
            view = patches.apply(view, update.ops)
            for event in update.events:
                console.print(plain(f"  {event.get('text', '')}"))
            if update.seq == room.features["caster"]["shown"]:
                console.print(drawing.table(view, None))


def _read(path: Path) -> Replay:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Replay)
    except msgspec.DecodeError as error:
        raise Refused(Code.MALFORMED, f"{path} is not a replay: {error}") from None


async def _fetch(url: str, source: str, seat: int | None) -> Replay:
    token = seats.recall(url, source)
    async with Client(url, token=token) as client:
        if token is None:
            return await client.replay(source, seat)
        room = await client.resume(source.partition("@")[0])
        return await client.replay(room.id, room.seat if seat is None else seat)

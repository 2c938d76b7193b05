"""Shows stored updates: a replay, or a caster's feed."""

import re
from pathlib import Path
from typing import Any

import msgspec
from rich.console import Console

from lotcast_client.client import Client
from lotcast_client.terminal import commitments, seats
from lotcast_client.terminal.text import plain
from lotcast_client.terminal.views import View
from lotcast_protocol import patches
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.replays import Replay


async def replay(url: str, source: str, seat: int | None, save: Path | None) -> None:
    console = Console()
    found = _read(Path(source)) if Path(source).is_file() else await _fetch(url, source, seat)
    # By the room that was asked for, since a dishonest server could put another's id in the replay.
    kept = commitments.recall(re.split("[@/]", source)[0]) or commitments.recall(found.info.room)
    if save is None:
        _narrate(found, console)
    else:
        save.write_bytes(msgspec.json.encode(found))
        shown = f" --commitment {kept.commitments[0]}" if kept else ""
        console.print(plain(f"Saved. To check its dice: lotcast verify {save}{shown}"), soft_wrap=True)
    if kept is not None:
        if problem := commitments.problem(kept, found):
            raise Refused(Code.ILLEGAL, problem)
        console.print("Its commitment is the one that you were shown before the match.")


def _narrate(found: Replay, console: Console) -> None:
    view: Any = {}
    for update in found.updates:
        view = patches.apply(view, update.ops)
        void = any(first <= update.seq <= last for first, last in found.voided)
        for event in update.events:
            console.print(plain(f"  {event.get('text', '')}{' (taken back)' * void}", "dim" * void))
    console.print(View(found.info.game, found.printed).table(view, found.seat))


async def cast(url: str, name: str, invitation: str) -> None:
    console = Console()
    async with Client(url, name, token=seats.signed_in(url)) as client:
        room = await client.watch(invitation)
        drawing = View(room.info.game, await room.pinned(await client.catalogue(room.info.game)))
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
    async with Client(url, token=token or seats.signed_in(url)) as client:
        if token is None:
            return await client.replay(source, seat)
        room = await client.resume(source.partition("@")[0])
        return await client.replay(room.id, room.seat if seat is None else seat)

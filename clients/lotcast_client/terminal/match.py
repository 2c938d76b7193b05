"""Gets a user from the command line to a table."""

import random
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rich.console import Console

from lotcast_client.client import Client
from lotcast_client.entries import read_deck, ready_decks
from lotcast_client.room import Room
from lotcast_client.terminal import commitments, seats
from lotcast_client.terminal.asking import draw_prompt, read_answer
from lotcast_client.terminal.keyboard import Keyboard
from lotcast_client.terminal.screen import Screen
from lotcast_client.terminal.text import plain, players_of
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.messages import GameInfo, RoomInfo
from lotcast_protocol.prompts import Pick
from lotcast_protocol.requests import BotSeat

MATCHES_OFFERED = 20
USUAL_FORMAT = "all"
LOST_SEAT = """Every seat is taken. If one is yours, there are three ways back:
  run the line that began "To return" when you left;
  sign in as its player, or make a code on the device that has the seat and give it with --code;
  or ask whoever runs the server for a code, which `lotcast admin reissue` makes."""


@dataclass
class Wishes:
    """The table that `lotcast play` was asked for."""

    game: str
    invitation: str | None
    host: bool
    public: bool
    deck: str | None
    bot: str | None
    bot_deck: str | None
    format: str | None
    players: int
    quick: bool
    table: dict[str, Any]


async def play(url: str, name: str, wishes: Wishes, code: str | None = None) -> None:
    console, keyboard = Console(), Keyboard()
    # A seat is recalled by a ticket, ROOM@USER, so that two players can share a machine.
    token = code or (seats.recall(url, wishes.invitation) if wishes.invitation else None)
    async with Client(url, name, token=token or seats.signed_in(url)) as client:
        await _follow_blocks(client)
        if token and wishes.invitation:
            room = await client.resume(re.split("[@/]", wishes.invitation)[0], ready=False)
        else:
            room = await _sit(client, wishes, console, keyboard)
        following: Room | None = room
        while following is not None:
            await _play_game(client, following, console, keyboard)
            following = await _next_game(client, following, console, keyboard)


async def _follow_blocks(client: Client) -> None:
    with suppress(Refused):  # The server has no accounts.
        await client.account.follow()


async def _play_game(client: Client, room: Room, console: Console, keyboard: Keyboard) -> None:
    url, ticket = client.url, f"{room.id}@{client.welcome.user[:4]}"
    seats.remember(url, ticket, client.welcome.token)
    public = client.welcome.public_url
    shared = f"{public.replace('http', 'ws', 1)}/ws" if public else url
    if room.info.status == "waiting" and len(room.info.players) < room.info.seats:
        _say(console, f"To join:  lotcast play --url {shared} {room.invitation}")
    if room.info.table.get("spectators", True):
        _say(console, f"To watch: lotcast watch --url {shared} {room.watch_invitation}")
    kept = True
    try:
        await _get_ready(room, console)
        if room.info.status == "waiting" and "presence" in _game(client, room.info.game).features:
            await _describe_wait(client, room, console)
        await Screen(room, await client.catalogue(room.info.game), console).follow(keyboard)
    except Refused as refusal:
        if room.info.status not in ("waiting", "closed") or refusal.code is not Code.FORBIDDEN:
            raise
        kept = False
        raise Refused(refusal.code, "The table has closed, or its host has freed your seat.") from None
    finally:
        if room.result is None:
            # A quick match that has not begun closes without its player.
            if kept and not (room.info.status != "playing" and room.info.table.get("quick")):
                _say(console, f"Your seat is kept. To return: lotcast play --url {url} {ticket}")
            if _may_be_claimed(client, room.info):
                _say(console, "If you keep the table waiting for some minutes, you may lose.")
        elif "replay" in _game(client, room.info.game).features:
            _say(console, f"To see it again: lotcast replay --url {url} {ticket}")
        else:
            seats.forget(url, ticket)


def _may_be_claimed(client: Client, info: RoomInfo) -> bool:
    contested = info.status == "playing" and sum(not each.bot for each in info.players) > 1
    allowed = info.table.get("presence", {}).get("claim", True)
    return bool(contested and allowed and "presence" in _game(client, info.game).features)


async def _get_ready(room: Room, console: Console) -> None:
    """The commitment is shown and kept first, since one made after seeing the randomness proves nothing."""
    assert room.seat is not None
    if room.info.status == "waiting" and not room.info.parked and not room.info.players[room.seat].ready:
        kept = commitments.keep(room.id, room.info.commitments)
        _say(console, f"Dice commitment: {kept.commitments[0]}")
        commitments.keep_randomness(room.id, await room.ready())


async def _describe_wait(client: Client, room: Room, console: Console) -> None:
    if entry := await client.call("presence.entry", room=room.id):
        _say(console, f"You bring: {' - '.join(filter(None, entry.values()))}")
    if room.info.table.get("quick"):
        async for info in client.rooms(game=room.info.game, status="waiting"):
            if info.table.get("quick") and info.room != room.id and len(info.players) < info.seats:
                wish = ", ".join(f"{name} {value}" for name, value in info.options.items())
                _say(console, f"Also waiting: {players_of(info)}, with {wish}.")


async def _next_game(client: Client, room: Room, console: Console, keyboard: Keyboard) -> Room | None:
    if room.result is None or "series" not in _game(client, room.info.game).features:
        return None
    if "series" in room.info.table:
        await room.until(lambda: "series" in room.features)
    if not room.features.get("series", {}).get("next"):
        _say(console, "Type /again for another game, or press Enter to leave.")
        if await keyboard.line() != "/again":
            await room.call("series.decline")
            return None
        await room.call("series.again")
        _say(console, "Waiting for everyone to agree.")
    if (sequel := await client.sequel(room, ready=False)) is None:
        _say(console, "Another player has declined.")
    return sequel


def _game(client: Client, name: str) -> GameInfo:
    for game in client.welcome.games:
        if game.name == name:
            return game
    raise Refused(Code.NOT_FOUND, "This server has no such game.")


async def _entry(
    client: Client, game: str, options: dict[str, Any], given: str, console: Console, keyboard: Keyboard
) -> Any:
    """The server reads the deck if it can, since only it can follow a link or ask what a line means."""
    source = read_deck(given)
    if "deck" not in _game(client, game).queries:
        return source
    format, answers = options.get("format", USUAL_FORMAT), dict[str, str]()
    while True:
        report = await client.query(game, "deck", source=source, format=format, answers=answers)
        question = next((each for each in report["questions"] if each["id"] not in answers), None)
        if question is None:
            break
        choices = question["options"]
        labels = [each["label"] for each in choices] + ["None of these"] * (question["taken"] is None)
        chosen = await _choose(question["text"], labels, console, keyboard)
        if chosen == len(choices):
            break
        answers[question["id"]] = choices[chosen]["id"]
    for note in report["notes"]:
        _say(console, note)
    if not report["legal"]:
        others = [f"It is legal with --format {' or '.join(report['legal_in'])}."] * bool(report["legal_in"])
        raise Refused(Code.ILLEGAL, "\n".join(report["problems"] + others))
    return report["deck"]


async def watch(url: str, invitation: str | None) -> None:
    console = Console()
    async with Client(url, "Spectator", token=seats.signed_in(url)) as client:
        await _follow_blocks(client)
        room = await client.watch(invitation or await _pick_match(client, console))
        await Screen(room, await client.catalogue(room.info.game), console).follow(None)


async def _sit(client: Client, wishes: Wishes, console: Console, keyboard: Keyboard) -> Room:
    game, options = wishes.game, {"format": wishes.format} if wishes.format else {}
    if wishes.invitation:
        info = await client.look(wishes.invitation)
        game, options = info.game, info.options
        if len(info.players) >= info.seats and not _game(client, game).drop_in:
            return await _return_to(client, info.room)
    catalogue = await client.catalogue(game)
    if "default_format" in catalogue:
        options = {"format": catalogue["default_format"]} | options
    decks = ready_decks(catalogue, options.get("format", USUAL_FORMAT))
    entry = await _entry(client, game, options, wishes.deck, console, keyboard) if wishes.deck else None
    if entry is None and decks:
        entry = decks[await _choose("Which deck will you play?", decks, console, keyboard)]
    if wishes.invitation:
        return await client.join(wishes.invitation, entry, ready=False)
    if wishes.quick:
        return await client.quick_match(game, entry, options=options, ready=False)
    known = _game(client, game).bots
    bot = wishes.bot or ("standard" if "standard" in known else "random")
    others: list[Any] = [each for each in decks if each not in (entry, wishes.deck)] or [entry]
    if wishes.bot_deck:
        others = [await _entry(client, game, options, wishes.bot_deck, console, keyboard)]
    bots = [BotSeat(bot, random.choice(others)) for _ in range(0 if wishes.host else wishes.players - 1)]
    return await client.create(
        game,
        entry,
        options=options,
        table=wishes.table,
        seats=wishes.players,
        bots=bots,
        private=not wishes.public,
        ready=False,
    )


async def _return_to(client: Client, room: str) -> Room:
    try:
        return await client.resume(room, ready=False)
    except Refused as refusal:
        if refusal.code in (Code.FORBIDDEN, Code.NOT_FOUND):
            raise Refused(Code.FULL, LOST_SEAT) from None
        raise


async def _pick_match(client: Client, console: Console) -> str:
    matches: dict[str, str] = {}
    async for info in client.rooms(status="playing"):
        matches[info.room] = f"{info.game}: {players_of(info)}"
        if len(matches) == MATCHES_OFFERED:
            break
    if not matches:
        raise Refused(Code.NOT_FOUND, "No public match is being played. Give an invitation to watch another.")
    return list(matches)[await _choose("Which match?", list(matches.values()), console, None)]


async def _choose(question: str, labels: Sequence[str], console: Console, keyboard: Keyboard | None) -> int:
    if len(labels) == 1:
        return 0
    keyboard = keyboard or Keyboard()
    prompt = Pick(
        seat=0, text=question, options=[{"label": each} for each in labels], min=1, max=1, default=[0]
    )
    console.print(draw_prompt(prompt))
    while (line := await keyboard.line()) is not None:
        try:
            return int(read_answer(prompt, line)[0])
        except Refused as refusal:
            console.print(plain(refusal.message, "red"))
    raise Refused(Code.ILLEGAL, "The input ended before you chose.")


def _say(console: Console, line: str) -> None:
    console.print(plain(line), soft_wrap=True)

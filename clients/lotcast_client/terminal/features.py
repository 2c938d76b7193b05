"""A table's clock, chat, undo and casters in the terminal."""

from collections.abc import Iterator
from typing import Any

from lotcast_client.room import Room
from lotcast_protocol.errors import Code, Refused

HELP = (
    "/say TEXT, /mute NAME, /unmute NAME; /undo asks to take your action back, /yes and /no answer that; "
    "/approve NAME and /revoke NAME are for casters; /release lets your hands be seen after the series."
)
_PLAIN_CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "/undo": ("undo.ask", {}),
    "/yes": ("undo.answer", {"agree": True}),
    "/no": ("undo.answer", {"agree": False}),
    "/release": ("replay.release", {}),
}


class Features:
    """Tells what a room's features have to say, and takes their commands."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._told: set[tuple[object, str]] = set()
        self._users: dict[str, str] = {}

    def news(self) -> list[str]:
        """What has not been said yet."""
        standing = list(self._standing())
        fresh = [text for key, text in standing if (key, text) not in self._told]
        self._told = set(standing)
        return fresh

    def clocks(self) -> str:
        left = self._room.features.get("clock", {}).get("left", ())
        return "   ".join(
            f"{player.name} {int(seconds) // 60}:{int(seconds) % 60:02}"
            for player, seconds in zip(self._room.info.players, left, strict=False)
        )

    async def obey(self, command: str, rest: str) -> bool:
        """False if the command is none of these."""
        room = self._room
        if command in _PLAIN_CALLS:
            name, arguments = _PLAIN_CALLS[command]
            await room.call(name, **arguments)
        elif command == "/say":
            await room.call("chat.say", text=rest)
        elif command in ("/mute", "/unmute"):
            await room.call("chat.mute", user=self._user(rest), muted=command == "/mute")
        elif command in ("/approve", "/revoke"):
            await room.call("caster.approve", user=self._user(rest), approved=command == "/approve")
        else:
            return False
        return True

    def _user(self, name: str) -> str:
        if name not in self._users:
            raise Refused(Code.NOT_FOUND, "Nobody of that name has spoken or asked to cast.")
        return self._users[name]

    def _standing(self) -> Iterator[tuple[object, str]]:
        features, seat, players = self._room.features, self._room.seat, self._room.info.players
        for line in features.get("chat", {}).get("lines", ()):
            self._users[line["name"]] = line["user"]
            yield line["at"], f"{line['name']}{'' if 'seat' in line else ' (watching)'}: {line['text']}"
        for caster in features.get("caster", {}).get("casters", ()):
            name = caster["name"]
            self._users[name] = caster["user"]
            if caster["approved"]:
                yield caster["user"], f"{name} is casting, and sees every hand after a delay."
            elif seat is not None and seat not in caster["approvals"]:
                yield caster["user"], f"{name} asks to cast, with every hand shown late. /approve {name}"
        request = features.get("undo", {}).get("request")
        if request and seat is not None and seat not in request["agreed"]:
            past = "".join(f" It goes back past a {what}." for what in ("roll", "reveal") if request[what])
            yield None, f"{players[request['seat']].name} asks to take an action back.{past} /yes or /no"

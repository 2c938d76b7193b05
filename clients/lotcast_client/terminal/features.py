"""A table's presence, clock, chat, undo and casters in the terminal."""

from collections.abc import Iterator
from typing import Any

from lotcast_client.room import Room
from lotcast_client.terminal.text import marked
from lotcast_protocol.errors import Code, Refused

HELP = (
    "/hint suggests a move, if you face only bots. "
    "/say TEXT, /mute NAME, /unmute NAME; /undo asks to take your action back, /yes and /no answer that; "
    "/approve NAME and /revoke NAME are for casters; /release lets your hands be seen after the series. "
    "/claim and /end are for when a player stays away; /free NUMBER frees a seat before the match. "
    "/allow NUMBER and /refuse NUMBER answer a proposed mend of the board."
)
_PLAIN_CALLS: dict[str, tuple[str, dict[str, Any]]] = {
    "/undo": ("undo.ask", {}),
    "/yes": ("undo.answer", {"agree": True}),
    "/no": ("undo.answer", {"agree": False}),
    "/claim": ("presence.claim", {}),
    "/end": ("presence.end", {}),
    "/release": ("replay.release", {}),
}


class Features:
    """Tells what a room's features have to say, and takes their commands."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._told: set[tuple[object, str]] = set()
        self._users: dict[str, str] = {}
        self._away: set[int] = set()

    def news(self) -> list[str]:
        """What has not been said yet."""
        standing = list(self._standing())
        fresh = [text for key, text in standing if (key, text) not in self._told]
        self._told = set(standing)
        room, was_away = self._room, self._away
        self._away = set(room.away) - {room.seat} if room.info.status == "playing" else set()
        back = sorted(was_away - self._away) if room.result is None else []
        return fresh + [f"{room.info.players[seat].name} is no longer away." for seat in back]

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
        elif command == "/free":
            if rest not in map(str, range(1, room.info.seats + 1)):
                raise Refused(Code.ILLEGAL, f"Give a seat's number, from 1 to {room.info.seats}.")
            await room.free_seat(int(rest) - 1)
        elif command in ("/allow", "/refuse"):
            if not (rest.isdecimal() and len(rest) < 10):
                raise Refused(Code.ILLEGAL, "Give the number of the mend.")
            await room.call("mending.answer", proposal=int(rest), agree=command == "/allow")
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
        features, seat = self._room.features, self._room.seat
        for line in self._room.chat:
            self._users[line["name"]] = line["user"]
            name = marked(line["name"], line.get("badge"))
            yield line["at"], f"{name}{'' if 'seat' in line else ' (watching)'}: {line['text']}"
        for notice in features.get("judge", {}).get("notices", ()):
            yield notice["id"], notice["text"]
        if self._room.info.status == "playing":
            yield from self._absences()
        for caster in features.get("caster", {}).get("casters", ()):
            name = caster["name"]
            self._users[name] = caster["user"]
            if caster["approved"]:
                yield caster["user"], f"{name} is casting, and sees every hand after a delay."
            elif seat is not None and seat not in caster["approvals"]:
                yield caster["user"], f"{name} asks to cast, with every hand shown late. /approve {name}"
        if (mend := features.get("mending", {}).get("proposal")) and seat in mend["waiting"]:
            asks, number = (
                f"{self._room.info.players[mend['seat']].name} asks to mend the board.",
                mend["number"],
            )
            yield number, " ".join((asks, *mend["changes"], f"/allow {number} or /refuse {number}"))
        if "undo" in features:
            yield from ((None, line) for line in self._undo(features["undo"]))

    def _undo(self, state: dict[str, Any]) -> Iterator[str]:
        seat, players, request = self._room.seat, self._room.info.players, state["request"]
        if request and seat in state["waiting"]:
            past = "".join(f" It goes back past a {what}." for what in ("roll", "reveal") if request[what])
            lines = f" It takes back: {' '.join(request['lines'])}" if request["lines"] else ""
            yield f"{players[request['seat']].name} asks to take an action back.{lines}{past} /yes or /no"
        elif request and request["seat"] == seat:
            yield f"Waiting for {' and '.join(players[each].name for each in state['waiting'])} to agree."
        if (denial := state["denial"]) and denial["seat"] == seat:
            lapsed = "Play went on, so your undo lapsed."
            yield f"{players[denial['by']].name} refused your undo." if denial["refused"] else lapsed

    def _absences(self) -> Iterator[tuple[object, str]]:
        room, state = self._room, self._room.features.get("presence", {})
        players, setting = room.info.players, room.info.table.get("presence", {})
        claim = "/claim the win" if len(players) == 2 else "/claim to play on without them"
        offered = ("claim", claim), ("no_result", "/end with no result")
        ways = " or ".join(
            words for name, words in offered if setting.get(name, True) and room.seat is not None
        )
        for seat in room.away:
            if seat != room.seat:
                yield seat, f"{players[seat].name} is away."
            if seat in state["overdue"] and ways:
                yield seat, f"{players[seat].name} has been away for too long. You can {ways}."
            elif seat in state["counting"] and ways:
                yield seat, f"Unless they are back within {state['left'][seat]} seconds, you can {ways}."
        for seat in state.get("ending", ()):
            yield seat, f"{players[seat].name} asks to end with no result, which needs everyone here."

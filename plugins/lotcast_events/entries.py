"""Players' own calls: registering with a list, checking in, and dropping."""

from itertools import count
from typing import Any

import msgspec
from msgspec import field

from lotcast.features import Caller, RoomContext, rate_limited
from lotcast_events import index, letters
from lotcast_events.game import game_played
from lotcast_events.records import Entrant
from lotcast_events.tournament import Tournament, TournamentPart
from lotcast_events.wording import wording_of
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Word

CHECK_IN_SECONDS = 3600
"""How long before a set start checking in opens."""
MOST_ENTRY_BYTES = 8192


class Entries(TournamentPart):
    """What each entrant brings. It is secret, and kept apart so that a result does not rewrite it."""

    name = "entry"

    lists: dict[str, bytes] = field(default_factory=dict)

    def of_player(self, user: str) -> Any:
        return msgspec.json.decode(self.lists[user])

    def described(self, room: RoomContext, user: str) -> dict[str, Any]:
        game, entry = game_played(room), self.of_player(user)
        return game.summary(entry) | {"entry": entry, "lines": wording_of(game).list_lines(game, entry)}

    @rate_limited(per_minute=10)
    async def register(self, room: RoomContext, caller: Caller, *, entry: Any = None) -> None:
        """Until the start, registering again changes the list."""
        event = Tournament.of(room)
        event.require("registration")
        require_entrant(caller.roles, caller.badge)
        if "unlisted" in caller.roles and room.record.code is None:
            raise Refused(Code.FORBIDDEN, "On this server, listed events are for players with accounts.")
        known = event.entrants.get(caller.user)
        if known is None and len(event.entrants) >= event.settings.capacity:
            raise Refused(Code.FULL, f"This event is full, with {event.settings.capacity} players.")
        checked = msgspec.json.encode(await game_played(room).read_entry(entry, event.settings.options))
        if len(checked) > MOST_ENTRY_BYTES:
            raise Refused(Code.ILLEGAL, f"An event takes lists of up to {MOST_ENTRY_BYTES} bytes.")
        self.lists[caller.user] = checked
        name = _distinct_name(event, caller)
        event.entrants[caller.user] = Entrant(name, caller.badge, checked_in=bool(known and known.checked_in))
        event.log(room, f"{name} registers{' again' * (known is not None)}.")
        index.note_part(room, caller.user, True)

    async def check_in(self, room: RoomContext, caller: Caller) -> None:
        event = Tournament.of(room)
        event.require("registration")
        if (starts := event.settings.starts) is not None and room.now < starts - CHECK_IN_SECONDS:
            raise Refused(Code.OUT_OF_TURN, "Checking in opens an hour before the start.")
        if not (entrant := event.entrant(caller.user)).checked_in:
            entrant.checked_in, entrant.name, entrant.badge = (
                True,
                _distinct_name(event, caller),
                caller.badge,
            )
            event.log(room, f"{entrant.name} checks in.")

    @rate_limited(per_minute=10)
    async def drop(self, room: RoomContext, caller: Caller) -> None:
        self.take_out(room, caller.user, f"{Tournament.of(room).entrant(caller.user).name} drops.")

    async def stay(self, room: RoomContext, caller: Caller) -> None:
        """After missing a round, play on."""
        event = Tournament.of(room)
        event.require("rounds")
        if (entrant := event.entrant(caller.user)).dropped:
            raise Refused(Code.LATE, "You have been dropped from this event.")
        if entrant.missed:
            entrant.missed = False
            event.log(room, f"{entrant.name} asks to stay.")

    async def read(self, room: RoomContext, caller: Caller, *, player: Word) -> dict[str, Any]:
        event = Tournament.of(room)
        event.entrant(player)
        if player != caller.user and not are_public(event):
            when = "the start" if event.settings.open_lists else "the event has finished"
            raise Refused(Code.FORBIDDEN, f"Lists are secret until {when}.")
        return self.described(room, player)

    calls = (register, check_in, drop, stay, read)

    def take_out(self, room: RoomContext, user: str, line: str) -> None:
        event = Tournament.of(room)
        event.require("registration", "rounds")
        if (entrant := event.entrant(user)).dropped:
            return
        event.log(room, line)
        if event.phase == "registration":
            del event.entrants[user], self.lists[user]
            index.note_part(room, user, user in event.judges)
            return
        entrant.dropped, entrant.missed = True, False
        # The table decides, since a game that they have just won may be on its way here.
        if (match := event.match_of(user)) and match.open_table:
            letters.to_table(room, match.open_table, letters.Stop(user, "dropped"))


def are_public(event: Tournament) -> bool:
    """Whether anyone may read the lists. A cancelled event may be held again, so it keeps its secrets."""
    return event.phase == "finished" or (event.settings.open_lists and event.plan is not None)


def require_entrant(roles: tuple[str, ...], badge: str) -> None:
    if badge == "guest" and "entrant" not in roles:
        raise Refused(Code.FORBIDDEN, "On this server, events are for players with accounts.")


def _distinct_name(event: Tournament, caller: Caller) -> str:
    """Pairings are read by name, and guests may share one."""
    name, taken = caller.name, {each.name for user, each in event.entrants.items() if user != caller.user}
    numbered = (f"{name} ({number})" for number in count(2))
    return name if name not in taken else next(each for each in numbered if each not in taken)

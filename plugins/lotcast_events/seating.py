"""Opens the table for one game of a match, and keeps open tables up to date."""

from random import Random

from lotcast.features import Member, RoomContext
from lotcast_events import letters
from lotcast_events.entries import Entries
from lotcast_events.records import Played
from lotcast_events.table import EventTable, Placement
from lotcast_events.timer import Timer
from lotcast_events.tournament import Tournament
from lotcast_protocol.requests import Create

PRESENCE = {"no_result": False, "free_seats": False}
"""A win can be claimed from a player who has gone, but every match needs its players and a result."""


def open_table(room: RoomContext, table: int, seconds: float | None) -> None:
    """For the latest round. The table is stored in the same commit as the pairing or result that needs it."""
    event, entries, record = Tournament.of(room), Entries.of(room), room.record
    settings, number, latest = event.settings, len(event.rounds), event.rounds[-1]
    match = latest.matches[table - 1]
    # In some games the first seat is the better one, so it is drawn, and then alternates.
    players = Random(f"{event.seed} seats {number} {table}").sample(match.players, 2)[
        :: (-1) ** len(match.games)
    ]
    entrants = [event.entrants[each] for each in players]
    records = {it.player: f"{it.points}–{it.losses}" for it in event.standings if it.player in players}  # noqa: RUF001
    placement = Placement(
        *(record.id, record.watch_code, settings.title, latest.name, number, table, latest.best_of),
        wins=[match.wins(each) for each in players],
        records=[records[each] for each in players],
        teams=[each.team for each in entrants],
    )
    like = Create(
        game=settings.game,
        options=settings.options,
        table={"clock": {"reserve": settings.clock_seconds}, "undo": True, "presence": PRESENCE},
        private=record.code is not None,
    )
    members = [
        Member(each.name, entries.of_player(user), user=user, badge=each.badge)
        for user, each in zip(players, entrants, strict=True)
    ]
    time = None if seconds is None else Timer(seconds)
    carried = EventTable(placement, _judges(event), Timer(60 * settings.arrival_minutes), time)
    opened = room.open_room(like, members, carried)
    match.games.append(Played(opened.id, opened.watch_code))
    letters.to_table(room, opened.id, letters.Judges(carried.judges))


def brief_tables(room: RoomContext) -> None:
    """Tell each open table who the judges are. That wakes it, so its timers run though nobody comes."""
    event = Tournament.of(room)
    tell_tables(room, letters.Judges(_judges(event)))


def tell_tables(room: RoomContext, letter: letters.Judges | letters.Stop) -> None:
    for latest in Tournament.of(room).rounds[-1:]:
        for match in latest.matches:
            if match.open_table:
                letters.to_table(room, match.open_table, letter)


def _judges(event: Tournament) -> dict[str, bool]:
    return {user: user not in event.entrants for user in event.judges}

"""Takes a tournament from its start to its end: it pairs each round, and takes the tables' results."""

import asyncio
from collections.abc import Mapping
from typing import Any, Self

import msgspec
import structlog

from lotcast.features import Move, RoomContext, RoomRecord
from lotcast_events import index, letters, seating
from lotcast_events.entries import Entries
from lotcast_events.game import game_played, relist
from lotcast_events.records import Match
from lotcast_events.timer import Timer
from lotcast_events.tournament import Tournament, TournamentPart

PAIRING_SECONDS = 15
"""Less than the server's patience, past which it would switch the feature off."""
RETRY_SECONDS = 2
LATE_START_SECONDS = 120
"""If the server was down at the start, the players get this long to come back and check in."""
MOST_VOID_GAMES = 2
"""A game with no winner is played again, but not for ever."""

log = structlog.get_logger()


class Rounds(TournamentPart):
    """Its view is the small one that changes with time: the round's countdown, or the break's."""

    name = "rounds"

    starts: float | None = None
    timer: Timer | None = None
    """In a round it is only for show, since each table keeps its own time. A break ends with it."""
    held: bool = False
    """The organiser has stopped the next round from being paired by itself."""

    @classmethod
    def open(cls, setting: bool, record: RoomRecord) -> Self:
        return cls(starts=record.options["starts"])

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        until_start = None if self.starts is None else Timer(self.starts - room.now, room.now)
        return {"timer": (timer := self.timer or until_start) and timer.view(room.now), "held": self.held}

    def moved(self, room: RoomContext, move: Move) -> None:
        event = Tournament.of(room)
        if move.ends_game:
            if not event.ended:
                event.phase = "cancelled"
                event.log(room, "The server's host ends the event.", notable=True)
            self.starts = self.timer = None
            seating.tell_tables(room, letters.Stop(None, "cancelled"))
        index.keep_awake(room, self.starts is not None or event.phase == "rounds")

    def restored(self, room: RoomContext) -> None:
        if self.starts is not None and self.starts <= room.now:
            self.starts = room.now + LATE_START_SECONDS
        if self.timer:
            self.timer.restore(room.now)
            seating.brief_tables(room)

    def alarm(self) -> float | None:
        return self.timer.alarm() if self.timer else self.starts

    async def ring(self, room: RoomContext) -> None:
        event = Tournament.of(room)
        if self.timer is None:
            self.starts = None
            if can_start(event):
                await self.start(room)
            else:
                event.log(
                    room, "Too few have checked in, so the event waits for its organiser.", notable=True
                )
                index.keep_awake(room, False)
            return
        self.timer.charge(room.now)
        if event.playing:
            self.timer.run(room.now, True)
        elif not self.timer.left:
            await self._go_on(room, event)

    async def receive(self, room: RoomContext, letter: Mapping[str, Any]) -> None:
        event, news = Tournament.of(room), msgspec.convert(letter, letters.Report | letters.Note)
        its_round = event.rounds[news.round - 1]
        match, place = its_round.matches[news.table - 1], f"{its_round.name}, table {news.table}"
        if isinstance(news, letters.Note):
            event.log(room, f"{place}: {news.text}")
            if match.open_table == news.room and not match.over:
                match.call = news.call
        elif match.open_table == news.room:
            game = match.games[-1]
            game.winner, game.reason, game.unplayed = news.winner, news.reason, news.unplayed
            if not (match.over or event.ended):
                self._score(room, event, match, news)
                event.log(room, f"{place}: {_result(event, match, news)}")

    async def start(self, room: RoomContext) -> None:
        event, entries, game = Tournament.of(room), Entries.of(room), game_played(room)
        for user, entrant in event.entrants.items():
            if entrant.checked_in:
                entrant.team = game.summary(entries.of_player(user)).get("team", "")
            else:
                del entries.lists[user]
                event.log(room, f"{entrant.name} has not checked in, and is left out.")
        event.start()
        event.log(room, f"The event starts with {len(event.entrants)} players.")
        self.starts = None
        self.go_on_now(room)
        await relist(room)

    def go_on_now(self, room: RoomContext) -> None:
        self.timer, self.held = Timer(0, room.now), False

    def hold(self, room: RoomContext, held: bool) -> None:
        self.held = held
        if not Tournament.of(room).playing:
            self.take_break(room)

    def take_break(self, room: RoomContext) -> None:
        """Once a round is whole, and again after a correction, so that all can see it before the next."""
        event = Tournament.of(room)
        event.count()
        self.timer = Timer(60 * event.settings.break_minutes, None if self.held else room.now)

    def _score(self, room: RoomContext, event: Tournament, match: Match, report: letters.Report) -> None:
        staying = [each for each in match.players if not event.entrants[each].dropped]
        behind, ahead = sorted(match.players, key=match.wins)
        lead, void = match.wins(ahead) - match.wins(behind), sum(not each.winner for each in match.games)
        if report.reason == "no_show":
            match.end(report.winner)
            for absent in set(staying) - {report.winner}:
                event.entrants[absent].missed = True
        elif report.reason == "dropped":
            match.end(report.winner)
        elif match.wins(ahead) > event.rounds[-1].best_of // 2 or (
            lead and report.winner and not report.left
        ):
            match.end(ahead)
        elif len(staying) < 2:
            match.end(next(iter(staying), None))
        elif report.winner is None and (report.reason == "closed" or void > MOST_VOID_GAMES):
            match.call = "The game ended with no result, so a judge must decide the match."
        else:
            match.call = None
            seating.open_table(room, report.table, report.left)
        if not event.playing:
            self.take_break(room)

    async def _go_on(self, room: RoomContext, event: Tournament) -> None:
        try:
            async with asyncio.timeout(PAIRING_SECONDS):
                paired = await event.next_round()
            game_played(room)
        except Exception as error:  # A lost worker or a missing plugin must delay the event, and not end it.
            log.warning("pairing delayed", room=room.record.id, error=repr(error))
            self.timer = Timer(RETRY_SECONDS, room.now)
            return
        for entrant in event.entrants.values():
            if entrant.missed:
                entrant.missed, entrant.dropped = False, True
                event.log(room, f"{entrant.name} missed a round, and is dropped.")
        if paired is None:
            event.phase = "finished"
            event.log(room, f"The event is over. {event.entrants[event.places[0]].name} takes first place.")
            await relist(room)
            return
        event.rounds.append(paired)
        event.log(room, f"{paired.name}: the pairings are up.")
        for table, match in enumerate(paired.matches, 1):
            if not match.over:
                seating.open_table(room, table, 60 * paired.minutes)
                await asyncio.sleep(0)  # Other rooms go on meanwhile.
        if paired.over:
            self.take_break(room)
        else:
            event.count()
            self.timer = Timer(60 * paired.minutes, room.now)


def can_start(event: Tournament) -> bool:
    return sum(each.checked_in for each in event.entrants.values()) >= 2


def _result(event: Tournament, match: Match, report: letters.Report) -> str:
    why = report.reason.replace("_", " ")
    if (winner := match.winner if match.over else report.winner) is None:
        return f"{'both players lose' if match.over else 'a game ends with no result'} ({why})."
    won, lost = (event.entrants[each or ""].name for each in (winner, match.opponent(winner)))
    return f"{won} {'beats' if match.over else 'wins a game against'} {lost} ({why})."

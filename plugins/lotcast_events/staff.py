"""The calls of a tournament's organiser and judges."""

from secrets import compare_digest, token_hex
from typing import Any

import msgspec
from msgspec import field

from lotcast.features import Caller, RoomContext, rate_limited
from lotcast_events import index, letters, seating
from lotcast_events.entries import Entries
from lotcast_events.game import relist
from lotcast_events.rounds import Rounds, can_start
from lotcast_events.settings import Settings
from lotcast_events.tournament import Tournament, TournamentPart
from lotcast_events.typed_text import Remark, require_voice, said
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.patches import same_json
from lotcast_protocol.requests import Count, Word

MOST_JUDGES = 32


class Staff(TournamentPart):
    """It keeps the secret that makes a judge."""

    name = "staff"

    code: str = field(default_factory=lambda: token_hex(10))

    @rate_limited(per_minute=20)
    async def configure(self, room: RoomContext, caller: Caller, *, settings: dict[str, Any]) -> None:
        """Change some settings before the start."""
        event = _organised(room, caller, "registration")
        require_voice(caller.roles)
        old = event.settings
        new = msgspec.convert(room.game.check_options(msgspec.structs.asdict(old) | settings), Settings)
        if event.entrants and not same_json((new.game, new.options), (old.game, old.options)):
            raise Refused(Code.ILLEGAL, "The game and format cannot change once a player has registered.")
        if new.open_lists > old.open_lists and event.entrants.keys() - {caller.user}:
            raise Refused(Code.ILLEGAL, "Lists cannot be opened once players have registered secret ones.")
        if len(event.entrants) > new.capacity:
            raise Refused(Code.ILLEGAL, f"That allows {new.capacity} players, and more have registered.")
        if new.starts != old.starts:
            require_future(new.starts, room.now)
            Rounds.of(room).starts = new.starts
        if changed := [name for name in new.__struct_fields__ if getattr(new, name) != getattr(old, name)]:
            event.settings = new
            event.log(room, f"{caller.name} changes the settings: {', '.join(changed).replace('_', ' ')}.")
            await relist(room)

    async def check_in(self, room: RoomContext, caller: Caller, *, player: Word) -> None:
        event = _judged(room, caller, "registration")
        if not (entrant := event.entrant(player)).checked_in:
            entrant.checked_in = True
            event.log(room, f"{caller.name} checks {entrant.name} in.")

    async def start(self, room: RoomContext, caller: Caller) -> None:
        if not can_start(_organised(room, caller, "registration")):
            raise Refused(Code.ILLEGAL, "At least two players must check in first.")
        await Rounds.of(room).start(room)

    async def go_on(self, room: RoomContext, caller: Caller) -> None:
        """End the break now."""
        if _organised(room, caller, "rounds").playing:
            raise Refused(Code.OUT_OF_TURN, "The round is still being played.")
        Rounds.of(room).go_on_now(room)

    async def hold(self, room: RoomContext, caller: Caller, *, held: bool = True) -> None:
        event, rounds = _organised(room, caller, "rounds"), Rounds.of(room)
        if held != rounds.held:
            rounds.hold(room, held)
            event.log(room, f"{caller.name} {'holds' if held else 'no longer holds'} the next round.")

    async def correct(
        self, room: RoomContext, caller: Caller, *, round: Count, table: Count, winner: Word | None
    ) -> None:
        """Set a match's result, whether or not it has one. With no winner, both lose."""
        event = _judged(room, caller, "rounds")
        if round != len(event.rounds) or not round:
            raise Refused(Code.LATE, "A result can be corrected only until the next round is paired.")
        latest = event.rounds[-1]
        if not 1 <= table <= len(latest.matches) or len((match := latest.matches[table - 1]).players) < 2:
            raise Refused(Code.NOT_FOUND, "That round has no such table.")
        if winner not in (None, *match.players):
            raise Refused(Code.ILLEGAL, "The winner must be one of the match's players.")
        if caller.user in match.players and winner != match.opponent(caller.user):
            raise Refused(Code.FORBIDDEN, "A judge can give their own match only to their opponent.")
        if match.over and match.winner == winner:
            return
        verb = "corrects the result" if match.over else "decides the match"
        result = f"{event.entrants[winner].name} wins" if winner else "both players lose"
        event.log(room, f"{latest.name}, table {table}: {caller.name} {verb}, and {result}.", notable=True)
        if match.open_table:
            letters.to_table(
                room, match.open_table, letters.Stop(winner and match.opponent(winner), "awarded")
            )
        match.end(winner)
        match.corrected = True
        if winner:
            event.entrants[winner].missed = False
        if not event.playing:
            Rounds.of(room).take_break(room)

    async def remove(self, room: RoomContext, caller: Caller, *, player: Word) -> None:
        event = _judged(room, caller, "registration", "rounds")
        if caller.user != event.organiser and caller.user in event.entrants:
            raise Refused(Code.FORBIDDEN, "A judge who plays in the event cannot drop others from it.")
        Entries.of(room).take_out(room, player, f"{caller.name} drops {event.entrant(player).name}.")

    @rate_limited(per_minute=10)
    async def announce(self, room: RoomContext, caller: Caller, *, text: Remark) -> None:
        event = _judged(room, caller, "registration", "rounds", "finished", "cancelled")
        event.log(room, f"{caller.name}: {said(caller, text)}", notable=True)

    async def cancel(self, room: RoomContext, caller: Caller) -> None:
        event = _organised(room, caller, "registration", "rounds")
        event.phase = "cancelled"
        event.log(room, f"{caller.name} cancels the event.", notable=True)
        await relist(room)

    async def invitation(self, room: RoomContext, caller: Caller) -> str:
        """The code that `accept` takes."""
        _organised(room, caller, "registration", "rounds")
        return self.code

    @rate_limited(per_minute=10)
    async def accept(self, room: RoomContext, caller: Caller, *, code: Word) -> None:
        """Become a judge."""
        event = Tournament.of(room)
        event.require("registration", "rounds")
        if caller.user in event.judges:
            return
        if not compare_digest(code.encode(), self.code.encode()):
            raise Refused(Code.FORBIDDEN, "That judge's link is wrong or has been replaced.")
        if len(event.judges) >= MOST_JUDGES:
            raise Refused(Code.FULL, f"An event has at most {MOST_JUDGES} judges.")
        event.judges[caller.user] = caller.name
        event.log(room, f"{caller.name} becomes a judge.")
        index.note_part(room, caller.user, True)
        seating.brief_tables(room)

    async def dismiss(self, room: RoomContext, caller: Caller, *, judge: Word) -> None:
        """The link that they came by stops working."""
        event = _organised(room, caller, "registration", "rounds")
        if judge == event.organiser or judge not in event.judges:
            raise Refused(Code.NOT_FOUND, "That is not a judge whom you can dismiss.")
        event.log(room, f"{event.judges.pop(judge)} is no longer a judge.")
        self.code = Staff().code
        index.note_part(room, judge, judge in event.entrants)
        seating.brief_tables(room)

    calls = (
        configure,
        check_in,
        start,
        go_on,
        hold,
        correct,
        remove,
        announce,
        cancel,
        invitation,
        accept,
        dismiss,
    )


def require_future(starts: object, now: float) -> None:
    if isinstance(starts, int | float) and starts <= now:
        raise Refused(Code.ILLEGAL, "That start is in the past.")


def _organised(room: RoomContext, caller: Caller, *phases: str) -> Tournament:
    if caller.user != Tournament.of(room).organiser:
        raise Refused(Code.FORBIDDEN, "Only the organiser can do that.")
    return _judged(room, caller, *phases)


def _judged(room: RoomContext, caller: Caller, *phases: str) -> Tournament:
    if caller.user not in (event := Tournament.of(room)).judges:
        raise Refused(Code.FORBIDDEN, "Only the organiser and the judges can do that.")
    event.require(*phases)
    return event

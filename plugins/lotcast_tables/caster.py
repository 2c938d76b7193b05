"""A delayed feed of every hand, for spectators whom every player has approved."""

from typing import Annotated, Any, Self

from msgspec import Meta, Raw, Struct, field

from lotcast.features import Caller, Feature, Move, RoomContext, RoomRecord
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count, Word

MAX_CASTERS = 8
SECONDS_AFTER_REFUSAL = 60
"""Until then, asking again would only pester the players."""
UPDATES_PER_PAGE = 200


class Delay(Struct, forbid_unknown_fields=True):
    """How far the feed stays behind. Both must have passed."""

    actions: Annotated[int, Meta(ge=1, le=100)] = 4
    seconds: Annotated[float, Meta(ge=0, le=3600)] = 60


class Mark(Struct, frozen=True, array_like=True):
    """The end of an action: its entry, its update in the feed, and the playing time until then."""

    entry: int = 0
    seq: int = 0
    played: float = 0.0


class Applicant(Struct):
    """A spectator who has asked to cast, and the players who agree."""

    name: str
    approvers: list[str] = field(default_factory=list)


class Refusal(Struct):
    """The seat that turned a spectator down, and when."""

    seat: int
    at: float


class Caster(Feature):
    """Who may read the feed, and how much of it has been released."""

    name = "caster"
    setting = Delay
    sees_all = True

    delay: Delay
    applicants: dict[str, Applicant] = field(default_factory=dict)
    marks: list[Mark] = field(default_factory=list)
    """The actions that the feed has yet to show, oldest first."""
    shown: Mark = Mark()
    played: float = 0.0
    moved_at: float | None = None
    refusals: dict[str, Refusal] = field(default_factory=dict)
    """The latest, by user."""

    @classmethod
    def open(cls, setting: Delay, record: RoomRecord) -> Self:
        return cls(setting)

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        members = room.record.members
        casters = [
            {
                "user": caster,
                "name": each.name,
                "approvals": [seat for seat, member in enumerate(members) if member.user in each.approvers],
                "approved": self._approved(room, caster),
            }
            for caster, each in self.applicants.items()
        ]
        refused = [{"user": caster, "by": each.seat} for caster, each in self.refusals.items()]
        return {"casters": casters, "refused": refused, "shown": self.shown.seq}

    def restored(self, room: RoomContext) -> None:
        self.moved_at = None  # A wait that spans downtime is not playing time.

    def moved(self, room: RoomContext, move: Move) -> None:
        assert room.record.full_audience is not None
        self.played += 0 if self.moved_at is None else max(0.0, room.now - self.moved_at)
        self.moved_at = room.now if room.live else None
        mark = Mark(move.number, move.entry.seqs[room.record.full_audience], self.played)
        if move.ends_game:
            self.marks = [mark]
        elif move.entry.void_after is not None:
            # Actions that were taken back must not count towards the delay.
            self.marks = [each for each in self.marks if each.entry <= move.entry.void_after]
        elif move.ends_action:
            self.marks.append(mark)
        self._release(room, over=move.ends_game)

    async def ask(self, room: RoomContext, caller: Caller) -> None:
        if room.record.seat_of(caller.user) is not None:
            raise Refused(Code.FORBIDDEN, "A player cannot be a caster.")
        if caller.user not in self.applicants and len(self.applicants) >= MAX_CASTERS:
            raise Refused(Code.FULL, "Too many people have asked to cast this match.")
        refusal = self.refusals.pop(caller.user, None)
        if refusal and room.now < refusal.at + SECONDS_AFTER_REFUSAL:
            raise Refused(Code.LIMITED, "A player has just said no. You can ask again in a minute.")
        self.applicants.setdefault(caller.user, Applicant(caller.name))

    async def approve(self, room: RoomContext, caller: Caller, *, user: Word, approved: bool = True) -> None:
        seat = caller.require_seat()
        if user not in self.applicants:
            raise Refused(Code.NOT_FOUND, "That user has not asked to cast this match.")
        if approved:
            self.applicants[user].approvers = sorted({*self.applicants[user].approvers, caller.user})
            self._release(room, over=room.record.ending is not None)
        else:
            del self.applicants[user]
            self.refusals = dict([*self.refusals.items(), (user, Refusal(seat, room.now))][-MAX_CASTERS:])

    async def feed(self, room: RoomContext, caller: Caller, *, after: Count = 0) -> dict[str, list[Raw]]:
        if not self._approved(room, caller.user) or room.record.full_audience is None:
            raise Refused(Code.FORBIDDEN, "Every player must approve a caster.")
        count = max(0, min(UPDATES_PER_PAGE, self.shown.seq - after))
        return {"updates": await room.updates(room.record.full_audience, after, count)}

    def _approved(self, room: RoomContext, user: str) -> bool:
        applicant, record = self.applicants.get(user), room.record
        if applicant is None or record.seat_of(user) is not None:
            return False
        return all(each.bot or each.user in applicant.approvers for each in record.members)

    def _release(self, room: RoomContext, *, over: bool) -> None:
        if any(self._approved(room, user) for user in self.applicants):
            marks, (actions, seconds) = self.marks, (self.delay.actions, self.delay.seconds)
            while marks and (over or (len(marks) > actions and self.played - marks[0].played >= seconds)):
                self.shown = marks.pop(0)

    calls = (ask, approve, feed)

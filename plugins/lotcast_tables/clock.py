"""A reserve of thinking time for each player, and a grace that is spent first while they are away."""

from typing import Annotated, Any, Self

from msgspec import Meta, Struct, field

from lotcast.features import Feature, Move, RoomContext, RoomRecord

DAY = 86_400


class Setting(Struct, forbid_unknown_fields=True):
    """Each player's seconds."""

    reserve: Annotated[float, Meta(gt=0, le=DAY)] = 1500
    grace: Annotated[float, Meta(ge=0, le=DAY)] = 60


class Clock(Feature):
    """The time that each seat has left. One whose time runs out forfeits."""

    name = "clock"
    setting = Setting

    left: list[float]
    grace: list[float]
    running: list[int] = field(default_factory=list)
    away: list[int] = field(default_factory=list)
    since: float = 0.0
    """When `left` and `grace` were last brought up to date."""

    @classmethod
    def open(cls, setting: Setting, record: RoomRecord) -> Self:
        return cls([setting.reserve] * record.seats, [setting.grace] * record.seats)

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        left, grace = ([round(each, 2) for each in times] for times in self._at(room.now))
        return {"left": left, "grace": grace, "running": self.running, "away": self.away}

    def moved(self, room: RoomContext, move: Move) -> None:
        self._follow(room)

    def attended(self, room: RoomContext) -> None:
        self._follow(room)

    def restored(self, room: RoomContext) -> None:
        # Nobody knows when the server went down, so the time since the last change is not charged.
        self.running = []
        self._follow(room)

    def alarm(self) -> float | None:
        return self.since + min(map(self._allowance, self.running)) if self.running else None

    async def ring(self, room: RoomContext) -> None:
        await room.forfeit(min(self.running, key=self._allowance), "time")

    def add(self, now: float, seat: int, seconds: float) -> None:
        """For another feature, such as a judge's."""
        (self.left, self.grace), self.since = self._at(now), now
        self.left[seat] += seconds

    def cap(self, now: float, seconds: float) -> None:
        """Leave no seat more than that."""
        for seat, left in enumerate(self._at(now)[0]):
            if left > seconds:
                self.add(now, seat, seconds - left)

    def _allowance(self, seat: int) -> float:
        return self.left[seat] + (self.grace[seat] if seat in self.away else 0)

    def _at(self, now: float) -> tuple[list[float], list[float]]:
        left, grace, elapsed = self.left.copy(), self.grace.copy(), max(0.0, now - self.since)
        for seat in self.running:
            excused = min(elapsed, grace[seat]) if seat in self.away else 0.0
            grace[seat] -= excused
            left[seat] = max(0.0, left[seat] - (elapsed - excused))
        return left, grace

    def _follow(self, room: RoomContext) -> None:
        members, now = room.record.members, room.now
        running = [seat for seat in room.waiting if members[seat].user] if room.live else []
        away = [seat for seat, each in enumerate(members) if each.user and each.user not in room.present]
        away = away if room.live else []
        if (running, away) != (self.running, self.away):
            self.left, self.grace = self._at(now)
            self.running, self.away, self.since = running, away, now

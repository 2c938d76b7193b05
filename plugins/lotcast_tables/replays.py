"""Replays. They are read from stored output, so they need neither the rules nor the room in memory."""

from hashlib import sha256
from secrets import compare_digest
from typing import Any, NamedTuple, cast

from msgspec import field

from lotcast.features import PUBLIC, Caller, Desk, Feature, RoomContext, RoomRecord, rate_limited
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.replays import Replay
from lotcast_protocol.requests import Count, Word
from lotcast_protocol.updates import Update
from lotcast_tables import series
from lotcast_tables.replay_digests import summary_of
from lotcast_tables.spectators import check_onlooker

UPDATES_PER_PAGE = 500


class Consent(Feature):
    """What each player lets others see of the replay."""

    name = "replay"
    on_demand = True

    users: list[str] = field(default_factory=list)
    """Those who agree to have their seed and hands shown once the series is over."""
    shared: dict[str, bool] = field(default_factory=dict)
    """Who has said whether the public view may open with no code."""

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        return {"released": self.seats(room.record), "shared": self.sharing(room.record)}

    def seats(self, record: RoomRecord) -> list[int]:
        return [seat for seat, each in enumerate(record.members) if each.bot or each.user in self.users]

    def sharing(self, record: RoomRecord) -> list[int]:
        """Until they say, a bot shares, and so does a player who staked the match."""
        seats = enumerate(zip(record.members, record.info().players, strict=True))
        return [seat for seat, (each, it) in seats if self.shared.get(each.user or "", it.bot or it.staked)]

    async def release(self, room: RoomContext, caller: Caller, *, released: bool = True) -> None:
        caller.require_seat()
        self.users = [each for each in self.users if each != caller.user] + [caller.user] * released

    async def share(self, room: RoomContext, caller: Caller, *, shared: bool = True) -> None:
        caller.require_seat()
        self.shared[caller.user] = shared

    calls = (release, share)


@rate_limited(per_minute=60)
async def get(
    desk: Desk, *, room: Word, code: Word | None = None, seat: Count | None = None
) -> dict[str, Any]:
    access = await _access(desk, room, code, seat)
    replay, moments = await _without_updates(desk, access, seat)
    updates = await desk.updates(room, _audience(seat), 0, UPDATES_PER_PAGE + 1)
    replay.updates = cast(list[Update], updates[:UPDATES_PER_PAGE])
    following = UPDATES_PER_PAGE if len(updates) > UPDATES_PER_PAGE else None
    return {"replay": replay, "moments": moments, "invitation": access.invitation, "next": following}


@rate_limited(per_minute=300)
async def more(
    desk: Desk, *, room: Word, after: Count, code: Word | None = None, seat: Count | None = None
) -> dict[str, Any]:
    await _access(desk, room, code, seat)
    updates = await desk.updates(room, _audience(seat), after, UPDATES_PER_PAGE)
    return {"updates": updates, "next": after + len(updates) if len(updates) == UPDATES_PER_PAGE else None}


async def public_replay(desk: Desk, room: str, code: str | None) -> Replay:
    """Without its updates. A caller who may not have it is refused."""
    return (await _without_updates(desk, await _access(desk, room, code, None), None))[0]


def _audience(seat: int | None) -> int:
    return PUBLIC if seat is None else seat + 1


def _replay_code(record: RoomRecord) -> str | None:
    """It opens a private match's replay and nothing else."""
    return record.watch_code and sha256(f"replay {record.watch_code}".encode()).hexdigest()[:20]


class _Access(NamedTuple):
    record: RoomRecord
    invitation: str
    """What the caller may pass on."""
    released: list[int]
    seats: list[int]
    """Those whose views the caller may have."""


async def _access(desk: Desk, room: str, code: str | None, seat: int | None) -> _Access:
    record, consent = await desk.record(room), await desk.feature(room, Consent) or Consent()
    shared = record is not None and len(consent.sharing(record)) == record.seats
    if record and compare_digest((_replay_code(record) or "").encode(), (code or "").encode()):
        code = record.watch_code
    record = await desk.find(room, record.watch_code if record and shared else code)
    if not shared:
        check_onlooker(record, desk.user)
    if record.ending is None:
        raise Refused(Code.OUT_OF_TURN, "A match has a replay once it is over.")
    released = consent.seats(record) if await series.is_over(desk, record) else []
    own = record.seat_of(desk.user)
    # A seat that was used again holds what was sent to someone else.
    seats = [at for at, each in enumerate(record.members) if (at in released or at == own) and not each.since]
    if seat is not None and seat not in seats:
        raise Refused(Code.FORBIDDEN, "A seat's view is shown only with its consent, after the series.")
    # Whoever is here only because the players share it gets no code, so that they can stop sharing.
    invited = record.code and record.invites(desk.user, code)
    return _Access(record, f"{room}/{_replay_code(record)}" if invited else room, released, seats)


async def _without_updates(desk: Desk, access: _Access, seat: int | None) -> tuple[Replay, list[int] | None]:
    """A view's replay, and its moments."""
    record, audience = access.record, _audience(seat)
    assert record.ending is not None
    shown = [True, *(at in access.released for at in range(record.seats))]
    replay = Replay(
        format=1,
        info=record.info(),
        seat=seat,
        seats=access.seats,
        printed=record.ending.printed[audience],
        randomness=[each.randomness for each in record.members],
        secrets=[secret.hex() if so else None for secret, so in zip(record.secrets, shown, strict=True)],
        voided=[],
        digest="",
        updates=[],
    )
    summary = await summary_of(desk, replay, audience)
    replay.voided, replay.digest = summary.voided, summary.digest
    return replay, summary.moments

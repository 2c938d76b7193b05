"""Lets a player propose a mend, and makes it once every person still in the game agrees."""

from typing import Any, Literal, Protocol, cast

from msgspec import Struct, to_builtins

from lotcast import GameType
from lotcast.features import Caller, Feature, Move, RoomContext, rate_limited
from lotcast_duel.mending.changes import Changes
from lotcast_duel.mending.checking import check
from lotcast_duel.state.designs import CardLibrary
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count

Outcome = Literal["made", "refused", "withdrawn", "lapsed"]


class _DuelType(Protocol):
    library: CardLibrary


class Proposal(Struct):
    """Its `changes` may name the asker's hidden cards, so only its `sentences` are ever shown."""

    number: int
    seat: int
    changes: list[Any]
    sentences: list[str]
    waiting: list[int]


class Closed(Struct):
    """How a proposal ended, and which seat withdrew or refused it."""

    number: int
    seat: int
    outcome: Outcome
    by: int | None = None


class Mending(Feature):
    """The open proposal, if any, and what became of the last."""

    name = "mending"
    on_demand = True

    proposal: Proposal | None = None
    last: Closed | None = None

    @classmethod
    def suits(cls, game: GameType) -> bool:
        return game.name == "duel"

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any]:
        it = self.proposal
        shown = it and {"number": it.number, "seat": it.seat, "changes": it.sentences, "waiting": it.waiting}
        return {"proposal": shown, "last": self.last}

    def moved(self, room: RoomContext, move: Move) -> None:
        # Consent is to a change of the board as it stood.
        self._close("lapsed")

    @rate_limited(per_minute=12)
    async def propose(self, room: RoomContext, caller: Caller, *, changes: Changes) -> int:
        seat = caller.require_seat()
        _require_live(room)
        if seat not in (voters := _voters(room)):
            raise Refused(Code.FORBIDDEN, "You are out of the game.")
        if self.proposal is not None:
            raise Refused(Code.ILLEGAL, "A mend has been proposed already. That must be answered first.")
        sentences = check(changes, room.shown((seat,)), cast(_DuelType, room.game).library)
        number = self.last.number + 1 if self.last else 1
        self.proposal = Proposal(number, seat, to_builtins(changes), sentences, voters)
        await self.answer(room, caller, proposal=number, agree=True)
        return number

    async def answer(self, room: RoomContext, caller: Caller, *, proposal: Count, agree: bool) -> None:
        seat, asked = caller.require_seat(), self.proposal
        if asked is None or asked.number != proposal:
            raise Refused(Code.LATE, "That mend is no longer proposed.")
        if seat not in (voters := _voters(room)):
            raise Refused(Code.FORBIDDEN, "You are out of the game.")
        if not agree:
            self._close("withdrawn" if seat == asked.seat else "refused", seat)
            return
        _require_live(room)
        asked.waiting = [each for each in asked.waiting if each != seat]
        if not asked.waiting:
            self._close("made")
            *others, final = (room.record.members[each].name for each in voters)
            by = f"{', '.join(others)} and {final}" if others else final
            await room.command("mend", {"changes": asked.changes, "by": by, "seat": asked.seat})

    def _close(self, outcome: Outcome, by: int | None = None) -> None:
        if self.proposal is not None:
            self.last, self.proposal = Closed(self.proposal.number, self.proposal.seat, outcome, by), None

    calls = (propose, answer)


def _require_live(room: RoomContext) -> None:
    record = room.record
    if record.ending is not None:
        raise Refused(Code.FINISHED, "A finished match cannot be mended.")
    if not room.live:
        raise Refused(Code.OUT_OF_TURN, record.paused or "The board can be mended only while the game is on.")


def _voters(room: RoomContext) -> list[int]:
    players = room.shown()["players"]
    return [
        seat
        for seat, member in enumerate(room.record.members)
        if member.user and seat not in room.absent and not players[str(seat)].get("out")
    ]

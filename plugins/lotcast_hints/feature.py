"""Who may have a hint, and the latest one in a room."""

from typing import Any

from lotcast import GameType, random_bot
from lotcast.features import Caller, Feature, RoomContext, rate_limited
from lotcast_protocol.errors import Code, Refused
from lotcast_protocol.requests import Count


def advising_bot(game: GameType) -> str | None:
    """The name of the bot whose answers are the game's hints. A random answer is no hint."""
    skilled = [name for name, bot in game.bots.items() if bot is not random_bot]
    return "expert" if "expert" in skilled else next(reversed(skilled), None)


class Hint(Feature):
    """The call only notes the request, so that the room never waits for the thinking."""

    name = "hint"
    on_demand = True

    seat: int = 0
    prompt: int | None = None
    answer: Any = None
    failed: bool = False

    @classmethod
    def suits(cls, game: GameType) -> bool:
        return not game.drop_in and advising_bot(game) is not None

    @property
    def pending(self) -> bool:
        return self.prompt is not None and self.answer is None and not self.failed

    def view(self, room: RoomContext, user: str | None) -> dict[str, Any] | None:
        if user is None or self.prompt is None:
            return None
        return {"prompt": self.prompt, "answer": self.answer, "failed": self.failed}

    @rate_limited(per_minute=60)
    async def ask(self, room: RoomContext, caller: Caller, *, prompt: Count) -> None:
        seat, record = caller.require_seat(), room.record
        if not all(each.bot for at, each in enumerate(record.members) if at != seat):
            raise Refused(Code.FORBIDDEN, "Hints are only for a table where every other player is a bot.")
        if record.observers:
            raise Refused(Code.FORBIDDEN, "There are no hints in a match that is played for a stake.")
        if not room.live or seat not in room.waiting:
            raise Refused(Code.OUT_OF_TURN, "You have no move to make just now.")
        if prompt != self.prompt or self.failed:
            self.seat, self.prompt, self.answer, self.failed = seat, prompt, None, False

    calls = (ask,)

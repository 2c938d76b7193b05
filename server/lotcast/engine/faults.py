"""What happens when a game's code raises: the first time it is forgiven, and then the players vote."""

from lotcast.engine.game import Fault
from lotcast.engine.table import Table
from lotcast_protocol.prompts import Option, Pick
from lotcast_protocol.updates import Narration, Result

MAX_RULES_FAULTS = 5
RULES = "rules"
"""Stands for the ability to blame when a fault names none."""


class FaultPolicy:
    """The faults of one game, by ability."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.stalled: tuple[str, str] | None = None
        """The id and name of an ability that has failed twice, while the players decide what to do."""

    def note(self, error: Exception) -> Narration:
        """Count a fault, and word it for the table."""
        ability, name = (error.ability, error.name) if isinstance(error, Fault) else (RULES, "The game")
        count = self.counts[ability] = self.counts.get(ability, 0) + 1
        if count > 1:
            self.stalled = (ability, name)
        return {"type": "fault", "text": f"{name} failed, so the action was taken back.", "ability": ability}

    async def vote(self, table: Table) -> None:
        """Either the match ends, or it returns with the ability switched off."""
        assert self.stalled is not None
        ability, name = self.stalled
        carry_on = "Try again" if ability == RULES else "Switch it off for this match"
        options: list[Option] = [{"label": carry_on}, {"label": "End the match with no result"}]
        text = f"{name} has failed again. What now?"
        votes = await table.ask_all(
            [
                Pick(seat=seat, text=text, purpose="fault", options=options, min=1, max=1, default=[0])
                for seat in range(len(table.names))
            ]
        )
        if [1] in votes or (ability == RULES and self.counts[RULES] > MAX_RULES_FAULTS):
            table.finish(Result([], "fault"))
        table.disabled |= {ability}
        self.stalled = None

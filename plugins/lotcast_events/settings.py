"""What an organiser chooses, and the rounds and cut that follow from it."""

from bisect import bisect_left
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

MOST_PLAYERS = 512
MOST_IN_ROUND_ROBIN = 20
MOST_SWISS_ROUNDS = 10
"""Beyond it, the weights of `pairing.swiss` would not fit the matching's integers."""

BANDS = (8, 16, 24, 40, 44, 76, 148)
"""The largest field of each band but the last."""
ROUNDS_AND_CUT = {
    "basic": ((3, 0), (4, 0), (4, 4), (5, 4), (5, 8), (6, 8), (6, 16), (7, 16)),
    "advanced": ((3, 2), (5, 4), (5, 8), (6, 8), (7, 8), (7, 8), (8, 8), (8, 16)),
}
CLOCK_SHARE = 4 / 7
"""Of a round, for each player. It is over half, since players seldom use equal time."""

Minutes = Annotated[float, Meta(gt=0, le=1440)]


class Settings(Struct, kw_only=True, forbid_unknown_fields=True):
    """A tournament's options. Where one is None, the structure decides."""

    title: Annotated[str, Meta(min_length=1, max_length=80)] = "Tournament"
    about: Annotated[str, Meta(max_length=1000)] = ""
    game: Annotated[str, Meta(max_length=128)] = "duel"
    options: dict[str, Any] = {}
    """Those of each of its tables, such as the format."""
    structure: Literal["basic", "advanced", "round_robin"] = "basic"
    starts: Annotated[float, Meta(ge=0, le=10**10)] | None = None
    """Seconds since 1970. With None, it waits for the organiser."""
    open_lists: bool = False
    most_players: Annotated[int, Meta(ge=2, le=MOST_PLAYERS)] = MOST_PLAYERS
    rounds: Annotated[int, Meta(ge=1, le=MOST_SWISS_ROUNDS)] | None = None
    cut: Literal[0, 2, 4, 8, 16, 32] | None = None
    best_of: Literal[1, 3] = 1
    round_minutes: Minutes = 35
    cut_best_of: Literal[1, 3] | None = None
    cut_minutes: Minutes | None = None
    final_minutes: Minutes | None = None
    clock_minutes: Minutes | None = None
    """Each player's own, in each game."""
    arrival_minutes: Minutes = 5
    break_minutes: Annotated[float, Meta(ge=0, le=1440)] = 2

    @property
    def capacity(self) -> int:
        return min(
            self.most_players, MOST_IN_ROUND_ROBIN if self.structure == "round_robin" else MOST_PLAYERS
        )

    @property
    def clock_seconds(self) -> float:
        return 60 * (self.clock_minutes or self.round_minutes * CLOCK_SHARE)

    def plan(self, players: int) -> "Plan":
        if self.structure == "round_robin" or players < 4:
            return Plan("round_robin", players - 1 + players % 2, self.cut or 0)
        rounds, cut = ROUNDS_AND_CUT[self.structure][bisect_left(BANDS, players)]
        return Plan("swiss", self.rounds or rounds, cut if self.cut is None else self.cut)

    def cut_terms(self, *, final: bool) -> tuple[int, float]:
        """The most games in an elimination match, and its minutes."""
        best_of = self.cut_best_of or (3 if self.structure == "advanced" else self.best_of)
        usual = (
            self.round_minutes if best_of == self.best_of else 35 if best_of == 1 else 120 if final else 90
        )
        return best_of, (final and self.final_minutes) or self.cut_minutes or usual


class Plan(Struct):
    """What is fixed by the attendance at the start."""

    pairing: Literal["swiss", "round_robin"]
    rounds: int
    cut: int

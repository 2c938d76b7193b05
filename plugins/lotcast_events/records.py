"""What a tournament stores of its players and rounds. All of it is public. A player is named by user id."""

from msgspec import Struct, field


class Entrant(Struct, omit_defaults=True):
    """A registered player."""

    name: str
    badge: str = ""
    checked_in: bool = False
    team: str = ""
    """Empty until the start."""
    missed: bool = False
    """They did not come to their table, and will be dropped at the next pairing unless they ask to stay."""
    dropped: bool = False


class Played(Struct, omit_defaults=True):
    """One game of a match, at a table of its own. It has a `reason` once it is over."""

    room: str
    code: str | None = None
    winner: str | None = None
    reason: str | None = None
    unplayed: bool = False
    """Its table closed before the game began, and so has no replay."""


class Match(Struct, omit_defaults=True):
    """A pairing. One player is a bye. One that is `over` with no `winner` is a loss for all in it."""

    players: list[str]
    games: list[Played] = field(default_factory=list)
    over: bool = False
    winner: str | None = None
    corrected: bool = False
    call: str | None = None
    """Why a judge is wanted, while one is."""

    @property
    def open_table(self) -> str | None:
        return self.games[-1].room if self.games and self.games[-1].reason is None else None

    def wins(self, player: str) -> int:
        return sum(each.winner == player for each in self.games)

    def opponent(self, player: str | None) -> str | None:
        return next((each for each in self.players if each != player), None)

    def end(self, winner: str | None) -> None:
        self.over, self.winner, self.call = True, winner, None


class Round(Struct, omit_defaults=True):
    """Its matches are in table order. In the cut, that is from the top of the bracket to the bottom."""

    name: str
    matches: list[Match]
    best_of: int
    minutes: float
    elimination: bool = False

    @property
    def over(self) -> bool:
        return all(each.over for each in self.matches)


class Standing(Struct):
    """A player's line in the standings. `sos` and `extended` are rounded, but the order is exact."""

    player: str
    points: int
    losses: int
    sos: float
    extended: float


class TeamRecord(Struct):
    """How one team fared against the others. `best` is its best place."""

    team: str
    players: int
    best: int
    wins: int = 0
    losses: int = 0
